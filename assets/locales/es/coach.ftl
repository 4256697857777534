coach = Entrenador
coach-review = Revisar
coach-review-game = Revisar esta partida
coach-review-about = Una nota por jugada, y qué era mejor
coach-analyse = Analizar
coach-analyse-position = Analizar esta posición
coach-analyse-about = El valor de cada jugada, en el tablero
coach-counts-as-hint = Tu partida queda en espera. Antes del final, ambas opciones cuentan como una pista.
coach-your-game = Volver a tu partida

coach-tutor = Tutor: avisar de errores graves
coach-tutor-warns = ¿Seguro?
coach-take-back = Rectificar
coach-play-on = Seguir así

coach-forced = Forzada
coach-best = La mejor
coach-good = Buena
coach-inaccuracy = Imprecisión
coach-mistake = Error
coach-blunder = Error grave
coach-missed-double = Faltó doblar
coach-no-double = No doblar
coach-played = { $side }: { $action }
coach-played-roll = { $side }, { $roll }: { $action }
coach-forced-about = No había elección.
coach-best-about = El entrenador no encuentra nada mejor.
coach-good-about = No pierde casi nada. Lo mejor: { $line }.
coach-better = Mejor: { $line }.
coach-line = { $first }, y luego { $rest }
coach-turning-point = Un momento decisivo.
coach-loses-exactly = Cuesta exactamente { $discs } { $discs ->
        [one] ficha
       *[other] fichas
    }.
coach-loses-about = Cuesta cerca de { $discs } { $discs ->
        [one] ficha
       *[other] fichas
    }.
coach-loses-equity = Cuesta { $equity } de equidad.
coach-lucky = La tirada fue afortunada ({ $luck }).
coach-unlucky = La tirada fue desafortunada ({ $luck }).

coach-ends-won = victoria por { $discs }
coach-ends-drawn = tablas
coach-ends-lost = derrota por { $discs }
fact-result = Con juego perfecto, acaba en { $played } en vez de { $best }.
fact-misses-win = Otra jugada gana en el acto.
fact-loses-at-once = Pierde en el acto.
fact-gives-corner = Entrega la esquina { $square }.
fact-misses-corner = Deja sin tomar la esquina { $square }.
fact-beside-corner = Queda junto a la esquina vacía { $square }.
fact-gives-bonus = Entrega el bono de { $square }.
fact-misses-bonus = Deja sin tomar el bono de { $square }.
fact-misses-pass = La mejor jugada obliga al rival a pasar.
fact-mobility = Deja { $own } { $own ->
        [one] jugada
       *[other] jugadas
    } frente a { $other } del rival; la mejor deja { $best_own } frente a { $best_other }.
fact-capture-risk = Deja { $played } { $played ->
        [one] cara
       *[other] caras
    } del dado con que perder; la mejor jugada, { $best }.
fact-own-king = Deja al rey { $played } { $played ->
        [one] casilla segura
       *[other] casillas seguras
    }; la mejor jugada, { $best }.
fact-enemy-king = Deja al rey enemigo { $played } { $played ->
        [one] casilla segura
       *[other] casillas seguras
    }; la mejor jugada, { $best }.
fact-shots = Se expone a { $played } de las 36 tiradas; la mejor jugada, a { $best }.
fact-misses-hit = Deja sin capturar la ficha del punto { $point }.
fact-misses-point = La mejor jugada cierra el punto { $point }.
fact-gives-up-point = Abandona el punto { $point }.
fact-bears-off = Saca { $played }, y la mejor jugada saca { $best }.
fact-race = Es una carrera pura, con { $own } pips frente a { $other } del rival. Con un 8% de ventaja se dobla, y con más del 12% se cede.
fact-later = Tras { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    } más: { $fact }
fact-frontier = Discos en la frontera: { $played }; con la mejor jugada, { $best }.
fact-their-frontier = Discos del rival en la frontera, contra los que jugar: solo { $played }; con la mejor jugada, { $best }.
fact-wall = Levanta un muro de { $played } discos; con la mejor jugada, el mayor tiene { $best }.
fact-loud-flips = Voltea { $played } { $played ->
        [one] disco
       *[other] discos
    } de la frontera, y la mejor jugada es silenciosa.
fact-their-moves = Jugadas seguras del rival: { $played }; con la mejor jugada, { $best }.
fact-own-moves = Jugadas para elegir: { $played }; con la mejor jugada, { $best }.
fact-odd-regions = Cede la paridad: el rival puede jugar en { $played } { $played ->
        [one] región impar
       *[other] regiones impares
    }; con la mejor jugada, { $best }.
