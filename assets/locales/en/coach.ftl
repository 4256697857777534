coach = Coach
coach-review = Review
coach-review-game = Review this game
coach-review-about = Every move graded, and what was better
coach-analyse = Analyse
coach-analyse-position = Analyse this position
coach-analyse-about = The value of each move, on the board
coach-counts-as-hint = Your game waits meanwhile. Before it is over, either one counts as a hint.
coach-your-game = Back to your game

coach-tutor = Tutor: warn me of blunders
coach-tutor-warns = Are you sure?
coach-take-back = Take it back
coach-play-on = Play on

coach-forced = Forced
coach-best = Best
coach-good = Good
coach-inaccuracy = Inaccuracy
coach-mistake = Mistake
coach-blunder = Blunder
coach-missed-double = Missed double
coach-no-double = No double
coach-played = { $side }: { $action }
coach-played-roll = { $side }, { $roll }: { $action }
coach-forced-about = There was no choice.
coach-best-about = The coach finds nothing better.
coach-good-about = It gives away next to nothing. Best: { $line }.
coach-better = Better: { $line }.
coach-line = { $first }, then { $rest }
coach-turning-point = A turning point.
coach-loses-exactly = It costs exactly { $discs } { $discs ->
        [one] disc
       *[other] discs
    }.
coach-loses-about = It costs about { $discs } { $discs ->
        [one] disc
       *[other] discs
    }.
coach-loses-equity = It costs { $equity } of equity.
coach-lucky = The roll was lucky ({ $luck }).
coach-unlucky = The roll was unlucky ({ $luck }).

coach-ends-won = a win by { $discs }
coach-ends-drawn = a draw
coach-ends-lost = a loss by { $discs }
fact-result = With perfect play it ends in { $played } instead of { $best }.
fact-misses-win = Another move wins on the spot.
fact-loses-at-once = It loses on the spot.
fact-gives-corner = It gives up the corner { $square }.
fact-misses-corner = It passes over the corner { $square }.
fact-beside-corner = It lies next to the empty corner { $square }.
fact-gives-bonus = It gives up the bonus on { $square }.
fact-misses-bonus = It passes over the bonus on { $square }.
fact-misses-pass = The best move makes the opponent pass.
fact-mobility = It leaves { $own } { $own ->
        [one] move
       *[other] moves
    } against the opponent’s { $other }; the best move, { $best_own } against { $best_other }.
fact-capture-risk = It lets { $played } { $played ->
        [one] face
       *[other] faces
    } of the die lose the game; the best move, { $best }.
fact-own-king = It leaves the king { $played } { $played ->
        [one] safe square
       *[other] safe squares
    }; the best move, { $best }.
fact-enemy-king = It leaves the enemy king { $played } { $played ->
        [one] safe square
       *[other] safe squares
    }; the best move, { $best }.
fact-shots = It leaves { $played } shots where the best play leaves { $best }.
fact-misses-hit = It passes over the hit on the { $point }-point.
fact-misses-point = The best play makes the { $point }-point.
fact-gives-up-point = It gives up the { $point }-point.
fact-bears-off = It bears off { $played } where the best play bears off { $best }.
fact-race = It is a pure race, with { $own } pips to the opponent’s { $other }. A lead of 8% is about a double, and over 12% a pass.
fact-later = After { $moves } more { $moves ->
        [one] move
       *[other] moves
    }: { $fact }
fact-frontier = It leaves { $played } { $played ->
        [one] disc
       *[other] discs
    } on the frontier; the best move, { $best }.
fact-their-frontier = It leaves only { $played } of the opponent’s discs on the frontier, to play against; the best move, { $best }.
fact-wall = It builds a wall of { $played } discs; the best move’s longest is { $best }.
fact-loud-flips = It flips { $played } frontier { $played ->
        [one] disc
       *[other] discs
    }, where the best move is quiet.
fact-their-moves = It gives the opponent { $played } safe { $played ->
        [one] move
       *[other] moves
    }; the best move, { $best }.
fact-own-moves = It leaves { $played } { $played ->
        [one] move
       *[other] moves
    } to choose from; the best move, { $best }.
fact-odd-regions = It gives away parity: the opponent can play in { $played } odd { $played ->
        [one] region
       *[other] regions
    }; after the best move, { $best }.
fact-stable = It has { $played } stable { $played ->
        [one] disc
       *[other] discs
    }; the best move, { $best }.
fact-their-stable = It gives the opponent { $played } stable { $played ->
        [one] disc
       *[other] discs
    }; the best move, { $best }.
fact-scoring = It has { $played } of the discs that score; the best move, { $best }.
fact-reserve = It spends a piece that is worth keeping. The best move keeps all { $best }.
fact-corner-falls = The corner { $square } falls { $moves } { $moves ->
        [one] move
       *[other] moves
    } later.
fact-corner-comes = The best move wins the corner { $square }, { $moves } { $moves ->
        [one] move
       *[other] moves
    } later.
