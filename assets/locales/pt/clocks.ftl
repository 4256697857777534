clock = Relógio
clock-off = Nenhum
clock-method-sudden-death = Tempo fixo
clock-method-increment = Acréscimo
clock-method-delay = Atraso
clock-time = Tempo de cada lado
clock-minutes = { $minutes } min
clock-minutes-and-seconds = { $minutes } min + { $seconds } s
clock-about-sudden-death = Morte súbita: não se acrescenta tempo.
clock-about-increment = Cada turno acrescenta { $seconds } segundos.
clock-about-delay = Os primeiros { $seconds } segundos de cada turno não contam, como nos torneios de gamão.
clock-stake-game = Quem ficar sem tempo perde.
clock-stake-match = Quem ficar sem tempo perde o match.
clock-stake-money = Quem ficar sem tempo perde essa partida; a seguinte começa com o tempo todo.
clock-stake-session = Quem esgotar o tempo perde essa partida, e a sessão termina.
clock-days = Dias
clock-days-time = Tempo para cada lance
clock-day-count = { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
clock-days-left = { $days }d { $hours }h
clock-hours-left = { $hours } h
result-out-of-time = { $side }: o tempo acabou
move-out-of-time = sem tempo
