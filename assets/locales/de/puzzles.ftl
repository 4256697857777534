puzzles = Aufgaben
puzzles-mistakes = Deine Fehler
puzzles-no-mistakes = Es warten keine. Lass eine deiner Partien bewerten, dann tauchen ihre schlimmsten Fehler hier auf.
puzzles-practise = Finde den besseren Zug
puzzles-due = { $due } von { $all } heute fällig
puzzles-mistakes-about = Jeder kommt nach einem Tag wieder, dann nach einer Woche. Löse ihn dreimal in Folge, und er ist weg.
puzzles-none-left = Es sind keine Fehler mehr zu üben.
puzzles-endgames = Reversi-Endspiele
puzzles-solve = Finde den Gewinnzug
puzzles-endgames-about = Jedes Mal ein neues Endspiel, exakt gelöst
puzzles-record = { $solved } gelöst · Rekord { $best } in Folge
puzzles-searching = Wird aufgebaut…
puzzles-empties = Leere Felder (mehr ist schwerer)

puzzles-ask-endgame = Nur ein Zug gewinnt gegen die beste Verteidigung. Finde ihn.
puzzles-ask-move = Hier lief die Partie schief. Finde einen besseren Zug.
puzzles-ask-double = Würdest du doppeln oder würfeln?
puzzles-ask-take = Du wurdest gedoppelt. Was antwortest du?
puzzles-streak = { $streak } in Folge
puzzles-right = Richtig!
puzzles-wrong = Leider nicht
puzzles-solution = Die Lösung
puzzles-best = Am besten: { $line }.
puzzles-wins-by = Das gewinnt mit { $discs } { $discs ->
        [one] Stein
       *[other] Steinen
    } Vorsprung.
puzzles-you-played = In der Partie: { $action }.
puzzles-skip = Auslassen
puzzles-next = Weiter
puzzles-openings = Backgammon-Eröffnungen
puzzles-opening-rolls = Eröffnungswürfe
puzzles-replies = Die Antworten
puzzles-openings-about = Jede, die dir begegnet, kommt wieder, wie deine Fehler.
puzzles-ask-line = Diese Zugfolge trainierst du. Welcher Zug kommt jetzt?
puzzles-your-line = Deine Zugfolge geht mit { $line } weiter.
puzzles-playable = Das ist spielbar, gesucht ist aber ein anderer Zug.
puzzles-drill = Zugfolge trainieren
puzzles-drill-as = Mit { $side }: { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
puzzles-drill-about = Jeder dieser Züge kommt unter „Aufgaben“ wieder, wie deine Fehler.
