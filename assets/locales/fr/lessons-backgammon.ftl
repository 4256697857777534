lesson-bg-moving = Backgammon : avancer
lesson-bg-moving-about = Sens de jeu, dés et doubles

lesson-direction = Sens de jeu et départ
lesson-direction-ask = Vos 15 pions partent de 24, 13, 8 et 6, et descendent vers votre jan intérieur, de 6 à 1. Avec ce 6-5, menez un pion de 24 à 18 puis à 13, et appuyez sur Valider.
lesson-direction-right = Onze flèches de gagnées vers votre jan intérieur, marqué ici. L’adversaire court en sens inverse. Le premier à y amener ses 15 pions et à les sortir gagne.
lesson-direction-wrong = C’est légal aussi. Mais cette fois, jouez les deux dés avec un seul pion : de 24, la flèche la plus éloignée, à 18 puis à 13.

lesson-moving = Un déplacement par dé
lesson-moving-ask = Au départ, chacun lance un dé, et le plus fort joue les deux. Chaque dé est un déplacement, pour un pion ou deux. Avec ce 3-1, réunissez deux pions sur votre flèche 5.
lesson-moving-right = Deux pions réunis sont à l’abri : ils font une case, qui est à vous. C’est la meilleure façon de jouer un 3-1 d’ouverture.
lesson-moving-one = Un seul pion a joué les deux dés, et le voilà isolé en 4. Jouez le 3 avec un pion en 8, et le 1 avec un pion en 6.
lesson-moving-wrong = Comptez à partir de la flèche 5 : lequel de vos pions en est à 3 flèches, et lequel à 1 ?

lesson-doubles = Doubles
lesson-doubles-ask = Deux dés égaux se jouent quatre fois. Avec vos quatre 6, mettez deux pions sur chaque flèche marquée.
lesson-doubles-right = Quatre déplacements, 24 flèches gagnées et aucun pion isolé.
lesson-doubles-wrong = Les quatre 6 sont joués, mais pas vers les marques. Menez deux pions de 24 à 18, et deux de 13 à 7.

lesson-bg-contact = Backgammon : la lutte
lesson-bg-contact-about = Bloquer, frapper et rentrer

lesson-blocks = Bloquer
lesson-blocks-ask = Vous ne pouvez pas vous poser sur deux pions adverses ou plus, même entre vos deux dés. Avec ce 5-3, menez un pion de 24 à 16.
lesson-blocks-right = Le 5 d’abord menait à la flèche 19, qui est bloquée. Le 3 d’abord convient, car on peut sauter n’importe quelle flèche.
lesson-blocks-illegal = Cette flèche est bloquée. L’adversaire tient les cases 19, 17, 12 et 1. Depuis 24, jouez d’abord le 3, puis le 5.
lesson-blocks-wrong = C’est légal, mais le pion n’est pas arrivé en 16. Jouez les deux dés avec lui, le 3 d’abord.
lesson-blocks-build-ask = À vous de bloquer l’adversaire, dont les deux derniers pions attendent sur votre flèche 1. Avec ce 6-1, tenez trois cases consécutives.
lesson-blocks-build-right = Ces deux pions ne peuvent plus jouer ni 5 ni 6. Six cases consécutives, une prime, sont infranchissables.
lesson-blocks-build-wrong = Il faut deux pions pour bloquer une flèche. Vous tenez les cases 8 et 6 : amenez deux pions entre elles.
lesson-blocks-higher-ask = Il faut jouer les deux dés si possible. Ici, 13 est bloquée : votre dernier pion peut jouer le 6 ou le 5, pas les deux. Un seul est permis : lequel ?
lesson-blocks-higher-right = Quand un seul des dés peut être joué, ce doit être le plus fort. Si aucun n’est jouable, vous perdez votre tour.
lesson-blocks-higher-illegal = Ce serait le 5. Quand il faut choisir entre les deux dés, vous devez jouer le plus fort.

lesson-hitting = Frapper
lesson-hitting-ask = Un pion isolé est un blot. Posez-vous dessus, et il est frappé. L’adversaire en a laissé un en 10 : frappez-le avec ce 2-1.
lesson-hitting-right = Le pion frappé va sur la barre, au milieu, et doit refaire tout son parcours.
lesson-hitting-wrong = Le blot est toujours là. Il est à 3 flèches de vos pions en 13 : jouez le 2, puis le 1 avec le même pion.
lesson-hitting-illegal = Seul un pion isolé peut être frappé : deux ou plus bloquent la flèche. Depuis 13, commencez par le 2.

