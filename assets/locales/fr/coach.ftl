coach = Coach
coach-review = Revoir
coach-review-game = Revoir cette partie
coach-review-about = Chaque coup noté, et ce qui était mieux
coach-analyse = Analyser
coach-analyse-position = Analyser cette position
coach-analyse-about = La valeur de chaque coup, sur le plateau
coach-counts-as-hint = Votre partie reste en attente. Tant qu’elle n’est pas finie, chacun de ces choix compte comme un indice.
coach-your-game = Retour à la partie

coach-tutor = Tuteur : signaler mes gaffes
coach-tutor-warns = Vraiment ?
coach-take-back = Reprendre
coach-play-on = Continuer

coach-forced = Forcé
coach-best = Meilleur
coach-good = Bon
coach-inaccuracy = Imprécision
coach-mistake = Erreur
coach-blunder = Gaffe
coach-missed-double = Videau manqué
coach-no-double = Sans doubler
coach-played = { $side } : { $action }
coach-played-roll = { $side }, { $roll } : { $action }
coach-forced-about = Aucun autre choix.
coach-best-about = Le coach ne trouve rien de mieux.
coach-good-about = Ce coup ne coûte presque rien. Le meilleur : { $line }.
coach-better = Mieux : { $line }.
coach-line = { $first }, puis { $rest }
coach-turning-point = Un tournant.
coach-loses-exactly = Ce coup coûte exactement { $discs } { $discs ->
        [one] pion
       *[other] pions
    }.
coach-loses-about = Ce coup coûte environ { $discs } { $discs ->
        [one] pion
       *[other] pions
    }.
coach-loses-equity = Ce coup coûte { $equity } d’équité.
coach-lucky = Le jet était chanceux ({ $luck }).
coach-unlucky = Le jet était malchanceux ({ $luck }).

coach-ends-won = une victoire de { $discs }
coach-ends-drawn = une nulle
coach-ends-lost = une défaite de { $discs }
fact-result = En jeu parfait, c’est { $played }, et non { $best }.
fact-misses-win = Un autre coup gagne sur-le-champ.
fact-loses-at-once = Il perd sur-le-champ.
fact-gives-corner = Il donne le coin { $square }.
fact-misses-corner = Il néglige le coin { $square }.
fact-beside-corner = Il est voisin du coin vide { $square }.
fact-gives-bonus = Il donne le bonus en { $square }.
fact-misses-bonus = Il néglige le bonus en { $square }.
fact-misses-pass = Le meilleur coup fait passer l’adversaire.
fact-mobility = Il laisse { $own } { $own ->
        [one] coup
       *[other] coups
    } contre { $other } à l’adversaire ; le meilleur coup, { $best_own } contre { $best_other }.
fact-capture-risk = Après lui, { $played } { $played ->
        [one] face du dé fait
       *[other] faces du dé font
    } perdre la partie ; après le meilleur coup, { $best }.
fact-own-king = Il laisse au roi { $played } { $played ->
        [one] case sûre
       *[other] cases sûres
    } ; le meilleur coup, { $best }.
fact-enemy-king = Il laisse au roi adverse { $played } { $played ->
        [one] case sûre
       *[other] cases sûres
    } ; le meilleur coup, { $best }.
fact-shots = Il laisse { $played } { $played ->
        [one] jet
       *[other] jets
    } pour frapper ; le meilleur coup, { $best }.
fact-misses-hit = Il néglige de frapper sur la flèche { $point }.
fact-misses-point = Le meilleur coup fait la case { $point }.
fact-gives-up-point = Il lâche la case { $point }.
fact-bears-off = Pions sortis : { $played } ; avec le meilleur coup, { $best }.
fact-race = C’est une course pure, à { $own } pips contre { $other } pour l’adversaire. On double vers 8 % d’avance, et l’autre passe au-delà de 12 %.
fact-later = { $moves } { $moves ->
        [one] coup
       *[other] coups
    } plus tard : { $fact }
