prompt-legal-square = Legal square
status-no-move = { $side } has no move
you-pass = You have no legal move, so you pass.
side-passes = { $side } has no legal move, and passes.
move-pass = pass
move-resigns = resigns
resign = Resign
resign-question = Give up this game for { $side }? { $other } will win.
keep-playing = Keep playing

illegal-move = That move is not allowed now.
illegal-game-over = The game is over.
illegal-occupied = That square is taken.
illegal-touches-no-enemy = A move must flip a disc, and that square touches none that it could flip.
illegal-line-not-closed = Nothing would flip: no line from that square ends in one of your discs.
