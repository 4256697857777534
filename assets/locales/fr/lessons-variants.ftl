lesson-wild = Des pions des deux couleurs
lesson-wild-ask = Un pion yin-yang ne se retourne jamais et prend la couleur qui arrange celui qui joue. Retournez d3, en fermant la ligne avec un yin-yang.
lesson-wild-right = Le yin-yang en c3 a tenu lieu de pion noir. Au tour de Blanc, il le servirait tout aussi bien.
lesson-wild-wrong = C’est légal, mais prenez d3 entre votre nouveau pion et le yin-yang en c3.
lesson-wild-through-ask = Une ligne peut aussi traverser un yin-yang, comme un pion adverse. Utilisez-en deux pour retourner d’un coup les deux pions blancs.
lesson-wild-through-right = Le yin-yang proche a compté comme blanc, l’autre comme noir. Blanc n’est pas éliminé pour autant : les yin-yang ferment aussi ses lignes.
lesson-wild-through-wrong = Ce coup n’en retourne qu’un. Les deux pions blancs sont sur la grande diagonale, entre deux yin-yang : jouez juste derrière l’un de ceux-ci.

lesson-grey = En passant par le gris
lesson-grey-ask = Ici, un pion adverse encadré ne se retourne qu’à moitié et devient gris. Jouez d3 et observez d4.
lesson-grey-wrong = Cela marche de la même façon, mais cette leçon continue avec d3.
lesson-grey-win-ask = Blanc a fait de même avec d5. Un pion gris ne compte pour personne et revient au prochain qui l’encadre. Gagnez les deux pions gris en un coup.
lesson-grey-win-right = Les deux sont noirs. Il faut encadrer un pion deux fois pour le gagner : évitez de créer des gris que l’adversaire peut cueillir.
lesson-grey-win-wrong = Il reste du gris à prendre. Les deux pions gris sont dans la même colonne, sous votre pion d3.

lesson-immutable = Des pions qui restent à vous
lesson-immutable-ask = Vous avez deux immuables, noirs sur les deux faces. Un pion en d3 sera aussitôt encadré : choisissez un immuable dans le panneau et jouez-le là.
lesson-immutable-right = Blanc l’a encadré : il s’est retourné, toujours noir. Il fermera vos lignes toute la partie. Vous n’en avez que deux : faites-en bon usage.
lesson-immutable-plain = C’était un pion normal, et Blanc l’a retourné. Choisissez d’abord l’immuable, puis jouez d3.
lesson-immutable-wrong = C’est légal, mais jouez en d3 pour voir un immuable attaqué.

lesson-mapello = Bonus et jokers
lesson-mapello-bonus-ask = Une case bonus donne 3 points, pour de bon, à qui joue dessus. Chaque pion vaut 1 point. Quelle case marquée rapporte le plus ?
lesson-mapello-bonus-right = Deux pions et le bonus vous mènent à { $own }. Les 3 points vous restent, même si ce pion est retourné.
lesson-mapello-bonus-wrong = Ce coup retourne plus de pions, mais ne vous mène qu’à { $own }. Le bonus vaut trois pions et ne peut jamais être repris.
lesson-mapello-joker-ask = Un joker du pourtour ferme une ligne pour les deux joueurs. Aucune de ces rangées ne finit par un pion noir, et pourtant une case marquée est jouable.
lesson-mapello-joker-right = Le joker a fermé la ligne : même le pion du bord s’est retourné. Près d’un joker, ni les bords ni les coins ne sont sûrs.
lesson-mapello-joker-none = Il n’y a pas de joker au bout de cette rangée : la ligne reste ouverte.
lesson-mapello-joker-wall = Cette rangée finit sur un mur, qui arrête une ligne sans la fermer.

lesson-hole = Des cases interdites à tous
lesson-hole-ask = Personne ne joue sur un trou, et aucune ligne ne le traverse. Une seule des cases marquées est jouable. Essayez-les.
lesson-hole-right = Oui. Un trou agit comme un bout de bord en plein plateau : le pion voisin ne peut pas être encadré dans cette direction.
lesson-hole-open = Cette ligne finit sur un trou. Comme le bord, un trou ne la ferme pas.
lesson-hole-across = Votre pion a7 est au-delà du trou, qu’une ligne ne peut pas traverser.

lesson-campana = Une seule couleur compte
lesson-campana-ask = Vous avez la face lisse, l’adversaire la face cerclée. On encadre selon la face, mais seuls les pions rouges comptent. Choisissez le rouge dans le panneau et jouez.
lesson-campana-right = Le pion encadré a changé de face et gardé sa couleur. Votre score est de { $own } : les pions rouges qui montrent la face lisse.
lesson-campana-wrong = C’est légal, et souvent sage, mais votre score n’a pas bougé. Cette fois, choisissez le rouge.
lesson-campana-steal-ask = Un pion rouge compte pour le camp dont il montre la face, peu importe qui l’a posé. L’adversaire vient d’en jouer un. Prenez-le, avec n’importe quelle couleur.
lesson-campana-steal-right = Il compte maintenant pour vous. Vous n’avez que 12 rouges : gardez-en beaucoup pour les cases où ils ne seront pas retournés.
lesson-campana-steal-wrong = Vous n’avez retourné aucun rouge : l’adversaire n’a perdu aucun point. Encadrez le pion rouge d6.

lesson-dominio = Votre couleur, votre face
lesson-dominio-ask = Vous posez des pions rouges, sur la face de votre choix, et tous les pions lisses comptent pour vous. Posez-en un face lisse, pour encadrer un pion cerclé.
lesson-dominio-right = Le pion retourné est toujours bleu, mais il est lisse et compte donc pour vous : { $own } à { $other }.
lesson-dominio-block-ask = Une ligne doit finir par un pion de même couleur et de même face que le pion posé. Une seule case marquée accepte un pion rouge lisse.
lesson-dominio-block-right = Les deux lignes finissent par un rouge lisse. Le pion bleu lisse en e4 compte pour vous, mais ne ferme jamais vos lignes.
lesson-dominio-block-blue = Cette ligne finit sur e4, lisse mais bleu. Il bloque la ligne au lieu de la fermer.
lesson-dominio-block-face = C’est légal, mais un pion cerclé rend toute sa ligne cerclée, et ces pions comptent tous pour l’adversaire.
lesson-dominio-block-wrong = C’est légal aussi. Comparez maintenant les deux cases marquées.

lesson-acoso = Encercler le roi
lesson-acoso-ask = Vous avez la face lisse et gagnez en encerclant le roi adverse. Posez d’abord le vôtre, sur une case voisine des quatre pions.
lesson-acoso-right = Votre score est le nombre de cases non hostiles autour de votre roi. Les pions cerclés, le roi adverse et le bord sont hostiles.
lesson-acoso-king-ask = Chaque tour commence par le dé. Deux de ses faces montrent un roi : le vôtre doit alors se déplacer d’une case, dans n’importe quelle direction.
lesson-acoso-king-right = Tenez votre roi loin des pions cerclés et du bord.
lesson-acoso-capture-ask = Sur une couleur, posez un pion de cette couleur, face au choix. Il doit retourner s’il le peut ; sinon, comme ici, il va à côté de n’importe quel pion. Capturez le roi.
lesson-acoso-capture-right = Les huit cases autour du roi montrent votre face. Il est capturé, et vous gagnez.
lesson-acoso-capture-face = C’est la bonne case, mais un pion cerclé est l’allié de ce roi. Posez-le face lisse.
lesson-acoso-capture-wrong = Le roi en d5 a encore une case libre à côté de lui. Posez-y un pion lisse.
