lesson-basics = Le Reversi en six étapes
lesson-basics-about = Toutes les règles, en cinq minutes

lesson-flank = Encadrer et retourner
lesson-flank-ask = Vous jouez Noir. Posez un pion sur une case marquée : un pion blanc sera pris entre lui et un autre pion noir.
lesson-flank-right = Le pion pris s’est retourné : il est à vous. Cela s’appelle encadrer, et chaque coup le fait.
lesson-flank-illegal = Rien ne serait pris ici. Cherchez une ligne droite : votre nouveau pion, un pion blanc, un pion noir.
lesson-flank-row-ask = Une ligne peut avoir n’importe quelle longueur. Retournez d’un coup les quatre pions blancs de la rangée 4.
lesson-flank-row-right = Les quatre étaient entre b4 et votre nouveau pion : tous se sont retournés.
lesson-flank-row-wrong = C’est légal, mais ce coup traverse la rangée au lieu de la suivre. Votre pion b4 en tient un bout : jouez à l’autre.

lesson-must = Un coup doit retourner
lesson-must-ask = Vous ne pouvez jouer que là où vous retournez un pion. Une seule des trois cases marquées est jouable. Laquelle ? Essayez aussi les autres.
lesson-must-right = Oui : des pions blancs sans interruption, et un noir au bout. La rangée 2 est interrompue, et la rangée 4 reste ouverte.
lesson-must-gap = La case c2 est vide. Les pions blancs doivent aller jusqu’à votre pion, sans case vide entre eux.
lesson-must-own-side = Vos deux pions seraient du même côté. Les blancs doivent être entre eux, et f2 est vide.
lesson-must-open = Cette ligne reste ouverte : elle atteint le bord sans rencontrer de pion noir. Le bord ne ferme pas une ligne.

lesson-directions = Plusieurs directions à la fois
lesson-directions-ask = Les lignes sont horizontales, verticales ou diagonales, et un coup retourne toutes celles qu’il ferme. Trouvez la case qui en ferme trois.
lesson-directions-right = Une rangée, une colonne et une diagonale à la fois. Notez que e3 est resté blanc, bien qu’il soit entre des pions noirs : seul le pion posé encadre.
lesson-directions-long = Trois pions, mais sur une seule ligne. Cherchez la case où se croisent les lignes venant de b2, d2 et g4.
lesson-directions-wrong = Ce coup ne ferme qu’une ligne. Cherchez la case où se croisent les lignes venant de b2, d2 et g4.

lesson-passing = Passer
lesson-passing-ask = Un joueur qui ne peut rien retourner passe. L’un de vos deux coups ne laisse rien à retourner à Blanc. Trouvez-le.
lesson-passing-wrong = Blanc peut encore encadrer vos pions : il ne passe donc pas. Essayez l’autre case.
lesson-passing-again-ask = Blanc n’avait aucun coup légal et a passé. C’est donc encore à vous : jouez le coup de votre choix.
lesson-passing-again-right = Deux coups de suite. Passer coûte un tour, pas la partie.
lesson-passing-forced-ask = On ne passe jamais par choix. Ici, vous n’avez qu’un coup légal : il faut le jouer, qu’il vous plaise ou non.
lesson-passing-forced-right = Blanc a répondu en a8, et c’est vous qui ne pouviez plus rien retourner. Dans ce cas, la table passe pour vous.

lesson-corners = Les coins
lesson-corners-ask = La plupart des pions changent souvent de couleur. Mais l’un de vos coups pose un pion qui ne sera jamais retourné. Jouez-le.
lesson-corners-right = Aucune ligne ne traverse un coin : rien ne peut donc l’encadrer. Ce pion est définitif, à vous jusqu’à la fin.
lesson-corners-edge = Un pion de bord est plus sûr, mais peut être encadré le long du bord. Et Blanc peut maintenant prendre la meilleure case, h8.
lesson-corners-wrong = Ce pion a des cases de chaque côté : il pourra être encadré. Quelles cases ne sont jamais entre deux autres ?
lesson-corners-grow-ask = Les pions reliés à votre coin le long d’un bord sont définitifs eux aussi. Vous tenez a1 : rendez trois autres pions définitifs en un coup.
lesson-corners-grow-right = Ces quatre pions ne seront jamais retournés. Voilà pourquoi les coins font gagner : les pions définitifs s’étendent à partir d’eux.
lesson-corners-grow-wrong = Loin du bord, les pions peuvent être repris. Suivez le bord du haut, à partir de votre coin.

lesson-count = La fin et le décompte
lesson-count-early-ask = La partie finit quand aucun camp ne peut jouer, même s’il reste des cases. Terminez celle-ci : retournez tous les pions blancs.
lesson-count-early-right = Sans pion blanc, personne ne peut plus rien encadrer. Vous gagnez { $own } à { $other }.
lesson-count-early-wrong = Blanc a encore des pions : la partie continuerait. Trouvez la case d’où vous les encadrez tous.
lesson-count-ask = D’ordinaire, le plateau se remplit. Qui a le plus de pions gagne ; à égalité, c’est nulle. L’une des deux dernières cases est pour vous, l’autre pour Blanc. Choisissez bien.
lesson-count-right = Vous gagnez { $own } à { $other }. L’autre case retournait d’abord plus de pions, mais seul le décompte final importe.
lesson-count-wrong = Vous en avez retourné { $flips }, mais Blanc a eu le dernier mot, et vous perdez { $own } à { $other }. Comptez aussi la réponse.
