choose-a-game = Elige un juego
change-game = Cambiar de juego

about-reversi = Encierra fichas para voltearlas. Gana quien tenga más.
about-backgammon = Una carrera con dos dados, en la que una ficha sola puede volver al principio.
about-yin-yang = Cuatro fichas fijas valen por el color que necesites.
about-desdemona = La ficha encerrada primero se vuelve gris: ganarla lleva dos volteos.
about-immutables = Cada jugador tiene dos fichas que nunca cambian de color.
about-mapello = Muros, bonos y comodines hacen de cada tablero un juego nuevo.
about-black-hole = Los muros cortan las líneas y crean nuevas esquinas.
about-campana = Cuatro colores en un tablero mayor, y solo uno cuenta.
about-dominio = Juegas un color, por cualquier cara, pero puntúas por una cara.
about-acoso = Un dado elige tu color. Rodea al otro rey para ganar.

inventor-reversi = Lewis Waterman o John Mollett, década de 1880
inventor-backgammon = Tradicional
inventor-yin-yang = De Zillions of Games
inventor-desdemona = João Pedro Neto, 2000
inventor-immutables = Daniel Olivares, 1993
inventor-mapello = Simon M. Lucas y Néstor Romeral Andrés, 2012
inventor-black-hole = Autoría desconocida
inventor-campana = Agustín Fonseca, 1985
inventor-dominio = Agustín Fonseca, 1985
inventor-acoso = Agustín Fonseca, 1985

who-starts-campana = Quien empieza juega con las caras lisas.
who-starts-dominio = Quien empieza coloca las rojas y puntúa por las caras lisas.
who-starts-acoso = Quien empieza tiene el rey morado y las caras lisas.

# Where options exclude each other: the name of the choice, and of the game without any of them.
options-campana = Qué cuenta
option-campana = Rojo
explain-campana = Solo puntúan las fichas rojas que muestran tu cara.
options-dominio = Las líneas siguen
option-valued = { $option }: { $value }
option-dominio = Ambos
explain-dominio = Cierra la línea una ficha del mismo color y cara que la colocada.

option-tournament = Puntuación de torneo
explain-tournament = Quien gana suma también las casillas vacías; en un empate se reparten.
option-green = Verde
explain-green = Solo puntúan las fichas verdes que muestran tu cara.
option-blue = Azul
explain-blue = Solo puntúan las fichas azules que muestran tu cara.
option-yellow = Amarillo
explain-yellow = Solo puntúan las fichas amarillas que muestran tu cara.
option-either-face = Cualquier cara
explain-either-face = Puedes colocar la ficha por cualquier cara. Encierra a favor de la cara que muestra.
option-pairs = Parejas
explain-pairs = Juegan cuatro por turnos: 1 y 3 con las caras lisas; 2 y 4, con las de anillo.
option-by-face = Cara
explain-by-face = Cualquier ficha con la misma cara cierra la línea, sea cual sea su color.
option-by-colour = Color
explain-by-colour = La línea es de fichas del otro color, cerrada por una del tuyo. Todas se voltean, muestren la cara que muestren.
option-restless = Reyes inquietos
explain-restless = Tu rey también se mueve después de cada color. Sacar el rey pasa el turno.
option-orthogonal = Captura ortogonal
explain-orthogonal = Solo cuentan las cuatro casillas contiguas al rey, sin las diagonales.
