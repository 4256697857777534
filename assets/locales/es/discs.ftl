prompt-legal-square = Casilla legal
status-no-move = { $side }: sin jugada
you-pass = No tienes jugada legal, así que pasas.
side-passes = { $side }: no hay jugada legal, y el turno pasa.
move-pass = pasa
move-resigns = abandona
resign = Abandonar
resign-question = ¿Abandonar esta partida ({ $side })? La victoria será para: { $other }.
keep-playing = Seguir jugando

illegal-move = Esa jugada no está permitida ahora.
illegal-game-over = La partida ha terminado.
illegal-occupied = Esa casilla está ocupada.
illegal-touches-no-enemy = Una jugada debe voltear una ficha, y esa casilla no toca ninguna que pueda voltear.
illegal-line-not-closed = No se voltearía nada: ninguna línea desde esa casilla acaba en una ficha tuya.
