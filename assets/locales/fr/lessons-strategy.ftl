lesson-greed-sweep-ask = Blanc n’a aucun coup et passe. Prenez un autre coin.

lesson-strategy = Stratégie du Reversi
lesson-strategy-about = Quatre idées pour gagner

lesson-beside = À côté d’un coin
lesson-beside-ask = La case voisine d’un coin vide en diagonale est la plus dangereuse de toutes. Vous avez quatre coups, dont un donne un coin. Jouez un coup sûr.
lesson-beside-wrong = C’est g2 qui retournait le plus de pions, mais Blanc n’attendait que ce pont : la diagonale menait droit en h1.
lesson-beside-right = C’est sûr. Un pion en g2 aurait permis à Blanc d’encadrer sur la diagonale et de prendre h1. Ces quatre cases s’appellent les cases X.
lesson-beside-edge-ask = Les deux cases de bord voisines d’un coin sont risquées aussi. Là encore, l’un de vos coups perd aussitôt un coin. Évitez-le.
lesson-beside-edge-wrong = Votre pion b1 était entre le coin et le pion blanc c1 : Blanc l’a encadré depuis a1.
lesson-beside-edge-right = Bien : b1 aurait été encadré depuis a1. Avant de jouer à côté d’un coin vide, vérifiez le bord et la diagonale.

lesson-edges = Les bords
lesson-edges-ask = Un pion de bord ne peut être encadré que le long de ce bord. Jouez sur le bord droit, là où Blanc ne peut pas vous reprendre aussitôt.
lesson-edges-right = Il ne touche aucun pion blanc du bord : Blanc ne peut pas l’encadrer pour l’instant. En h5, il était aussitôt perdu.
lesson-edges-wrong = Vous avez joué contre le pion blanc h4, avec une case vide derrière vous, et Blanc a fermé la ligne.
lesson-edges-other = C’est légal, mais ce n’est pas sur le bord. Choisissez entre les deux cases marquées.
lesson-edges-wedge-ask = Entre deux pions adverses, c’est différent : il ne reste aucune case d’où vous encadrer. Blanc a laissé un tel trou. Insérez-y un pion.
lesson-edges-wedge-beside = Ce pion était à côté d’un blanc, pas entre deux : Blanc l’a retourné. Regardez plus haut sur le bord.
lesson-edges-wedge-wrong = Le trou reste ouvert. Regardez entre les deux pions blancs du bord.
lesson-edges-prize-ask = Blanc n’a rien pu contre l’insertion. Appuyez-vous maintenant sur ce pion pour fermer une ligne et toucher votre récompense.
lesson-edges-prize-right = L’insertion vous a valu le coin. Surveillez aussi vos bords : un trou d’une case appelle une insertion.
lesson-edges-prize-wrong = Il y a mieux. Le pion blanc h2 est entre votre pion inséré et le coin.

lesson-mobility = La mobilité
lesson-mobility-ask = Les bons joueurs comptent les coups, pas les pions : qui manque de coups doit en jouer de mauvais. Trouvez le coup qui n’en laisse que deux à Blanc.
lesson-mobility-right = Blanc n’a que { $replies } coups ; tout autre choix lui en laissait cinq. Vous avez pris le pion blanc qui servait à encadrer le plus de noirs.
lesson-mobility-wrong = Cela laisse { $replies } coups à Blanc. Plusieurs s’appuient sur son pion d5 : prenez-le.
lesson-mobility-squeeze-ask = Blanc a un mur de pions et presque plus de coups. Ne percez pas ce mur : trouvez de votre côté un coup tranquille qui ne lui en laisse qu’un.
lesson-mobility-squeeze-wrong = Blanc a maintenant de nouveaux pions à encadrer, et { $replies } coups. Restez sous le mur et retournez le moins possible.
lesson-mobility-prize-ask = Blanc n’a pas le droit de passer, et son seul coup était b8, à côté d’un coin. Punissez-le.
lesson-mobility-prize-right = Voilà comment gagner les coins contre de bons joueurs : ôtez-leur les coups sûrs jusqu’à ce qu’il n’en reste que de mauvais.
lesson-mobility-prize-wrong = Le pion blanc b8 est entre votre pion c8 et le coin.

lesson-greed = Prendre peu
lesson-greed-ask = En début de partie, chaque pion retourné est une cible de plus pour Blanc, et une de moins pour vous. Sur vos quatre coups, le plus gourmand est le pire. Choisissez.
lesson-greed-wrong = Vous en avez retourné { $flips }, et peu de pions blancs restent à votre portée. Après une réponse tranquille, vous n’avez plus que deux coups.
lesson-greed-right = Bien : seulement { $flips } { $flips ->
        [one] pion
       *[other] pions
    }. En retourner quatre avec d1 ne vous laissait que deux coups après la réponse de Blanc.
lesson-greed-proof-ask = Vous en doutez ? Ici, Blanc le gourmand mène par 59 pions à 1, à quatre cases de la fin. À vous de jouer.
lesson-greed-proof-right = De 1 contre 59, vous gagnez { $own } à { $other }. Un pion qui peut encore être retourné n’est qu’un prêt.
