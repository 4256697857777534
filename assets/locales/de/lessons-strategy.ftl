lesson-greed-sweep-ask = Weiß hat keinen Zug und passt. Nimm noch eine Ecke.

lesson-strategy = Reversi-Strategie
lesson-strategy-about = Vier Ideen, die Partien gewinnen

lesson-beside = Neben der Ecke
lesson-beside-ask = Das Feld diagonal neben einer leeren Ecke ist das gefährlichste von allen. Du hast vier Züge, und einer verschenkt eine Ecke. Spiele einen sicheren.
lesson-beside-wrong = Das hat die meisten Steine umgedreht, aber g2 war die Brücke, die Weiß brauchte: Die Diagonale führte nun direkt nach h1.
lesson-beside-right = Sicher. Über einen Stein auf g2 hätte Weiß auf der Diagonale h1 genommen. Diese vier Felder heißen X-Felder.
lesson-beside-edge-ask = Auch die beiden Randfelder neben einer Ecke sind riskant. Wieder verliert einer deiner Züge sofort eine Ecke. Vermeide ihn.
lesson-beside-edge-wrong = Dein Stein auf b1 lag zwischen der Ecke und dem weißen auf c1, also hat Weiß ihn von a1 aus eingeschlossen.
lesson-beside-edge-right = Gut: b1 wäre von a1 aus eingeschlossen worden. Prüfe Rand und Diagonale, bevor du neben eine leere Ecke setzt.

lesson-edges = Ränder
lesson-edges-ask = Ein Randstein kann nur entlang seines Rands eingeschlossen werden. Setze so an den rechten Rand, dass Weiß dich nicht gleich wieder umdreht.
lesson-edges-right = Er berührt am Rand keinen weißen Stein, also kann Weiß ihn jetzt nicht einschließen. Auf h5 wäre er sofort verloren gewesen.
lesson-edges-wrong = Du hast direkt neben den weißen Stein auf h4 gesetzt, mit einem leeren Feld im Rücken, und Weiß hat die Linie geschlossen.
lesson-edges-other = Das ist erlaubt, aber nicht am Rand. Wähle eines der beiden markierten Felder.
lesson-edges-wedge-ask = Zwischen zwei gegnerischen Steinen ist es anders: Es bleibt kein Feld, um dich einzuschließen. Weiß hat so eine Lücke gelassen. Treibe einen Keil hinein.
lesson-edges-wedge-beside = Das ist neben einem weißen Stein, nicht zwischen zweien, also hat Weiß deinen umgedreht. Suche weiter oben am Rand.
lesson-edges-wedge-wrong = So bleibt die Lücke offen. Schau zwischen die beiden weißen Steine am Rand.
lesson-edges-prize-ask = An den Keil kam Weiß nicht heran. Nutze ihn jetzt als Ende einer Linie und hole dir deinen Lohn.
lesson-edges-prize-right = Der Keil hat dir die Ecke gebracht. Achte auch auf deine eigenen Ränder: Eine Lücke von einem Feld lädt zum Keil ein.
lesson-edges-prize-wrong = Da ist mehr zu holen. Der weiße Stein auf h2 liegt zwischen deinem Keil und der Ecke.

lesson-mobility = Mobilität
lesson-mobility-ask = Gute Spieler zählen Züge, nicht Steine: Wem die Züge ausgehen, der muss schlechte spielen. Finde den Zug, der Weiß nur zwei lässt.
lesson-mobility-right = Weiß hat nur { $replies } Züge; sonst wären es fünf gewesen. Du hast den weißen Stein genommen, der die meisten schwarzen einschließen konnte.
lesson-mobility-wrong = Das lässt Weiß { $replies } Züge. Mehrere davon stützen sich auf den weißen Stein auf d5: Nimm ihn weg.
lesson-mobility-squeeze-ask = Weiß hat eine Wand aus Steinen und kaum noch Züge. Durchbrich die Wand nicht: Finde auf deiner Seite einen stillen Zug, der Weiß nur einen lässt.
lesson-mobility-squeeze-wrong = Das hat Weiß neue Steine zum Einschließen und { $replies } Züge gegeben. Bleibe unter der Wand und drehe so wenig wie möglich um.
lesson-mobility-prize-ask = Weiß darf nicht passen, und der einzige Zug war b8, neben einer Ecke. Bestrafe ihn.
lesson-mobility-prize-right = So gewinnt man Ecken gegen gute Spieler: Nimm ihnen die sicheren Züge, bis nur schlechte bleiben.
lesson-mobility-prize-wrong = Der weiße Stein auf b8 liegt zwischen deinem auf c8 und der Ecke.

lesson-greed = Weniger ist mehr
lesson-greed-ask = Zu Beginn ist jeder Stein, den du umdrehst, ein Ziel mehr für Weiß und eines weniger für dich. Du hast vier Züge, und der gierigste ist der schlechteste. Wähle.
lesson-greed-wrong = Du hast { $flips } umgedreht und kommst kaum noch an weiße Steine heran. Nach einer stillen Antwort bleiben dir nur zwei Züge.
lesson-greed-right = Gut: nur { $flips } Steine. Hättest du mit d1 vier umgedreht, wären dir nach der Antwort von Weiß nur zwei Züge geblieben.
lesson-greed-proof-ask = Nicht überzeugt? Hier war Weiß gierig und führt 59 zu 1, bei vier freien Feldern. Mache deinen Zug.
lesson-greed-proof-right = Nach 1 zu 59 gewinnst du { $own } zu { $other }. Ein Stein, der noch umgedreht werden kann, ist nur geliehen.