fact-frontier = Pions en frontière : { $played } ; avec le meilleur coup, { $best }.
fact-their-frontier = Pions adverses en frontière, sur lesquels jouer : seulement { $played } ; avec le meilleur coup, { $best }.
fact-wall = Il bâtit un mur de { $played } pions ; avec le meilleur coup, le plus long en compte { $best }.
fact-loud-flips = Il retourne { $played } { $played ->
        [one] pion
       *[other] pions
    } en frontière, alors que le meilleur coup est tranquille.
fact-their-moves = Coups sûrs pour l’adversaire : { $played } ; avec le meilleur coup, { $best }.
fact-own-moves = Coups disponibles : { $played } ; avec le meilleur coup, { $best }.
fact-odd-regions = Il cède la parité : l’adversaire peut jouer dans { $played } { $played ->
        [one] trou impair
       *[other] trous impairs
    } ; après le meilleur coup, { $best }.
fact-stable = Pions définitifs : { $played } ; avec le meilleur coup, { $best }.
fact-their-stable = Pions définitifs adverses : { $played } ; avec le meilleur coup, { $best }.
fact-scoring = Pions qui comptent : { $played } ; avec le meilleur coup, { $best }.
fact-reserve = Il dépense une pièce qu’il vaut mieux garder. Le meilleur coup en garde { $best }.
fact-corner-falls = Le coin { $square } tombe { $moves } { $moves ->
        [one] coup
       *[other] coups
    } plus tard.
fact-corner-comes = Le meilleur coup gagne le coin { $square }, { $moves } { $moves ->
        [one] coup
       *[other] coups
    } plus tard.
fact-gives-access = Il donne à l’adversaire l’accès en { $square }, sa meilleure réponse.
fact-leaves-square = Il laisse { $square } à l’adversaire, qui convoite aussi cette case.
fact-loses-access = Il ne donne pas d’accès en { $square }, la suite du meilleur coup.
fact-edge-tempo = Sur le bord, { $square } gagne un temps : l’adversaire n’obtient aucun nouveau coup.
fact-wedge = Il laisse l’adversaire s’insérer en { $square }.
fact-unbalanced-edge = Il laisse un bord déséquilibré près du coin { $square }, qui est ensuite perdu.
fact-beside-corner-on-edge = Il est sur le bord, à côté du coin vide { $square }.
fact-spends-spare-move = L’adversaire ne peut pas jouer près de la case { $square } : ce coup pouvait attendre.
fact-prime = Cases consécutives : { $played } ; le meilleur coup fait une prime de { $best }.
fact-builders = Flèches portant un constructeur : { $played } ; avec le meilleur coup, { $best }.
fact-zone = Pions sur les flèches 3 à 11, pour construire et attaquer : { $played } ; avec le meilleur coup, { $best }.
fact-back-checkers = Pions arrière encore à dégager : { $played } ; avec le meilleur coup, { $best }.
fact-deep-checkers = Pions tout au fond : { $played } ; le meilleur coup avance et en laisse { $best }.
fact-buried = Pions enterrés sur les flèches basses : { $played } ; avec le meilleur coup, { $best }.
fact-stacked = Pions empilés inutilement : { $played } ; avec le meilleur coup, { $best }.
fact-anchoring-rolls = Jets qui donnent une ancre à l’adversaire : { $played } ; avec le meilleur coup, { $best }.
fact-pointing-rolls = Jets qui donnent une bonne case à l’adversaire : { $played } ; avec le meilleur coup, { $best }.
fact-blocked-rolls = Jets adverses bloqués : { $played } ; avec le meilleur coup, { $best }.
fact-breaking-rolls = Le timing manque : au prochain tour, { $played } { $played ->
        [one] jet casse une case ou enterre
       *[other] jets cassent une case ou enterrent
    } un pion ; après le meilleur coup, { $best }.
