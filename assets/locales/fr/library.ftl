library = Bibliothèque
library-empty = Toutes vos parties sont gardées ici, pour les rejouer, les continuer ou les partager.
library-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
library-count-filtered = { $count } sur { $all }
library-count-faulty = Lues : { $count }, incorrectes : { $faults }
library-versus = { $first } – { $second }
library-computer = Ordinateur ({ $level })
library-player = Joueur
library-unreadable = Fichier endommagé ou d’une version plus récente. Il est laissé tel quel.
library-first-page = Première page
library-previous-page = Page précédente
library-next-page = Page suivante
library-last-page = Dernière page

library-just-now = à l’instant
library-minutes-ago = il y a { $count } min
library-hours-ago = il y a { $count } h
library-days-ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
library-date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

library-filter = Filtrer
library-any = Tout
library-game = Jeu
library-stored-game = Partie archivée
library-result = Résultat
library-won = Gagnée
library-lost = Perdue
library-first-won = Joueur 1 gagne
library-second-won = Joueur 2 gagne
library-drawn = Nulle
library-unfinished = Inachevée
library-faulty = Incorrecte
library-by-strength = Par force
library-names = Joueur ou tournoi
library-clear-filter = Effacer
library-show = Voir { $count }

library-replay = Lecture
library-delete = Supprimer
library-delete-title = Supprimer la partie ?
library-delete-question = Elle ne pourra pas être récupérée.
library-keep = Garder
library-add = Ajouter à la bibliothèque
library-add-question = Quel était votre camp ?
library-add-neither = Aucun
library-add-about = Une partie à vous compte dans vos progrès une fois revue. Elle ne rapporte pas de points.
library-added = La partie est dans la bibliothèque.

library-earlier = Reculer
library-later = Avancer
library-pause = Pause
library-list = Parties
library-side-line = Variante : { $action }
library-about = Détails
library-event = Tournoi
library-site = Lieu
library-day = Date
library-match-games = Parties du match
library-side-lines = Variantes
library-fork = Coup { $number } : { $action }
library-remarks = Commentaires

library-resume = Continuer la partie
library-play-on = Jouer d’ici
library-your-side = Votre camp
library-near-side = Ce côté-ci
library-far-side = Le côté opposé
library-play-on-about = Une nouvelle partie commence : elle est gardée dans la bibliothèque et ne rapporte pas de points.
