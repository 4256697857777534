lesson-bg-moving = Backgammon: moving
lesson-bg-moving-about = Direction, dice and doubles

lesson-direction = Direction and set-up
lesson-direction-ask = Your 15 checkers start on 24, 13, 8 and 6, and race down the numbers to your home, 6 to 1. With this 6 and 5, run one from 24 to 18 and on to 13, then press Done.
lesson-direction-right = Eleven points nearer home, which is marked. Your opponent runs the other way. The first to bring all 15 home and take them off wins.
lesson-direction-wrong = That is legal too. But this time move one checker with both dice: from 24, the farthest from home, to 18 and then 13.

lesson-moving = One move for each die
lesson-moving-ask = To open, each side throws one die, and the higher plays both. Each die is a move, for one checker or two. Use this 3 and 1 to bring two together on your 5-point.
lesson-moving-right = Two checkers together are safe, and the point is yours. This is the best way to play an opening 3 and 1.
lesson-moving-one = One checker used both dice, and now stands alone on 4. Give the 3 to a checker on 8, and the 1 to a checker on 6.
lesson-moving-wrong = Count back from the 5-point: which of your checkers is 3 away from it, and which is 1 away?

lesson-doubles = Doubles
lesson-doubles-ask = Equal dice are played four times. Use your four 6s to put two checkers on each marked point.
lesson-doubles-right = Four moves, 24 points gained, and no checker left alone.
lesson-doubles-wrong = All four 6s are played, but not to the marks. Move two checkers from 24 to 18, and two from 13 to 7.

lesson-bg-contact = Backgammon: the fight
lesson-bg-contact-about = Blocks, hitting and entering

lesson-blocks = Blocks
lesson-blocks-ask = You may not land on two or more enemy checkers, not even between your two dice. With this 5 and 3, take a checker from 24 to 16.
lesson-blocks-right = The 5 first would have landed on 19, which is blocked. The 3 first works, since you may jump over any point.
lesson-blocks-illegal = That point is blocked. Your opponent holds 19, 17, 12 and 1. From 24, play the 3 first and then the 5.
lesson-blocks-wrong = Legal, but the checker did not get to 16. Give it both dice, the 3 first.
lesson-blocks-build-ask = Now block your opponent, whose last two checkers wait on your 1-point. Use this 6 and 1 to hold three points in a row.
lesson-blocks-build-right = Those two checkers can no longer move a 5 or a 6. Six points in a row, a prime, cannot be passed at all.
lesson-blocks-build-wrong = It takes two checkers to block a point. You hold 8 and 6: bring two to the point between them.
lesson-blocks-higher-ask = You must play both dice if you can. Here 13 is blocked, so your last checker can use the 6 or the 5, but not both. Only one is allowed: which?
lesson-blocks-higher-right = When only one of the dice can be played, it must be the higher. If neither can, you lose the turn.
lesson-blocks-higher-illegal = That would be the 5. With a choice of one die or the other, you must play the higher.

lesson-hitting = Hitting
lesson-hitting-ask = A checker that stands alone is a blot. Land on it, and it is hit. Your opponent has left one on 10: hit it with this 2 and 1.
lesson-hitting-right = The hit checker goes to the bar, in the middle, and must start its whole journey again.
lesson-hitting-wrong = The blot is still there. It is 3 away from your checkers on 13: play the 2, then the 1 with the same checker.
lesson-hitting-illegal = Only a lone checker can be hit: two or more block the point. From 13, start with the 2.

lesson-entering = Entering from the bar
lesson-entering-ask = Now you have been hit. Nothing else may move until that checker enters: a 1 puts it on 24, a 2 on 23, down to a 6 on 19. Enter, then play the other die.
lesson-entering-right = The 6 was blocked, so you entered with the 2. Had both dice been blocked, you would have lost the whole turn.
lesson-entering-illegal = The checker on the bar goes first, and 19 is blocked: enter on 23 with the 2, then play a 6.

lesson-bg-winning = Backgammon: winning
lesson-bg-winning-about = Bearing off, gammons and the cube

lesson-bearing = Bearing off
lesson-bearing-ask = Once all 15 checkers are home, a die may take one off the point of its number. Bring your last checker home, and bear one off.
lesson-bearing-right = One off, fourteen to go. If a checker of yours is hit now, it must come all the way home before you bear off again.
lesson-bearing-wrong = Everyone is home, but nothing is off. Bring the checker from 9 to 6 with the 3; then the 6 takes one off.
lesson-bearing-illegal = Nothing comes off while a checker is outside your home. Move the one on 9 first.
lesson-bearing-high-ask = A die that is higher than all your checkers takes one off the highest point. Bear off two with this 6 and 2.
lesson-bearing-high-right = The 6 took the checker on 4, and the 2 one on 2. In a race, take a checker off whenever you can.
lesson-bearing-high-wrong = Moving inside your home is legal, but only one checker came off. Use the 6 for the checker on 4.
lesson-bearing-high-illegal = The 6 may take a checker only from your highest point. The 2 takes one from the 2-point.

lesson-gammons = Gammons
lesson-gammons-ask = A win scores 1 point. If the loser has borne off nothing, it is a gammon and scores 2. Your opponent has none off yet: finish now.
lesson-gammons-right = A gammon: { $own } points. With an enemy checker still on the bar or in your home, it would be a backgammon, worth 3.
lesson-gammons-wrong = One checker stayed behind, and your opponent used the turn to bear off. The gammon is gone. Each die can take one off.
lesson-gammons-save-ask = This game is lost: your opponent finishes next turn. But you can still save the gammon with this 4 and 1.
lesson-gammons-save-right = One checker off is enough: you lose { $other } point instead of 2.
lesson-gammons-save-wrong = Nothing off, so it is a gammon and costs { $other } points. The 4 alone gets your last checker home, which frees the 1.

lesson-cube = The doubling cube
lesson-cube-ask = Before you roll, you may offer to double the stake. Here 25 of the 36 rolls win for you; after the others you lose. Roll, or double?
lesson-cube-right = You are the favourite, and this is your last chance to raise the stake. Your opponent took: the game is now worth 2, and the cube is theirs.
lesson-cube-wrong = You win this far more often than you lose it, and there will be no later turn in which to double. Play it for twice as much.
lesson-cube-take-ask = Now you are doubled. Drop, and you lose 1 point; take, and you play for 2. You win only if your opponent misses: 10 rolls of the 36.
lesson-cube-take-right = In 36 such games, dropping costs 36 points. Taking loses 52 and wins 20, so it costs 32. Take when you win more than one game in four.
lesson-cube-take-wrong = You are behind, but not by enough. In 36 such games, dropping costs 36 points; taking loses 52 and wins 20, which costs only 32.
lesson-cube-drop-ask = Doubled again. This time your opponent misses only with a 2 and a 1: 2 rolls of the 36. Take, or drop?
lesson-cube-drop-right = That is far below one game in four. Dropping costs 1 point, where taking would nearly always cost 2.
lesson-cube-drop-wrong = In 36 such games, taking loses 68 points and wins 4, while dropping costs 36. A take needs one win in four.
