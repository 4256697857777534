puzzles = Puzzles
puzzles-mistakes = Your own mistakes
puzzles-no-mistakes = None are waiting. Review a game that you have played, and its worst mistakes come back here.
puzzles-practise = Find the better move
puzzles-due = { $due } of { $all } due today
puzzles-mistakes-about = Each comes back after a day, then after a week. Solve it three times in a row, and it is gone.
puzzles-none-left = No mistakes are left to practise.
puzzles-endgames = Reversi endgames
puzzles-solve = Find the only win
puzzles-endgames-about = A new ending every time, solved exactly
puzzles-record = { $solved } solved · best run { $best }
puzzles-searching = Setting one up…
puzzles-empties = Empty squares (more is harder)

puzzles-ask-endgame = Only one move wins against the best defence. Find it.
puzzles-ask-move = The game went wrong here. Find a better move.
puzzles-ask-double = Would you double, or roll?
puzzles-ask-take = You have been doubled. What is your answer?
puzzles-streak = { $streak } in a row
puzzles-right = Right!
puzzles-wrong = Not this one
puzzles-solution = The solution
puzzles-best = Best: { $line }.
puzzles-wins-by = It wins by { $discs } { $discs ->
        [one] disc
       *[other] discs
    }.
puzzles-you-played = In the game: { $action }.
puzzles-skip = Skip
puzzles-next = Next puzzle
puzzles-openings = Backgammon openings
puzzles-opening-rolls = The opening rolls
puzzles-replies = The replies
puzzles-openings-about = Each one that you meet comes back as your mistakes do.
puzzles-ask-line = This is a line that you drill. Which move comes next?
puzzles-your-line = Your line goes on with { $line }.
puzzles-playable = It is playable, but another move is asked for.
puzzles-drill = Drill this line
puzzles-drill-as = As { $side }: { $count } { $count ->
        [one] move
       *[other] moves
    }
puzzles-drill-about = Each of those moves comes back under Puzzles, as your mistakes do.
