study = Training
study-board = Analysebrett

coach-analysis = Analyse
coach-more = Mehr
coach-edit = Ändern
coach-score = Stand
coach-depth = Tiefe
coach-effort = { $step ->
        [0] Grob
        [1] Schnell
        [2] Normal
       *[3] Tief
    }
coach-plies = { $plies }-Ply
coach-searched = Tiefe { $depth }
coach-booked = Buch
coach-proven = bewiesen
coach-legend-chances = % Sieg, Gammon, Backgammon – ebenso Verlust
coach-legend-match = % Sieg, Gammon, Backgammon – Verlust · Match
coach-roll-out = Rollout
coach-rolled = Je { $games } von { $all } Partien · ± gilt zu 95 %

cube-verdict = Am besten: { $verdict }
cube-rolled = Rollout: { $verdict }
cube-no-double-take = Kein Doppel, annehmen
cube-no-double-beaver = Kein Doppel, Beaver
cube-double-take = Doppel, annehmen
cube-double-beaver = Doppel, Beaver
cube-double-pass = Doppel, passen
cube-too-good-take = Zu gut, annehmen
cube-too-good-pass = Zu gut, passen
cube-scores = Andere Spielstände
cube-scores-short = Tabelle
cube-scores-about = Die noch fehlenden Punkte: links für den, der doppelt, oben für seinen Gegner.
cube-scores-legend = KD kein Doppel · D/A Doppel, annehmen · D/P Doppel, passen · ZG zu gut. Wähle einen Stand, um ihn zu analysieren.
cube-short-none = KD
cube-short-take = D/A
cube-short-pass = D/P
cube-short-too-good = ZG
cube-at-score = Noch { $own } gegen { $other }: { $verdict }
cube-for-money = Moneygame: { $verdict }

progress = Fortschritt
progress-about = Deine Fehlerquote, und was dich am meisten kostet
progress-empty = Lass eine deiner Partien bewerten, dann wird sie hier gezählt. Eine Partie von anderswo zählt, sobald du sie mit deiner Seite ins Archiv gelegt hast.
progress-checkers = Züge
progress-cube = Doppler
progress-opening = Eröffnung
progress-middle = Mitte
progress-ending = Endspiel
progress-legend-discs = Steinverlust je Zug; weniger ist besser. Jeder Punkt umfasst bis zu { $window } Partien; bewertet: { $games }.
progress-legend-rating = Performance (PR); weniger ist besser. Jeder Punkt umfasst bis zu { $window } Partien; bewertet: { $games }.
progress-costs = Was dich zuletzt am meisten gekostet hat
progress-practise = Üben: { $topic }
progress-cost-discs = { $count } Fehler · { $cost } Steine
progress-cost-equity = { $count } Fehler · { $cost } Equity
topic-corners = Ecken
topic-mobility = Mobilität
topic-frontier = Front und Wände
topic-access = wichtige Felder
topic-edges = Ränder
topic-ending = Parität und stabile Steine
topic-goal = das Spielziel
topic-safety = Sicherheit
topic-attack = Schlagen
topic-points = Punkte und Primes
topic-back = hintere Steine
topic-shape = Builder und Timing
topic-gammons = Gammons
topic-race = das Rennen
topic-doubles = Doppeln
topic-takes = annehmen oder passen
topic-other = andere Fehler

openings = Eröffnungen
openings-explorer = Eröffnungsbaum
openings-about = Die Reversi-Eröffnungen, und wer sie gespielt hat
openings-book = Buch { $value }
openings-in-bases = DB { $games }
openings-in-mine = Meine { $games }
openings-unplayed = In keiner deiner Partien oder Datenbanken
openings-games = Partien mit diesem Zug
openings-games-with = Partien mit { $square }: { $counts }
openings-filter = Filter
bases = Datenbanken
bases-about = Öffnest du eine Datei mit mindestens { $games } Reversi-Partien, wird sie für den Eröffnungsbaum aufbewahrt.
bases-open = Datenbank öffnen
bases-indexing = Aufnahme in den Eröffnungsbaum: { $percent } %
bases-failed = { $file } konnte nicht vollständig in den Eröffnungsbaum aufgenommen werden: { $reason }
bases-forget = Entfernen
bases-forget-question = Die Partien aus { $file } aus dem Eröffnungsbaum entfernen? Die Datei selbst bleibt unverändert.
