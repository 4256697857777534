prompt-legal-square = Casilla legal
status-no-move = { $side }: sin jugada
you-pass = No tienes jugada legal, así que pasas.
side-passes = { $side }: no hay jugada legal, y el turno pasa.
move-pass = pasa
move-of-piece = { $square } { $piece }
move-resigns = abandona
resign = Abandonar
resign-question = ¿Abandonar esta partida ({ $side })? La victoria será para: { $other }.
keep-playing = Seguir jugando

illegal-move = Esa jugada no está permitida ahora.
illegal-game-over = La partida ha terminado.
illegal-occupied = Esa casilla está ocupada.
illegal-touches-no-enemy = Una jugada debe voltear una ficha, y esa casilla no toca ninguna que pueda voltear.
illegal-line-not-closed = No se voltearía nada: ninguna línea desde esa casilla acaba en una ficha que la cierre.

side-plain = Lisas
side-ringed = Con anillo
colour-red = Rojo
colour-green = Verde
colour-blue = Azul
colour-yellow = Amarillo
a-disc-red = una ficha roja
a-disc-green = una ficha verde
a-disc-blue = una ficha azul
a-disc-yellow = una ficha amarilla
piece-disc = Normal
piece-immutable = Inmutable
piece-king = Rey
piece-plain = { $colour }, liso
piece-ringed = { $colour }, con anillo

card-king = Libres: { $free } de { $all }
card-kings-unplaced = Colocando los reyes
card-colour = Cuenta: { $colour }
card-colours = { $first } + { $second }
card-immutables = Inmutables: { $left }
card-hand = { $colour }: quedan { $left }
card-bonuses = Fichas { $discs } · Bonos { $bonuses }

prompt-other-piece = Otra ficha
status-rolling = Tirando el dado: { $side }…
status-task = { $side }: { $task }
status-hint-piece = Pista: { $square } · { $piece }
status-stalling = Turnos hasta el final de la partida, si no se coloca ninguna ficha: { $turns }
task-place-king = Coloca tu rey junto al centro
task-step-king = Mueve tu rey una casilla
task-place = Coloca { $disc }
task-slide = Desliza { $disc }
task-slide-to = Elige adónde deslizarla
king-face-passes = { $side }: salió el rey, y el turno pasa.

illegal-off-board = Esa casilla está fuera del tablero.
illegal-ring = Nadie juega en el borde exterior.
illegal-wall = Nadie juega sobre un muro.
illegal-not-in-this-game = Este juego no tiene esa jugada.
illegal-no-immutable = Ya jugaste tus dos inmutables.
illegal-none-in-hand = Ya no te queda este color: { $colour }.
illegal-wrong-face = Coloca la ficha con tu cara hacia arriba.
illegal-other-face = Ahí solo voltea algo la otra cara. Elige primero esa cara.
illegal-must-place = El dado manda colocar { $disc }.
illegal-must-flip = Esta ficha puede voltear algo en otra casilla, así que debe hacerlo.
illegal-must-touch-disc = No se puede voltear nada, así que la ficha debe ir junto a otra.
illegal-must-place-king = Coloca primero tu rey.
illegal-king-beside-centre = El rey empieza junto a las cuatro fichas centrales.
illegal-must-step-king = Ahora debes mover tu rey.
illegal-must-slide = Ya no te queda ese color: elige primero, en el tablero, { $disc } que pueda deslizarse.
illegal-not-neighbour = El rey se mueve a una de las ocho casillas que lo rodean.
illegal-not-orthogonal = Una ficha se desliza una casilla, y nunca en diagonal.
illegal-may-not-pass = Tienes jugada, así que no puedes pasar.
illegal-must-pass = No hay jugada legal, y el turno pasa.
illegal-must-roll = Espera al dado.
illegal-not-time-to-roll = No es momento de tirar el dado.

status-spoken = Última jugada: { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Apertura: { $name }
opening-name = { $key ->
    [tiger] Tigre
    [leaders-tiger] Tigre de Leader
    [lightning-bolt] Relámpago
    [no-kung] Sin Kung
    [cat] Gato
    [italian] Italiana
    [no-cat] Sin Gato
    [swallow] Golondrina
    [horse] Caballo
    [flat] Plana
    [rotating-flat] Plana Giratoria
    [shaman] Chamán
    [parallel] Paralela
    [semi-wing] Media Ala
    [wing] Ala
    [buffalo] Búfalo
    [hokuriku-buffalo] Búfalo de Hokuriku
    [tanida-buffalo] Búfalo de Tanida
    [maruoka-buffalo] Búfalo de Maruoka
    [cow] Vaca
    [sailboat] Velero
    [aircraft] Avión
    [bat] Murciélago
    [chimney] Chimenea
    [rocket] Cohete
    [raccoon-dog] Perro Mapache
    [heath-chimney] Heath-Chimenea
    [heath-bat] Heath-Murciélago
    [snake] Serpiente
    [x-square] Casilla X
   *[other] { $name }
}
