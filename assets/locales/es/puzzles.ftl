puzzles = Problemas
puzzles-mistakes = Tus propios errores
puzzles-no-mistakes = No hay ninguno pendiente. Revisa una partida tuya, y sus peores errores volverán aquí.
puzzles-practise = Hallar la mejor jugada
puzzles-due = Para hoy: { $due } de { $all }
puzzles-mistakes-about = Cada uno vuelve al cabo de un día, y luego de una semana. Resuélvelo tres veces seguidas y desaparece.
puzzles-none-left = No quedan errores que practicar.
puzzles-endgames = Finales de Reversi
puzzles-solve = Hallar la única victoria
puzzles-endgames-about = Siempre un final nuevo, con solución exacta
puzzles-record = Resueltos: { $solved } · mejor racha: { $best }
puzzles-searching = Preparando uno…
puzzles-empties = Casillas vacías (más es más difícil)

puzzles-ask-endgame = Solo una jugada gana contra la mejor defensa. Encuéntrala.
puzzles-ask-move = La partida se torció aquí. Encuentra una jugada mejor.
puzzles-ask-double = ¿Doblas o tiras?
puzzles-ask-take = El rival ha doblado. ¿Qué respondes?
puzzles-streak = Racha: { $streak }
puzzles-right = ¡Correcto!
puzzles-wrong = No es esta
puzzles-solution = La solución
puzzles-best = Lo mejor: { $line }.
puzzles-wins-by = Gana por { $discs } { $discs ->
        [one] ficha
       *[other] fichas
    }.
puzzles-you-played = En la partida: { $action }.
puzzles-skip = Saltar
puzzles-next = Siguiente
puzzles-openings = Aperturas del backgammon
puzzles-opening-rolls = Las tiradas de apertura
puzzles-replies = Las respuestas
puzzles-openings-about = Cada una que te sale vuelve como tus errores.
puzzles-ask-line = Esta es una línea que practicas. ¿Qué jugada sigue?
puzzles-your-line = Tu línea sigue con { $line }.
puzzles-playable = Es jugable, pero se pide otra jugada.
puzzles-drill = Practicar esta línea
puzzles-drill-as = Con { $side }: { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
puzzles-drill-about = Cada una de esas jugadas vuelve en los problemas, como tus errores.
