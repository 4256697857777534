# The language's name, in the language itself.
language-name = English
# What stands between a number's whole part and its decimals.
decimal-mark = .
# A share, such as 52.3%.
percent = { $number }%

# The loading screen. These take no variables, and each stays on one line.
loading-loading = Fetching the table…
loading-starting = Setting out the pieces…
loading-retry = Try again
loading-old = This browser is too old for Tabuleiro. A current Chrome, Edge, Firefox or Safari will run it.
loading-webgl = Tabuleiro draws with WebGL2, which this browser lacks or has switched off. Turn on graphics acceleration, or try another browser.
loading-download = The game could not be downloaded. Check your connection and try again.
loading-graphics = The graphics stopped working. Your saved games are safe.
loading-crash = The game met an error and had to stop. Your saved games are safe.
