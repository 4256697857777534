coach = Trainer
coach-review = Bewerten
coach-review-game = Partie bewerten
coach-review-about = Ein Urteil zu jedem Zug, und was besser war
coach-analyse = Analyse
coach-analyse-position = Stellung analysieren
coach-analyse-about = Der Wert jedes Zugs, direkt auf dem Brett
coach-counts-as-hint = Deine Partie wartet so lange. Vor ihrem Ende zählt beides als Tipp.
coach-your-game = Zurück zur Partie

coach-tutor = Tutor: vor Patzern warnen
coach-tutor-warns = Bist du sicher?
coach-take-back = Zurücknehmen
coach-play-on = Weiter

coach-forced = Erzwungen
coach-best = Optimal
coach-good = Gut
coach-inaccuracy = Ungenau
coach-mistake = Fehler
coach-blunder = Patzer
coach-missed-double = Doppel verpasst
coach-no-double = Kein Doppel
coach-played = { $side }: { $action }
coach-played-roll = { $side }, { $roll }: { $action }
coach-forced-about = Es gab keine Wahl.
coach-best-about = Der Trainer findet nichts Besseres.
coach-good-about = Das verschenkt fast nichts. Am besten: { $line }.
coach-better = Besser: { $line }.
coach-line = { $first }, dann { $rest }
coach-turning-point = Ein Wendepunkt.
coach-loses-exactly = Das kostet genau { $discs } { $discs ->
        [one] Stein
       *[other] Steine
    }.
coach-loses-about = Das kostet etwa { $discs } { $discs ->
        [one] Stein
       *[other] Steine
    }.
coach-loses-equity = Das kostet { $equity } Equity.
coach-lucky = Der Wurf war Glück ({ $luck }).
coach-unlucky = Der Wurf war Pech ({ $luck }).

coach-ends-won = Sieg (+{ $discs })
coach-ends-drawn = Remis
coach-ends-lost = Niederlage (−{ $discs })
fact-result = Bei perfektem Spiel heißt es am Ende { $played } statt { $best }.
fact-misses-win = Ein anderer Zug gewinnt sofort.
fact-loses-at-once = Das verliert sofort.
fact-gives-corner = Das gibt die Ecke { $square } her.
fact-misses-corner = Das lässt die Ecke { $square } aus.
fact-beside-corner = Der Stein liegt neben der leeren Ecke { $square }.
fact-gives-bonus = Das gibt den Bonus auf { $square } her.
fact-misses-bonus = Das lässt den Bonus auf { $square } aus.
fact-misses-pass = Der beste Zug zwingt den Gegner zum Passen.
fact-mobility = Danach { $own ->
        [one] bleibt { $own } Zug
       *[other] bleiben { $own } Züge
    } gegen { $other } des Gegners; beim besten Zug { $best_own } gegen { $best_other }.
fact-capture-risk = Danach { $played ->
        [one] verliert { $played } Würfelseite
       *[other] verlieren { $played } Würfelseiten
    } die Partie; beim besten Zug: { $best }.
fact-own-king = Das lässt dem König { $played } { $played ->
        [one] sicheres Feld
       *[other] sichere Felder
    }; beim besten Zug: { $best }.
fact-enemy-king = Das lässt dem gegnerischen König { $played } { $played ->
        [one] sicheres Feld
       *[other] sichere Felder
    }; beim besten Zug: { $best }.
fact-shots = Das lässt { $played } { $played ->
        [one] Schuss
       *[other] Schüsse
    } zu; beim besten Zug: { $best }.
fact-misses-hit = Das versäumt es, auf dem { $point }er-Punkt zu schlagen.
fact-misses-point = Der beste Zug macht den { $point }er-Punkt.
fact-gives-up-point = Das gibt den { $point }er-Punkt auf.
fact-bears-off = Dieser Zug würfelt { $played } aus, der beste { $best }.
fact-race = Es ist ein reines Rennen, mit { $own } Pips gegen { $other } des Gegners. Ab etwa 8 % Vorsprung wird gedoppelt, bei über 12 % gepasst.
fact-later = { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } später: { $fact }
fact-frontier = Das lässt { $played } { $played ->
        [one] Stein
       *[other] Steine
    } an der Front; beim besten Zug: { $best }.
fact-their-frontier = Das lässt als Angriffsfläche nur { $played } der gegnerischen Steine an der Front; beim besten Zug: { $best }.
fact-wall = Das baut eine Wand aus { $played } Steinen; beim besten Zug hat die längste { $best }.
fact-loud-flips = Das dreht { $played } { $played ->
        [one] Frontstein
       *[other] Frontsteine
    } um, während der beste Zug still ist.
