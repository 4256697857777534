learn-lessons = Lessons
learn-to-play = Learn to play
learn-quick-game = Quick game
learn-quick-game-about = Reversi against the Easy computer
learn-variants = Variants
learn-progress = { $solved } of { $all } steps done

learn-teacher = Teacher
learn-next = Next
learn-retry = Try again
learn-previous = Previous step
learn-finished = Lesson complete
learn-finished-about = You have finished “{ $lesson }”. The best way to make it stick is to play.
learn-next-lesson = Next lesson
learn-all-lessons = All lessons
learn-play = Play a game

learn-show = Show me
learn-show-square = Play on { $square }.
learn-show-piece = Play on { $square }, with this piece: { $piece }.
learn-show-steps = Move like this: { $steps }.
learn-step = { $from } to { $to }
learn-step-bar = enter on { $to }
learn-step-off = bear off from { $from }
learn-show-double = Offer the double.
learn-show-take = Take the double.
learn-show-drop = Drop, and give up this game.
