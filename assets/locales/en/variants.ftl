choose-a-game = Choose a game
change-game = Change game

about-reversi = Trap discs between yours to flip them. The most discs wins.
about-backgammon = A race with two dice, where a lone checker can be sent back.
about-yin-yang = Four fixed discs count as whichever colour you need.
about-desdemona = A flanked disc turns grey first: it takes two flips to win it.
about-immutables = Each player has two discs that never change colour.
about-mapello = Walls, bonuses and jokers make every board a new game.
about-black-hole = Walls break the lines, and make new corners.
about-campana = Four colours on a larger board, and only one of them counts.
about-dominio = You place a colour, either face up, but you score a face.
about-acoso = A die picks your colour. Surround the other king to win.

inventor-reversi = Lewis Waterman or John Mollett, 1880s
inventor-backgammon = Traditional
inventor-yin-yang = From Zillions of Games
inventor-desdemona = João Pedro Neto, 2000
inventor-immutables = Daniel Olivares, 1993
inventor-mapello = Simon M. Lucas and Néstor Romeral Andrés, 2012
inventor-black-hole = Inventor unknown
inventor-campana = Agustín Fonseca, 1985
inventor-dominio = Agustín Fonseca, 1985
inventor-acoso = Agustín Fonseca, 1985

who-starts-campana = Whoever starts plays the plain faces.
who-starts-dominio = Whoever starts places red, and scores the plain faces.
who-starts-acoso = Whoever starts has the purple king and the plain faces.

# Where options exclude each other: the name of the choice, and of the game without any of them.
options-campana = What counts
option-campana = Red
explain-campana = Only the red discs that show your face score.
options-dominio = Lines go by
option-valued = { $option }: { $value }
option-dominio = Both
explain-dominio = A line is closed by a disc of the same colour and face as the one placed.

option-tournament = Tournament score
explain-tournament = The winner also scores the empty squares; a draw shares them.
option-green = Green
explain-green = Only the green discs that show your face score.
option-blue = Blue
explain-blue = Only the blue discs that show your face score.
option-yellow = Yellow
explain-yellow = Only the yellow discs that show your face score.
option-either-face = Either face
explain-either-face = You may place a disc either face up. It flanks for the face that it shows.
option-pairs = Pairs
explain-pairs = Four players take turns: 1 and 3 are plain, 2 and 4 ringed.
option-by-face = Face
explain-by-face = Any disc with the same face closes a line, whatever its colour.
option-by-colour = Colour
explain-by-colour = A line is discs of the other colour, closed by your own. Each turns over, whichever face it showed.
option-restless = Restless kings
explain-restless = Your king also steps after every colour roll. Rolling the king passes the turn.
option-orthogonal = Orthogonal capture
explain-orthogonal = Only the four squares beside a king count, not the diagonals.
