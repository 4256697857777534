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
fact-race = It is a pure race, with { $own } pips to the opponent’s { $other }.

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

coach-valuing = Weighing the moves…
coach-no-choice = There is nothing to choose here
coach-more-moves = All { $count } moves
coach-all-moves = All moves
coach-all-moves-about = What each move is worth to the side that plays it, and how far it falls short of the best.
