clock = Pendule
clock-off = Aucune
clock-method-sudden-death = Temps fixe
clock-method-increment = Incrément
clock-method-delay = Délai
clock-time = Temps par camp
clock-minutes = { $minutes } min
clock-minutes-and-seconds = { $minutes } min + { $seconds } s
clock-about-sudden-death = Au K.-O. : aucun temps n’est ajouté.
clock-about-increment = Chaque tour ajoute { $seconds } secondes.
clock-about-delay = Les { $seconds } premières secondes de chaque tour ne sont pas décomptées, comme en tournoi de backgammon.
clock-stake-game = Qui dépasse son temps perd.
clock-stake-match = Qui dépasse son temps perd le match.
clock-stake-money = Qui dépasse son temps perd la partie ; la pendule repart à la suivante.
clock-stake-session = Qui dépasse son temps perd la partie, et la session prend fin.
clock-days = Jours
clock-days-time = Temps par coup
clock-day-count = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
clock-days-left = { $days }j { $hours }h
clock-hours-left = { $hours } h
result-out-of-time = { $side } perd au temps
move-out-of-time = temps écoulé
