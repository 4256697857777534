prompt-legal-square = Gültiges Feld
status-no-move = { $side } hat keinen Zug
you-pass = Du hast keinen gültigen Zug und passt.
side-passes = { $side } hat keinen gültigen Zug und passt.
move-pass = passt
move-of-piece = { $square } { $piece }
move-resigns = gibt auf
resign = Aufgeben
resign-question = Diese Partie für { $side } aufgeben? Dann gewinnt { $other }.
keep-playing = Weiterspielen

illegal-move = Dieser Zug ist jetzt nicht erlaubt.
illegal-game-over = Die Partie ist zu Ende.
illegal-occupied = Dieses Feld ist besetzt.
illegal-touches-no-enemy = Ein Zug muss einen Stein umdrehen, und dieses Feld grenzt an keinen, der sich umdrehen ließe.
illegal-line-not-closed = Nichts würde umgedreht: Keine Linie von diesem Feld endet mit einem Stein, der sie schließt.

side-plain = Glatt
side-ringed = Beringt
colour-red = Rot
colour-green = Grün
colour-blue = Blau
colour-yellow = Gelb
a-disc-red = einen roten Stein
a-disc-green = einen grünen Stein
a-disc-blue = einen blauen Stein
a-disc-yellow = einen gelben Stein
piece-disc = Normal
piece-immutable = Fixstein
piece-king = König
piece-plain = { $colour }, glatt
piece-ringed = { $colour }, beringt

card-king = Frei: { $free } von { $all }
card-kings-unplaced = Könige aufstellen
card-colour = { $colour } zählt
card-colours = { $first } + { $second }
card-immutables = Fixsteine: { $left }
card-hand = { $colour }: noch { $left }
card-bonuses = Steine { $discs } · Boni { $bonuses }

prompt-other-piece = Anderer Stein
status-rolling = Wurf für { $side }…
status-task = { $side }: { $task }
status-hint-piece = Tipp: { $square } · { $piece }
status-stalling = Züge bis zum Ende der Partie, wenn kein Stein gesetzt wird: { $turns }
task-place-king = Setze deinen König ans Zentrum
task-step-king = Ziehe deinen König
task-place = Setze { $disc }
task-slide = Verschiebe { $disc }
task-slide-to = Wähle sein Zielfeld
king-face-passes = { $side } hat den König gewürfelt und passt.

illegal-off-board = Dieses Feld liegt außerhalb des Bretts.
illegal-ring = In den Rahmen setzt niemand.
illegal-wall = Auf eine Mauer setzt niemand.
illegal-not-in-this-game = Diesen Zug gibt es in diesem Spiel nicht.
illegal-no-immutable = Du hast deine beiden Fixsteine schon gesetzt.
illegal-none-in-hand = { $colour } hast du nicht mehr im Vorrat.
illegal-wrong-face = Setze den Stein mit deiner eigenen Seite nach oben.
illegal-other-face = Dort dreht nur die andere Seite etwas um. Wähle zuerst diese Seite.
illegal-must-place = Laut Würfel musst du { $disc } setzen.
illegal-must-flip = Dieser Stein kann anderswo etwas umdrehen, also muss er das auch.
illegal-must-touch-disc = Nichts lässt sich umdrehen, also muss der Stein neben einen anderen.
illegal-must-place-king = Setze zuerst deinen König.
illegal-king-beside-centre = Ein König beginnt neben den vier Steinen im Zentrum.
illegal-must-step-king = Jetzt musst du deinen eigenen König ziehen.
illegal-must-slide = Diese Farbe hast du nicht mehr im Vorrat: Wähle zuerst auf dem Brett { $disc }, der sich verschieben lässt.
illegal-not-neighbour = Ein König zieht auf eines seiner acht Nachbarfelder.
illegal-not-orthogonal = Ein Stein wird um ein Feld verschoben, und nie diagonal.
illegal-may-not-pass = Du hast einen Zug, also darfst du nicht passen.
illegal-must-pass = Es gibt keinen gültigen Zug, also wird gepasst.
illegal-must-roll = Warte auf den Wurf.
illegal-not-time-to-roll = Jetzt wird nicht gewürfelt.

status-spoken = Letzter Zug: { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Eröffnung: { $name }
opening-name = { $key ->
    [leaders-tiger] Leader’s Tiger
    [compoth] Comp’Oth
    [x-square] X-Feld
   *[other] { $name }
}
