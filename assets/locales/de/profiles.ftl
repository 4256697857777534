profile-players = Spieler
profile-guest = Gast
profile-summary = { $points } { $points ->
        [1] Punkt
       *[other] Punkte
    } · { $games } { $games ->
        [1] Partie
       *[other] Partien
    }
profile-new = Neuer Spieler
profile-rename = Umbenennen
profile-name = Name
profile-name-taken = So heißt schon ein anderer Spieler.
profile-save = Speichern
profile-delete = Löschen
profile-delete-question = { $name } mit allen Punkten, Medaillen und Lektionen löschen? Das lässt sich nicht rückgängig machen. Die Partien bleiben im Archiv.
profile-keep = Behalten

profile-export = Export
profile-exported = Das Profil wurde exportiert.
profile-import = Import
profile-imported = { $name } wurde importiert.
profile-imported-as = Hier heißt schon ein Spieler { $taken }, daher heißt dieser jetzt { $name }.
profile-merged = { $name } war schon da, und nichts wurde ersetzt. Neue Partien: { $games }.
profile-file-newer = { $file } stammt aus einer neueren Version von Tabuleiro. Aktualisiere das Spiel für den Import.
profile-file-damaged = { $file } ist beschädigt und wurde nicht importiert. { $reason }
profile-file-name = { $file } wurde nicht importiert: Der Name ist länger als { $most } Zeichen.
profile-file-id = { $file } wurde nicht importiert: Eine gültige ID fehlt.

points-title = Punkte
points-formula = Eine beendete Partie gegen den Computer bringt Denkpunkte: Stufe × Ergebnis × was nach Hilfen übrig bleibt, gerundet.
points-result = Ergebnis
points-win = Sieg
points-draw = Remis
points-loss = Niederlage
points-gave-up = Aufgegeben
points-help = Hilfe
points-help-about = Jede Rücknahme und jeder Tipp kostet { $cost } %.
points-counting = Was zählt
points-counting-about = Eine Partie zählt einmal, mit ihrem ersten Ausgang, wenn du sie von Anfang an gespielt hast. Im Backgammon zählt jede Partie eines Matchs für sich.
points-small-print = Eine Stärke ab 50 zählt als Mittel, ab 85 als Schwer und 100 als Meister. Eine eigene Karte muss die Grenzen von Mapello einhalten, und die Partie muss 30 Züge dauern.
points-count = { $points } { $points ->
        [1] Punkt
       *[other] Punkte
    }
points-earned = Denkpunkte: +{ $points }
points-counted = Schon gezählt: { $points }
points-setback = Die ersten Partien verliert jeder, und aus jeder lernt man etwas.
points-working = { $level } { $stake } × { $result } { $share } %{ $helps ->
        [0] {""}
       *[other] {" "}× Hilfe { $kept } %
    }
points-practice = Eine Übungspartie: Sie bringt keine Punkte.

ranking-title = Ranglisten
ranking-game = Spiel
ranking-empty = In diesem Spiel hat noch niemand eine Partie gegen den Computer beendet.
ranking-results = Siege { $wins } · Remis { $draws } · Niederlagen { $losses }
ranking-streaks = Siege in Folge { $streak } · Rekord { $best }