fact-their-moves = Das gibt dem Gegner { $played } { $played ->
        [one] sicheren Zug
       *[other] sichere Züge
    }; beim besten Zug: { $best }.
fact-own-moves = Das lässt { $played } { $played ->
        [one] Zug
       *[other] Züge
    } zur Wahl; beim besten Zug: { $best }.
fact-odd-regions = Das verschenkt die Parität: Der Gegner kann in { $played } { $played ->
        [one] ungerade Region
       *[other] ungerade Regionen
    } setzen; beim besten Zug: { $best }.
fact-stable = Das ergibt { $played } { $played ->
        [one] stabilen Stein
       *[other] stabile Steine
    }; beim besten Zug: { $best }.
fact-their-stable = Das gibt dem Gegner { $played } { $played ->
        [one] stabilen Stein
       *[other] stabile Steine
    }; beim besten Zug: { $best }.
fact-scoring = Das ergibt { $played } der Steine, die zählen; beim besten Zug: { $best }.
fact-reserve = Das verbraucht einen Stein, den man besser aufspart. Beim besten Zug bleibt der Vorrat bei { $best }.
fact-corner-falls = Die Ecke { $square } fällt { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } später.
fact-corner-comes = Der beste Zug gewinnt { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    } später die Ecke { $square }.
fact-gives-access = Das gibt dem Gegner Zugang zu { $square }, seiner besten Antwort.
fact-leaves-square = Das überlässt { $square } dem Gegner, der auch dorthin will.
fact-loses-access = Danach fehlt der Zugang zu { $square }, wo es nach dem besten Zug weitergeht.
fact-edge-tempo = Am Rand gewinnt { $square } ein Tempo: Der Gegner bekommt keinen neuen Zug.
fact-wedge = Das erlaubt dem Gegner einen Keil auf { $square }.
fact-unbalanced-edge = Das hinterlässt einen unbalancierten Rand neben der Ecke { $square }, die dann verloren geht.
fact-beside-corner-on-edge = Der Stein liegt am Rand, neben der leeren Ecke { $square }.
fact-spends-spare-move = Der Gegner kann bei { $square } nicht setzen, dieser Zug hätte also warten können.
fact-prime = Das ergibt { $played } { $played ->
        [one] Punkt
       *[other] Punkte
    } in Folge; der beste Zug eine { $best }er-Prime.
fact-builders = Danach stehen Builder auf { $played } { $played ->
        [one] Punkt
       *[other] Punkten
    }; beim besten Zug auf { $best }.
fact-zone = Das lässt { $played } { $played ->
        [one] Stein
       *[other] Steine
    } vom 3er- bis zum 11er-Punkt zum Bauen und Angreifen; beim besten Zug: { $best }.
fact-back-checkers = Danach { $played ->
        [one] muss noch { $played } Stein
       *[other] müssen noch { $played } Steine
    } entkommen; beim besten Zug: { $best }.
fact-deep-checkers = Das lässt { $played } { $played ->
        [one] Stein
       *[other] Steine
    } ganz hinten; der beste Zug rückt auf und lässt dort { $best }.
fact-buried = Danach { $played ->
        [one] ist { $played } Stein
       *[other] sind { $played } Steine
    } auf den tiefsten Punkten begraben; beim besten Zug: { $best }.
fact-stacked = Das lässt { $played } { $played ->
        [one] Stein
       *[other] Steine
    } nutzlos gestapelt; beim besten Zug: { $best }.
fact-anchoring-rolls = Danach macht der Gegner mit { $played } { $played ->
        [one] Wurf
       *[other] Würfen
    } einen Anker; beim besten Zug mit { $best }.
fact-pointing-rolls = Danach macht der Gegner mit { $played } { $played ->
        [one] Wurf
       *[other] Würfen
    } einen guten Punkt; beim besten Zug mit { $best }.
fact-blocked-rolls = Das blockiert { $played } der gegnerischen Würfe; beim besten Zug: { $best }.
fact-breaking-rolls = Das Timing reicht nicht: Im nächsten Zug { $played ->
        [one] bricht { $played } Wurf einen Punkt auf oder begräbt
       *[other] brechen { $played } Würfe einen Punkt auf oder begraben
    } einen Stein; beim besten Zug: { $best }.
fact-pips-hit = Das Schlagen kostet den Gegner { $played } { $played ->
        [one] Pip
       *[other] Pips
    }; beim besten Zug: { $best }.
