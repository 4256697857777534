lesson-basics = Reversi in 6 Schritten
lesson-basics-about = Alle Regeln in fünf Minuten

lesson-flank = Einschließen
lesson-flank-ask = Du spielst Schwarz. Setze einen Stein auf ein markiertes Feld: Dann liegt ein weißer zwischen ihm und einem anderen schwarzen.
lesson-flank-right = Der weiße Stein wurde umgedreht und gehört jetzt dir. Das heißt einschließen, und jeder Zug tut es.
lesson-flank-illegal = Dort käme nichts zwischen deine Steine. Suche eine gerade Linie: dein neuer Stein, ein weißer, ein schwarzer.
lesson-flank-row-ask = Eine Linie kann beliebig lang sein. Drehe alle vier weißen Steine in Reihe 4 mit einem Zug um.
lesson-flank-row-right = Alle vier lagen zwischen b4 und deinem neuen Stein, also wurden alle vier umgedreht.
lesson-flank-row-wrong = Das ist erlaubt, geht aber quer zur Reihe statt an ihr entlang. Dein Stein auf b4 hält das eine Ende: Setze ans andere.

lesson-must = Umdrehen ist Pflicht
lesson-must-ask = Du darfst nur setzen, wo du etwas umdrehst. Nur eines der drei markierten Felder ist gültig. Welches? Probiere auch die anderen.
lesson-must-right = Ja: weiße Steine ohne Lücke und ein schwarzer am anderen Ende. Reihe 2 hat eine Lücke, Reihe 4 ein offenes Ende.
lesson-must-gap = Auf c2 ist eine Lücke. Die weißen Steine müssen bis zu deinem Stein reichen, ohne leeres Feld dazwischen.
lesson-must-own-side = So liegen deine beiden Steine auf derselben Seite. Die weißen müssen dazwischen liegen, und f2 ist leer.
lesson-must-open = Diese Linie ist offen: Sie läuft bis zum Rand und trifft keinen schwarzen Stein. Der Rand schließt keine Linie.

lesson-directions = Viele Richtungen zugleich
lesson-directions-ask = Linien laufen waagerecht, senkrecht und diagonal, und ein Zug dreht jede Linie um, die er schließt. Finde das Feld, das drei schließt.
lesson-directions-right = Reihe, Spalte und Diagonale auf einmal. Beachte, dass e3 weiß bleibt, obwohl es jetzt zwischen schwarzen Steinen liegt: Nur der gesetzte Stein schließt ein.
lesson-directions-long = Drei Steine, aber alle in einer Linie. Suche das Feld, auf dem sich Linien von b2, d2 und g4 treffen.
lesson-directions-wrong = Das schließt nur eine Linie. Suche das Feld, auf dem sich Linien von b2, d2 und g4 treffen.

lesson-passing = Passen
lesson-passing-ask = Wer nichts umdrehen kann, passt. Nach einem deiner beiden Züge hat Weiß nichts mehr umzudrehen. Finde ihn.
lesson-passing-wrong = Weiß kann deine Steine noch einschließen und passt also nicht. Probiere das andere Feld.
lesson-passing-again-ask = Weiß hatte keinen gültigen Zug und hat gepasst. Also bist du wieder dran: Mache irgendeinen Zug.
lesson-passing-again-right = Zwei Züge hintereinander. Passen kostet einen Zug, nicht die Partie.
lesson-passing-forced-ask = Freiwillig passen darfst du nie. Hier hast du nur einen gültigen Zug und musst ihn spielen, ob du willst oder nicht.
lesson-passing-forced-right = Weiß hat auf a8 geantwortet, und nun konntest du nichts umdrehen. In diesem Fall passt der Tisch für dich.

lesson-corners = Ecken
lesson-corners-ask = Die meisten Steine wechseln oft die Farbe. Doch einer deiner Züge setzt einen Stein, der nie mehr umgedreht werden kann. Spiele ihn.
lesson-corners-right = Keine Linie führt durch eine Ecke hindurch, also kann nichts sie einschließen. Dieser Stein gehört dir bis zum Schluss.
lesson-corners-edge = Ein Randstein ist sicherer, kann aber am Rand entlang eingeschlossen werden. Und jetzt darf Weiß das beste aller Felder nehmen, h8.
lesson-corners-wrong = Dieser Stein hat Felder zu beiden Seiten, kann also später eingeschlossen werden. Welche Felder liegen nie zwischen zwei anderen?
lesson-corners-grow-ask = Steine, die am Rand mit deiner Ecke verbunden sind, sind ebenso stabil. Du hältst a1: Mache mit einem Zug drei weitere Steine stabil.
lesson-corners-grow-right = Diese vier werden nie mehr umgedreht. Darum gewinnen Ecken Partien: Aus ihnen wachsen stabile Steine.
lesson-corners-grow-wrong = Steine abseits des Rands können zurückgedreht werden. Arbeite dich von deiner Ecke aus am oberen Rand entlang.

lesson-count = Ende und Auszählen
lesson-count-early-ask = Die Partie endet, wenn keine Seite mehr ziehen kann, auch wenn noch Felder frei sind. Beende diese jetzt: Drehe alle weißen Steine um.
lesson-count-early-right = Ohne weiße Steine kann niemand mehr etwas einschließen. Du gewinnst { $own } zu { $other }.
lesson-count-early-wrong = Weiß ist noch auf dem Brett, es ginge also weiter. Finde das Feld, von dem aus du alle weißen Steine einschließt.
lesson-count-ask = Meist wird das Brett voll. Wer dann mehr Steine hat, gewinnt; Gleichstand ist Remis. Du bekommst eines der letzten zwei Felder, Weiß das andere. Wähle gut.
lesson-count-right = Du gewinnst { $own } zu { $other }. Das andere Feld hätte zunächst mehr umgedreht, aber nur der Endstand zählt.
lesson-count-wrong = Du hast { $flips } umgedreht, doch Weiß hatte das letzte Wort, und du verlierst { $own } zu { $other }. Rechne die Antwort mit.
