puzzles = Задачи
puzzles-mistakes = Ваши ошибки
puzzles-no-mistakes = Пока пусто. Разберите свою партию, и худшие ошибки из неё появятся здесь.
puzzles-practise = Найти ход получше
puzzles-due = На сегодня: { $due } из { $all }
puzzles-mistakes-about = Каждая вернётся через день, потом через неделю. Решите её три раза подряд, и она исчезнет.
puzzles-none-left = Все ошибки отработаны.
puzzles-endgames = Эндшпили реверси
puzzles-solve = Найти путь к победе
puzzles-endgames-about = Каждый раз новый эндшпиль с точным решением
puzzles-record = Решено: { $solved } · подряд: { $best }
puzzles-searching = Готовим задачу…
puzzles-empties = Пустых клеток (больше — труднее)

puzzles-ask-endgame = При лучшей защите выигрывает только один ход. Найдите его.
puzzles-ask-move = Здесь в партии была ошибка. Найдите ход получше.
puzzles-ask-double = Дабл или бросок?
puzzles-ask-take = Вам поставили дабл. Что ответите?
puzzles-streak = { $streak } подряд
puzzles-right = Верно!
puzzles-wrong = Неверно
puzzles-solution = Решение
puzzles-best = Сильнее всего: { $line }.
puzzles-wins-by = Это победа с разницей в { $discs } { $discs ->
        [one] фишку
        [few] фишки
       *[many] фишек
    }.
puzzles-you-played = В партии: { $action }.
puzzles-skip = Пропуск
puzzles-next = Ещё задача
puzzles-openings = Дебюты в нардах
puzzles-opening-rolls = Первые броски
puzzles-replies = Ответы
puzzles-openings-about = Каждая встреченная задача вернётся, как и ваши ошибки.
puzzles-ask-line = Вы разучиваете это продолжение. Какой ход следующий?
puzzles-your-line = Ваше продолжение: { $line }.
puzzles-playable = Так играть можно, но нужен другой ход.
puzzles-drill = Разучить ходы
puzzles-drill-as = { $side }: { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
puzzles-drill-about = Каждый из этих ходов вернётся в «Задачах», как и ваши ошибки.
