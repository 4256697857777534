study = Étude
study-board = Plateau d’analyse

coach-analysis = Analyse
coach-more = Plus
coach-edit = Modifier
coach-score = Score
coach-depth = Profondeur
coach-effort = { $step ->
        [0] Aperçu
        [1] Rapide
        [2] Normale
       *[3] Poussée
    }
coach-plies = { $plies }-ply
coach-searched = prof. { $depth }
coach-booked = théorie
coach-proven = prouvé
coach-legend-chances = % gain, gammon, backgammon – idem en perte
coach-legend-match = % gain, gammon, backgammon – perte · match
coach-roll-out = Rollout
coach-rolled = Parties par choix : { $games } sur { $all } · ± à 95 %

cube-verdict = Le meilleur : { $verdict }
cube-rolled = Rollout : { $verdict }
cube-no-double-take = Sans doubler, prendre
cube-no-double-beaver = Sans doubler, beaver
cube-double-take = Doubler, prendre
cube-double-beaver = Doubler, beaver
cube-double-pass = Doubler, passer
cube-too-good-take = Trop bon, prendre
cube-too-good-pass = Trop bon, passer
cube-scores = À d’autres scores
cube-scores-short = Tableau
cube-scores-about = Les points qui manquent : sur le côté, à celui qui double ; en haut, à l’adversaire.
cube-scores-legend = SD sans doubler · D/Pr doubler, prendre · D/Pa doubler, passer · TB trop bon pour doubler. Choisissez un score pour l’analyser.
cube-short-none = SD
cube-short-take = D/Pr
cube-short-pass = D/Pa
cube-short-too-good = TB
cube-at-score = Il manque { $own } contre { $other } : { $verdict }
cube-for-money = Money game : { $verdict }

progress = Progrès
progress-about = Votre taux d’erreur, et ce qui vous coûte le plus
progress-empty = Revoyez une de vos parties, et elle comptera ici. Une partie venue d’ailleurs compte une fois ajoutée à la bibliothèque avec votre camp.
progress-checkers = Jeu de pions
progress-cube = Videau
progress-opening = Ouverture
progress-middle = Milieu
progress-ending = Finale
progress-legend-discs = Pions perdus par coup ; plus c’est bas, mieux c’est. Chaque point couvre jusqu’à { $window } parties. Parties revues : { $games }.
progress-legend-rating = Performance (PR) ; plus c’est bas, mieux c’est. Chaque point couvre jusqu’à { $window } parties. Parties revues : { $games }.
progress-costs = Ce qui vous a le plus coûté récemment
progress-practise = Travailler : { $topic }
progress-cost-discs = { $count } { $count ->
        [one] erreur
       *[other] erreurs
    } · pions : { $cost }
progress-cost-equity = { $count } { $count ->
        [one] erreur
       *[other] erreurs
    } · { $cost } d’équité
topic-corners = coins
topic-mobility = mobilité
topic-frontier = frontière et murs
topic-access = cases clés
topic-edges = bords
topic-ending = parité et pions définitifs
topic-goal = but du jeu
topic-safety = sécurité
topic-attack = frappes
topic-points = cases et primes
topic-back = pions arrière
topic-shape = constructeurs et timing
topic-gammons = gammons
topic-race = course
topic-doubles = doubler
topic-takes = prendre ou passer
topic-other = autres erreurs

openings = Théorie
openings-explorer = Explorateur d’ouvertures
openings-about = Les ouvertures du Reversi, et qui les a jouées
openings-book = théorie { $value }
openings-in-bases = Bases { $games }
openings-in-mine = Moi { $games }
openings-unplayed = Absent de vos parties et de vos bases
openings-games = Parties avec ce coup
openings-games-with = Parties avec { $square } : { $counts }
openings-filter = Filtrer
bases = Bases
bases-about = Quand vous ouvrez un fichier d’au moins { $games } parties de Reversi, il est gardé pour l’explorateur d’ouvertures.
bases-open = Ouvrir une base
bases-indexing = Ajout à l’explorateur d’ouvertures : { $percent } %
bases-failed = Le fichier { $file } n’a pas pu être ajouté en entier à l’explorateur d’ouvertures : { $reason }
bases-forget = Retirer
bases-forget-question = Retirer de l’explorateur d’ouvertures les parties du fichier { $file } ? Le fichier lui-même reste tel quel.
