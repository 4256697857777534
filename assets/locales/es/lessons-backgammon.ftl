lesson-bg-moving = Backgammon: cómo mover
lesson-bg-moving-about = Sentido, dados y dobles

lesson-direction = Sentido y posición inicial
lesson-direction-ask = Tus 15 fichas salen del 24, 13, 8 y 6 y bajan por los números hasta tu casa, del 6 al 1. Con este 6 y este 5, lleva una del 24 al 18, luego al 13, y pulsa Listo.
lesson-direction-right = Once puntos más cerca de tu casa, que está marcada. El rival corre en sentido contrario. Gana quien primero lleve las 15 a casa y las saque.
lesson-direction-wrong = También es legal. Pero esta vez mueve una sola ficha con ambos dados: del 24, el más lejano de casa, al 18 y luego al 13.

lesson-moving = Un movimiento por dado
lesson-moving-ask = Al empezar, cada uno tira un dado, y el mayor juega ambos. Cada dado es un movimiento, de una ficha o de dos. Con este 3 y este 1, junta dos en tu punto 5.
lesson-moving-right = Dos fichas juntas están a salvo, y el punto es tuyo. Es la mejor forma de jugar un 3 y un 1 de salida.
lesson-moving-one = Una sola ficha usó los dos dados y quedó sola en el 4. Dale el 3 a una ficha del 8 y el 1 a una del 6.
lesson-moving-wrong = Cuenta desde el punto 5: ¿cuál de tus fichas está a 3 de distancia y cuál a 1?

lesson-doubles = Dobles
lesson-doubles-ask = Los dados iguales se juegan cuatro veces. Usa tus cuatro 6 para poner dos fichas en cada punto marcado.
lesson-doubles-right = Cuatro movimientos, 24 puntos de avance y ninguna ficha sola.
lesson-doubles-wrong = Jugaste los cuatro 6, pero no hasta las marcas. Mueve dos fichas del 24 al 18 y dos del 13 al 7.

lesson-bg-contact = Backgammon: la lucha
lesson-bg-contact-about = Bloqueos, capturas y entradas

lesson-blocks = Bloqueos
lesson-blocks-ask = No puedes caer sobre dos o más fichas rivales, ni siquiera entre un dado y otro. Con este 5 y este 3, lleva una ficha del 24 al 16.
lesson-blocks-right = Con el 5 primero caerías en el 19, que está bloqueado. Con el 3 primero funciona, porque puedes saltar cualquier punto.
lesson-blocks-illegal = Ese punto está bloqueado. El rival ocupa el 19, el 17, el 12 y el 1. Desde el 24, juega primero el 3 y luego el 5.
lesson-blocks-wrong = Es legal, pero la ficha no llegó al 16. Dale los dos dados, primero el 3.
lesson-blocks-build-ask = Ahora bloquea al rival, cuyas dos últimas fichas esperan en tu punto 1. Usa este 6 y este 1 para ocupar tres puntos seguidos.
lesson-blocks-build-right = Esas dos fichas ya no pueden mover un 5 ni un 6. Seis puntos seguidos forman un muro que nadie puede pasar.
lesson-blocks-build-wrong = Hacen falta dos fichas para bloquear un punto. Tienes el 8 y el 6: lleva dos al punto que hay entre ellos.
lesson-blocks-higher-ask = Debes jugar los dos dados si puedes. Aquí el 13 está bloqueado, y tu última ficha puede usar el 6 o el 5, no ambos. Solo uno está permitido: ¿cuál?
lesson-blocks-higher-right = Cuando solo puede jugarse uno de los dados, debe ser el mayor. Si no puede ninguno, pierdes el turno.
lesson-blocks-higher-illegal = Ese sería el 5. Entre un dado y otro, debes jugar el mayor.

lesson-hitting = Capturar
lesson-hitting-ask = Una ficha sola está expuesta: si caes sobre ella, la capturas. El rival ha dejado una en el 10. Captúrala con este 2 y este 1.
lesson-hitting-right = La ficha capturada va a la barra, en el centro, y debe empezar de nuevo todo el recorrido.
lesson-hitting-wrong = La ficha sigue ahí. Está a 3 de tus fichas del 13: juega el 2 y luego el 1 con la misma ficha.
lesson-hitting-illegal = Solo se captura una ficha sola: dos o más bloquean el punto. Desde el 13, empieza por el 2.

