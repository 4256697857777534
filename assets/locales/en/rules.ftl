rules = Rules
rules-options = Options
rules-questions = Questions
house-ruling = House ruling: ours, where the source is silent

ask-start = Who starts?
ask-pass = Can I pass?
ask-draw = Can it be a draw?
ask-early = Can it end early?
answer-black = Black, always.
answer-plain = Plain, always.
answer-pass = Only when you have no legal move, and then it is done for you. If you can move, you must.
answer-draw = Yes, when the scores are equal.
answer-early = Yes. It ends as soon as neither player can move, even with squares still empty.
answer-early-wild = Yes, as soon as neither player can move. Losing your last disc need not end it: a wild may still close a line for you.
answer-early-hands = Yes. It ends as soon as nobody can move, for want of a line to flip or of a disc in hand.

## Reversi

rule-goal = Black and White take turns to place a disc. When neither can move, whoever has more discs on the board wins.
figure-start = The start, with Black’s four possible moves.
rule-flank = Your disc must flank: it and another of yours must enclose an unbroken line of enemy discs, across, down or diagonally. Every line that it flanks flips to your colour. The flipped discs flip nothing further.
figure-flank = White flanks two lines at once.
rule-as-reversi = As in Reversi, each disc that you place must flank a line of enemy discs, which flip, and the higher score wins.

## Yin-Yang, Desdemona, Immutables

rule-wild = A yin-yang disc is wild: it never flips, scores for nobody, and counts as whichever colour flips more. A line runs on through it to a disc of yours; failing that, the farthest wild closes the line. You must still flip at least one real disc.
figure-wild = The yin-yang disc closes Black’s line.
house-yin-yang = The game has Reversi’s start, with the wilds on c3, f3, c6 and f6.
rule-grey = But a flanked enemy disc only turns grey. Grey scores for nobody and is an enemy to both players: a line may mix grey and enemy discs, and a flanked grey disc becomes yours.
figure-to-grey = Black flanks a white disc, which turns grey.
figure-from-grey = White flanks the grey disc, and wins it back.
rule-immutable = Each player also has two immutables, with their own colour on both faces, and may play one in place of any disc. A flanked immutable turns over and keeps its colour, while the rest of the line flips as usual.
figure-immutable = White flanks two discs, but the immutable stays black.
house-immutables = Immutables bear a gold mark, and a move that flanks only an immutable is legal.

## Mapello, Black Hole

rule-map = The board is a map. Nobody plays on a wall, and a line that meets one is not closed. A bonus gives 3 points, for good, to whoever places a disc on it. Your score is your discs plus your bonuses.
figure-map = The rule book’s map, with Black’s first moves.
rule-joker = Nobody plays in the outer ring. A joker there is wild: it closes a line for either player, so even a disc on the edge can be flipped.
figure-joker = Black takes a bonus, and the joker closes the line.
rule-map-set-up = In the full game, one player sets out up to 8 walls, 8 bonuses and 8 jokers, leaving the four centre squares alone, and the other then picks a colour. In a series the setter alternates; games won decide it, and then the difference in points.
rule-wall = Some squares are walls. Nobody plays on a wall, and a line that meets one is not closed. So a disc beside a wall is as safe, along that line, as one on the edge.
figure-wall = Black flips the disc below. The two against the wall are safe.
house-black-hole = The game has Reversi’s start, with walls on b2, g2, b7 and g7.

## Campaña, Dominio, Acoso

