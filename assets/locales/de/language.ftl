language-name = Deutsch
decimal-mark = ,
percent = { $number } %

loading-loading = Der Tisch wird geholt…
loading-starting = Steine werden aufgebaut…
loading-retry = Noch einmal
loading-old = Dieser Browser ist zu alt für Tabuleiro. Mit einem aktuellen Chrome, Edge, Firefox oder Safari läuft es.
loading-webgl = Tabuleiro zeichnet mit WebGL2, das in diesem Browser fehlt oder abgeschaltet ist. Schalte die Grafikbeschleunigung ein oder nimm einen anderen Browser.
loading-download = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung und versuche es noch einmal.
loading-graphics = Die Grafik ist ausgefallen. Deine gespeicherten Partien sind sicher.
loading-crash = Das Spiel musste wegen eines Fehlers beendet werden. Deine gespeicherten Partien sind sicher.
