rules = Reglas
rules-options = Opciones
rules-questions = Preguntas
house-ruling = Regla de la casa: nuestra, donde la fuente calla

ask-start = ¿Quién empieza?
ask-pass = ¿Puedo pasar?
ask-draw = ¿Puede haber empate?
ask-early = ¿Puede terminar antes?
answer-black = Las negras, siempre.
answer-plain = Las caras lisas, siempre.
answer-pass = Solo cuando no tienes jugada legal, y entonces el turno pasa solo. Si puedes jugar, debes hacerlo.
answer-draw = Sí, cuando las puntuaciones son iguales.
answer-early = Sí. La partida termina en cuanto nadie puede jugar, aunque queden casillas vacías.
answer-early-wild = Sí, en cuanto nadie pueda jugar. Perder tu última ficha puede no ser el final: un comodín aún puede cerrarte una línea.
answer-early-hands = Sí. Termina en cuanto nadie puede jugar, por falta de una línea que voltear o de fichas en la mano.

## Reversi

rule-goal = Negras y blancas colocan una ficha por turno. Cuando nadie puede jugar, gana quien tiene más fichas en el tablero.
figure-start = El inicio, con las cuatro jugadas posibles de las negras.
rule-flank = Tu ficha debe encerrar: entre ella y otra tuya tiene que quedar una línea continua de fichas rivales, en horizontal, vertical o diagonal. Cada línea encerrada pasa a tu color. Las fichas volteadas no voltean nada más.
figure-flank = Las blancas encierran dos líneas a la vez.
rule-as-reversi = Como en el Reversi, cada ficha que colocas debe encerrar una línea de fichas rivales, que se voltean, y gana la puntuación más alta.

## Yin-Yang, Desdemona, Immutables

rule-wild = La ficha yin-yang es un comodín: nunca se voltea, no puntúa y vale por el color que más voltee. La línea la atraviesa hasta una ficha tuya; si no la hay, la cierra el comodín más lejano. Aun así debes voltear al menos una ficha de verdad.
figure-wild = La ficha yin-yang cierra la línea de las negras.
house-yin-yang = El inicio es el del Reversi, con los comodines en c3, f3, c6 y f6.
rule-grey = Pero una ficha rival encerrada solo se vuelve gris. El gris no puntúa y es rival de ambos: una línea puede mezclar fichas grises y rivales, y una gris encerrada pasa a ser tuya.
figure-to-grey = Las negras encierran una ficha blanca, que se vuelve gris.
figure-from-grey = Las blancas encierran la ficha gris y la recuperan.
rule-immutable = Cada jugador tiene además dos inmutables, con su color en ambas caras, y puede jugar una en lugar de cualquier ficha. Una inmutable encerrada gira y conserva su color, mientras el resto de la línea se voltea como siempre.
figure-immutable = Las blancas encierran dos fichas, pero la inmutable sigue negra.
house-immutables = Las inmutables llevan una marca dorada, y es legal la jugada que solo encierra una inmutable.

## Mapello, Black Hole

rule-map = El tablero es un mapa. Nadie juega sobre un muro, y la línea que topa con él no se cierra. Un bono da 3 puntos, para siempre, a quien coloca una ficha encima. Tu puntuación es la suma de fichas y bonos.
figure-map = El mapa del reglamento, con las primeras jugadas de las negras.
rule-joker = Nadie juega en el borde exterior. Un comodín situado allí cierra una línea para cualquier jugador, así que hasta una ficha de la orilla puede voltearse.
figure-joker = Las negras toman un bono, y el comodín cierra la línea.
rule-map-set-up = En el juego completo, un jugador dispone hasta 8 muros, 8 bonos y 8 comodines, fuera de las cuatro casillas centrales, y el otro elige color. En una serie se turnan para montar el mapa; deciden las victorias y, después, la diferencia de puntos.
rule-wall = Algunas casillas son muros. Nadie juega sobre un muro, y la línea que topa con él no se cierra. Por eso, en esa dirección, una ficha junto al muro está tan segura como en la orilla.
figure-wall = Las negras voltean la ficha de abajo. Las dos junto al muro están a salvo.
house-black-hole = El inicio es el del Reversi, con muros en b2, g2, b7 y g7.

## Campaña, Dominio, Acoso

