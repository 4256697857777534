## The panel

backgammon-pips = Pips: { $pips }
backgammon-single = Partida única
backgammon-match-to = Match a { $points }
backgammon-money-game = Sesión libre, partida { $number }
backgammon-crawford = Partida Crawford
backgammon-jacoby = Jacoby
backgammon-cube-at = Cubo en { $value }
backgammon-cube-limit = Cubo hasta { $value }
backgammon-assisted = Con ayuda
backgammon-opening = Empieza el dado más alto
backgammon-rolling = Tirando los dados…
backgammon-your-turn = Tu turno
backgammon-side-turn = Turno de las { $side }
backgammon-your-play = Tu jugada: { $roll }
backgammon-side-plays = Las { $side } juegan { $roll }
backgammon-no-move = No hay jugada con { $roll }
backgammon-confirm = Confirma la jugada o retrocede
backgammon-doubles = Las { $side } doblan a { $value }
backgammon-resigns = Las { $side } ofrecen ceder { $stake }
backgammon-game-won = Las { $side } ganan { $stake }
backgammon-match-won = Partida y match
backgammon-gammon-won = ¡Gammon!
backgammon-backgammon-won = ¡Backgammon!
backgammon-win-single =
    { $points ->
        [one] 1 punto
       *[other] { $points } puntos
    }
backgammon-win-gammon = un gammon: { $points } puntos
backgammon-win-backgammon = un backgammon: { $points } puntos
backgammon-phrase-first = Escribe tu frase y tira los dados
backgammon-enter-opening = Apertura: indica el dado de las { $side }
backgammon-enter-first = Indica el 1.er dado de las { $side }
backgammon-enter-second = Indica el 2.º dado de las { $side }

## Buttons and prompts

backgammon-roll = Tirar
backgammon-done = Listo
backgammon-pass = Pasar
backgammon-double = Doblar
backgammon-take = Aceptar
backgammon-drop = Ceder
backgammon-beaver = Beaver
backgammon-accept = Aceptar
backgammon-refuse = Rechazar
backgammon-next-game = Siguiente
backgammon-end-session = Terminar la sesión
backgammon-swap = Invertir
backgammon-take-back = Retroceder
backgammon-add-phrase = Escribir la frase
backgammon-prompt-pick-up = Tomar
backgammon-prompt-checker = Ficha
backgammon-prompt-move = Mover
backgammon-prompt-target = Destino
backgammon-prompt-put-down = Soltar
backgammon-prompt-answer = Responder
backgammon-prompt-right-click = Clic derecho
backgammon-prompt-other-die = El otro dado
backgammon-two-steps = Tomar la ficha y luego elegir su destino
backgammon-which-checker = Varias fichas llegan ahí. Elige la que quieres mover.
backgammon-game-number = Partida { $number } · { $first }–{ $second }

## The move list

backgammon-listed-pass = { $roll }: sin jugada
backgammon-listed-double = dobla a { $value }
backgammon-listed-take = acepta
backgammon-listed-beaver = beaver a { $value }
backgammon-listed-drop = cede
backgammon-listed-closed-out = sin entrada
backgammon-listed-resign = abandona
backgammon-listed-refuse = rechaza
backgammon-listed-win = gana { $points }

## Notices

backgammon-tie = Empate: se vuelve a tirar.
backgammon-tie-doubles = Empate: la apuesta se dobla a { $value } y se vuelve a tirar.
backgammon-you-cannot-move = No tienes jugada con esta tirada.
backgammon-cannot-move = Las { $side } no tienen jugada con esta tirada.
backgammon-you-are-closed-out = Todas las entradas están cerradas, así que pasas sin tirar.
backgammon-closed-out = Las { $side } no tienen por dónde entrar y no tiran.
backgammon-takes = Las { $side } aceptan y se quedan con el cubo en { $value }.
backgammon-beavers = Las { $side } redoblan (beaver) y se quedan con el cubo en { $value }.
backgammon-drops = Las { $side } rechazan el doble y ceden la partida.
backgammon-refuses = Las { $side } rechazan la oferta, y la partida sigue.
backgammon-crawford-begins = Esta es la partida Crawford: nadie puede doblar.
backgammon-answer-on-panel = Hay que responder: elige uno de los botones del panel.
backgammon-roll-first = Primero tira los dados.

## Refused moves

backgammon-illegal-now = Eso no se puede hacer ahora.
backgammon-illegal-no-checker = Ahí no tienes ninguna ficha que mover.
backgammon-illegal-not-yours = No tienes ninguna ficha en el punto { $point }.
backgammon-illegal-bar-first = Primero hay que entrar con la ficha de la barra.
backgammon-illegal-blocked = El punto { $point } está bloqueado por dos o más fichas.
backgammon-illegal-direction = Las fichas solo avanzan, de los puntos altos a los bajos.
backgammon-illegal-no-die = Con los dados que quedan no se avanza { $pips }.
backgammon-illegal-not-home = Las quince fichas deben estar en casa antes de sacar ninguna.
backgammon-illegal-higher-point = Un dado mayor solo saca ficha del punto ocupado más alto.
backgammon-illegal-both-dice = Hay que jugar los dos dados si se puede, y ese movimiento dejaría uno sin jugar.
backgammon-illegal-higher-die = Solo se puede jugar un dado, así que debe ser el mayor.
backgammon-illegal-no-dice-left = No queda ningún dado por jugar: confirma la jugada o retrocede.

