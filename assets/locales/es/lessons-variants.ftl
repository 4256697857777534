lesson-wild = Fichas de los dos colores
lesson-wild-ask = Una ficha yin-yang nunca se voltea y vale por el color que convenga a quien juega. Voltea d3, con un yin-yang cerrando la línea.
lesson-wild-right = El yin-yang de c3 hizo de ficha negra. En el turno de las blancas les serviría igual a ellas.
lesson-wild-wrong = Es legal, pero deja d3 entre tu nueva ficha y el yin-yang de c3.
lesson-wild-through-ask = Una línea también atraviesa un yin-yang, como si fuera una ficha rival. Usa dos de ellos para voltear las dos blancas a la vez.
lesson-wild-through-right = El yin-yang cercano valió como blanca, y el lejano, como negra. Pero las blancas siguen vivas: los yin-yang también cierran sus líneas.
lesson-wild-through-wrong = Así volteas solo una. Las dos blancas están en la gran diagonal, entre dos yin-yang: juega justo detrás de uno de ellos.

lesson-grey = El gris va en medio
lesson-grey-ask = Aquí una ficha rival encerrada gira solo a medias y queda gris. Juega d3 y observa d4.
lesson-grey-wrong = Funciona igual, pero esta lección sigue desde d3.
lesson-grey-win-ask = Las blancas hicieron lo mismo con d5. El gris no puntúa para nadie y pasa a quien lo encierre después. Gana las dos grises con una jugada.
lesson-grey-win-right = Las dos son negras ahora. Hay que encerrar dos veces una ficha para ganarla: evita crear grises que el rival pueda llevarse.
lesson-grey-win-wrong = Aún queda gris. Las dos fichas grises están en una columna, bajo tu ficha de d3.

lesson-immutable = Fichas que siguen siendo tuyas
lesson-immutable-ask = Tienes dos inmutables, negras por ambas caras. Una ficha en d3 quedará encerrada enseguida: elige una inmutable en el panel y juégala ahí.
lesson-immutable-right = Las blancas la encerraron y se volteó, aún negra. Cerrará tus líneas toda la partida. Solo tienes dos: úsalas bien.
lesson-immutable-plain = Era una ficha normal, y las blancas la voltearon. Elige primero la inmutable y luego juega d3.
lesson-immutable-wrong = Es legal, pero juega en d3 para ver una inmutable bajo ataque.

lesson-mapello = Bonos y comodines
lesson-mapello-bonus-ask = Una casilla de bono da 3 puntos, para siempre, a quien juegue en ella. Cada ficha vale 1. ¿Qué casilla marcada puntúa más?
lesson-mapello-bonus-right = Dos fichas y el bono te llevan a { $own }. Los 3 puntos siguen siendo tuyos aunque volteen esa ficha.
lesson-mapello-bonus-wrong = Voltea más, pero solo te lleva a { $own }. El bono vale tres fichas y nunca te lo pueden quitar.
lesson-mapello-joker-ask = Un comodín del anillo cierra una línea para cualquier jugador. Ninguna de estas filas acaba en ficha negra, pero una casilla marcada es legal.
lesson-mapello-joker-right = El comodín cerró la línea, y hasta la ficha del borde se volteó. Junto a un comodín, ni bordes ni esquinas son seguros.
lesson-mapello-joker-none = No hay comodín al final de esa fila, así que la línea queda abierta.
lesson-mapello-joker-wall = Esa fila acaba en un muro, que corta la línea sin cerrarla.

lesson-hole = Casillas que nadie usa
lesson-hole-ask = Nadie juega en un agujero, y ninguna línea lo cruza. Solo una de las casillas marcadas es legal. Pruébalas.
lesson-hole-right = Eso es. Un agujero es como un trozo de borde en pleno tablero: la ficha de al lado no puede encerrarse en esa dirección.
lesson-hole-open = Esa línea acaba en un agujero. Igual que el borde, un agujero no la cierra.
lesson-hole-across = Tu ficha de a7 está al otro lado del agujero, y la línea no puede cruzarlo.

lesson-campana = Solo cuenta un color
lesson-campana-ask = Eres la cara lisa, y el rival, la del anillo. Se encierra por la cara, pero solo puntúan las fichas rojas. Elige el rojo en el panel y juega.
lesson-campana-right = La ficha encerrada cambió de cara y conservó su color. Tienes { $own }: las fichas rojas que muestran la cara lisa.
lesson-campana-wrong = Es legal, y a menudo sensato, pero no sumó nada a tu marcador. Esta vez, elige el rojo.
lesson-campana-steal-ask = Una ficha roja puntúa para la cara que muestra, la haya puesto quien sea. El rival acaba de jugar una. Tómala, con cualquier color.
lesson-campana-steal-right = Ahora puntúa para ti. Solo tienes 12 rojas: conviene guardar muchas para casillas donde no puedan voltearse.
lesson-campana-steal-wrong = Nada de lo que volteaste es rojo, así que el rival no perdió ningún punto. Encierra la ficha roja de d6.

lesson-dominio = Tu color, tu cara
lesson-dominio-ask = Pones fichas rojas, con cualquier cara arriba, y puntúas por cada ficha lisa, del color que sea. Pon una lisa para encerrar una con anillo.
lesson-dominio-right = La ficha volteada sigue siendo azul, pero está lisa y puntúa para ti: { $own } a { $other }.
lesson-dominio-block-ask = La línea debe acabar en una ficha del mismo color y cara que la que pones. Solo una casilla marcada admite una roja lisa.
lesson-dominio-block-right = Las dos líneas acaban en roja lisa. La azul lisa de e4 puntúa para ti, pero nunca cierra una línea tuya.
lesson-dominio-block-blue = Esa línea acaba en e4, que es lisa pero azul. Bloquea la línea en vez de cerrarla.
lesson-dominio-block-face = Es legal, pero una ficha con anillo deja toda su línea con anillo, y todas esas puntúan para el rival.
lesson-dominio-block-wrong = También es legal. Ahora compara las dos casillas marcadas.

lesson-acoso = Rodea al rey
lesson-acoso-ask = Eres la cara lisa y ganas si rodeas al rey rival. Primero coloca el tuyo, en cualquier casilla junto a las cuatro fichas.
lesson-acoso-right = Tu marcador es el número de casillas alrededor de tu rey que no son hostiles. Lo son las fichas con anillo, el rey rival y el borde.
lesson-acoso-king-ask = Cada turno empieza con el dado. Dos de sus caras muestran un rey: entonces tu rey debe avanzar una casilla, en cualquier dirección.
lesson-acoso-king-right = Mantén tu rey lejos de las fichas con anillo y del borde.
lesson-acoso-capture-ask = Un color manda poner una ficha de ese color, con cualquier cara. Debe voltear si puede; aquí no puede, así que va junto a cualquier ficha. Captura al rey.
lesson-acoso-capture-right = Las ocho casillas alrededor del rey muestran tu cara. Está capturado, y ganas.
lesson-acoso-capture-face = La casilla es esa, pero una ficha con anillo es amiga de ese rey. Ponla con la cara lisa arriba.
lesson-acoso-capture-wrong = El rey de d5 aún tiene una casilla libre al lado. Ocúpala con una ficha lisa.