rule-faces = Cada ficha tiene el mismo color por ambas caras: una es lisa y la otra lleva un anillo. Voltear cambia la cara, nunca el color. Un bando juega por las caras lisas y el otro por las de anillo.
rule-campana-move = El tablero es de 10×10, y tienes 12 fichas de cada uno de los cuatro colores. Coloca cualquiera, con tu cara hacia arriba, de modo que encierre una línea de la otra cara, como en el Reversi. El color no influye al encerrar.
figure-campana = Las lisas colocan una roja, y la ficha verde queda lisa.
rule-campana-goal = Antes de la partida se elige un color, y solo puntúan sus fichas, cada una para la cara que muestra. Por parejas, cada uno de los cuatro jugadores tiene 24 fichas de un color: rojo, verde, azul y amarillo, en ese orden.
house-campana = Las cuatro fichas iniciales son las del diagrama. Por parejas no se elige color: cada pareja puntúa las fichas de sus dos colores que muestran su cara.
rule-dominio-goal = Las lisas colocan las 30 fichas rojas, y las de anillo, las 30 azules, por cualquier cara. Cada bando puntúa todas las fichas que muestran su cara, sea cual sea el color.
rule-dominio-move = Tu ficha debe voltear una línea continua de la otra cara, cerrada por una ficha de su mismo color y cara. Una ficha con su cara pero del otro color bloquea la línea.
figure-dominio = Dos rojas lisas encierran una azul con anillo, que queda lisa.
house-dominio = La partida empieza con dos rojas lisas y dos azules con anillo, como en el diagrama.
rule-acoso-goal = En un tablero de 10×10, cada jugador coloca primero un rey junto a las cuatro fichas centrales: el morado es de las lisas; el blanco, de las de anillo. Pierdes cuando las ocho casillas que rodean a tu rey son hostiles: fichas que muestran la cara rival.
figure-king = Seis casillas son hostiles al rey de las lisas: dos más, y queda capturado.
rule-acoso-turn = Tienes 12 fichas de cada color, y cada turno empieza con el dado. Si sale un color, coloca una ficha de ese color, por cualquier cara, de modo que voltee algo. Si no te quedan, desliza una casilla cualquier ficha de ese color, sin ir en diagonal; no hace falta que voltee. Si sale la corona, que está en dos caras, mueve tu rey a una casilla vecina vacía.
rule-acoso-flip = La ficha colocada o deslizada busca, en cada línea continua, la ficha más cercana de su mismo color y cara. Las fichas intermedias que muestran la otra cara se voltean. Tu rey deja pasar la línea; el rival la bloquea.
figure-acoso = Sale rojo en el dado, y dos rojas lisas encierran una ficha con anillo.
house-acoso-play = El inicio es el de Campaña. Cuando ninguna colocación voltearía nada, la ficha va a cualquier casilla vacía que toque una ficha. Una ficha con la misma cara y de otro color ni se voltea ni bloquea la línea. Por parejas, cada uno de los cuatro jugadores tiene un rey y 6 fichas de cada color.
house-acoso-end = Los reyes rivales y la orilla del tablero también son hostiles. Tu puntuación son las casillas en torno a tu rey que aún no son hostiles; una pareja puntúa por su rey peor situado. Si el tablero se llena, o pasan 40 turnos seguidos sin colocar ficha, gana la puntuación más alta.
answer-acoso-start = Las lisas colocan el primer rey y tiran primero.
answer-acoso-pass = Solo cuando no puedes hacer lo que manda el dado, y entonces el turno pasa solo.
answer-acoso-draw = Sí: con puntuaciones iguales al final, o cuando una jugada captura un rey de cada bando.
answer-acoso-early = Sí, en el momento en que un rey es capturado, incluso por una jugada de su propio bando.

## Backgammon

rule-race = Cada jugador lleva 15 fichas alrededor del tablero, en sentidos opuestos, hasta su casa (puntos 1 a 6) y luego afuera. Gana quien las saca todas primero.
figure-race = El inicio. Las blancas avanzan del 24 al 1.
rule-dice = Tira dos dados y juega cada uno como un movimiento aparte, con una ficha o con dos. Un doble se juega cuatro veces. No puedes caer donde hay dos o más fichas rivales. Juega todos los dados que puedas; si puedes jugar uno u otro, pero no ambos, juega el mayor.
figure-dice = Las blancas juegan un 3 y un 1 y ocupan un nuevo punto.
rule-hit = Caer sobre una ficha rival sola la captura y la manda a la barra. Debe volver a entrar, por el extremo más lejano, antes de que su dueño mueva otra.
figure-hit = Las negras juegan un 6 y un 1 y capturan.
rule-bear-off = Con todas tus fichas en casa, cada dado saca una de su punto, o del punto más alto ocupado si el dado es mayor. Ganar vale 1 punto; 2, un gammon, si quien pierde no sacó ninguna; y 3, un backgammon, si además tiene una ficha en la barra o en tu casa.
rule-cube = Antes de tirar puedes proponer doblar la apuesta, si el cubo está en el centro o es tuyo. Tu rival acepta, y se queda con el cubo, o rechaza, y pierde la apuesta actual.
rule-match = Un match se juega a cierto número de puntos. Cuando un jugador queda por primera vez a un punto de ganar, la partida siguiente no tiene cubo: es la regla de Crawford.
rule-money = La sesión libre tiene tres opciones. Con la regla de Jacoby, los gammons solo cuentan si ya se ha doblado. Con el beaver, quien acepta puede redoblar en el acto y conservar el cubo. Con dobles automáticos, un empate en la tirada inicial dobla la apuesta.
answer-dice-start = Cada uno tira un dado, de nuevo si empatan. Empieza el más alto, con esos dos dados.
answer-dice-pass = Solo cuando no se puede jugar ningún dado.
answer-dice-draw = No. Toda partida tiene ganador.
answer-dice-early = Sí: cuando se rechaza un doble, o se acepta una oferta de abandono.
