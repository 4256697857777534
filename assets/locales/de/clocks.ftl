clock = Uhr
clock-off = Keine
clock-method-sudden-death = Feste Zeit
clock-method-increment = Inkrement
clock-method-delay = Delay
clock-time = Bedenkzeit je Seite
clock-minutes = { $minutes } min
clock-minutes-and-seconds = { $minutes } min + { $seconds } s
clock-about-sudden-death = Sudden Death: Es kommt keine Zeit hinzu.
clock-about-increment = Mit jedem Zug kommen { $seconds } Sekunden hinzu.
clock-about-delay = Die ersten { $seconds } Sekunden jedes Zugs sind frei, wie bei Backgammon-Turnieren.
clock-stake-game = Wessen Zeit abläuft, verliert.
clock-stake-match = Wer die Zeit überschreitet, verliert das Match.
clock-stake-money = Wer die Zeit überschreitet, verliert die Partie; für die nächste werden die Uhren neu gestellt.
clock-stake-session = Wer die Zeit überschreitet, verliert die Partie, und die Session endet.
clock-days = Tage
clock-days-time = Bedenkzeit je Zug
clock-day-count = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
clock-days-left = { $days }T { $hours }h
clock-hours-left = { $hours } h
result-out-of-time = { $side } hat die Zeit überschritten
move-out-of-time = Zeit um
