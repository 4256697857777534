study = Study
study-board = Analysis board

coach-analysis = Analysis
coach-more = More
coach-edit = Edit
coach-score = Score
coach-depth = Depth
coach-effort = { $step ->
        [0] Glance
        [1] Quick
        [2] Usual
       *[3] Deep
    }
coach-plies = { $plies }-ply
coach-searched = depth { $depth }
coach-booked = book
coach-proven = proven
coach-legend-chances = % win, gammon, backgammon – the same lost
coach-legend-match = % win, gammon, backgammon – lost · match
coach-roll-out = Roll out
coach-rolled = { $games } of { $all } games each · ± is 95%

cube-verdict = Best: { $verdict }
cube-rolled = Rolled out: { $verdict }
cube-no-double-take = No double, take
cube-no-double-beaver = No double, beaver
cube-double-take = Double, take
cube-double-beaver = Double, beaver
cube-double-pass = Double, pass
cube-too-good-take = Too good to double, take
cube-too-good-pass = Too good to double, pass
cube-scores = At other scores
cube-scores-short = Table
cube-scores-about = The points still needed: down the side by the doubler, along the top by the opponent.
cube-scores-legend = ND no double · D/T double, take · D/P double, pass · TG too good. Choose one to analyse it.
cube-short-none = ND
cube-short-take = D/T
cube-short-pass = D/P
cube-short-too-good = TG
cube-at-score = Needs { $own } against { $other }: { $verdict }
cube-for-money = Money: { $verdict }

progress = Progress
progress-about = Your error rate, and what costs you most
progress-empty = Review a game of yours, and it will be counted here. A game from elsewhere counts once you have added it to the library with your side.
progress-checkers = Checker play
progress-cube = Cube
progress-opening = Opening
progress-middle = Middle
progress-ending = Ending
progress-legend-discs = Discs lost a move; lower is better. Each point covers up to { $window } games, of the { $games } reviewed.
progress-legend-rating = Performance rating; lower is better. Each point covers up to { $window } games, of the { $games } reviewed.
progress-costs = What has cost you most lately
progress-practise = Practise: { $topic }
progress-cost-discs = { $count } { $count ->
        [one] error
       *[other] errors
    } · { $cost } discs
progress-cost-equity = { $count } { $count ->
        [one] error
       *[other] errors
    } · { $cost } of equity
topic-corners = corners
topic-mobility = mobility
topic-frontier = frontier and walls
topic-access = key squares
topic-edges = edges
topic-ending = parity and stable discs
topic-goal = the game’s goal
topic-safety = safety
topic-attack = hitting
topic-points = points and primes
topic-back = back checkers
topic-shape = builders and timing
topic-gammons = gammons
topic-race = the race
topic-doubles = doubling
topic-takes = answering doubles
topic-other = other errors

openings = Openings
openings-explorer = Opening explorer
openings-about = Reversi’s openings, and who played them
openings-book = book { $value }
openings-in-bases = Bases { $games }
openings-in-mine = Mine { $games }
openings-unplayed = In none of your games or bases
openings-games = Games with this move
openings-games-with = Games with { $square }: { $counts }
openings-filter = Filter
bases = Bases
bases-about = A file with { $games } or more games of Reversi is kept for the opening explorer when you open it.
bases-open = Open a base
bases-indexing = Adding to the opening explorer: { $percent }%
bases-failed = Not all of { $file } could be added to the opening explorer: { $reason }
bases-forget = Remove
bases-forget-question = Take the games of { $file } out of the opening explorer? The file itself stays as it is.
