online = Play online
online-turns = Your turn: { $count }
online-opponent = Online
online-moment = One moment…
online-no-server = Playing online needs a server: ask your club or a friend for its address, or run tabuleiro-server, which comes with the game.
online-set-server = Enter a server’s address
online-server = Server
online-server-is = You play on { $server }.
online-server-address = Address
online-server-about = Such as https://club.example or 192.168.1.20:7878. Each address has its own games and ratings.
online-server-plain = This page came over https, so the browser lets it reach only https servers. Open that server’s own address instead.
online-server-use = Use this server
online-server-own = Use this site’s server
online-server-forget = Use no server
online-connecting = Connecting to { $server }…
online-connected = On { $server } as { $name }.
online-unreachable = { $server } does not answer. Trying again…

online-new-table = New table
online-join = Join by code
online-code-or-link = Code or link
online-code-about = A code has eight letters and digits, such as K7QM-2XWD.
online-sit-down = Go to the table
online-arriving = To the table
online-link-broken = This link to a table is incomplete. Ask for it again, or for its code.
online-your-games = Your games
online-lobby = Lobby
online-lobby-empty = Nobody is waiting. Open a new table, and post it here.
online-finished = Finished
online-your-turn = Your turn
online-free-chair = Free seat
online-free-chairs = { $count ->
        [one] { $count } free seat
       *[other] { $count } free seats
    }
online-computer = { $name } (computer)
online-rated = Rated
online-friendly = Friendly
online-no-clock = no clock
online-days = { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
online-series = A series

online-who-sits = Who may sit down
online-by-invitation = By invitation
online-in-the-lobby = Anyone in the lobby
online-by-lot = By lot
online-the-other = The other
online-not-rated = To be rated, a game needs a clock and its usual start, and cannot be for money.
online-open-table = Open the table
online-invite = Invite
online-invite-about = Whoever opens the link, scans this or types the code sits down with you.
online-invite-to-watch = The table is full. Whoever opens the link can watch.
online-invite-loopback = { $link } works only on this computer. For other devices, reach the server by its address on the network.
online-code-is = The table’s code is { $code }

online-waiting = { $count ->
        [one] Waiting for a player
       *[other] Waiting for { $count } players
    }
online-watching = Watching
online-not-your-turn = It is not your turn.
online-lost = No connection. Trying again…
online-lost-sending = No connection. Your move will be sent.
online-left = { $name } is away
online-left-claim = { $name } is away: you can soon claim the win
online-first-move = Called off without a move
online-countdown = { $text } · { $seconds } s
online-claim = Claim the win
online-rating-change = Your rating: { $change }
online-rolls-checked = { $count ->
        [one] { $count } roll checked
       *[other] { $count } rolls checked
    }
online-dice-about = The server and every player each put a secret into every roll, so none of them can foresee or bend it. Your device checks each roll as it falls, and tabuleiro-cli verify checks a saved game.
online-sets-up = { $name } is setting up the map
online-chooses = { $name } is picking a colour

online-ask-take-back = Ask to take back
online-offer-draw = Offer a draw
online-withdraw = Withdraw the offer
online-abort = Call off
online-give-up = Give up
online-give-up-question = Give up and end play? It counts as if your time had run out.
online-asks-draw = { $name } offers a draw
online-asks-take-back = { $name } asks to take a move back
online-asks-rematch = { $name } wants to play again
online-accept = Accept
online-decline = Decline
online-accepts = { $name } accepts.
online-declines = { $name } declines.
online-offered = You have asked, and wait for the answer
online-agreed = You have agreed, and wait for the others
online-accept-rematch = Play again
online-to-rematch = To the next game

online-say = Say
online-says = { $name }: { $remark }
online-mute = Mute the other players
remark-hello = Hello!
remark-good-luck = Good luck!
remark-nice-move = Nice move!
remark-oops = Oops!
remark-back-soon = Back soon.
remark-thanks = Thank you!
remark-good-game = Good game!
remark-goodbye = Goodbye!

online-ranking = Ranking
online-ranking-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
online-ranking-empty = Nobody has played this game rated yet.
online-ranking-about = A rating with a question mark is still unsure, and ranks below the others.

online-account = Account
online-account-about = You play as { $name }. Your profile is your account: it needs no e-mail and no password.
online-account-code = Account’s code
online-keep-code = Keep your account’s code
online-code-purpose = Write this down. It brings your games and ratings to another device, or back if this one’s storage is cleared.
online-copy-code = Copy the code
online-code-warning = Whoever has it can play as you. No server knows it, so nobody can send it to you again.
online-pair = Pair or recover
online-pair-about = Enter the code that your other device shows under Account, or the one that you wrote down.
online-pair-shape = The code has 32 letters and digits.
online-pair-mistyped = A letter of this code is wrong.
online-pair-use = Use this account
online-paired = This device now plays with that account.
online-delete = Delete the account
online-delete-question = Delete your name and your ratings on { $server }? Your unfinished games there are given up. The library on this device stays.
online-deleted = The account has been deleted.
online-profile-delete = Its online account can then be reached only with its code.

online-why-version = This server runs another version of Tabuleiro. One of you needs an update.
online-why-origin = This server takes no players from this site. Open the server’s own address.
online-why-busy = The server is busy. Trying again…
online-why-games = You have { $most } unfinished games. Finish one, or call one off.
online-why-table = No table on this server has that code.
online-why-terms = The server cannot open a table for this game.
online-why-time = That came after the time had run out.
online-why-talk = You have used up your remarks and offers at this table.
online-why-late = That is no longer possible.
online-foul-dice = This server’s dice fail the check, so they may be rigged. Your device has stopped playing here.
online-foul-rules = This server has reported something that the rules do not allow. Your device has stopped playing here.
online-foul-past = This server has changed moves that were already made. Your device has stopped playing here.
