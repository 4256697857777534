lesson-basics = Reversi en seis pasos
lesson-basics-about = Todas las reglas, en cinco minutos

lesson-flank = Encerrar y voltear
lesson-flank-ask = Juegas con negras. Pon una ficha en una casilla marcada: una ficha blanca quedará atrapada entre ella y otra negra.
lesson-flank-right = La ficha atrapada se volteó y ahora es tuya. A eso se le llama encerrar, y toda jugada lo hace.
lesson-flank-illegal = Ahí no atraparías nada. Busca una línea recta: tu nueva ficha, una blanca, una negra.
lesson-flank-row-ask = La línea puede tener cualquier longitud. Voltea las cuatro fichas blancas de la fila 4 con una sola jugada.
lesson-flank-row-right = Las cuatro estaban entre b4 y tu nueva ficha, así que se voltearon todas.
lesson-flank-row-wrong = Es legal, pero cruza la fila en vez de recorrerla. Tu ficha de b4 sujeta un extremo: juega en el otro.

lesson-must = Toda jugada debe voltear
lesson-must-ask = Solo puedes jugar donde voltees algo. Una sola de las tres casillas marcadas es legal. ¿Cuál? Prueba también las otras.
lesson-must-right = Eso es: fichas blancas sin hueco y una negra al otro extremo. La fila 2 tiene un hueco, y la 4, un extremo abierto.
lesson-must-gap = Hay un hueco en c2. Las fichas blancas deben llegar hasta la tuya, sin casillas vacías en medio.
lesson-must-own-side = Así tus dos fichas quedan del mismo lado. Las blancas deben quedar entre ellas, y f2 está vacía.
lesson-must-open = Esa línea queda abierta: llega al borde sin encontrar una ficha negra. El borde no cierra una línea.

lesson-directions = Varias direcciones a la vez
lesson-directions-ask = Las líneas van en horizontal, vertical y diagonal, y una jugada voltea todas las que cierra. Busca la casilla que cierra tres.
lesson-directions-right = Fila, columna y diagonal a la vez. Fíjate en que e3 sigue blanca aunque está entre negras: solo encierra la ficha que pones.
lesson-directions-long = Tres fichas, pero todas en una línea. Busca la casilla donde se cruzan las líneas de b2, d2 y g4.
lesson-directions-wrong = Así cierras una sola línea. Busca la casilla donde se cruzan las líneas de b2, d2 y g4.

lesson-passing = Pasar
lesson-passing-ask = Quien no puede voltear nada pasa. Una de tus dos jugadas deja a las blancas sin nada que voltear. Encuéntrala.
lesson-passing-wrong = Las blancas aún pueden encerrar fichas tuyas, así que no pasan. Prueba la otra casilla.
lesson-passing-again-ask = Las blancas no tenían jugada legal y han pasado. Te toca otra vez: haz cualquier jugada.
lesson-passing-again-right = Dos jugadas seguidas. Pasar cuesta un turno, no la partida.
lesson-passing-forced-ask = Nunca se pasa por gusto. Aquí solo tienes una jugada legal y debes hacerla, quieras o no.
lesson-passing-forced-right = Las blancas respondieron en a8, y fuiste tú quien se quedó sin nada que voltear. Cuando ocurre, la mesa pasa por ti.

lesson-corners = Las esquinas
lesson-corners-ask = Casi todas las fichas cambian de color muchas veces. Pero una de tus jugadas pone una que nunca podrá voltearse. Hazla.
lesson-corners-right = Ninguna línea atraviesa una esquina, así que nada puede encerrarla. Esa ficha es tuya hasta el final.
lesson-corners-edge = Una ficha del borde es más segura, pero aún puede encerrarse a lo largo de él. Y ahora las blancas pueden tomar la mejor casilla, h8.
lesson-corners-wrong = Esa ficha tiene casillas a ambos lados y podrán encerrarla después. ¿Qué casillas nunca quedan entre otras dos?
lesson-corners-grow-ask = Las fichas unidas a tu esquina por el borde son igual de seguras. Tienes a1: asegura tres más con una sola jugada.
lesson-corners-grow-right = Estas cuatro ya no se voltearán. Por eso las esquinas ganan partidas: de ellas nacen las fichas seguras.
lesson-corners-grow-wrong = Las fichas lejos del borde pueden volver a voltearse. Avanza por el borde superior, desde tu esquina.

lesson-count = El final y el recuento
lesson-count-early-ask = La partida acaba cuando nadie puede jugar, aunque sobren casillas. Termina esta ya: voltea todas las fichas blancas.
lesson-count-early-right = Sin fichas blancas, nadie puede encerrar nada. Ganas por { $own } a { $other }.
lesson-count-early-wrong = Aún quedan blancas y la partida seguiría. Busca la casilla desde la que encierras todas las fichas blancas.
lesson-count-ask = Lo normal es llenar el tablero. Gana quien tenga más fichas; si hay igualdad, son tablas. Una de las dos últimas casillas es tuya, y la otra, de las blancas. Elige bien.
lesson-count-right = Ganas por { $own } a { $other }. La otra casilla volteaba más al principio, pero solo importa el recuento final.
lesson-count-wrong = Volteaste { $flips }, pero las blancas tuvieron la última palabra y pierdes por { $own } a { $other }. Cuenta también la respuesta.
