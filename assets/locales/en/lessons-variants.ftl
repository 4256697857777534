lesson-wild = Discs of both colours
lesson-wild-ask = A yin-yang disc never flips, and counts as whichever colour suits the mover. Flip d3, with a yin-yang closing the line.
lesson-wild-right = The yin-yang on c3 stood in for a black disc. On White’s turn it would serve White just as well.
lesson-wild-wrong = That is legal, but put d3 between your new disc and the yin-yang on c3.
lesson-wild-through-ask = A line also runs on through a yin-yang, as if it were an enemy disc. Use two of them to flip both white discs at once.
lesson-wild-through-right = The near yin-yang counted as white, and the far one as black. White is not out, though: yin-yangs can close White’s lines too.
lesson-wild-through-wrong = That flips only one. Both white discs lie on the long diagonal, between two yin-yangs: play just beyond either.

lesson-grey = Grey comes between
lesson-grey-ask = Here a flanked enemy disc turns only half way, to grey. Play d3, and watch d4.
lesson-grey-wrong = That works the same way, but this lesson goes on from d3.
lesson-grey-win-ask = White did the same to d5. Grey scores for nobody, and goes to whoever flanks it next. Win both grey discs with one move.
lesson-grey-win-right = Both are black now. It takes two flanks to win a disc, so beware of making greys that your opponent can collect.
lesson-grey-win-wrong = There is still grey to be had. Both grey discs lie in one column, below your disc on d3.

lesson-immutable = Discs that stay yours
lesson-immutable-ask = You hold two immutables, black on both faces. A disc on d3 will be flanked at once, so choose an immutable in the panel and play it there.
lesson-immutable-right = White flanked it, and it turned over, still black. It will close your lines all game long. You have only two, so spend them well.
lesson-immutable-plain = That was an ordinary disc, and White flipped it. Choose the immutable first, then play d3.
lesson-immutable-wrong = That is legal, but play on d3 to see an immutable under attack.

lesson-mapello = Bonuses and jokers
lesson-mapello-bonus-ask = A bonus square adds 3 points for whoever plays on it, for good. Each disc is 1 point. Which marked square scores more?
lesson-mapello-bonus-right = Two discs and the bonus bring you to { $own }. The 3 points stay yours even if that disc is flipped.
lesson-mapello-bonus-wrong = That flips more, but brings you only to { $own }. The bonus is worth three discs, and can never be taken back.
lesson-mapello-joker-ask = A joker in the ring closes a line for either player. None of these rows ends in a black disc, yet one marked square is legal.
lesson-mapello-joker-right = The joker closed the line, so even the edge disc flipped. Beside a joker, edges and corners are not safe.
lesson-mapello-joker-none = No joker stands at the end of that row, so the line is open.
lesson-mapello-joker-wall = That row ends at a wall, which stops a line without closing it.

lesson-hole = Squares that nobody can use
lesson-hole-ask = Nobody plays on a hole, and no line crosses one. Only one of the marked squares is legal. Try them.
lesson-hole-right = Yes. A hole acts like a piece of edge in mid-board: the disc beside it cannot be flanked in that direction.
lesson-hole-open = That line ends in a hole. Like the edge, a hole does not close it.
lesson-hole-across = Your disc on a7 is beyond the hole, and a line cannot cross it.

lesson-campana = Only one colour counts
lesson-campana-ask = You are the plain face, and your opponent the ringed one. Flanking goes by face, but only red discs score. Choose red in the panel, and make a move.
lesson-campana-right = The flanked disc changed its face and kept its colour. You score { $own }: the red discs that show the plain face.
lesson-campana-wrong = That is legal, and often wise, but it added nothing to your score. This time, choose red.
lesson-campana-steal-ask = A red disc scores for whoever’s face it shows, no matter who placed it. Your opponent has just played one. Take it, with any colour.
lesson-campana-steal-right = Now it scores for you. You have just 12 reds: many are best kept for squares where they cannot be flipped.
lesson-campana-steal-wrong = Nothing that you flipped is red, so your opponent lost no point. Flank the red disc on d6.

lesson-dominio = Your colour, your face
lesson-dominio-ask = You place red discs, either face up, and score every plain disc of any colour. Place one plain side up, to flank a ringed disc.
lesson-dominio-right = The flipped disc is still blue, but it is plain, so it scores for you: { $own } to { $other }.
lesson-dominio-block-ask = A line must end in a disc of the same colour and face as the one that you place. Only one marked square takes a plain red disc.
lesson-dominio-block-right = Both lines end in plain red. The plain blue disc on e4 scores for you, but it never closes a line of yours.
lesson-dominio-block-blue = That line ends on e4, which is plain but blue. It blocks the line instead of closing it.
lesson-dominio-block-face = Legal, but a ringed disc turns its line to ringed, and all of those score for your opponent.
lesson-dominio-block-wrong = That is legal too. Now compare the two marked squares.

lesson-acoso = Surround the king
lesson-acoso-ask = You are the plain face, and you win by surrounding the enemy king. First place your own, on any square next to the four discs.
lesson-acoso-right = Your score is the number of squares around your king that are not hostile. Ringed discs, the enemy king and the edge are hostile.
lesson-acoso-king-ask = Each turn starts with the die. Two of its faces show a king: then your king must step one square, in any direction.
lesson-acoso-king-right = Keep your king away from ringed discs and from the edge.
lesson-acoso-capture-ask = A colour means: place a disc of that colour, either face up. It must flip if it can; here it cannot, so it may go beside any disc. Capture the king.
lesson-acoso-capture-right = All eight squares around the king show your face. It is captured, and you win.
lesson-acoso-capture-face = The right square, but a ringed disc is that king’s friend. Place it plain side up.
lesson-acoso-capture-wrong = The king on d5 still has one free square beside it. Fill it with a plain disc.
