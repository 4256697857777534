profile-players = Joueurs
profile-guest = Invité
profile-summary = { $points } { $points ->
        [one] point
       *[other] points
    } · { $games } { $games ->
        [one] partie
       *[other] parties
    }
profile-new = Nouveau joueur
profile-rename = Renommer
profile-name = Nom
profile-name-taken = Un autre joueur porte ce nom.
profile-save = Valider
profile-delete = Supprimer
profile-delete-question = Supprimer { $name }, avec tous ses points, médailles et leçons ? C’est irréversible. Les parties restent dans la bibliothèque.
profile-keep = Garder

profile-export = Exporter
profile-exported = Le profil a été exporté.
profile-import = Importer
profile-imported = Le profil { $name } a été importé.
profile-imported-as = Un autre joueur s’appelle déjà { $taken } : celui-ci devient { $name }.
profile-merged = Le profil { $name } existait déjà, et rien n’a été remplacé. Parties ajoutées : { $games }.
profile-file-newer = { $file } vient d’une version plus récente de Tabuleiro. Mettez le jeu à jour pour l’importer.
profile-file-damaged = Le fichier { $file } est endommagé et n’a pas été importé. { $reason }
profile-file-name = Le fichier { $file } n’a pas été importé : le nom du profil dépasse { $most } caractères.
profile-file-id = Le fichier { $file } n’a pas été importé : il n’a pas d’identifiant valide.

points-title = Points
points-formula = Une partie terminée contre l’ordinateur rapporte des points de réflexion : niveau × résultat × part restante après les aides, le tout arrondi.
points-result = Résultat
points-win = Victoire
points-draw = Nulle
points-loss = Défaite
points-gave-up = Abandon
points-help = Aide
points-help-about = Chaque coup annulé et chaque indice retire { $cost } %.
points-counting = Ce qui compte
points-counting-about = Une partie compte une seule fois, avec son premier résultat, si vous l’avez jouée depuis le début. Au backgammon, chaque partie d’un match compte séparément.
points-small-print = Une force compte comme Moyen dès 50, comme Difficile dès 85 et comme Maître à 100. Une carte à vous doit respecter les limites de Mapello, et la partie doit durer 30 coups.
points-count = { $points } { $points ->
        [one] point
       *[other] points
    }
points-earned = Points de réflexion : +{ $points }
points-counted = Déjà compté : { $points }
points-setback = Tout le monde perd ses premières parties, et chacune apprend quelque chose.
points-working = { $level } { $stake } × { $result } { $share } %{ $helps ->
        [0] {""}
       *[other] {" "}× aide { $kept } %
    }
points-practice = Partie d’entraînement : elle ne rapporte pas de points.

ranking-title = Classements
ranking-game = Jeu
ranking-empty = Personne n’a encore terminé de partie à ce jeu contre l’ordinateur.
ranking-results = Gagnées { $wins } · Nulles { $draws } · Perdues { $losses }
ranking-streaks = Victoires de suite { $streak } · Record { $best }
