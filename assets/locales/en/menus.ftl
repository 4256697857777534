tagline = Reversi, its family and backgammon
continue = Continue
quit = Quit
close = Close
menu = Menu
resume = Back to the game
main-menu = Main menu
verbatim = { $text }

link-copy = Copy a link
link-copied = The link to this position is on the clipboard.
link-newer = This link was made by a newer version of Tabuleiro.
link-broken = This link is broken: { $reason }
clipboard-empty = There is no text on the clipboard. Copy something first.