lesson-entering = Rentrer de la barre
lesson-entering-ask = Cette fois, votre pion est frappé. Rien ne bouge tant qu’il n’est pas rentré : un 1 le met en 24, un 2 en 23, jusqu’au 6 en 19. Rentrez, puis jouez l’autre dé.
lesson-entering-right = Le 6 étant bloqué, votre pion est rentré avec le 2. Avec les deux dés bloqués, vous auriez perdu tout votre tour.
lesson-entering-illegal = Le pion sur la barre joue en premier, et 19 est bloquée : rentrez en 23 avec le 2, puis jouez un 6.

lesson-bg-winning = Backgammon : gagner
lesson-bg-winning-about = Sortie, gammons et videau

lesson-bearing = Sortir les pions
lesson-bearing-ask = Une fois les 15 pions dans le jan intérieur, un dé peut en sortir un de la flèche de même numéro. Amenez-y votre dernier pion, puis sortez-en un.
lesson-bearing-right = Un de sorti, plus que quatorze. Si l’un de vos pions est frappé, il devra revenir jusqu’au jan intérieur avant que la sortie reprenne.
lesson-bearing-wrong = Tous sont arrivés, mais aucun n’est sorti. Menez le pion de 9 à 6 avec le 3 ; le 6 en sort alors un.
lesson-bearing-illegal = Rien ne sort tant qu’un pion est hors de votre jan intérieur. Jouez d’abord celui qui est en 9.
lesson-bearing-high-ask = Un dé qui dépasse tous vos pions en sort un de la plus haute flèche occupée. Sortez deux pions avec ce 6-2.
lesson-bearing-high-right = Le 6 a sorti le pion en 4, et le 2 un pion en 2. En course, sortez un pion dès que vous le pouvez.
lesson-bearing-high-wrong = Avancer dans le jan intérieur est légal, mais un seul pion est sorti. Jouez le 6 avec le pion en 4.
lesson-bearing-high-illegal = Le 6 ne peut sortir un pion que de votre plus haute flèche. Le 2 en sort un de la flèche 2.

lesson-gammons = Gammons
lesson-gammons-ask = Une victoire vaut 1 point. Si le perdant n’a sorti aucun pion, c’est un gammon, qui en vaut 2. L’adversaire n’a encore rien sorti : finissez maintenant.
lesson-gammons-right = Un gammon : { $own } points. Avec un pion adverse encore sur la barre ou dans votre jan intérieur, ce serait un backgammon, qui en vaut 3.
lesson-gammons-wrong = Un pion est resté, et l’adversaire en a profité pour sortir. Le gammon s’est envolé. Chaque dé peut sortir un pion.
lesson-gammons-save-ask = Cette partie est perdue : l’adversaire finit au prochain tour. Mais vous pouvez encore sauver le gammon avec ce 4-1.
lesson-gammons-save-right = Un pion sorti suffit : vous perdez { $other } point au lieu de 2.
lesson-gammons-save-wrong = Rien n’est sorti : c’est un gammon, qui coûte { $other } points. Le 4 suffit à amener votre dernier pion dans le jan intérieur, ce qui libère le 1.

lesson-cube = Le videau
lesson-cube-ask = Avant de lancer, vous pouvez proposer de doubler l’enjeu. Ici, 25 jets sur 36 vous font gagner ; les autres vous font perdre. Lancer ou doubler ?
lesson-cube-right = Vous avez l’avantage, et c’est la dernière occasion d’augmenter l’enjeu. L’adversaire a pris : la partie vaut 2, et le videau est à lui.
lesson-cube-wrong = Vous gagnez bien plus souvent que vous ne perdez, et il n’y aura pas d’autre tour pour doubler. Jouez pour deux fois plus.
lesson-cube-take-ask = Cette fois, on vous double. Si vous passez, vous perdez 1 point ; si vous prenez, vous jouez pour 2. Vous ne gagnez que si l’adversaire rate : 10 jets sur 36.
lesson-cube-take-right = Sur 36 parties de ce type, passer coûte 36 points. Prendre en perd 52 et en gagne 20, soit un coût de 32. Prenez si vous gagnez plus d’une fois sur quatre.
lesson-cube-take-wrong = Vous êtes en retard, mais pas à ce point. Sur 36 parties de ce type, passer coûte 36 points ; prendre en perd 52 et en gagne 20, soit un coût de 32 seulement.
lesson-cube-drop-ask = On vous double encore. Cette fois, l’adversaire ne rate qu’avec 2-1 : 2 jets sur 36. Prendre ou passer ?
lesson-cube-drop-right = C’est bien moins d’une partie sur quatre. Passer coûte 1 point, alors que prendre en coûterait presque toujours 2.
lesson-cube-drop-wrong = Sur 36 parties de ce type, prendre perd 68 points et en gagne 4, tandis que passer en coûte 36. Pour prendre, il faut gagner une fois sur quatre.
