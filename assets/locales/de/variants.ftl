choose-a-game = Wähle ein Spiel
change-game = Spiel wechseln

about-reversi = Schließe Steine ein, um sie umzudrehen. Wer mehr hat, gewinnt.
about-backgammon = Ein Rennen mit zwei Würfeln, in dem einzelne Steine geschlagen werden können.
about-yin-yang = Vier feste Steine zählen als die Farbe, die du brauchst.
about-desdemona = Ein eingeschlossener Stein wird erst grau und beim zweiten Mal deiner.
about-immutables = Jeder hat zwei Steine, die nie die Farbe wechseln.
about-mapello = Mauern, Boni und Joker machen jedes Brett zu einem neuen Spiel.
about-black-hole = Mauern unterbrechen die Linien und schaffen neue Ecken.
about-campana = Vier Farben auf größerem Brett, und nur eine zählt.
about-dominio = Du setzt eine Farbe, egal wie herum, aber punktest mit einer Seite.
about-acoso = Ein Würfel wählt deine Farbe. Umzingle den anderen König.

inventor-reversi = Lewis Waterman oder John Mollett, 1880er
inventor-backgammon = Überliefert
inventor-yin-yang = Aus Zillions of Games
inventor-desdemona = João Pedro Neto, 2000
inventor-immutables = Daniel Olivares, 1993
inventor-mapello = Simon M. Lucas und Néstor Romeral Andrés, 2012
inventor-black-hole = Erfinder unbekannt
inventor-campana = Agustín Fonseca, 1985
inventor-dominio = Agustín Fonseca, 1985
inventor-acoso = Agustín Fonseca, 1985

who-starts-campana = Wer beginnt, spielt die glatten Seiten.
who-starts-dominio = Wer beginnt, setzt Rot und punktet mit den glatten Seiten.
who-starts-acoso = Wer beginnt, hat den violetten König und die glatten Seiten.

options-campana = Was zählt
option-campana = Rot
explain-campana = Nur die roten Steine, die deine Seite zeigen, zählen.
options-dominio = Linien nach
option-valued = { $option }: { $value }
option-dominio = Beidem
explain-dominio = Eine Linie wird von einem Stein geschlossen, der in Farbe und Seite dem gesetzten gleicht.

option-tournament = Turnierzählung
explain-tournament = Der Sieger bekommt auch die leeren Felder; bei Remis werden sie geteilt.
option-green = Grün
explain-green = Nur die grünen Steine, die deine Seite zeigen, zählen.
option-blue = Blau
explain-blue = Nur die blauen Steine, die deine Seite zeigen, zählen.
option-yellow = Gelb
explain-yellow = Nur die gelben Steine, die deine Seite zeigen, zählen.
option-either-face = Beide Seiten
explain-either-face = Du darfst einen Stein mit beliebiger Seite oben setzen. Er schließt für die Seite ein, die er zeigt.
option-pairs = Paare
explain-pairs = Vier Spieler ziehen reihum: 1 und 3 spielen glatt, 2 und 4 beringt.
option-by-face = Seite
explain-by-face = Jeder Stein mit derselben Seite schließt eine Linie, egal in welcher Farbe.
option-by-colour = Farbe
explain-by-colour = Eine Linie besteht aus Steinen der anderen Farbe und wird von deiner geschlossen. Jeder wird umgedreht, egal welche Seite er zeigte.
option-restless = Rastlose Könige
explain-restless = Dein König zieht auch nach jedem Wurf einer Farbe. Wer den König würfelt, passt.
option-orthogonal = Orthogonal fangen
explain-orthogonal = Nur die vier Felder direkt neben einem König zählen, nicht die diagonalen.
