profile-players = Players
profile-guest = Guest
profile-summary = { $points } { $points ->
        [1] point
       *[other] points
    } · { $games } { $games ->
        [1] game
       *[other] games
    }
profile-new = New player
profile-rename = Rename
profile-name = Name
profile-name-taken = Another player has that name.
profile-save = Save
profile-delete = Delete
profile-delete-question = Delete { $name }, with all their points, medals and lessons? This cannot be undone. The games stay in the library.
profile-keep = Keep

profile-export = Export
profile-exported = The profile has been exported.
profile-import = Import
profile-imported = { $name } has been imported.
profile-imported-as = Another player here is called { $taken }, so this one is now { $name }.
profile-merged = { $name } was here already, and nothing was replaced. Games added: { $games }.
profile-file-newer = { $file } comes from a newer version of Tabuleiro. Update the game to import it.
profile-file-damaged = { $file } is damaged, and was not imported. { $reason }
profile-file-name = { $file } was not imported: its name is longer than { $most } characters.
profile-file-id = { $file } was not imported: it has no valid id.

points-title = Points
points-formula = A finished game against the computer earns reasoning points: level × result × what help leaves, rounded.
points-result = Result
points-win = Win
points-draw = Draw
points-loss = Loss
points-gave-up = Gave up
points-help = Help
points-help-about = Each undo and each hint takes off { $cost }%.
points-counting = What counts
points-counting-about = A game counts once, as it first ends, if you played it from the start. In backgammon each game of a match counts by itself.
points-small-print = A strength from 50 counts as Medium, from 85 as Hard, and 100 as Master. A map of your own must keep Mapello’s limits, and the game must last 30 moves.
points-count = { $points } { $points ->
        [1] point
       *[other] points
    }
points-earned = Reasoning points: +{ $points }
points-counted = Already counted: { $points }
points-setback = Everyone loses their first games, and each one teaches something.
points-working = { $level } { $stake } × { $result } { $share }%{ $helps ->
        [0] {""}
       *[other] {" "}× help { $kept }%
    }
points-practice = A practice game: it earns no points.

ranking-title = Rankings
ranking-game = Game
ranking-empty = Nobody has finished this game against the computer yet.
ranking-results = Won { $wins } · Drawn { $draws } · Lost { $losses }
ranking-streaks = Winning streak { $streak } · Best { $best }
