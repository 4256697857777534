profile-players = Игроки
profile-guest = Гость
profile-summary = { $points } { $points ->
        [one] балл
        [few] балла
       *[many] баллов
    } · { $games } { $games ->
        [one] партия
        [few] партии
       *[many] партий
    }
profile-new = Новый игрок
profile-rename = Сменить имя
profile-name = Имя
profile-name-taken = Это имя занято другим игроком.
profile-save = Сохранить
profile-delete = Удалить
profile-delete-question = Удалить профиль «{ $name }» со всеми баллами, медалями и уроками? Отменить это нельзя. Партии останутся в архиве.
profile-keep = Оставить

profile-export = Экспорт
profile-exported = Профиль экспортирован.
profile-import = Импорт
profile-imported = Профиль «{ $name }» импортирован.
profile-imported-as = Имя «{ $taken }» здесь уже занято, поэтому профиль теперь называется «{ $name }».
profile-merged = Профиль «{ $name }» здесь уже был, ничего не заменено. Добавлено партий: { $games }.
profile-file-newer = Файл { $file } создан в более новой версии Tabuleiro. Для импорта обновите игру.
profile-file-damaged = Файл { $file } повреждён и не импортирован. { $reason }
profile-file-name = Файл { $file } не импортирован: имя в нём длиннее { $most } { $most ->
        [one] символа
        [few] символов
       *[many] символов
    }.
profile-file-id = Файл { $file } не импортирован: в нём нет правильного идентификатора.

points-title = Баллы
points-formula = Законченная партия с компьютером приносит баллы за логику: уровень × результат × остаток после помощи, с округлением.
points-result = Результат
points-win = Победа
points-draw = Ничья
points-loss = Поражение
points-gave-up = Сдача
points-help = Помощь
points-help-about = Каждая отмена и каждый совет отнимают { $cost }%.
points-counting = Что считается
points-counting-about = Партия засчитывается один раз, с первым исходом, если вы играли её с начала. В нардах каждая партия матча считается отдельно.
points-small-print = Сила от 50 считается уровнем «Средний», от 85 — «Трудный», 100 — «Мастер». Своя карта должна соблюдать ограничения Мапелло, а партия — длиться не меньше 30 ходов.
points-count = { $points } { $points ->
        [one] балл
        [few] балла
       *[many] баллов
    }
points-earned = Баллы за логику: +{ $points }
points-counted = Уже засчитано: { $points }
points-setback = Первые партии проигрывают все, и каждая чему-то учит.
points-working = { $level } { $stake } × { $result } { $share }%{ $helps ->
        [0] {""}
       *[other] {" "}× помощь { $kept }%
    }
points-practice = Тренировочная партия: баллов не приносит.

ranking-title = Лидеры
ranking-game = Игра
ranking-empty = В этой игре ещё никто не доиграл партию с компьютером.
ranking-results = Победы { $wins } · Ничьи { $draws } · Поражения { $losses }
ranking-streaks = Побед подряд: { $streak } · Рекорд: { $best }
