coach = Тренер
coach-review = Разбор
coach-review-game = Разобрать партию
coach-review-about = Оценка каждого хода и что было лучше
coach-analyse = Анализ
coach-analyse-position = Анализ позиции
coach-analyse-about = Оценки всех ходов прямо на доске
coach-counts-as-hint = Ваша партия подождёт. Пока она не окончена, и то и другое засчитывается как совет.
coach-your-game = К вашей партии

coach-tutor = Предупреждать о зевках
coach-tutor-warns = Вы уверены?
coach-take-back = Отменить ход
coach-play-on = Оставить

coach-forced = Вынужденно
coach-best = Лучший ход
coach-good = Хорошо
coach-inaccuracy = Неточность
coach-mistake = Ошибка
coach-blunder = Зевок
coach-missed-double = Упущенный дабл
coach-no-double = Без дабла
coach-played = { $side }: { $action }
coach-played-roll = { $side }, { $roll }: { $action }
coach-forced-about = Выбора не было.
coach-best-about = Тренер не видит ничего лучше.
coach-good-about = Потерь почти нет. Сильнее всего: { $line }.
coach-better = Лучше: { $line }.
coach-line = { $first }, затем { $rest }
coach-turning-point = Переломный момент.
coach-loses-exactly = Ход теряет ровно { $discs } { $discs ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }.
coach-loses-about = Ход теряет примерно { $discs } { $discs ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }.
coach-loses-equity = Потеря эквити: { $equity }.
coach-lucky = Бросок был удачным ({ $luck }).
coach-unlucky = Бросок был неудачным ({ $luck }).

coach-ends-won = победа с разницей { $discs }
coach-ends-drawn = ничья
coach-ends-lost = поражение с разницей { $discs }
fact-result = Итог при идеальной игре — { $played }, а после лучшего хода — { $best }.
fact-misses-win = Другой ход выигрывает сразу.
fact-loses-at-once = Ход сразу проигрывает.
fact-gives-corner = Ход отдаёт угол { $square }.
fact-misses-corner = Ход упускает угол { $square }.
fact-beside-corner = Это ход рядом с пустым углом { $square }.
fact-gives-bonus = Ход отдаёт бонус на { $square }.
fact-misses-bonus = Ход упускает бонус на { $square }.
fact-misses-pass = Лучший ход заставляет соперника пасовать.
fact-mobility = Остаётся { $own } { $own ->
        [one] ход
        [few] хода
       *[many] ходов
    } против { $other } у соперника; при лучшем ходе — { $best_own } против { $best_other }.
fact-capture-risk = Граней кости, ведущих к поражению: { $played }; при лучшем ходе — { $best }.
fact-own-king = У короля остаётся { $played } { $played ->
        [one] безопасная клетка
        [few] безопасные клетки
       *[many] безопасных клеток
    }; при лучшем ходе — { $best }.
fact-enemy-king = У чужого короля остаётся { $played } { $played ->
        [one] безопасная клетка
        [few] безопасные клетки
       *[many] безопасных клеток
    }; при лучшем ходе — { $best }.
fact-shots = Бьющих бросков у соперника: { $played }; при лучшем ходе — { $best }.
fact-misses-hit = Можно было побить блот на пункте { $point }.
fact-misses-point = Лучший ход занимает пункт { $point }.
fact-gives-up-point = Ход отдаёт пункт { $point }.
fact-bears-off = Выброшено шашек: { $played }; при лучшем ходе — { $best }.
fact-race = Это чистая гонка: { $own } { $own ->
        [one] пипс
        [few] пипса
       *[many] пипсов
    } против { $other } у соперника. Перевес в 8% — примерно дабл, больше 12% — пас.
fact-later = Ещё через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }: { $fact }
fact-frontier = На границе остаётся { $played } { $played ->
        [one] фишка
        [few] фишки
       *[many] фишек
    }; при лучшем ходе — { $best }.
fact-their-frontier = Граничных фишек соперника, через которые можно ходить, всего { $played }; при лучшем ходе — { $best }.
fact-wall = Получается стена из { $played } { $played ->
        [one] фишки
        [few] фишек
       *[many] фишек
    }; при лучшем ходе — самое большее из { $best }.
