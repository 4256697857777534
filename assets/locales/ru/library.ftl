library = Архив
library-empty = Здесь хранятся все ваши партии: их можно пересмотреть, продолжить или отправить.
library-count = { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
library-count-filtered = { $count } из { $all }
library-count-faulty = Прочитано: { $count }, с ошибками: { $faults }
library-versus = { $first } – { $second }
library-computer = Компьютер ({ $level })
library-player = Игрок
library-unreadable = Файл повреждён или создан в более новой версии. Он оставлен как есть.
library-first-page = Первая страница
library-previous-page = Страница назад
library-next-page = Страница вперёд
library-last-page = В конец списка

library-just-now = только что
library-minutes-ago = { $count } мин назад
library-hours-ago = { $count } ч назад
library-days-ago = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } назад
library-date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }

library-filter = Фильтр
library-any = Все
library-game = Игра
library-stored-game = Партия из архива
library-result = Результат
library-won = Победа
library-lost = Поражение
library-first-won = Победа игрока 1
library-second-won = Победа игрока 2
library-drawn = Ничья
library-unfinished = Не окончена
library-faulty = С ошибкой
library-by-strength = По силе
library-names = Игрок или турнир
library-clear-filter = Сброс
library-show = Показать { $count }

library-replay = Смотреть
library-delete = Удалить
library-delete-title = Удалить эту партию?
library-delete-question = Восстановить её будет нельзя.
library-keep = Оставить
library-add = Добавить в архив
library-add-question = За кого вы играли?
library-add-neither = Ни за кого
library-add-about = Ваша партия учитывается в прогрессе после разбора. Баллов она не приносит.
library-added = Партия добавлена в архив.

library-earlier = Назад
library-later = Далее
library-pause = Пауза
library-list = Партии
library-side-line = Ветка: { $action }
library-about = Детали
library-event = Турнир
library-site = Место
library-day = Дата
library-match-games = Партии матча
library-side-lines = Ветки
library-fork = Ход { $number }: { $action }
library-remarks = Комментарии

library-resume = Продолжить партию
library-play-on = Играть отсюда
library-your-side = Ваша сторона
library-near-side = Ближняя
library-far-side = Дальняя
library-play-on-about = Начнётся новая партия. Она сохранится в архиве, но баллов не принесёт.