lesson-entering = Entrar desde la barra
lesson-entering-ask = Ahora te han capturado a ti. Nada más se mueve hasta que esa ficha entre: con un 1 va al 24, con un 2 al 23, y así hasta el 6, al 19. Entra y juega el otro dado.
lesson-entering-right = El 6 estaba bloqueado, así que entraste con el 2. Con los dos dados bloqueados habrías perdido todo el turno.
lesson-entering-illegal = La ficha de la barra va primero, y el 19 está bloqueado: entra en el 23 con el 2 y luego juega un 6.

lesson-bg-winning = Backgammon: cómo ganar
lesson-bg-winning-about = Sacar fichas, gammons y el cubo

lesson-bearing = Sacar las fichas
lesson-bearing-ask = Con las 15 fichas en casa, un dado puede sacar una del punto de su número. Lleva la última a casa y saca una.
lesson-bearing-right = Una fuera, faltan catorce. Si ahora te capturan una ficha, deberá volver a casa antes de que puedas sacar otra.
lesson-bearing-wrong = Todas están en casa, pero no ha salido ninguna. Lleva la ficha del 9 al 6 con el 3; luego el 6 saca una.
lesson-bearing-illegal = No sale ninguna mientras haya una ficha fuera de casa. Mueve primero la del 9.
lesson-bearing-high-ask = Un dado mayor que todas tus fichas saca una del punto más alto. Saca dos con este 6 y este 2.
lesson-bearing-high-right = El 6 sacó la ficha del 4, y el 2, una del 2. En una carrera, saca una ficha siempre que puedas.
lesson-bearing-high-wrong = Mover dentro de casa es legal, pero solo salió una ficha. Usa el 6 para la ficha del 4.
lesson-bearing-high-illegal = El 6 solo puede sacar una ficha de tu punto más alto. El 2 saca una del punto 2.

lesson-gammons = Gammons
lesson-gammons-ask = Una victoria vale 1 punto. Si el perdedor no ha sacado ninguna ficha, es un gammon y vale 2. El rival aún no ha sacado nada: termina ya.
lesson-gammons-right = Un gammon: { $own } puntos. Con una ficha rival aún en la barra o en tu casa, sería un backgammon, que vale 3.
lesson-gammons-wrong = Quedó una ficha, y el rival aprovechó el turno para sacar. Adiós al gammon. Cada dado puede sacar una.
lesson-gammons-save-ask = Esta partida está perdida: el rival termina en su próximo turno. Pero aún puedes evitar el gammon con este 4 y este 1.
lesson-gammons-save-right = Basta con una ficha fuera: pierdes { $other } punto en vez de 2.
lesson-gammons-save-wrong = Ninguna ficha fuera: es gammon y cuesta { $other } puntos. El 4 basta para llevar la última ficha a casa, y te sobra el 1.

lesson-cube = El cubo de doblar
lesson-cube-ask = Antes de tirar, puedes proponer doblar la apuesta. Aquí ganas con 25 de las 36 tiradas; con las demás pierdes. ¿Tirar o doblar?
lesson-cube-right = Llevas ventaja, y era tu última ocasión de subir la apuesta. El rival aceptó: la partida vale ahora 2, y el cubo es suyo.
lesson-cube-wrong = Esto lo ganas muchas más veces de las que lo pierdes, y no habrá otro turno para doblar. Juégalo por el doble.
lesson-cube-take-ask = Ahora te doblan a ti. Si cedes, pierdes 1 punto; si aceptas, juegas por 2. Solo ganas si el rival falla: 10 de las 36 tiradas.
lesson-cube-take-right = En 36 partidas así, ceder cuesta 36 puntos. Aceptar pierde 52 y gana 20: cuesta 32. Acepta cuando ganes más de una de cada cuatro.
lesson-cube-take-wrong = Vas por detrás, pero no tanto. En 36 partidas así, ceder cuesta 36 puntos; aceptar pierde 52 y gana 20, lo que cuesta solo 32.
lesson-cube-drop-ask = Te doblan otra vez. Ahora el rival solo falla con un 2 y un 1: 2 de las 36 tiradas. ¿Aceptar o ceder?
lesson-cube-drop-right = Es mucho menos de una de cada cuatro. Ceder cuesta 1 punto; aceptar casi siempre costaría 2.
lesson-cube-drop-wrong = En 36 partidas así, aceptar pierde 68 puntos y gana 4, mientras que ceder cuesta 36. Para aceptar hay que ganar una de cada cuatro.
