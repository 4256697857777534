prompt-legal-square = Legal square
status-no-move = { $side } has no move
you-pass = You have no legal move, so you pass.
side-passes = { $side } has no legal move, and passes.
move-pass = pass
move-of-piece = { $square } { $piece }
move-resigns = resigns
resign = Resign
resign-question = Give up this game for { $side }? { $other } will win.
keep-playing = Keep playing

illegal-move = That move is not allowed now.
illegal-game-over = The game is over.
illegal-occupied = That square is taken.
illegal-touches-no-enemy = A move must flip a disc, and that square touches none that it could flip.
illegal-line-not-closed = Nothing would flip: no line from that square ends in a disc that closes it.

side-plain = Plain
side-ringed = Ringed
colour-red = Red
colour-green = Green
colour-blue = Blue
colour-yellow = Yellow
a-disc-red = a red disc
a-disc-green = a green disc
a-disc-blue = a blue disc
a-disc-yellow = a yellow disc
piece-disc = Ordinary
piece-immutable = Immutable
piece-king = King
piece-plain = { $colour }, plain
piece-ringed = { $colour }, ringed

card-king = { $free } of { $all } squares free
card-kings-unplaced = Placing the kings
card-colour = { $colour } counts
card-colours = { $first } + { $second }
card-immutables = Immutables left: { $left }
card-hand = { $colour }: { $left } in hand
card-bonuses = Discs { $discs } · Bonuses { $bonuses }

prompt-other-piece = Other piece
status-rolling = Rolling for { $side }…
status-task = { $side }: { $task }
status-hint-piece = Hint: { $square } · { $piece }
status-stalling = Turns until the game ends, unless a disc is placed: { $turns }
task-place-king = Place your king by the centre
task-step-king = Step your king
task-place = Place { $disc }
task-slide = Pick { $disc } to slide
task-slide-to = Choose where it slides
king-face-passes = { $side } rolled the king, which passes the turn.

illegal-off-board = That square is off the board.
illegal-ring = Nobody plays in the outer ring.
illegal-wall = Nobody plays on a wall.
illegal-not-in-this-game = This game has no such move.
illegal-no-immutable = You have played both of your immutables.
illegal-none-in-hand = { $colour } has run out in your hand.
illegal-wrong-face = Place the disc with your own face up.
illegal-other-face = Only the other face flips anything there. Choose that face first.
illegal-must-place = The die says that you must place { $disc }.
illegal-must-flip = This disc can flip something elsewhere, so it must.
illegal-must-touch-disc = Nothing can flip, so the disc must go next to another disc.
illegal-must-place-king = Place your king first.
illegal-king-beside-centre = A king starts next to the four centre discs.
illegal-must-step-king = Now you must step your own king.
illegal-must-slide = Your hand has none of that colour: first pick { $disc } on the board that can slide.
illegal-not-neighbour = A king steps to one of the eight squares around it.
illegal-not-orthogonal = A disc slides one square, and never diagonally.
illegal-may-not-pass = You have a move, so you may not pass.
illegal-must-pass = There is no legal move, so the turn passes.
illegal-must-roll = Wait for the die.
illegal-not-time-to-roll = It is not time to roll.

status-spoken = Last move: { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Opening: { $name }
opening-name = { $key ->
    [leaders-tiger] Leader’s Tiger
    [compoth] Comp’Oth
   *[other] { $name }
}