rule-faces = Each disc has one colour on both faces: one face is plain, the other ringed. Flipping changes the face, never the colour. One side plays for the plain faces and the other for the ringed.
rule-campana-move = The board is 10×10, and you hold 12 discs of each of four colours. Place any of them, your face up, so that it flanks a line of the other face, as in Reversi. Colour plays no part in flanking.
figure-campana = Plain places red, and the green disc turns plain.
rule-campana-goal = One colour is chosen before the game, and only its discs score, each for the face that it shows. In pairs, each of the four players holds 24 discs of one colour: red, green, blue and yellow, in turn.
house-campana = The four starting discs are as in the diagram. In pairs no colour is chosen: a pair scores the discs of its own two colours that show its face.
rule-dominio-goal = Plain places the 30 red discs and Ringed the 30 blue, either face up. Each scores every disc that shows their face, whatever its colour.
rule-dominio-move = Your disc must flip an unbroken line of the other face, closed by a disc of its own colour and face. A disc with its face but the other colour blocks the line.
figure-dominio = Two plain red discs enclose a ringed blue one, which turns plain.
house-dominio = The game starts with two plain red discs and two ringed blue ones, as in the diagram.
rule-acoso-goal = On a 10×10 board, each player first places a king next to the four centre discs: purple for Plain, white for Ringed. You lose when all eight squares around your king are hostile: discs that show the enemy’s face.
figure-king = Six squares are hostile to Plain’s king: two more, and it is captured.
rule-acoso-turn = You hold 12 discs of each colour, and each turn starts with the die. On a colour, place a disc of it, either face up, so that it flips something. If you have none left, slide any disc of that colour one square, not diagonally; it need not flip. On a crown, which two faces show, step your king to an empty square next to it.
rule-acoso-flip = A placed or slid disc looks along each unbroken line to the nearest disc of its own colour and face. The discs between that show the other face flip. Your own king lets a line through; the enemy’s blocks it.
figure-acoso = The die shows red, and two plain red discs enclose a ringed one.
house-acoso-play = The start is Campaña’s. When no placement would flip anything, the disc goes on any empty square that touches a disc. A disc with the same face and another colour neither flips nor blocks a line. In pairs, each of four players has a king and 6 discs of each colour.
house-acoso-end = Enemy kings and the edge of the board are hostile too. Your score is the squares around your king that are not yet hostile; a pair scores its worse-off king. If the board fills, or 40 turns in a row place no disc, the higher score wins.
answer-acoso-start = Plain places the first king, and rolls first.
answer-acoso-pass = Only when you cannot do what the die says, and then it is done for you.
answer-acoso-draw = Yes: with equal scores at the end, or when one move captures a king of each side.
answer-acoso-early = Yes, the moment that a king is captured, even by its own side’s move.

## Backgammon

rule-race = Each player races 15 checkers round the board, in opposite directions, to their home (points 1 to 6) and then off. The first to bear them all off wins.
figure-race = The start. White moves from 24 down to 1.
rule-dice = Roll two dice and play each as a separate move, with one checker or two. A double is played four times. You may not land on two or more enemy checkers. Play as many dice as you can; if either could be played but not both, play the higher.
figure-dice = White plays a 3 and a 1, and holds a new point.
rule-hit = Landing on a lone enemy checker hits it, and puts it on the bar. It must enter again, from the far end, before its owner moves anything else.
figure-hit = Black plays a 6 and a 1, and hits.
rule-bear-off = With all your checkers home, a die bears one off from its point, or from your highest point if the die is above that. A win is worth 1 point; 2, a gammon, if the loser has borne off none; and 3, a backgammon, if the loser also has a checker on the bar or in your home.
rule-cube = Before rolling, you may offer to double the stake, if the cube is in the middle or yours. Your opponent takes, and then owns the cube, or drops, and loses the present stake.
rule-match = A match is played to a number of points. When a player first comes within one point of it, the next game has no cube: the Crawford rule.
rule-money = Money play has three options. With the Jacoby rule, gammons count only once the cube has been turned. With beavers, the taker may redouble at once and keep the cube. With automatic doubles, a tied opening roll doubles the stake.
answer-dice-start = Each player rolls one die, again on a tie. The higher moves first, with those two dice.
answer-dice-pass = Only when neither die can be played.
answer-dice-draw = No. Every game has a winner.
answer-dice-early = Yes: when a double is dropped, or an offer to resign is accepted.
