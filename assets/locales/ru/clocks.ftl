clock = Часы
clock-off = Нет
clock-method-sudden-death = Без добавки
clock-method-increment = Добавка
clock-method-delay = Задержка
clock-time = Время каждой стороне
clock-minutes = { $minutes } мин
clock-minutes-and-seconds = { $minutes } мин + { $seconds } с
clock-about-sudden-death = До падения флажка: время не добавляется.
clock-about-increment = Каждый ход добавляет { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
clock-about-delay = На каждом ходу часы ждут { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }, как на турнирах по нардам.
clock-stake-game = Кто просрочит время, проигрывает.
clock-stake-match = Кто просрочит время, проигрывает матч.
clock-stake-money = Кто просрочит время, проигрывает партию; в следующей часы ставятся заново.
clock-stake-session = Кто просрочит время, проигрывает партию, и игра заканчивается.
clock-days = Дни
clock-days-time = Время на ход
clock-day-count = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
clock-days-left = { $days }д { $hours }ч
clock-hours-left = { $hours } ч
result-out-of-time = { $side }: время вышло
move-out-of-time = время вышло
