## The panel

backgammon-pips = Pips: { $pips }
backgammon-single = Single game
backgammon-match-to = Match to { $points }
backgammon-money-game = Money session, game { $number }
backgammon-crawford = Crawford game
backgammon-jacoby = Jacoby
backgammon-cube-at = Cube at { $value }
backgammon-cube-limit = Cube up to { $value }
backgammon-assisted = Assisted
backgammon-opening = The higher die starts
backgammon-rolling = Rolling…
backgammon-your-turn = Your turn
backgammon-side-turn = { $side } to roll
backgammon-your-play = Your move: { $roll }
backgammon-side-plays = { $side } to play { $roll }
backgammon-no-move = No legal move with { $roll }
backgammon-confirm = Confirm the move, or take it back
backgammon-doubles = { $side } doubles to { $value }
backgammon-resigns = { $side } offers to resign { $stake }
backgammon-game-won = { $side } wins { $stake }
backgammon-match-won = Game and match
backgammon-gammon-won = Gammon!
backgammon-backgammon-won = Backgammon!
backgammon-win-single =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
backgammon-win-gammon = a gammon: { $points } points
backgammon-win-backgammon = a backgammon: { $points } points
backgammon-phrase-first = Add your phrase, then roll
backgammon-enter-opening = Opening roll: enter { $side }’s die
backgammon-enter-first = Enter { $side }’s first die
backgammon-enter-second = Enter { $side }’s second die

## Buttons and prompts

backgammon-roll = Roll
backgammon-done = Done
backgammon-pass = Pass
backgammon-double = Double
backgammon-take = Take
backgammon-drop = Drop
backgammon-beaver = Beaver
backgammon-accept = Accept
backgammon-refuse = Refuse
backgammon-next-game = Next game
backgammon-end-session = End the session
backgammon-swap = Swap dice
backgammon-take-back = Take back
backgammon-add-phrase = Add a phrase
backgammon-prompt-pick-up = Pick up
backgammon-prompt-checker = Checker
backgammon-prompt-move = Move
backgammon-prompt-target = Target
backgammon-prompt-put-down = Put down
backgammon-prompt-answer = Answer
backgammon-prompt-right-click = Right-click
backgammon-prompt-other-die = The other die
backgammon-two-steps = Pick a checker up, then choose its target
backgammon-which-checker = Several checkers can get there. Choose the one to move.
backgammon-game-number = Game { $number } · { $first }–{ $second }

## The move list

backgammon-listed-pass = { $roll }: no move
backgammon-listed-double = doubles to { $value }
backgammon-listed-take = takes
backgammon-listed-beaver = beavers to { $value }
backgammon-listed-drop = drops
backgammon-listed-closed-out = closed out
backgammon-listed-resign = resigns
backgammon-listed-refuse = refuses
backgammon-listed-win = wins { $points }

## Notices

backgammon-tie = A tie: the opening roll is thrown again.
backgammon-tie-doubles = A tie: the stake doubles to { $value }, and the dice are thrown again.
backgammon-you-cannot-move = You have no legal move with this roll.
backgammon-cannot-move = { $side } has no legal move with this roll.
backgammon-you-are-closed-out = You are closed out: no roll could enter, so your turn passes.
backgammon-closed-out = { $side } is closed out, and does not roll.
backgammon-takes = { $side } takes, and owns the cube at { $value }.
backgammon-beavers = { $side } beavers, and keeps the cube at { $value }.
backgammon-drops = { $side } drops the double.
backgammon-refuses = { $side } refuses the resignation, so play goes on.
backgammon-crawford-begins = This is the Crawford game: nobody may double.
backgammon-answer-on-panel = This needs an answer: choose one of the buttons on the panel.
backgammon-roll-first = Roll the dice first.

## Refused moves

backgammon-illegal-now = That cannot be done now.
backgammon-illegal-no-checker = You have no checker to move there.
backgammon-illegal-not-yours = You have no checker on the { $point }-point.
backgammon-illegal-bar-first = A checker on the bar must enter first.
backgammon-illegal-blocked = The { $point }-point is blocked by two or more checkers.
backgammon-illegal-direction = Checkers move only toward home, from higher points to lower.
backgammon-illegal-no-die = The dice that are left do not make { $pips }.
backgammon-illegal-not-home = All fifteen checkers must be home before one is borne off.
backgammon-illegal-higher-point = A larger die bears off only from the highest occupied point.
backgammon-illegal-both-dice = Both dice must be played when they can be, and that move would leave one unplayed.
backgammon-illegal-higher-die = Only one die can be played, so it must be the higher.
backgammon-illegal-no-dice-left = No die is left to play: confirm the move, or take it back.

