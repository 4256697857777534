position-set-up = Stellung aufbauen
position-about = Setze die Steine, wohin du willst, und spiele von dort aus.
position-on-table = Die Stellung auf dem Tisch
position-counts = Schwarz { $black } · Weiß { $white }
position-pips = Pips: { $first } { $ours } · { $second } { $theirs }
position-place = Setzen
position-remove = Entfernen
position-other-piece = Anderer Stein
position-to-move = Am Zug
position-turn = { $side } am Zug
position-clear = Leeren
position-usual = Standard
position-discs-advice = Wähle ein Feld, um einen Stein daraufzusetzen, und noch einmal, um ihn zu entfernen.
position-checkers-advice = Wähle einen Punkt oder die Bar, um einen Stein zu setzen oder zu entfernen. Was nicht auf dem Brett steht, gilt als ausgewürfelt.

position-stakes = Würfel, Doppler, Stand
position-stakes-short = Wurf, Doppler
position-rolled = Es ist schon gewürfelt
position-dice = Wurf { $first }–{ $second }
position-first-die = Erster Würfel
position-second-die = Zweiter Würfel
position-cube = Doppler
position-cube-centred = Ungedreht
position-cube-owner = Wer den Doppler hat
position-length = Länge
position-points =
    { $count ->
        [0] Eine Partie
        [one] Match bis 1 Punkt
       *[other] Match bis { $count } Punkte
    }
position-score-of = Punkte: { $side }
position-crawford = Dies ist die Crawford-Partie
position-done = Fertig

position-empty-centre = Keine Partie führt hierher: Die vier Felder im Zentrum sind nie leer, { $square } ist es aber.
position-stray-disc = Keine Partie führt hierher: Keine Kette von Steinen verbindet { $square } mit dem Zentrum.
position-nobody-moves = Keine Seite hat einen Zug, diese Partie ist also schon zu Ende.
position-no-checkers = Jede Seite braucht einen Stein auf dem Brett, sonst ist die Partie schon zu Ende.
position-no-checker-left = Alle fünfzehn Steine sind auf dem Brett. Entferne zuerst einen.
