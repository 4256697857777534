medals-title = Medaillen
medals-summary = { $name }: { $won } von { $all }
medals-won = { $count ->
        [1] Neue Medaille: { $medal }
       *[other] { $count } neue Medaillen, darunter „{ $medal }“
    }

medal-first-steps = Erste Schritte
medal-first-steps-about = Schließe die erste Lektion ab.
medal-first-win = Erster Sieg
medal-first-win-about = Besiege den Computer auf beliebiger Stufe.
medal-strategist = Stratege
medal-strategist-about = Schließe die Lektion zur Strategie ab.
medal-corners = Vier Ecken
medal-corners-about = Gewinne mit allen vier Ecken.
medal-landslide = Kantersieg
medal-landslide-about = Gewinne mit mindestens 48 Steinen.
medal-streak = Guter Lauf
medal-streak-about = Gewinne fünf Partien in Folge.
medal-medium = Anwärter
medal-medium-about = Gewinne auf Stufe Mittel oder höher.
medal-unaided = Reine Vernunft
medal-unaided-about = Gewinne auf Stufe Schwer oder Meister, ohne Rücknahme und ohne Tipp.
medal-apprentice = Lehrling
medal-apprentice-about = Schließe die drei Lektionen zu Backgammon ab.
medal-home = Zuerst daheim
medal-home-about = Gewinne eine Partie gegen den Computer.
medal-gammon = Gammon!
medal-gammon-about = Gewinne ein Gammon oder Backgammon.
medal-cube = Hoher Einsatz
medal-cube-about = Gewinne eine Partie, in der ein Doppel angenommen wurde.
medal-match = Langer Atem
medal-match-about = Gewinne ein Match bis 5 Punkte oder mehr.
medal-no-luck = Mehr als Glück
medal-explorer = Entdecker
medal-explorer-about = Schließe die Lektion jeder Variante ab.
medal-variant-about = Gewinne drei Partien { $game }.
medal-balance = Balance
medal-grey = Graue Zellen
medal-steadfast = Standhaft
medal-treasure = Schatzjäger
medal-orbit = Im Orbit
medal-colours = Farbe bekennen
medal-faces = Beide Seiten
medal-siege = Belagerung
