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
fact-race = Es una carrera pura, con { $own } pips frente a { $other } del rival.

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

coach-valuing = Valorando las jugadas…
coach-no-choice = Aquí no hay nada que elegir
coach-more-moves = Las { $count } jugadas
coach-all-moves = Todas las jugadas
coach-all-moves-about = Lo que vale cada jugada para quien la hace, y cuánto le falta para la mejor.