fact-loud-flips = Ход переворачивает { $played } { $played ->
        [one] граничную фишку
        [few] граничные фишки
       *[many] граничных фишек
    }, а лучший ход — тихий.
fact-their-moves = У соперника { $played } { $played ->
        [one] безопасный ход
        [few] безопасных хода
       *[many] безопасных ходов
    }; при лучшем ходе — { $best }.
fact-own-moves = На выбор остаётся { $played } { $played ->
        [one] ход
        [few] хода
       *[many] ходов
    }; при лучшем ходе — { $best }.
fact-odd-regions = Чётность потеряна: соперник может пойти в { $played } { $played ->
        [one] нечётную область
        [few] нечётные области
       *[many] нечётных областей
    }; при лучшем ходе — в { $best }.
fact-stable = Стабильных фишек: { $played }; при лучшем ходе — { $best }.
fact-their-stable = Стабильных фишек у соперника: { $played }; при лучшем ходе — { $best }.
fact-scoring = Фишек, идущих в счёт: { $played }; при лучшем ходе — { $best }.
fact-reserve = Ход тратит фишку, которую стоило поберечь. При лучшем ходе в запасе остаётся { $best }.
fact-corner-falls = Через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } теряется угол { $square }.
fact-corner-comes = Лучший ход приносит угол { $square } через { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
fact-gives-access = Ход открывает сопернику доступ к { $square }, а это его лучший ответ.
fact-leaves-square = Клетка { $square } остаётся сопернику, которому она тоже нужна.
fact-loses-access = Нет доступа к клетке { $square }, нужной для лучшего продолжения.
fact-edge-tempo = Ход { $square } на краю выигрывает темп: он не даёт сопернику новых ходов.
fact-wedge = Ход позволяет сопернику вклиниться на { $square }.
fact-unbalanced-edge = У угла { $square } остаётся несбалансированный край, и угол затем теряется.
fact-beside-corner-on-edge = Это ход на край рядом с пустым углом { $square }.
fact-spends-spare-move = Соперник не может пойти возле { $square }, так что с этим ходом можно было подождать.
fact-prime = Занято пунктов подряд: { $played }; лучший ход строит прайм из { $best }.
fact-builders = Билдеры стоят на { $played } { $played ->
        [one] пункте
        [few] пунктах
       *[many] пунктах
    }; при лучшем ходе — на { $best }.
fact-zone = На пунктах с 3-го по 11-й для стройки и атаки есть { $played } { $played ->
        [one] шашка
        [few] шашки
       *[many] шашек
    }; при лучшем ходе — { $best }.
fact-back-checkers = Нужно вывести ещё { $played } { $played ->
        [one] заднюю шашку
        [few] задние шашки
       *[many] задних шашек
    }; при лучшем ходе — { $best }.
fact-deep-checkers = В глубоком тылу остаётся { $played } { $played ->
        [one] шашка
        [few] шашки
       *[many] шашек
    }; лучший ход идёт вперёд и оставляет { $best }.
fact-buried = На младших пунктах вне игры { $played } { $played ->
        [one] шашка
        [few] шашки
       *[many] шашек
    }; при лучшем ходе — { $best }.
fact-stacked = В стопках без дела остаётся { $played } { $played ->
        [one] шашка
        [few] шашки
       *[many] шашек
    }; при лучшем ходе — { $best }.
fact-anchoring-rolls = Бросков, дающих сопернику якорь: { $played }; при лучшем ходе — { $best }.
fact-pointing-rolls = Бросков, дающих сопернику хороший пункт: { $played }; при лучшем ходе — { $best }.
fact-blocked-rolls = Заблокировано бросков соперника: { $played }; при лучшем ходе — { $best }.
fact-breaking-rolls = Запас ходов кончается: в следующий раз { $played } { $played ->
        [one] бросок ломает пункт или выводит
        [few] броска ломают пункт или выводят
       *[many] бросков ломают пункт или выводят
    } шашку из игры; при лучшем ходе — { $best }.
fact-pips-hit = На побитых шашках соперник теряет { $played } { $played ->
        [one] пипс
        [few] пипса
       *[many] пипсов
    }; при лучшем ходе — { $best }.
fact-crossovers = До дома остаётся { $played } { $played ->
        [one] переход
        [few] перехода
       *[many] переходов
    } между четвертями; при лучшем ходе — { $best }.
fact-gaps = В доме остаётся { $played } { $played ->
        [one] пустой пункт
        [few] пустых пункта
       *[many] пустых пунктов
    }; при лучшем ходе — { $best }.
fact-anchor = Лучший ход ставит якорь на пункте { $point }.
fact-gives-up-anchor = Ход снимает якорь с пункта { $point }.
fact-duplication = Лучший ход дублирует сопернику число { $number }: { $best } { $best ->
        [one] бьющий бросок
        [few] бьющих броска
       *[many] бьющих бросков
    } вместо { $played }.
fact-keeps-contact = Ход сохраняет контакт, несмотря на перевес в гонке: по пипсам { $own } против { $other }.
fact-breaks-contact = Ход сводит игру к гонке: по пипсам { $own } против { $other }, и бросает соперник.
fact-sells-gammons = Побед на { $wins }% больше, но баланс марсов на { $gammons }% хуже.
fact-buys-gammons = Баланс марсов на { $gammons }% лучше, но побед на { $wins }% меньше.
fact-take-point = У получившего дабл { $wins }% побед. Порог тейка с учётом марсов здесь — { $needs }%.
fact-threats = За два ближайших броска рынок теряется в { $share }% случаев: тогда на дабл ответят пасом.
fact-too-good = Позиция слишком хороша для дабла: { $gammons }% партий кончаются марсом.
fact-free-double = При таком счёте дабл ничего не стоит: сопернику хватает и нынешней ставки.

coach-graph = График перевеса
coach-next-error = Ошибки
coach-values = Оценки
coach-cancel = Стоп
coach-progress = Разобрано { $percent }% партии
coach-summary = Итоги
coach-reviewing = Идёт разбор…
coach-reviewing-about = Пока можно посмотреть первые ходы: выберите любой на графике.
coach-stopped = Не разобрано
coach-stopped-about = Разбор остановлен раньше этого хода. Его можно продолжить в итогах.
coach-game-over = Конец партии
coach-nothing-to-judge = Здесь нечего оценивать
coach-pick-a-move = Выберите момент на графике или переходите от ошибки к ошибке.
coach-side-line = Ветка
coach-side-line-about = Пробуйте любые ходы за обе стороны.
coach-main-line = К ходам партии

coach-partial = Эти цифры охватывают первые { $percent }% партии.
coach-review-rest = Разобрать до конца
coach-rating = Уровень игры (PR)
coach-discs-lost = Потеря фишек
coach-equity-lost = Потеря эквити
coach-luck = Удача
coach-decisions = Решения
coach-inaccuracies = Неточности ?!
coach-mistakes = Ошибки ?
coach-blunders = Зевки ??
coach-missed-doubles = Упущенные даблы
coach-legend-discs = Ход теряет столько фишек, на сколько лучший ход улучшил бы итоговый счёт.
coach-legend-equity = Эквити — ожидаемый результат: 1 при верной победе, −1 при верном поражении. Удача — то, что дала кость, без учёта мастерства.
coach-legend-rating = PR измеряет только мастерство: 0 — безупречная игра, и чем меньше, тем лучше. Эквити — ожидаемый результат, где простая победа равна 1. Удача — эквити, которое дали кости.
coach-turning-points = Переломные моменты
coach-collected = Отработать { $count } { $count ->
        [one] ошибку
        [few] ошибки
       *[many] ошибок
    }
coach-practise-side = Отработать ошибки: { $side }
coach-go-through = Пройти по партии
coach-step-through = Показать лучшее продолжение
coach-export = Сохранить с комментариями ({ $format })
coach-turn = Партия { $game }, ход { $turn }.

coach-valuing = Оценка ходов…
coach-no-choice = Здесь нет выбора
coach-all-moves-about = Что даёт каждый ход стороне, которая его делает, и насколько он уступает лучшему.