## A new game, and the settings

backgammon-format = Format
backgammon-match = Match
backgammon-money = Money session
backgammon-length = Points to win
backgammon-use-cube = Doubling cube
backgammon-use-jacoby = Jacoby rule: gammons count only after a double
backgammon-use-beavers = Beavers: the taker may redouble at once
backgammon-use-automatic = A tied opening roll doubles the stake
backgammon-colour = Your checkers
backgammon-direction = Your direction of play
backgammon-anticlockwise = Anticlockwise
backgammon-clockwise = Clockwise
backgammon-source = Dice
backgammon-source-seed = Automatic
backgammon-source-phrase = With a phrase
backgammon-source-real = Real dice
backgammon-source-seed-about = Every roll follows from a secret seed, which you can check after the game.
backgammon-source-phrase-about = You see the seed’s hash first, and then add a phrase that changes every roll.
backgammon-source-real-about = You roll your own dice for both sides, and enter the numbers.
backgammon-options = Backgammon options
backgammon-faster = Faster play
backgammon-automatic-rolls = Roll automatically when you cannot double
backgammon-quick-dice = Quick dice
backgammon-forced-moves = Forced moves play themselves
backgammon-automatic-bear-off = Bear off automatically in a race

## Resigning

backgammon-resign = Resign
backgammon-resign-about = How much of this game does { $side } give up? { $other } may refuse, and play on for more.
backgammon-resign-offer = Offer { $stake }

## The dice's page

backgammon-dice = Check the dice
backgammon-chart-about = The bars count each face; the line is what chance predicts. With fair dice, about two figures in three fall within the ± range, and 19 in 20 within twice that.
backgammon-count-rolls = Rolls: { $count }
backgammon-count-doubles = Doubles: { $count }
backgammon-predicted = chance: { $mean } ± { $deviation }
backgammon-fair = Where the rolls come from
backgammon-fair-about = Roll n, counted from 0, is read from the SHA-256 of the text SEED:n:PHRASE. The seed was fixed before the first roll, as its hash proves, so no roll depends on the position or the level. “tabuleiro-cli verify” checks a finished game.
backgammon-fair-real = The players roll real dice in this game, so there is no seed to check.
backgammon-fair-unknown = This game came without a seed, so its rolls cannot be checked.
backgammon-fair-sequel = The rolls that were added here come from a new seed:
backgammon-hash = Copy the seed’s hash
backgammon-seed = Copy the seed
backgammon-seed-hidden = The seed stays secret until play is over, and an unfinished game is shared without it.
backgammon-rolls = Every roll
backgammon-rolls-about = Each has the number that the formula gives it. Tied opening throws count too.
backgammon-phrase = Your phrase
backgammon-phrase-is = Phrase: { $phrase }
backgammon-phrase-none = There is no phrase. To add your own, choose “With a phrase” for a new game.
backgammon-assisted-about = Assisted: a move was taken back after a later roll, or the seed, could be seen. Undo never rolls again.

## Position IDs

backgammon-ids = Position ID
backgammon-copy-gnu-id = Copy the GNU Backgammon ID
backgammon-copy-xgid = Copy the XGID
backgammon-paste = Another position
backgammon-paste-field = GNU Backgammon ID or XGID
backgammon-paste-open = Open this position
backgammon-id-unrecognised = That is neither a GNU Backgammon ID, such as 4HPwATDgc/ABMA:cIkFAAAAAAAA, nor an XGID.
backgammon-id-damaged = A part of this ID cannot be read. Check that all of it was copied.
backgammon-id-too-many = One side has { $count } checkers, and may have only 15.
backgammon-id-shared = Both sides have checkers on one point (the first player’s { $point }-point).
backgammon-id-closed-out = Both sides are on the bar against a closed board, so nobody could ever move.
backgammon-id-game-over = That game is already over.
backgammon-id-too-long = The match is to { $points } points, and the longest is to 25.
backgammon-id-match-over = One side has already won that match.
backgammon-id-cube = The cube cannot pass 4096.
backgammon-id-crawford = A Crawford game needs a side one point from the match, and an unturned cube.
backgammon-id-double = A player cannot double after rolling, or with the opponent’s cube.