fact-stable = Discos estables: { $played }; con la mejor jugada, { $best }.
fact-their-stable = Discos estables del rival: { $played }; con la mejor jugada, { $best }.
fact-scoring = Discos que puntúan: { $played }; con la mejor jugada, { $best }.
fact-reserve = Gasta una pieza que conviene guardar. La mejor jugada conserva { $best }.
fact-corner-falls = La esquina { $square } cae { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    } después.
fact-corner-comes = La mejor jugada gana la esquina { $square }, { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    } después.
fact-gives-access = Da al rival acceso a { $square }, su mejor respuesta.
fact-leaves-square = Deja { $square } al rival, que también la quiere.
fact-loses-access = Se queda sin acceso a { $square }, adonde va después la mejor jugada.
fact-edge-tempo = En el borde, { $square } gana un tiempo: no da jugadas nuevas al rival.
fact-wedge = Deja que el rival meta una cuña en { $square }.
fact-unbalanced-edge = Deja un borde desequilibrado junto a { $square }, que luego se pierde.
fact-beside-corner-on-edge = Queda en el borde, junto a la esquina vacía { $square }.
fact-spends-spare-move = El rival no puede jugar cerca de { $square }, así que esa jugada podía esperar.
fact-prime = Puntos seguidos: { $played }; la mejor jugada hace una barrera de { $best }.
fact-builders = Puntos con fichas de apoyo: { $played }; con la mejor jugada, { $best }.
fact-zone = Fichas del punto 3 al 11, para construir y atacar: { $played }; con la mejor jugada, { $best }.
fact-back-checkers = Fichas que aún deben escapar: { $played }; con la mejor jugada, { $best }.
fact-deep-checkers = Fichas en el fondo: { $played }; la mejor jugada avanza, y deja { $best }.
fact-buried = Fichas enterradas en los puntos más bajos: { $played }; con la mejor jugada, { $best }.
fact-stacked = Fichas ociosas en pilas: { $played }; con la mejor jugada, { $best }.
fact-anchoring-rolls = Tiradas con las que el rival hace un ancla: { $played }; con la mejor jugada, { $best }.
fact-pointing-rolls = Tiradas con las que el rival cierra un buen punto: { $played }; con la mejor jugada, { $best }.
fact-blocked-rolls = Bloquea { $played } de las tiradas del rival; la mejor jugada, { $best }.
fact-breaking-rolls = Se queda sin tiempo: el próximo turno, { $played } { $played ->
        [one] tirada rompe
       *[other] tiradas rompen
    } un punto o { $played ->
        [one] entierra
       *[other] entierran
    } una ficha; con la mejor jugada, { $best }.
fact-pips-hit = Pips que la captura cuesta al rival: { $played }; con la mejor jugada, { $best }.
fact-crossovers = Cambios de cuadrante hasta llegar a casa: { $played }; con la mejor jugada, { $best }.
fact-gaps = Huecos en casa: { $played }; con la mejor jugada, { $best }.
fact-anchor = La mejor jugada hace un ancla en el punto { $point }.
fact-gives-up-anchor = Abandona el ancla del punto { $point }.
fact-duplication = La mejor jugada duplica el { $number } del rival: se expone a { $best } tiradas, frente a { $played }.
fact-keeps-contact = Mantiene el contacto, aunque lidera la carrera por { $own } pips a { $other }.
fact-breaks-contact = Se conforma con una carrera, con { $own } pips a { $other } y el turno del rival.
fact-sells-gammons = Gana un { $wins }% más de partidas, pero queda un { $gammons }% peor en gammons.
fact-buys-gammons = Queda un { $gammons }% mejor en gammons, pero gana un { $wins }% menos de partidas.
fact-take-point = El doblado gana el { $wins }%. Aquí, contando los gammons, necesita el { $needs }% para aceptar.
fact-threats = Las próximas dos tiradas pierden el mercado el { $share }% de las veces: entonces el rival cedería.
fact-too-good = Es demasiado bueno para doblar: el { $gammons }% de las partidas son gammons.
fact-free-double = Con este marcador doblar no cuesta nada: el rival no necesita más que la apuesta.

coach-graph = Gráfico de la ventaja
coach-next-error = Errores
coach-values = Valores
coach-cancel = Parar
coach-progress = Revisado: { $percent } % de la partida
coach-summary = Resumen
coach-reviewing = Revisando…
coach-reviewing-about = Mientras tanto puedes ver las primeras jugadas: elige una en el gráfico.
coach-stopped = Sin revisar
coach-stopped-about = La revisión se detuvo antes de esta jugada. Puede reanudarse desde el resumen.
coach-game-over = El final de la partida
coach-nothing-to-judge = Nada que valorar aquí
coach-pick-a-move = Elige un momento en el gráfico, o ve de un error al siguiente.
coach-side-line = Una variante
coach-side-line-about = Prueba cualquier jugada, con ambos bandos.
coach-main-line = Volver a lo que se jugó

coach-partial = Estas cifras cubren el primer { $percent } % de la partida.
coach-review-rest = Revisar el resto
coach-rating = Índice de rendimiento
coach-discs-lost = Fichas perdidas
coach-equity-lost = Equidad perdida
coach-luck = Suerte
coach-decisions = Decisiones
coach-inaccuracies = Imprecisiones ?!
coach-mistakes = Errores ?
coach-blunders = Errores graves ??
coach-missed-doubles = Dobles no propuestos
coach-legend-discs = Una jugada pierde las fichas que la mejor habría sumado al marcador final.
coach-legend-equity = La equidad es el resultado esperado: 1 si la victoria es segura, −1 si lo es la derrota. La suerte es lo que dio el dado, al margen del juego.
coach-legend-rating = El índice mide solo el juego: 0 es impecable, y cuanto más bajo, mejor. La equidad es el resultado esperado, donde una victoria simple vale 1. La suerte es la equidad que dieron los dados.
coach-turning-points = Momentos decisivos
coach-collected = Practicar { $count ->
        [one] tu error
       *[other] { $count } de tus errores
    }
coach-practise-side = Practicar los errores de: { $side }
coach-go-through = Recorrer la partida
coach-step-through = Recorrer la línea mejor
coach-export = Guardar con los comentarios ({ $format })
coach-turn = Partida { $game }, jugada { $turn }.

coach-valuing = Valorando las jugadas…
coach-no-choice = Aquí no hay nada que elegir
coach-all-moves-about = Lo que vale cada jugada para quien la hace, y cuánto le falta para la mejor.
