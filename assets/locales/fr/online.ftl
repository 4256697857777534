online = Jouer en ligne
online-turns = À vous : { $count }
online-opponent = En ligne
online-moment = Un instant…
online-no-server = Pour jouer en ligne, il faut un serveur : demandez son adresse à votre club ou à un ami, ou lancez tabuleiro-server, fourni avec le jeu.
online-set-server = Indiquer un serveur
online-server = Serveur
online-server-is = Vous jouez sur { $server }.
online-server-address = Adresse
online-server-about = Par exemple https://club.example ou 192.168.1.20:7878. Chaque adresse a ses propres parties et ses propres cotes.
online-server-plain = Cette page a été chargée en https : le navigateur ne la laisse joindre que des serveurs https. Ouvrez plutôt l’adresse de ce serveur.
online-server-use = Utiliser ce serveur
online-server-own = Utiliser le serveur du site
online-server-forget = Aucun serveur
online-connecting = Connexion à { $server }…
online-connected = Sur { $server }, sous le nom { $name }.
online-unreachable = { $server } ne répond pas. Nouvel essai…

online-new-table = Nouvelle table
online-join = Saisir un code
online-code-or-link = Code ou lien
online-code-about = Un code compte huit lettres et chiffres, comme K7QM-2XWD.
online-sit-down = Aller à la table
online-arriving = Vers la table
online-link-broken = Ce lien vers une table est incomplet. Redemandez-le, ou demandez le code.
online-your-games = Vos parties
online-lobby = Salon
online-lobby-empty = Personne n’attend. Créez une table et affichez-la ici.
online-finished = Terminées
online-your-turn = À vous
online-free-chair = Place libre
online-free-chairs = { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
online-computer = { $name } (ordinateur)
online-rated = Classée
online-friendly = Amicale
online-no-clock = sans pendule
online-days = { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
online-series = Une série

online-who-sits = Qui peut s’asseoir
online-by-invitation = Sur invitation
online-in-the-lobby = Tout le salon
online-by-lot = Au sort
online-the-other = L’autre
online-not-rated = Une partie classée exige une pendule et le départ habituel, et ne peut pas être un money game.
online-open-table = Ouvrir la table
online-invite = Inviter
online-invite-about = Quiconque ouvre le lien, scanne ceci ou saisit le code s’assoit à votre table.
online-invite-to-watch = La table est complète. Quiconque ouvre le lien peut regarder.
online-invite-loopback = { $link } ne fonctionne que sur cet ordinateur. Pour d’autres appareils, joignez le serveur par son adresse sur le réseau.
online-code-is = Le code de la table est { $code }

online-waiting = { $count ->
        [one] On attend un joueur
       *[other] On attend { $count } joueurs
    }
online-watching = Spectateur
online-not-your-turn = Attendez votre tour.
online-lost = Pas de connexion. Nouvel essai…
online-lost-sending = Pas de connexion. Votre coup sera envoyé.
online-left = { $name } n’est plus là
online-left-claim = { $name } n’est plus là : vous pourrez bientôt réclamer la victoire
online-first-move = Annulée faute de coup
online-countdown = { $text } · { $seconds } s
online-claim = Réclamer la victoire
online-rating-change = Votre cote : { $change }
online-rolls-checked = { $count ->
        [one] { $count } jet vérifié
       *[other] { $count } jets vérifiés
    }
online-dice-about = Le serveur et chaque joueur ajoutent un secret à chaque jet : aucun d’eux ne peut donc le prévoir ni le fausser. Votre appareil vérifie chaque jet aussitôt, et tabuleiro-cli verify vérifie une partie enregistrée.
online-sets-up = { $name } compose la carte
online-chooses = { $name } choisit sa couleur

online-ask-take-back = Demander à reprendre
online-offer-draw = Proposer nulle
online-withdraw = Retirer l’offre
online-abort = Annuler
online-give-up = Abandonner
online-give-up-question = Abandonner et arrêter de jouer ? Cela compte comme une perte au temps.
online-asks-draw = { $name } propose la nulle
online-asks-take-back = { $name } demande à reprendre un coup
online-asks-rematch = { $name } propose une revanche
online-accept = Accepter
online-decline = Refuser
online-accepts = { $name } accepte.
online-declines = { $name } refuse.
online-offered = Demande envoyée, en attente de réponse
online-agreed = Vous avez accepté, on attend les autres
online-accept-rematch = Rejouer
online-to-rematch = Partie suivante

online-say = Dire
online-says = { $name } : { $remark }
online-mute = Masquer les messages des autres
remark-hello = Bonjour !
remark-good-luck = Bon jeu !
remark-nice-move = Joli coup !
remark-oops = Oups !
remark-back-soon = Je reviens.
remark-thanks = Merci !
remark-good-game = Belle partie !
remark-goodbye = Au revoir !

online-ranking = Classement
online-ranking-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
online-ranking-empty = Personne n’a encore joué de partie classée à ce jeu.
online-ranking-about = Une cote suivie d’un point d’interrogation est provisoire et se classe après les autres.

online-account = Compte
online-account-about = Vous jouez sous le nom { $name }. Votre profil est votre compte : il ne demande ni e-mail ni mot de passe.
online-account-code = Code du compte
online-keep-code = Gardez le code du compte
online-code-purpose = Notez-le. Il permet de retrouver vos parties et vos cotes sur un autre appareil, ou sur celui-ci si ses données sont effacées.
online-copy-code = Copier le code
online-code-warning = Quiconque le détient peut jouer en votre nom. Aucun serveur ne le connaît : personne ne pourra vous le renvoyer.
online-pair = Associer ou récupérer
online-pair-about = Saisissez le code que votre autre appareil affiche sous Compte, ou celui que vous avez noté.
online-pair-shape = Le code compte 32 lettres et chiffres.
online-pair-mistyped = Une lettre de ce code est fausse.
online-pair-use = Utiliser ce compte
online-paired = Cet appareil joue désormais avec ce compte.
online-delete = Supprimer le compte
online-delete-question = Supprimer votre nom et vos cotes sur { $server } ? Vos parties inachevées y seront abandonnées. La bibliothèque de cet appareil est conservée.
online-deleted = Le compte a été supprimé.
online-profile-delete = Son compte en ligne ne sera plus accessible qu’avec son code.

online-why-version = Ce serveur utilise une autre version de Tabuleiro. L’un des deux doit être mis à jour.
online-why-origin = Ce serveur n’accepte pas les joueurs venant de ce site. Ouvrez l’adresse du serveur lui-même.
online-why-busy = Le serveur est occupé. Nouvel essai…
online-why-games = Vous avez { $most } parties inachevées. Terminez-en une, ou annulez-en une.
online-why-table = Aucune table de ce serveur n’a ce code.
online-why-terms = Le serveur ne peut pas ouvrir de table pour ce jeu.
online-why-time = Trop tard : le temps était écoulé.
online-why-talk = Vous avez épuisé vos messages et vos offres à cette table.
online-why-late = Ce n’est plus possible.
online-foul-dice = Les dés de ce serveur échouent à la vérification : ils sont peut-être truqués. Votre appareil a cessé de jouer ici.
online-foul-rules = Ce serveur a annoncé quelque chose que les règles interdisent. Votre appareil a cessé de jouer ici.
online-foul-past = Ce serveur a modifié des coups déjà joués. Votre appareil a cessé de jouer ici.