## A new game, and the settings

backgammon-format = Modalidad
backgammon-match = Match
backgammon-money = Sesión libre
backgammon-length = Puntos para ganar
backgammon-use-cube = Cubo de doblar
backgammon-use-jacoby = Regla de Jacoby: los gammons solo cuentan tras un doble
backgammon-use-beavers = Beavers: quien acepta puede redoblar al instante
backgammon-use-automatic = Un empate en la apertura dobla la apuesta
backgammon-colour = Tus fichas
backgammon-direction = Tu sentido de juego
backgammon-anticlockwise = Antihorario
backgammon-clockwise = Horario
backgammon-source = Dados
backgammon-source-seed = Automáticos
backgammon-source-phrase = Con frase
backgammon-source-real = Dados reales
backgammon-source-seed-about = Cada tirada sale de una semilla secreta, que puedes comprobar al terminar.
backgammon-source-phrase-about = Primero ves el hash de la semilla y luego añades una frase que cambia todas las tiradas.
backgammon-source-real-about = Tiras tus propios dados por los dos bandos e indicas los números.
backgammon-options = Opciones de backgammon
backgammon-faster = Juego más rápido
backgammon-automatic-rolls = Tirar automáticamente si no puedes doblar
backgammon-quick-dice = Dados rápidos
backgammon-forced-moves = Las jugadas forzadas se hacen solas
backgammon-automatic-bear-off = Sacar las fichas automáticamente en carrera

## Resigning

backgammon-resign = Abandonar
backgammon-resign-about = ¿Cuánto ceden las { $side } en esta partida? Las { $other } pueden rechazarlo y jugar por más.
backgammon-resign-offer = Ofrecer { $stake }

## The dice's page

backgammon-dice = Comprobar los dados
backgammon-chart-about = Las barras cuentan cada cara; la línea es lo que predice el azar. Con dados justos, unos dos de cada tres valores caen dentro del margen ±, y 19 de cada 20, dentro del doble.
backgammon-count-rolls = Tiradas: { $count }
backgammon-count-doubles = Dobles: { $count }
backgammon-predicted = previsto: { $mean } ± { $deviation }
backgammon-fair = De dónde salen las tiradas
backgammon-fair-about = La tirada n, contada desde 0, se lee del SHA-256 del texto SEMILLA:n:FRASE. La semilla se fijó antes de la primera tirada, como prueba su hash, así que ninguna depende de la posición ni del nivel. “tabuleiro-cli verify” comprueba una partida terminada.
backgammon-fair-real = En esta partida se usan dados reales, así que no hay semilla que comprobar.
backgammon-fair-unknown = Esta partida llegó sin semilla, así que sus tiradas no se pueden comprobar.
backgammon-fair-sequel = Las tiradas hechas aquí salen de una semilla nueva:
backgammon-hash = Copiar el hash de la semilla
backgammon-seed = Copiar la semilla
backgammon-seed-hidden = La semilla es secreta hasta que termina el juego, y una partida sin terminar se comparte sin ella.
backgammon-rolls = Todas las tiradas
backgammon-rolls-about = Cada una lleva el número que le da la fórmula. Los empates de la apertura también cuentan.
backgammon-phrase = Tu frase
backgammon-phrase-is = Frase: { $phrase }
backgammon-phrase-none = No hay frase. Para poner la tuya, elige “Con frase” en una partida nueva.
backgammon-assisted-about = Con ayuda: se deshizo una jugada cuando ya se podía ver una tirada posterior o la semilla. Deshacer nunca cambia los dados.

## Position IDs

backgammon-ids = ID de la posición
backgammon-copy-gnu-id = Copiar el ID de GNU Backgammon
backgammon-copy-xgid = Copiar el XGID
backgammon-paste = Otra posición
backgammon-paste-field = ID de GNU Backgammon o XGID
backgammon-paste-open = Abrir esta posición
backgammon-id-unrecognised = Eso no es un ID de GNU Backgammon, como 4HPwATDgc/ABMA:cIkFAAAAAAAA, ni un XGID.
backgammon-id-damaged = No se puede leer una parte de este ID. Comprueba que se copió entero.
backgammon-id-too-many = Un bando tiene { $count } fichas, y solo puede tener 15.
backgammon-id-shared = Los dos bandos tienen fichas en un mismo punto (el { $point } del primer jugador).
backgammon-id-closed-out = Los dos bandos están en la barra sin poder entrar, así que nadie podría jugar.
backgammon-id-game-over = Esa partida ya ha terminado.
backgammon-id-too-long = El match es a { $points } puntos, y el máximo es 25.
backgammon-id-match-over = Un bando ya ha ganado ese match.
backgammon-id-cube = El cubo no puede pasar de 4096.
backgammon-id-crawford = Una partida Crawford exige un bando a un punto de ganar el match y el cubo sin usar.
backgammon-id-double = No se puede doblar después de tirar, ni con el cubo del rival.
