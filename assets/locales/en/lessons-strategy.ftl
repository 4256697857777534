lesson-greed-sweep-ask = White has no move, and passes. Take another corner.

lesson-strategy = Reversi strategy
lesson-strategy-about = Four ideas that win games

lesson-beside = Next to a corner
lesson-beside-ask = The square diagonally next to an empty corner is the most dangerous of all. You have four moves, and one gives a corner away. Play a safe one.
lesson-beside-wrong = It flipped the most discs, but g2 was the bridge that White needed: the diagonal now led straight to h1.
lesson-beside-right = Safe. A disc on g2 would have let White flank along the diagonal and take h1. Players call these four the X-squares.
lesson-beside-edge-ask = The two edge squares beside a corner are risky too. Again one of your moves loses a corner at once. Avoid it.
lesson-beside-edge-wrong = Your disc on b1 lay between the corner and White’s c1, so White flanked it from a1.
lesson-beside-edge-right = Good: b1 would have been flanked from a1. Before you play next to an empty corner, check the edge and the diagonal.

lesson-edges = Edges
lesson-edges-ask = An edge disc can be flanked only along its edge. Play on the right edge, where White cannot flip you straight back.
lesson-edges-right = It touches no white disc on the edge, so White cannot flank it now. On h5 it would have been lost at once.
lesson-edges-wrong = You played right beside White’s h4 with an empty square behind you, and White closed the line.
lesson-edges-other = That is legal, but it is not on the edge. Choose between the two marked squares.
lesson-edges-wedge-ask = Between two enemy discs it is different: no square is left from which to flank you. White has left such a gap. Wedge a disc in.
lesson-edges-wedge-beside = That is beside a white disc, not between two, so White flipped it. Look higher up the edge.
lesson-edges-wedge-wrong = That leaves the gap open. Look between the two white discs on the edge.
lesson-edges-prize-ask = White could not touch the wedge. Now use it as the far end of a line, and collect your prize.
lesson-edges-prize-right = The wedge won you the corner. Mind your own edges too: a gap of one square invites a wedge.
lesson-edges-prize-wrong = There is more to be had. White’s h2 lies between your wedge and the corner.

lesson-mobility = Mobility
lesson-mobility-ask = Good players count moves, not discs: whoever runs short of moves must play bad ones. Find the move that leaves White only two.
lesson-mobility-right = White has only { $replies } moves; anything else would have left five. You took the white disc that had the most black ones to flank.
lesson-mobility-wrong = That leaves White { $replies } moves. White’s d5 is the far end of several of them: take it away.
lesson-mobility-squeeze-ask = White has a wall of discs, and almost no moves. Do not break through the wall: find a quiet move on your side that leaves White just one.
lesson-mobility-squeeze-wrong = That gave White new discs to flank, and { $replies } moves. Stay below the wall, and flip as little as you can.
lesson-mobility-prize-ask = White may not pass, and the only move was b8, next to a corner. Punish it.
lesson-mobility-prize-right = That is how corners are won against good players: take away their safe moves until only bad ones remain.
lesson-mobility-prize-wrong = White’s b8 lies between your c8 and the corner.

lesson-greed = Fewer is more
lesson-greed-ask = Early on, each disc that you flip is a target for White, and one fewer for you. You have four moves, and the greediest is the worst. Choose.
lesson-greed-wrong = You flipped { $flips }, and left few white discs within your reach. After one quiet reply you are down to two moves.
lesson-greed-right = Good: only { $flips } discs. Flipping four with d1 would have cut you down to two moves after White’s reply.
lesson-greed-proof-ask = Not convinced? Here greedy White leads by 59 discs to 1, with four squares left. Make your move.
lesson-greed-proof-right = From 1 against 59, you win { $own } to { $other }. A disc that can still flip is only on loan.
