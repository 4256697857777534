lesson-basics = Reversi in six steps
lesson-basics-about = All the rules, in five minutes

lesson-flank = Flank and flip
lesson-flank-ask = You play Black. Put a disc on a marked square: it will trap a white disc between itself and another black one.
lesson-flank-right = The trapped disc flipped, and is now yours. That is called flanking, and every move does it.
lesson-flank-illegal = Nothing would be trapped there. Look for a straight line: your new disc, a white disc, a black disc.
lesson-flank-row-ask = A line can be of any length. Flip all four white discs of row 4 with one move.
lesson-flank-row-right = All four lay between b4 and your new disc, so all four flipped.
lesson-flank-row-wrong = That is legal, but it crosses the row instead of running along it. Your disc on b4 holds one end: play at the other.

lesson-must = A move must flip
lesson-must-ask = You may play only where you flip something. Just one of the three marked squares is legal. Which? Try the others too.
lesson-must-right = Yes: white discs with no gap, and a black one at the far end. Row 2 has a gap, and row 4 has an open end.
lesson-must-gap = There is a gap on c2. The white discs must reach all the way to your disc, with no empty square between.
lesson-must-own-side = That puts both your discs on the same side. The white ones must lie between them, and f2 is empty.
lesson-must-open = That line has an open end: it runs to the edge and meets no black disc. The edge does not close a line.

lesson-directions = Many directions at once
lesson-directions-ask = Lines run across, up, down and diagonally, and one move flips every line that it closes. Find the square that closes three.
lesson-directions-right = A row, a column and a diagonal at once. See that e3 stayed white, though it is now between black discs: only the disc that you place flanks.
lesson-directions-long = Three discs, but all in one line. Look for the square on which lines from b2, d2 and g4 meet.
lesson-directions-wrong = That closes one line only. Look for the square on which lines from b2, d2 and g4 meet.

lesson-passing = Passing
lesson-passing-ask = A player who cannot flip anything passes. One of your two moves leaves White with nothing to flip. Find it.
lesson-passing-wrong = White can still flank your discs, so there is no pass. Try the other square.
lesson-passing-again-ask = White had no legal move, and passed. So it is your turn again: make any move.
lesson-passing-again-right = Two moves in a row. A pass costs a turn, not the game.
lesson-passing-forced-ask = You may never pass by choice. Here you have just one legal move, so you must play it, like it or not.
lesson-passing-forced-right = White answered on a8, and now it was you who could flip nothing. When that happens, the table passes for you.

lesson-corners = Corners
lesson-corners-ask = Most discs change colour many times. But one of your moves places a disc that can never be flipped. Play it.
lesson-corners-right = No line passes through a corner, so nothing can flank it. That disc is yours to the end.
lesson-corners-edge = An edge disc is safer, but can still be flanked along the edge. And now White may take the best square of all, h8.
lesson-corners-wrong = That disc has squares on both sides, so it can be flanked later. Which squares can never lie between two others?
lesson-corners-grow-ask = Discs joined to your corner along an edge are just as safe. You hold a1: make three more discs safe with one move.
lesson-corners-grow-right = These four can never flip. That is why corners win games: safe discs grow out of them.
lesson-corners-grow-wrong = Discs away from the edge can be flipped back. Work along the top edge, outwards from your corner.

lesson-count = The end and the count
lesson-count-early-ask = The game ends when neither side can move, even with squares to spare. End this one now: flip every white disc.
lesson-count-early-right = With no white disc left, nobody can flank anything. You win { $own } to { $other }.
lesson-count-early-wrong = White is still on the board, so play would go on. Find the square from which you flank all the white discs.
lesson-count-ask = Usually the board fills up. Whoever has more discs then wins; equal counts draw. You get one of the last two squares and White the other. Choose well.
lesson-count-right = You win { $own } to { $other }. The other square flipped more at first, but only the final count matters.
lesson-count-wrong = You flipped { $flips }, but White had the last word, and you lose { $own } to { $other }. Count the reply too.
