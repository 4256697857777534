choose-a-game = Choisir un jeu
change-game = Changer de jeu

about-reversi = Encadrez des pions pour les retourner. Qui en a le plus gagne.
about-backgammon = Une course à deux dés, où un pion isolé peut être renvoyé au départ.
about-yin-yang = Quatre pions fixes prennent la couleur qui vous arrange.
about-desdemona = Un pion encadré devient d’abord gris : il faut le retourner deux fois.
about-immutables = Chaque joueur a deux pions qui ne changent jamais de couleur.
about-mapello = Murs, bonus et jokers font de chaque plateau un nouveau jeu.
about-black-hole = Des murs coupent les lignes et créent de nouveaux coins.
about-campana = Quatre couleurs sur un plateau plus grand, et une seule compte.
about-dominio = Vous posez une couleur, face au choix, mais c’est la face qui compte.
about-acoso = Un dé choisit votre couleur. Encerclez le roi adverse pour gagner.

inventor-reversi = Lewis Waterman ou John Mollett, années 1880
inventor-backgammon = Traditionnel
inventor-yin-yang = Issu de Zillions of Games
inventor-desdemona = João Pedro Neto, 2000
inventor-immutables = Daniel Olivares, 1993
inventor-mapello = Simon M. Lucas et Néstor Romeral Andrés, 2012
inventor-black-hole = Inventeur inconnu
inventor-campana = Agustín Fonseca, 1985
inventor-dominio = Agustín Fonseca, 1985
inventor-acoso = Agustín Fonseca, 1985

who-starts-campana = Qui commence joue les faces lisses.
who-starts-dominio = Qui commence pose les rouges et compte les faces lisses.
who-starts-acoso = Qui commence a le roi violet et les faces lisses.

options-campana = Ce qui compte
option-campana = Rouge
explain-campana = Seuls comptent les pions rouges qui montrent votre face.
options-dominio = Lignes selon
option-valued = { $option } : { $value }
option-dominio = Les deux
explain-dominio = Une ligne est fermée par un pion de même couleur et de même face que le pion posé.

option-tournament = Score de tournoi
explain-tournament = Les cases vides vont au vainqueur ; en cas de nulle, elles sont partagées.
option-green = Vert
explain-green = Seuls comptent les pions verts qui montrent votre face.
option-blue = Bleu
explain-blue = Seuls comptent les pions bleus qui montrent votre face.
option-yellow = Jaune
explain-yellow = Seuls comptent les pions jaunes qui montrent votre face.
option-either-face = Face au choix
explain-either-face = Vous pouvez poser un pion sur l’une ou l’autre face. Il encadre pour la face qu’il montre.
option-pairs = Équipes
explain-pairs = Quatre joueurs se relaient : 1 et 3 ont la face lisse, 2 et 4 la face cerclée.
option-by-face = Face
explain-by-face = Tout pion de même face ferme une ligne, quelle que soit sa couleur.
option-by-colour = Couleur
explain-by-colour = Une ligne est faite de pions de l’autre couleur et fermée par la vôtre. Chacun se retourne, quelle que soit sa face.
option-restless = Rois agités
explain-restless = Votre roi se déplace aussi après chaque couleur tirée. Tirer le roi fait passer le tour.
option-orthogonal = Capture orthogonale
explain-orthogonal = Seules comptent les quatre cases contiguës au roi, pas les diagonales.
