library = Library
library-empty = Every game that you play is kept here, to replay, continue or share.
library-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-count-filtered = { $count } of { $all }
library-count-faulty = { $count } read, { $faults } faulty
library-versus = { $first } – { $second }
library-computer = Computer ({ $level })
library-player = Player
library-unreadable = Damaged, or from a newer version. The file is left as it is.
library-first-page = First page
library-previous-page = Previous page
library-next-page = Next page
library-last-page = Last page

library-just-now = just now
library-minutes-ago = { $count } min ago
library-hours-ago = { $count } h ago
library-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
library-date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

library-filter = Filter
library-any = All
library-game = Game
library-stored-game = Saved game
library-result = Result
library-won = Won
library-lost = Lost
library-first-won = Player 1 won
library-second-won = Player 2 won
library-drawn = Drawn
library-unfinished = Unfinished
library-faulty = Faulty
library-by-strength = By strength
library-names = Player or event
library-clear-filter = Clear
library-show = Show { $count }

library-replay = Replay
library-delete = Delete
library-delete-title = Delete this game?
library-delete-question = It cannot be brought back.
library-keep = Keep it
library-add = Add to the library
library-add-question = Which side was yours?
library-add-neither = Neither
library-add-about = A game of yours counts in your progress once it is reviewed. It earns no points.
library-added = The game is in the library.

library-earlier = Back
library-later = Next
library-pause = Pause
library-list = Games
library-side-line = Side line: { $action }
library-about = Details
library-event = Event
library-site = Place
library-day = Date
library-match-games = Games of the match
library-side-lines = Side lines
library-fork = Move { $number }: { $action }
library-remarks = Comments

library-resume = Continue this game
library-play-on = Play from here
library-your-side = You play
library-near-side = The near side
library-far-side = The far side
library-play-on-about = This begins a new game, which is kept in the library and earns no points.
