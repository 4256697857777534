language-name = Français
decimal-mark = ,
percent = { $number } %

loading-loading = On apporte la table…
loading-starting = On place les pions…
loading-retry = Réessayer
loading-old = Ce navigateur est trop ancien pour Tabuleiro. Une version récente de Chrome, Edge, Firefox ou Safari conviendra.
loading-webgl = Tabuleiro utilise WebGL2, absent ou désactivé dans ce navigateur. Activez l’accélération graphique ou essayez un autre navigateur.
loading-download = Le jeu n’a pas pu être téléchargé. Vérifiez votre connexion et réessayez.
loading-graphics = L’affichage a cessé de fonctionner. Vos parties enregistrées sont intactes.
loading-crash = Le jeu a rencontré une erreur et a dû s’arrêter. Vos parties enregistrées sont intactes.
