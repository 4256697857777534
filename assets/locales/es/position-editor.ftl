position-set-up = Crear posición
position-about = Coloca las fichas donde quieras y juega desde ahí.
position-on-table = La posición de la mesa
position-counts = Negras { $black } · Blancas { $white }
position-pips = Pips: { $first } { $ours } · { $second } { $theirs }
position-place = Colocar
position-remove = Quitar
position-other-piece = Otra ficha
position-to-move = Quién juega
position-turn = Turno: { $side }
position-clear = Vaciar
position-usual = Inicial
position-discs-advice = Elige una casilla para poner una ficha, y otra vez para quitarla.
position-checkers-advice = Elige un punto o la barra para poner o quitar una ficha. Las que no están en el tablero cuentan como ya sacadas.

position-stakes = Dados, cubo y tanteo
position-stakes-short = Dados, cubo
position-rolled = Ya se han tirado los dados
position-dice = Dados { $first }–{ $second }
position-first-die = Primer dado
position-second-die = Segundo dado
position-cube = Cubo
position-cube-centred = En el centro
position-cube-owner = Quién tiene el cubo
position-length = Duración
position-points =
    { $count ->
        [0] Una partida
        [one] Match a 1 punto
       *[other] Match a { $count } puntos
    }
position-score-of = Puntos: { $side }
position-crawford = Esta es la partida Crawford
position-done = Listo

position-empty-centre = Ninguna partida llega aquí: las cuatro casillas centrales nunca están vacías, y { $square } lo está.
position-stray-disc = Ninguna partida llega aquí: ninguna cadena de fichas une { $square } con el centro.
position-nobody-moves = Ningún bando puede jugar, así que esta partida ya ha terminado.
position-no-checkers = Cada bando necesita una ficha en el tablero; si no, la partida ya ha terminado.
position-no-checker-left = Las quince fichas ya están en el tablero. Quita una antes.