fact-crossovers = Bis ins Heimfeld { $played ->
        [one] bleibt { $played } Crossover
       *[other] bleiben { $played } Crossover
    }; beim besten Zug: { $best }.
fact-gaps = Das lässt { $played } { $played ->
        [one] Lücke
       *[other] Lücken
    } im Heimfeld; beim besten Zug: { $best }.
fact-anchor = Der beste Zug macht den Anker auf dem { $point }er-Punkt.
fact-gives-up-anchor = Das gibt den Anker auf dem { $point }er-Punkt auf.
fact-duplication = Der beste Zug dupliziert die { $number }er des Gegners. Schüsse: { $best } statt { $played }.
fact-keeps-contact = Das hält den Kontakt, trotz Führung im Rennen mit { $own } zu { $other } Pips.
fact-breaks-contact = Das lässt sich auf ein Rennen ein, bei { $own } zu { $other } Pips und mit dem Gegner am Wurf.
fact-sells-gammons = Das gewinnt { $wins } % mehr Partien, steht aber bei den Gammons um { $gammons } % schlechter.
fact-buys-gammons = Das steht bei den Gammons um { $gammons } % besser, gewinnt aber { $wins } % weniger Partien.
fact-take-point = Die gedoppelte Seite gewinnt { $wins } %. Ihr Takepoint liegt hier, Gammons eingerechnet, bei { $needs } %.
fact-threats = Die nächsten zwei Würfe verlieren in { $share } % der Fälle den Markt: Ein Doppel würde dann gepasst.
fact-too-good = Die Stellung ist zu gut zum Doppeln: { $gammons } % der Partien enden mit Gammon.
fact-free-double = Bei diesem Stand kostet ein Doppel nichts: Dem Gegner genügt schon der jetzige Einsatz.

coach-graph = Verlauf des Vorteils
coach-next-error = Fehler
coach-values = Werte
coach-cancel = Stopp
coach-progress = Bewertet: { $percent } % der Partie
coach-summary = Bilanz
coach-reviewing = Bewerte…
coach-reviewing-about = Die ersten Züge kannst du dir schon ansehen: Wähle einen im Verlauf.
coach-stopped = Nicht bewertet
coach-stopped-about = Die Bewertung wurde vor diesem Zug gestoppt. In der Bilanz kannst du sie fortsetzen.
coach-game-over = Das Ende der Partie
coach-nothing-to-judge = Nichts zu bewerten
coach-pick-a-move = Wähle eine Stelle im Verlauf oder springe von Fehler zu Fehler.
coach-side-line = Ein Abspiel
coach-side-line-about = Probiere beliebige Züge, für beide Seiten.
coach-main-line = Zurück zur Partiefolge

coach-partial = Diese Zahlen gelten für die ersten { $percent } % der Partie.
coach-review-rest = Rest bewerten
coach-rating = Performance (PR)
coach-discs-lost = Steinverlust
coach-equity-lost = Equity-Verlust
coach-luck = Glück
coach-decisions = Entscheidungen
coach-inaccuracies = Ungenau ?!
coach-mistakes = Fehler ?
coach-blunders = Patzer ??
coach-missed-doubles = Verpasste Doppel
coach-legend-discs = Ein Zug verliert so viele Steine, wie der beste Zug am Ende mehr gebracht hätte.
coach-legend-equity = Die Equity ist das erwartete Ergebnis: 1 für einen sicheren Sieg, −1 für eine sichere Niederlage. Glück ist, was der Würfel unabhängig vom Können gebracht hat.
coach-legend-rating = Die Performance misst allein das Können: 0 ist fehlerfrei, weniger ist besser. Die Equity ist das erwartete Ergebnis, wobei ein einfacher Sieg 1 zählt. Glück ist die Equity, die die Würfel gebracht haben.
coach-turning-points = Wendepunkte
coach-collected = { $count ->
        [one] Deinen Fehler
       *[other] { $count } deiner Fehler
    } üben
coach-practise-side = Fehler von { $side } üben
coach-go-through = Partie durchgehen
coach-step-through = Bessere Zugfolge durchgehen
coach-export = Mit Kommentaren speichern ({ $format })
coach-turn = Partie { $game }, Zug { $turn }.

coach-valuing = Züge werden geprüft…
coach-no-choice = Hier gibt es nichts zu wählen
coach-all-moves-about = Was jeder Zug für die ziehende Seite wert ist, und wie weit er hinter dem besten zurückbleibt.
