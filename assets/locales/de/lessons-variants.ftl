lesson-wild = Steine in beiden Farben
lesson-wild-ask = Ein Yin-Yang-Stein wird nie umgedreht und zählt als die Farbe, die dem Ziehenden nützt. Drehe d3 so um, dass ein Yin-Yang die Linie schließt.
lesson-wild-right = Das Yin-Yang auf c3 hat einen schwarzen Stein vertreten. Ist Weiß am Zug, dient es Weiß genauso.
lesson-wild-wrong = Das ist erlaubt, aber bringe d3 zwischen deinen neuen Stein und das Yin-Yang auf c3.
lesson-wild-through-ask = Eine Linie läuft auch durch ein Yin-Yang hindurch, als wäre es ein gegnerischer Stein. Nutze zwei davon, um beide weißen Steine auf einmal umzudrehen.
lesson-wild-through-right = Das nahe Yin-Yang zählte als weiß, das ferne als schwarz. Weiß ist aber nicht aus dem Spiel: Yin-Yangs können auch weiße Linien schließen.
lesson-wild-through-wrong = Das dreht nur einen um. Beide weißen Steine liegen auf der langen Diagonale zwischen zwei Yin-Yangs: Setze direkt hinter eines davon.

lesson-grey = Dazwischen liegt Grau
lesson-grey-ask = Hier dreht sich ein eingeschlossener gegnerischer Stein nur halb, auf Grau. Spiele d3 und beobachte d4.
lesson-grey-wrong = Das geht genauso, aber diese Lektion geht mit d3 weiter.
lesson-grey-win-ask = Weiß hat dasselbe mit d5 gemacht. Grau zählt für niemanden und fällt an den, der es als Nächster einschließt. Gewinne beide grauen Steine mit einem Zug.
lesson-grey-win-right = Jetzt sind beide schwarz. Um einen Stein zu gewinnen, musst du ihn zweimal einschließen: Vorsicht also vor grauen Steinen, die dein Gegner einsammeln kann.
lesson-grey-win-wrong = Es ist noch Grau zu holen. Beide grauen Steine liegen in einer Spalte, unter deinem Stein auf d3.

lesson-immutable = Steine, die dir bleiben
lesson-immutable-ask = Du hast zwei Fixsteine, auf beiden Seiten schwarz. Ein Stein auf d3 wird sofort eingeschlossen: Wähle also in der Leiste einen Fixstein und setze ihn dorthin.
lesson-immutable-right = Weiß hat ihn eingeschlossen und umgedreht, und er ist immer noch schwarz. Er schließt deine Linien die ganze Partie lang. Du hast nur zwei, setze sie also klug ein.
lesson-immutable-plain = Das war ein normaler Stein, und Weiß hat ihn umgedreht. Wähle erst den Fixstein und spiele dann d3.
lesson-immutable-wrong = Das ist erlaubt, aber setze auf d3, um zu sehen, wie ein Fixstein angegriffen wird.

lesson-mapello = Boni und Joker
lesson-mapello-bonus-ask = Wer auf ein Bonusfeld setzt, bekommt 3 Punkte, für immer. Jeder Stein zählt 1 Punkt. Welches markierte Feld bringt mehr?
lesson-mapello-bonus-right = Zwei Steine und der Bonus bringen dich auf { $own }. Die 3 Punkte bleiben dir, auch wenn der Stein umgedreht wird.
lesson-mapello-bonus-wrong = Das dreht mehr um, bringt dich aber nur auf { $own }. Der Bonus ist drei Steine wert, und niemand kann ihn dir nehmen.
lesson-mapello-joker-ask = Ein Joker im Rahmen schließt Linien für beide Spieler. Keine dieser Reihen endet mit einem schwarzen Stein, und doch ist ein markiertes Feld gültig.
lesson-mapello-joker-right = Der Joker hat die Linie geschlossen, also wurde sogar der Randstein umgedreht. Neben einem Joker sind Ränder und Ecken nicht sicher.
lesson-mapello-joker-none = Am Ende dieser Reihe steht kein Joker, die Linie ist also offen.
lesson-mapello-joker-wall = Diese Reihe endet an einer Mauer, die eine Linie stoppt, ohne sie zu schließen.

