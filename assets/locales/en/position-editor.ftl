position-set-up = Set up a position
position-about = Put the pieces where you like, and play from there.
position-on-table = The position on the table
position-counts = Black { $black } · White { $white }
position-pips = Pips: { $first } { $ours } · { $second } { $theirs }
position-place = Place
position-remove = Remove
position-other-piece = Other piece
position-to-move = To move
position-turn = { $side } to move
position-clear = Clear
position-usual = Reset
position-discs-advice = Choose a square to put a disc on it, and again to take it off.
position-checkers-advice = Choose a point or the bar to add or remove one checker. Those that are not on the board count as borne off.

position-stakes = Dice, cube and score
position-stakes-short = Dice, cube
position-rolled = The dice have been rolled
position-dice = Dice { $first }–{ $second }
position-first-die = First die
position-second-die = Second die
position-cube = Cube
position-cube-centred = Not turned
position-cube-owner = Who owns the cube
position-length = Length
position-points =
    { $count ->
        [0] One game
        [one] Match to 1 point
       *[other] Match to { $count } points
    }
position-score-of = Points: { $side }
position-crawford = This is the Crawford game
position-done = Done

position-empty-centre = No game leads here: the four centre squares are never empty, and { $square } is.
position-stray-disc = No game leads here: no chain of discs joins { $square } to the centre.
position-nobody-moves = Neither side has a move, so this game is already over.
position-no-checkers = Each side needs a checker on the board, or the game is already over.
position-no-checker-left = All fifteen checkers are on the board. Remove one first.
