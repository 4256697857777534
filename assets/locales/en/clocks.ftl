clock = Clock
clock-off = None
clock-method-sudden-death = Fixed time
clock-method-increment = Increment
clock-method-delay = Delay
clock-time = Time for each side
clock-minutes = { $minutes } min
clock-minutes-and-seconds = { $minutes } min + { $seconds } s
clock-about-sudden-death = Sudden death: no time is added.
clock-about-increment = Every turn adds { $seconds } seconds.
clock-about-delay = The first { $seconds } seconds of every turn are free, as in backgammon tournaments.
clock-stake-game = Whoever runs out loses.
clock-stake-match = Whoever runs out loses the match.
clock-stake-money = Whoever runs out loses that game; the next has new clocks.
clock-stake-session = Whoever runs out loses that game, and the session ends.
clock-days = Days
clock-days-time = Time for each move
clock-day-count = { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
clock-days-left = { $days }d { $hours }h
clock-hours-left = { $hours } h
result-out-of-time = { $side } ran out of time
move-out-of-time = out of time
