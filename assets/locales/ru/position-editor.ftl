position-set-up = Расставить позицию
position-about = Расставьте всё как хотите и играйте с этой позиции.
position-on-table = Позиция на столе
position-counts = Чёрные { $black } · Белые { $white }
position-pips = Пипсы: { $first } { $ours } · { $second } { $theirs }
position-place = Ставить
position-remove = Убрать
position-other-piece = Другой цвет
position-to-move = Чей ход
position-turn = Ход: { $side }
position-clear = Стереть
position-usual = Сброс
position-discs-advice = Выберите клетку, чтобы поставить фишку, и ещё раз — чтобы убрать.
position-checkers-advice = Выберите пункт или бар, чтобы добавить или убрать шашку. Шашки, которых нет на доске, считаются выброшенными.

position-stakes = Кости, куб и счёт
position-stakes-short = Кости, куб
position-rolled = Кости уже брошены
position-dice = Кости { $first }–{ $second }
position-first-die = Первая кость
position-second-die = Вторая кость
position-cube = Куб
position-cube-centred = В центре
position-cube-owner = У кого куб
position-length = Длина
position-points =
    { $count ->
        [0] Одна партия
        [one] Матч до { $count } очка
        [few] Матч до { $count } очков
       *[many] Матч до { $count } очков
    }
position-score-of = Очки: { $side }
position-crawford = Это партия Кроуфорда
position-done = Готово

position-empty-centre = В партии такого не бывает: четыре центральные клетки всегда заняты, а { $square } пуста.
position-stray-disc = В партии такого не бывает: { $square } не связана с центром цепочкой фишек.
position-nobody-moves = Ходов нет ни у кого, так что партия уже окончена.
position-no-checkers = У каждой стороны должна быть шашка на доске, иначе партия уже окончена.
position-no-checker-left = Все пятнадцать шашек уже на доске. Сначала уберите одну.
