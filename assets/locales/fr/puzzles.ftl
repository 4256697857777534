puzzles = Problèmes
puzzles-mistakes = Vos propres erreurs
puzzles-no-mistakes = Aucune en attente. Revoyez une de vos parties, et ses pires erreurs reviendront ici.
puzzles-practise = Trouver un meilleur coup
puzzles-due = { $due } sur { $all } pour aujourd’hui
puzzles-mistakes-about = Chacune revient après un jour, puis après une semaine. Corrigez-la trois fois de suite, et elle disparaît.
puzzles-none-left = Il ne reste aucune erreur à travailler.
puzzles-endgames = Finales de Reversi
puzzles-solve = Trouver le seul gain
puzzles-endgames-about = Une finale inédite à chaque fois, résolue exactement
puzzles-record = Résolues : { $solved } · record de suite : { $best }
puzzles-searching = Préparation…
puzzles-empties = Cases vides (plus = plus dur)

puzzles-ask-endgame = Un seul coup gagne contre la meilleure défense. Trouvez-le.
puzzles-ask-move = La partie a mal tourné ici. Trouvez un meilleur coup.
puzzles-ask-double = Doubler ou lancer ?
puzzles-ask-take = On vous double. Que répondez-vous ?
puzzles-streak = { $streak } de suite
puzzles-right = Exact !
puzzles-wrong = Pas celui-ci
puzzles-solution = La solution
puzzles-best = Le meilleur : { $line }.
puzzles-wins-by = Ce coup gagne de { $discs } { $discs ->
        [one] pion
       *[other] pions
    }.
puzzles-you-played = Dans la partie : { $action }.
puzzles-skip = Sauter
puzzles-next = Suivant
puzzles-openings = Ouvertures au backgammon
puzzles-opening-rolls = Les jets d’ouverture
puzzles-replies = Les réponses
puzzles-openings-about = Chaque position rencontrée revient, comme vos erreurs.
puzzles-ask-line = Vous révisez cette suite. Quel est le coup suivant ?
puzzles-your-line = Votre suite continue par { $line }.
puzzles-playable = C’est jouable, mais un autre coup est attendu.
puzzles-drill = Réviser
puzzles-drill-as = Avec { $side } : { $count } { $count ->
        [one] coup
       *[other] coups
    }
puzzles-drill-about = Chacun de ces coups revient dans Problèmes, comme vos erreurs.
