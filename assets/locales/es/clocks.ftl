clock = Reloj
clock-off = Ninguno
clock-method-sudden-death = Tiempo fijo
clock-method-increment = Incremento
clock-method-delay = Demora
clock-time = Tiempo de cada bando
clock-minutes = { $minutes } min
clock-minutes-and-seconds = { $minutes } min + { $seconds } s
clock-about-sudden-death = Muerte súbita: no se añade tiempo.
clock-about-increment = Cada turno añade { $seconds } segundos.
clock-about-delay = Los primeros { $seconds } segundos de cada turno no cuentan, como en los torneos de backgammon.
clock-stake-game = Quien se queda sin tiempo pierde.
clock-stake-match = Quien se queda sin tiempo pierde el match.
clock-stake-money = Quien se queda sin tiempo pierde esa partida; la siguiente empieza con todo el tiempo.
clock-stake-session = Quien agote su tiempo pierde esa partida, y la sesión termina.
clock-days = Días
clock-days-time = Tiempo para cada jugada
clock-day-count = { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
clock-days-left = { $days }d { $hours }h
clock-hours-left = { $hours } h
result-out-of-time = { $side }: se acabó el tiempo
move-out-of-time = sin tiempo
