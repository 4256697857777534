position-set-up = Créer une position
position-about = Placez les pions à votre guise et jouez à partir de là.
position-on-table = La position sur la table
position-counts = Noir { $black } · Blanc { $white }
position-pips = Pips : { $first } { $ours } · { $second } { $theirs }
position-place = Poser
position-remove = Retirer
position-other-piece = Autre pièce
position-to-move = Trait
position-turn = À { $side } de jouer
position-clear = Vider
position-usual = Départ
position-discs-advice = Choisissez une case pour y poser un pion, puis à nouveau pour le retirer.
position-checkers-advice = Choisissez une flèche ou la barre pour ajouter ou retirer un pion. Les pions absents du plateau comptent comme sortis.

position-stakes = Dés, videau et score
position-stakes-short = Dés, videau
position-rolled = Les dés sont lancés
position-dice = Dés { $first }–{ $second }
position-first-die = Premier dé
position-second-die = Second dé
position-cube = Videau
position-cube-centred = Au centre
position-cube-owner = Qui a le videau
position-length = Longueur
position-points =
    { $count ->
        [0] Une partie
        [one] Match en 1 point
       *[other] Match en { $count } points
    }
position-score-of = Points : { $side }
position-crawford = C’est la partie Crawford
position-done = Valider

position-empty-centre = Aucune partie ne mène ici : les quatre cases centrales ne sont jamais vides, or { $square } l’est.
position-stray-disc = Aucune partie ne mène ici : aucune chaîne de pions ne relie { $square } au centre.
position-nobody-moves = Aucun camp ne peut jouer : cette partie est déjà terminée.
position-no-checkers = Chaque camp doit avoir un pion sur le plateau, sinon la partie est déjà terminée.
position-no-checker-left = Les quinze pions sont sur le plateau. Retirez-en d’abord un.
