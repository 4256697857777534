study = Estudio
study-board = Tablero de análisis

coach-analysis = Análisis
coach-more = Más
coach-edit = Editar
coach-score = Marcador
coach-depth = Profundidad
coach-effort = { $step ->
        [0] Vistazo
        [1] Rápida
        [2] Normal
       *[3] Honda
    }
coach-plies = { $plies }-ply
coach-searched = prof. { $depth }
coach-booked = libro
coach-proven = probado
coach-legend-chances = % de victoria, gammon, backgammon – y de derrota
coach-legend-match = % victoria, gammon, triple – derrota · match
coach-roll-out = Simular
coach-rolled = { $games } de { $all } partidas cada una · ± al 95%

cube-verdict = Lo correcto: { $verdict }
cube-rolled = En la simulación: { $verdict }
cube-no-double-take = No doblar, aceptar
cube-no-double-beaver = No doblar, beaver
cube-double-take = Doblar, aceptar
cube-double-beaver = Doblar, beaver
cube-double-pass = Doblar, ceder
cube-too-good-take = Demasiado bueno para doblar, aceptar
cube-too-good-pass = Demasiado bueno para doblar, ceder
cube-scores = Con otros marcadores
cube-scores-short = Tabla
cube-scores-about = Los puntos que faltan: en el lateral a quien dobla, arriba al rival.
cube-scores-legend = ND no doblar · D/A doblar, aceptar · D/C doblar, ceder · DB demasiado bueno. Elige uno para analizarlo.
cube-short-none = ND
cube-short-take = D/A
cube-short-pass = D/C
cube-short-too-good = DB
cube-at-score = Faltan { $own } contra { $other }: { $verdict }
cube-for-money = Por dinero: { $verdict }

progress = Progreso
progress-about = Tu tasa de error, y lo que más te cuesta
progress-empty = Revisa una partida tuya y contará aquí. Una partida de fuera cuenta cuando la añades a la biblioteca con tu bando.
progress-checkers = Juego de fichas
progress-cube = Cubo
progress-opening = Apertura
progress-middle = Medio juego
progress-ending = Final
progress-legend-discs = Discos perdidos por jugada; cuanto menos, mejor. Cada punto abarca hasta { $window } partidas, de { $games } revisadas.
progress-legend-rating = Índice de rendimiento; cuanto más bajo, mejor. Cada punto abarca hasta { $window } partidas, de { $games } revisadas.
progress-costs = Lo que más te ha costado últimamente
progress-practise = Practicar: { $topic }
progress-cost-discs = { $count } { $count ->
        [one] error
       *[other] errores
    } · { $cost } discos
progress-cost-equity = { $count } { $count ->
        [one] error
       *[other] errores
    } · { $cost } de equidad
topic-corners = esquinas
topic-mobility = movilidad
topic-frontier = frontera y muros
topic-access = casillas clave
topic-edges = bordes
topic-ending = paridad y discos estables
topic-goal = el objetivo del juego
topic-safety = seguridad
topic-attack = ataque
topic-points = puntos y barreras
topic-back = fichas de atrás
topic-shape = fichas de apoyo y tiempo
topic-gammons = gammons
topic-race = la carrera
topic-doubles = doblar
topic-takes = responder a dobles
topic-other = otros errores

openings = Aperturas
openings-explorer = Explorador de aperturas
openings-about = Las aperturas del Reversi, y quién las jugó
openings-book = libro { $value }
openings-in-bases = Bases { $games }
openings-in-mine = Mías { $games }
openings-unplayed = En ninguna de tus partidas o bases
openings-games = Partidas con esta jugada
openings-games-with = Partidas con { $square }: { $counts }
openings-filter = Filtrar
bases = Bases
bases-about = Un archivo con { $games } o más partidas de Reversi se guarda para el explorador de aperturas cuando lo abres.
bases-open = Abrir una base
bases-indexing = Añadiendo al explorador: { $percent }%
bases-failed = No se pudo añadir todo { $file } al explorador de aperturas: { $reason }
bases-forget = Quitar
bases-forget-question = ¿Quitar las partidas de { $file } del explorador de aperturas? El archivo en sí queda como está.
