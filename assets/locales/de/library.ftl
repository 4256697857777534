library = Archiv
library-empty = Jede Partie, die du spielst, wird hier aufbewahrt: zum Nachspielen, Fortsetzen oder Teilen.
library-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
library-count-filtered = { $count } von { $all }
library-count-faulty = { $count } gelesen, { $faults } defekt
library-versus = { $first } – { $second }
library-computer = Computer ({ $level })
library-player = Spieler
library-unreadable = Beschädigt oder aus einer neueren Version. Die Datei bleibt unverändert.
library-first-page = Erste Seite
library-previous-page = Vorige Seite
library-next-page = Nächste Seite
library-last-page = Letzte Seite

library-just-now = gerade eben
library-minutes-ago = vor { $count } Min.
library-hours-ago = vor { $count } Std.
library-days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
library-date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

library-filter = Filter
library-any = Alle
library-game = Spiel
library-stored-game = Archivpartie
library-result = Ergebnis
library-won = Gewonnen
library-lost = Verloren
library-first-won = Sieg Spieler 1
library-second-won = Sieg Spieler 2
library-drawn = Remis
library-unfinished = Offen
library-faulty = Defekt
library-by-strength = Nach Stärke
library-names = Spieler oder Turnier
library-clear-filter = Leeren
library-show = { $count } zeigen

library-replay = Nachspielen
library-delete = Löschen
library-delete-title = Partie löschen?
library-delete-question = Sie lässt sich nicht wiederherstellen.
library-keep = Behalten
library-add = Ins Archiv legen
library-add-question = Welche Seite war deine?
library-add-neither = Keine
library-add-about = Eine eigene Partie zählt für deinen Fortschritt, sobald sie bewertet ist. Punkte bringt sie nicht.
library-added = Die Partie ist im Archiv.

library-earlier = Zurück
library-later = Weiter
library-pause = Pause
library-list = Partien
library-side-line = Abspiel: { $action }
library-about = Details
library-event = Turnier
library-site = Ort
library-day = Datum
library-match-games = Partien des Matchs
library-side-lines = Abspiele
library-fork = Zug { $number }: { $action }
library-remarks = Kommentare

library-resume = Partie fortsetzen
library-play-on = Ab hier spielen
library-your-side = Du spielst
library-near-side = Vordere Seite
library-far-side = Hintere Seite
library-play-on-about = Damit beginnt eine neue Partie, die ins Archiv kommt und keine Punkte bringt.
