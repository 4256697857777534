medals-title = Médailles
medals-summary = { $name } : { $won } sur { $all }
medals-won = { $count ->
        [1] Nouvelle médaille : { $medal }
       *[other] { $count } nouvelles médailles, dont { $medal }
    }

medal-first-steps = Premiers pas
medal-first-steps-about = Terminez la première leçon.
medal-first-win = Première victoire
medal-first-win-about = Battez l’ordinateur, à n’importe quel niveau.
medal-strategist = Stratège
medal-strategist-about = Terminez la leçon de stratégie.
medal-corners = Quatre coins
medal-corners-about = Gagnez avec les quatre coins.
medal-landslide = Raz-de-marée
medal-landslide-about = Gagnez avec 48 pions ou plus.
medal-streak = En série
medal-streak-about = Gagnez cinq parties de suite.
medal-medium = Challenger
medal-medium-about = Battez le niveau Moyen ou un niveau supérieur.
medal-unaided = Raison pure
medal-unaided-about = Battez Difficile ou Maître sans coup annulé ni indice.
medal-apprentice = Apprenti
medal-apprentice-about = Terminez les trois leçons de backgammon.
medal-home = Premier sorti
medal-home-about = Gagnez une partie contre l’ordinateur.
medal-gammon = Gammon !
medal-gammon-about = Gagnez un gammon ou un backgammon.
medal-cube = Gros enjeu
medal-cube-about = Gagnez une partie où le videau a été pris.
medal-match = Tenir la distance
medal-match-about = Gagnez un match en 5 points ou plus.
medal-no-luck = Pas un hasard
medal-explorer = Explorateur
medal-explorer-about = Terminez la leçon de chaque variante.
medal-variant-about = { $game } : gagnez trois parties.
medal-balance = Équilibre
medal-grey = Matière grise
medal-steadfast = Inflexible
medal-treasure = Chasse au trésor
medal-orbit = En orbite
medal-colours = Haut en couleur
medal-faces = Pile et face
medal-siege = Siège