fact-pips-hit = Pips que la frappe coûte à l’adversaire : { $played } ; avec le meilleur coup, { $best }.
fact-crossovers = Changements de jan restants jusqu’au jan intérieur : { $played } ; avec le meilleur coup, { $best }.
fact-gaps = Flèches vides dans le jan intérieur : { $played } ; avec le meilleur coup, { $best }.
fact-anchor = Le meilleur coup fait une ancre sur la flèche { $point }.
fact-gives-up-anchor = Il lâche l’ancre de la flèche { $point }.
fact-duplication = Le meilleur coup duplique les { $number } adverses : { $best } { $best ->
        [one] jet
       *[other] jets
    } pour frapper, contre { $played }.
fact-keeps-contact = Il garde le contact malgré l’avance dans la course, à { $own } pips contre { $other }.
fact-breaks-contact = Il se contente d’une course, à { $own } pips contre { $other } et avec l’adversaire au trait.
fact-sells-gammons = Il gagne { $wins } % de parties en plus, mais perd { $gammons } % au bilan des gammons.
fact-buys-gammons = Il améliore de { $gammons } % le bilan des gammons, mais gagne { $wins } % de parties en moins.
fact-take-point = Le camp doublé gagne à { $wins } %. Son point de prise, gammons compris, est ici de { $needs } %.
fact-threats = Les deux prochains jets font perdre le marché dans { $share } % des cas : l’adversaire passerait alors.
fact-too-good = La position est trop bonne pour doubler : { $gammons } % des parties sont des gammons.
fact-free-double = À ce score, doubler ne coûte rien : l’enjeu actuel suffit déjà à l’adversaire.

coach-graph = Courbe de l’avantage
coach-next-error = Erreurs
coach-values = Valeurs
coach-cancel = Arrêter
coach-progress = Partie revue à { $percent } %
coach-summary = Bilan
coach-reviewing = En cours…
coach-reviewing-about = En attendant, parcourez les premiers coups : choisissez-en un sur la courbe.
coach-stopped = Non revu
coach-stopped-about = La revue s’est arrêtée avant ce coup. Vous pouvez la relancer depuis le bilan.
coach-game-over = La fin de la partie
coach-nothing-to-judge = Rien à noter ici
coach-pick-a-move = Choisissez un moment sur la courbe, ou allez d’une erreur à l’autre.
coach-side-line = Une variante
coach-side-line-about = Essayez n’importe quel coup, pour les deux camps.
coach-main-line = Retour aux coups joués

coach-partial = Ces chiffres couvrent les premiers { $percent } % de la partie.
coach-review-rest = Revoir le reste
coach-rating = Performance (PR)
coach-discs-lost = Pions perdus
coach-equity-lost = Équité perdue
coach-luck = Chance
coach-decisions = Décisions
coach-inaccuracies = Imprécisions ?!
coach-mistakes = Erreurs ?
coach-blunders = Gaffes ??
coach-missed-doubles = Videaux manqués
coach-legend-discs = Un coup perd les pions que le meilleur coup aurait ajoutés au score final.
coach-legend-equity = L’équité est le résultat attendu : 1 pour une victoire sûre, −1 pour une défaite sûre. La chance est ce qu’a donné le dé, indépendamment du jeu.
coach-legend-rating = Le PR ne mesure que la qualité du jeu : 0 est parfait, et plus il est bas, mieux c’est. L’équité est le résultat attendu, une victoire simple valant 1. La chance est l’équité donnée par les dés.
coach-turning-points = Tournants
coach-collected = Travailler { $count ->
        [one] votre erreur
       *[other] { $count } de vos erreurs
    }
coach-practise-side = Travailler les erreurs : { $side }
coach-go-through = Parcourir la partie
coach-step-through = Parcourir la meilleure suite
coach-export = Enregistrer avec commentaires ({ $format })
coach-turn = Partie { $game }, coup { $turn }.

coach-valuing = Évaluation des coups…
coach-no-choice = Il n’y a rien à choisir ici
coach-all-moves-about = Ce que vaut chaque coup pour le camp qui le joue, et son écart avec le meilleur.
