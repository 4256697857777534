prompt-legal-square = Case jouable
status-no-move = { $side } n’a aucun coup
you-pass = Vous n’avez aucun coup légal : vous passez.
side-passes = { $side } n’a aucun coup légal et passe.
move-pass = passe
move-of-piece = { $square } { $piece }
move-resigns = abandonne
resign = Abandonner
resign-question = Abandonner cette partie pour { $side } ? { $other } gagnera.
keep-playing = Continuer

illegal-move = Ce coup n’est pas permis pour l’instant.
illegal-game-over = La partie est terminée.
illegal-occupied = Cette case est occupée.
illegal-touches-no-enemy = Un coup doit retourner un pion, et cette case n’en touche aucun qui puisse l’être.
illegal-line-not-closed = Rien ne serait retourné : aucune ligne partant de cette case n’aboutit à un pion qui la ferme.

side-plain = Lisse
side-ringed = Cerclé
colour-red = Rouge
colour-green = Vert
colour-blue = Bleu
colour-yellow = Jaune
a-disc-red = un pion rouge
a-disc-green = un pion vert
a-disc-blue = un pion bleu
a-disc-yellow = un pion jaune
piece-disc = Normal
piece-immutable = Immuable
piece-king = Roi
piece-plain = { $colour }, lisse
piece-ringed = { $colour }, cerclé

card-king = Cases libres : { $free }/{ $all }
card-kings-unplaced = Pose des rois
card-colour = { $colour } compte
card-colours = { $first } + { $second }
card-immutables = Immuables : { $left }
card-hand = { $colour } : { $left } en main
card-bonuses = Pions { $discs } · Bonus { $bonuses }

prompt-other-piece = Autre pièce
status-rolling = Le dé roule pour { $side }…
status-task = { $side } : { $task }
status-hint-piece = Indice : { $square } · { $piece }
status-stalling = Tours avant la fin, si aucun pion n’est posé : { $turns }
task-place-king = Posez votre roi près du centre
task-step-king = Déplacez votre roi
task-place = Posez { $disc }
task-slide = Faites glisser { $disc }
task-slide-to = Choisissez où il glisse
king-face-passes = { $side } a tiré le roi et passe son tour.

illegal-off-board = Cette case est hors du plateau.
illegal-ring = Personne ne joue sur le pourtour.
illegal-wall = Personne ne joue sur un mur.
illegal-not-in-this-game = Ce coup n’existe pas dans ce jeu.
illegal-no-immutable = Vous avez joué vos deux immuables.
illegal-none-in-hand = Vous n’avez plus cette couleur en main : { $colour }.
illegal-wrong-face = Posez le pion avec votre face visible.
illegal-other-face = Ici, seule l’autre face retourne quelque chose. Choisissez-la d’abord.
illegal-must-place = Le dé vous impose de poser { $disc }.
illegal-must-flip = Ce pion peut retourner quelque chose ailleurs : il doit donc le faire.
illegal-must-touch-disc = Rien ne peut être retourné : le pion doit être posé à côté d’un autre.
illegal-must-place-king = Posez d’abord votre roi.
illegal-king-beside-centre = Un roi commence à côté des quatre pions centraux.
illegal-must-step-king = Vous devez maintenant déplacer votre roi.
illegal-must-slide = Vous n’avez plus cette couleur en main : choisissez d’abord sur le plateau { $disc } qui puisse glisser.
illegal-not-neighbour = Un roi se déplace sur l’une des huit cases qui l’entourent.
illegal-not-orthogonal = Un pion glisse d’une case, et jamais en diagonale.
illegal-may-not-pass = Vous avez un coup : vous ne pouvez pas passer.
illegal-must-pass = Il n’y a aucun coup légal : il faut passer.
illegal-must-roll = Attendez le dé.
illegal-not-time-to-roll = Ce n’est pas le moment de lancer.

status-spoken = Dernier coup : { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Ouverture : { $name }
opening-name = { $key ->
    [perpendicular] Perpendiculaire
    [tiger] Tigre
    [leaders-tiger] Tigre de Leader
    [compoth] Comp’Oth
    [lightning-bolt] Éclair
    [cat] Chat
    [italian] Italienne
    [swallow] Hirondelle
    [horse] Cheval
    [flat] Rose plate
    [rotating-flat] Rose plate tournante
    [parallel] Parallèle
    [diagonal] Diagonale
    [semi-wing] Demi-aile
    [wing] Aile
    [buffalo] Buffle
    [hokuriku-buffalo] Buffle de Hokuriku
    [tanida-buffalo] Buffle de Tanida
    [maruoka-buffalo] Buffle de Maruoka
    [cow] Vache
    [sailboat] Voilier
    [aircraft] Avion
    [bat] Chauve-souris
    [chimney] Cheminée
    [rocket] Fusée
    [raccoon-dog] Tanuki
    [heath-chimney] Heath-Cheminée
    [heath-bat] Heath-Chauve-souris
    [snake] Serpent
    [x-square] Case X
   *[other] { $name }
}