lesson-hole = Felder für niemanden
lesson-hole-ask = Auf ein Loch setzt niemand, und keine Linie führt darüber. Nur eines der markierten Felder ist gültig. Probiere sie aus.
lesson-hole-right = Ja. Ein Loch wirkt wie ein Stück Rand mitten im Brett: Der Stein daneben lässt sich in dieser Richtung nicht einschließen.
lesson-hole-open = Diese Linie endet in einem Loch. Wie der Rand schließt auch ein Loch sie nicht.
lesson-hole-across = Dein Stein auf a7 liegt hinter dem Loch, und darüber führt keine Linie.

lesson-campana = Nur eine Farbe zählt
lesson-campana-ask = Du spielst die glatte Seite, dein Gegner die beringte. Eingeschlossen wird nach der Seite, aber nur rote Steine zählen. Wähle in der Leiste Rot und mache einen Zug.
lesson-campana-right = Der eingeschlossene Stein hat die Seite gewechselt und die Farbe behalten. Du hast { $own }: die roten Steine mit der glatten Seite oben.
lesson-campana-wrong = Das ist erlaubt und oft klug, hat dir aber keinen Punkt gebracht. Wähle diesmal Rot.
lesson-campana-steal-ask = Ein roter Stein zählt für den, dessen Seite er zeigt, egal wer ihn gesetzt hat. Dein Gegner hat gerade einen gesetzt. Hole ihn dir, mit beliebiger Farbe.
lesson-campana-steal-right = Jetzt zählt er für dich. Du hast nur 12 rote: Viele hebst du am besten für Felder auf, wo sie nicht umgedreht werden können.
lesson-campana-steal-wrong = Du hast nichts Rotes umgedreht, also hat dein Gegner keinen Punkt verloren. Schließe den roten Stein auf d6 ein.

lesson-dominio = Deine Farbe, deine Seite
lesson-dominio-ask = Du setzt rote Steine, mit beliebiger Seite oben, und für dich zählt jeder glatte Stein, egal welcher Farbe. Setze einen glatt, um einen beringten einzuschließen.
lesson-dominio-right = Der umgedrehte Stein ist noch blau, aber glatt, also zählt er für dich: { $own } zu { $other }.
lesson-dominio-block-ask = Eine Linie muss mit einem Stein enden, der in Farbe und Seite deinem gesetzten gleicht. Ein glatter roter Stein darf nur auf eines der markierten Felder.
lesson-dominio-block-right = Beide Linien enden glatt und rot. Der glatte blaue Stein auf e4 zählt für dich, schließt aber nie eine deiner Linien.
lesson-dominio-block-blue = Diese Linie endet auf e4: glatt, aber blau. Der Stein blockiert die Linie, statt sie zu schließen.
lesson-dominio-block-face = Erlaubt, aber ein beringter Stein dreht seine Linie auf beringt, und all diese Steine zählen für deinen Gegner.
lesson-dominio-block-wrong = Auch das ist erlaubt. Vergleiche jetzt die beiden markierten Felder.

lesson-acoso = Umzingle den König
lesson-acoso-ask = Du spielst die glatte Seite und gewinnst, wenn du den gegnerischen König umzingelst. Setze zuerst deinen eigenen, auf ein beliebiges Feld neben den vier Steinen.
lesson-acoso-right = Deine Punkte sind die Felder um deinen König, die nicht feindlich sind. Feindlich sind beringte Steine, der gegnerische König und der Rand.
lesson-acoso-king-ask = Jeder Zug beginnt mit dem Würfel. Zwei seiner Seiten zeigen einen König: Dann muss dein König ein Feld ziehen, in beliebiger Richtung.
lesson-acoso-king-right = Halte deinen König von beringten Steinen und vom Rand fern.
lesson-acoso-capture-ask = Eine Farbe heißt: Setze einen Stein dieser Farbe, mit beliebiger Seite oben. Er muss umdrehen, wenn er kann; hier kann er nicht und darf neben jeden Stein. Fange den König.
lesson-acoso-capture-right = Alle acht Felder um den König zeigen deine Seite. Er ist gefangen, und du gewinnst.
lesson-acoso-capture-face = Das richtige Feld, aber ein beringter Stein ist ein Freund dieses Königs. Setze ihn mit der glatten Seite nach oben.
lesson-acoso-capture-wrong = Neben dem König auf d5 ist noch ein Feld frei. Besetze es mit einem glatten Stein.
