study = Изучение
study-board = Доска анализа

coach-analysis = Анализ
coach-more = Ещё
coach-edit = Правка
coach-score = Счёт
coach-depth = Глубина
coach-effort = { $step ->
        [0] Бегло
        [1] Быстро
        [2] Обычно
       *[3] Глубоко
    }
coach-plies = { $plies }-ply
coach-searched = глубина { $depth }
coach-booked = книга
coach-proven = точно
coach-legend-chances = % побед, марсов, коксов – то же у соперника
coach-legend-match = % побед, марсов, коксов – поражений · матч
coach-roll-out = Роллаут
coach-rolled = Партий на ход: { $games } из { $all } · ± для 95%

cube-verdict = Верно: { $verdict }
cube-rolled = Роллаут: { $verdict }
cube-no-double-take = Без дабла, тейк
cube-no-double-beaver = Без дабла, бивер
cube-double-take = Дабл, тейк
cube-double-beaver = Дабл, бивер
cube-double-pass = Дабл, пас
cube-too-good-take = Слишком хорошо, тейк
cube-too-good-pass = Слишком хорошо, пас
cube-scores = При другом счёте
cube-scores-short = Таблица
cube-scores-about = Сколько очков осталось набрать: слева — ставящему дабл, сверху — сопернику.
cube-scores-legend = БД — без дабла · Д/Т — дабл, тейк · Д/П — дабл, пас · СХ — слишком хорошо для дабла. Выберите ячейку для анализа.
cube-short-none = БД
cube-short-take = Д/Т
cube-short-pass = Д/П
cube-short-too-good = СХ
cube-at-score = До победы { $own } против { $other }: { $verdict }
cube-for-money = Манигейм: { $verdict }

progress = Прогресс
progress-about = Как часто вы ошибаетесь и на чём теряете
progress-empty = Разберите свою партию, и она будет учтена здесь. Партия из другого источника учитывается, если добавить её в архив и указать свою сторону.
progress-checkers = Игра шашками
progress-cube = Куб
progress-opening = Дебют
progress-middle = Середина
progress-ending = Эндшпиль
progress-legend-discs = Потеря фишек за ход; чем меньше, тем лучше. Каждая точка охватывает до { $window } { $window ->
        [one] партии
        [few] партий
       *[many] партий
    }; всего разобрано: { $games }.
progress-legend-rating = Уровень игры (PR); чем меньше, тем лучше. Каждая точка охватывает до { $window } { $window ->
        [one] партии
        [few] партий
       *[many] партий
    }; всего разобрано: { $games }.
progress-costs = Главные потери в последних партиях
progress-practise = Отработать: { $topic }
progress-cost-discs = { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    } · потеря фишек: { $cost }
progress-cost-equity = { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    } · потеря эквити: { $cost }
topic-corners = углы
topic-mobility = мобильность
topic-frontier = граница и стены
topic-access = важные клетки
topic-edges = края
topic-ending = чётность и стабильность
topic-goal = цель игры
topic-safety = надёжность
topic-attack = бой шашек
topic-points = пункты и праймы
topic-back = задние шашки
topic-shape = билдеры и тайминг
topic-gammons = марсы
topic-race = гонка
topic-doubles = даблы
topic-takes = ответ на дабл
topic-other = прочие ошибки

openings = Дебюты
openings-explorer = Дерево дебютов
openings-about = Дебюты реверси и кто их играл
openings-book = книга { $value }
openings-in-bases = Базы { $games }
openings-in-mine = Мои { $games }
openings-unplayed = Нет ни в ваших партиях, ни в базах
openings-games = Партии с этим ходом
openings-games-with = Партии с { $square }: { $counts }
openings-filter = Фильтр
bases = Базы
bases-about = Если открыть файл, в котором не меньше { $games } { $games ->
        [one] партии
        [few] партий
       *[many] партий
    } в реверси, он сохранится для дерева дебютов.
bases-open = Открыть базу
bases-indexing = Добавление в дерево дебютов: { $percent }%
bases-failed = Файл { $file } добавлен в дерево дебютов не целиком: { $reason }
bases-forget = Убрать
bases-forget-question = Убрать партии файла { $file } из дерева дебютов? Сам файл не изменится.