fact-gives-access = It gives the opponent access to { $square }, their best reply.
fact-leaves-square = It leaves { $square } to the opponent, who wants it too.
fact-loses-access = It has no access to { $square }, where the best move goes next.
fact-edge-tempo = On the edge, { $square } gains a tempo: it gives the opponent no new move.
fact-wedge = It lets the opponent wedge in at { $square }.
fact-unbalanced-edge = It leaves an unbalanced edge beside { $square }, which is then lost.
fact-beside-corner-on-edge = It lies on the edge, next to the empty corner { $square }.
fact-spends-spare-move = The opponent cannot play near { $square }, so that move could have waited.
fact-prime = It has { $played } { $played ->
        [one] point
       *[other] points
    } in a row; the best play, a prime of { $best }.
fact-builders = It has builders on { $played } { $played ->
        [one] point
       *[other] points
    }; the best play, on { $best }.
fact-zone = It has { $played } { $played ->
        [one] checker
       *[other] checkers
    } from the 3-point to the 11, to build and attack with; the best play, { $best }.
fact-back-checkers = It leaves { $played } { $played ->
        [one] checker
       *[other] checkers
    } still to escape; the best play, { $best }.
fact-deep-checkers = It leaves { $played } { $played ->
        [one] checker
       *[other] checkers
    } at the very back; the best play moves up, and leaves { $best }.
fact-buried = It has { $played } { $played ->
        [one] checker
       *[other] checkers
    } buried on the lowest points; the best play, { $best }.
fact-stacked = It leaves { $played } { $played ->
        [one] checker
       *[other] checkers
    } idle on stacks; the best play, { $best }.
fact-anchoring-rolls = It lets the opponent anchor with { $played } { $played ->
        [one] roll
       *[other] rolls
    }; the best play, with { $best }.
fact-pointing-rolls = It lets the opponent make a good point with { $played } { $played ->
        [one] roll
       *[other] rolls
    }; the best play, with { $best }.
fact-blocked-rolls = It blocks { $played } of the opponent’s rolls; the best play, { $best }.
fact-breaking-rolls = It runs out of time: next turn { $played } { $played ->
        [one] roll breaks
       *[other] rolls break
    } a point or { $played ->
        [one] buries
       *[other] bury
    } a checker; after the best play, { $best }.
fact-pips-hit = Its hitting costs the opponent { $played } { $played ->
        [one] pip
       *[other] pips
    }; the best play’s, { $best }.
fact-crossovers = It leaves { $played } { $played ->
        [one] crossover
       *[other] crossovers
    } to get home; the best play, { $best }.
fact-gaps = It leaves { $played } { $played ->
        [one] gap
       *[other] gaps
    } at home; the best play, { $best }.
fact-anchor = The best play anchors on the { $point }-point.
fact-gives-up-anchor = It gives up the anchor on the { $point }-point.
fact-duplication = The best play duplicates the opponent’s { $number }s: { $best } shots, against { $played }.
fact-keeps-contact = It stays in contact, though it leads the race by { $own } pips to { $other }.
fact-breaks-contact = It settles for a race, at { $own } pips to { $other } with the opponent to roll.
fact-sells-gammons = It wins { $wins }% more games, but is { $gammons }% worse off in gammons.
fact-buys-gammons = It is { $gammons }% better off in gammons, but wins { $wins }% fewer games.
fact-take-point = The doubled side wins { $wins }%. Its take point here, gammons included, is { $needs }%.
fact-threats = The next two rolls lose the market { $share }% of the time: a double would then be passed.
fact-too-good = It is too good to double: { $gammons }% of the games are gammons.
fact-free-double = At this score a double costs nothing: the opponent needs no more than the stake.

coach-graph = Graph of the advantage
coach-next-error = Errors
coach-values = Values
coach-cancel = Stop
coach-progress = Reviewed: { $percent }% of the game
coach-summary = Summary
coach-reviewing = Reviewing…
coach-reviewing-about = You can look through the first moves meanwhile: pick one on the graph.
coach-stopped = Not reviewed
coach-stopped-about = The review stopped before this move. The summary lets it go on.
coach-game-over = The end of the game
coach-nothing-to-judge = Nothing to grade here
coach-pick-a-move = Pick a moment on the graph, or go from one error to the next.
coach-side-line = A side line
coach-side-line-about = Try any move, for either side.
coach-main-line = Back to what was played

coach-partial = These figures cover the first { $percent }% of the game.
coach-review-rest = Review the rest
coach-rating = Performance rating
coach-discs-lost = Discs lost
coach-equity-lost = Equity lost
coach-luck = Luck
coach-decisions = Decisions
coach-inaccuracies = Inaccuracies ?!
coach-mistakes = Mistakes ?
coach-blunders = Blunders ??
coach-missed-doubles = Missed doubles
coach-legend-discs = A move loses the discs by which the best move would have bettered the final score.
coach-legend-equity = Equity is the expected result: 1 for a sure win, −1 for a sure loss. Luck is what the die gave, apart from skill.
coach-legend-rating = The rating measures skill alone: 0 is flawless, and lower is better. Equity is the expected result, where a plain win is 1. Luck is the equity that the dice gave.
coach-turning-points = Turning points
coach-collected = Practise { $count ->
        [one] your mistake
       *[other] { $count } of your mistakes
    }
coach-practise-side = Practise { $side }’s mistakes
coach-go-through = Go through the game
coach-step-through = Step through the better line
coach-export = Save with the comments ({ $format })
coach-turn = Game { $game }, move { $turn }.

coach-valuing = Weighing the moves…
coach-no-choice = There is nothing to choose here
coach-all-moves-about = What each move is worth to the side that plays it, and how far it falls short of the best.
