prompt-legal-square = Возможный ход
status-no-move = { $side }: нет хода
you-pass = У вас нет хода, и вы пасуете.
side-passes = { $side }: хода нет, пас.
move-pass = пас
move-of-piece = { $square } { $piece }
move-resigns = сдача
resign = Сдаться
resign-question = { $side }: сдать эту партию? Победит соперник ({ $other }).
keep-playing = Играть дальше

illegal-move = Сейчас так пойти нельзя.
illegal-game-over = Партия окончена.
illegal-occupied = Эта клетка занята.
illegal-touches-no-enemy = Ход должен перевернуть фишку, а рядом с этой клеткой переворачивать нечего.
illegal-line-not-closed = Ничего не перевернётся: ни одна линия от этой клетки не замкнута нужной фишкой.

side-plain = Гладкие
side-ringed = С кольцом
colour-red = Красный
colour-green = Зелёный
colour-blue = Синий
colour-yellow = Жёлтый
a-disc-red = красную фишку
a-disc-green = зелёную фишку
a-disc-blue = синюю фишку
a-disc-yellow = жёлтую фишку
piece-disc = Обычная
piece-immutable = Неизменная
piece-king = Король
piece-plain = { $colour }, гладкий
piece-ringed = { $colour }, с кольцом

card-king = Свободно { $free } из { $all }
card-kings-unplaced = Расстановка королей
card-colour = В счёт: { $colour }
card-colours = { $first } + { $second }
card-immutables = Неизменных: { $left }
card-hand = { $colour }: ещё { $left }
card-bonuses = Фишки { $discs } · Бонусы { $bonuses }

prompt-other-piece = Другая фишка
status-rolling = { $side }: бросок…
status-task = { $side }: { $task }
status-hint-piece = Совет: { $square } · { $piece }
status-stalling = Ходов до конца партии, если не поставить фишку: { $turns }
task-place-king = Поставьте короля у центра
task-step-king = Пойдите королём
task-place = Поставьте { $disc }
task-slide = Сдвиньте { $disc }
task-slide-to = Выберите, куда сдвинуть
king-face-passes = { $side }: выпал король, ход пропускается.

illegal-off-board = Эта клетка за пределами доски.
illegal-ring = На внешнюю рамку ходить нельзя.
illegal-wall = На стену ходить нельзя.
illegal-not-in-this-game = В этой игре такого хода нет.
illegal-no-immutable = Обе ваши неизменные фишки уже сыграны.
illegal-none-in-hand = { $colour } цвет у вас закончился.
illegal-wrong-face = Поставьте фишку своей стороной вверх.
illegal-other-face = Здесь что-то перевернёт только другая сторона фишки. Сначала выберите её.
illegal-must-place = Кость велит поставить { $disc }.
illegal-must-flip = В другом месте эта фишка может что-то перевернуть, а значит, обязана.
illegal-must-touch-disc = Перевернуть нечего, поэтому фишку нужно поставить рядом с другой.
illegal-must-place-king = Сначала поставьте короля.
illegal-king-beside-centre = Король начинает рядом с четырьмя центральными фишками.
illegal-must-step-king = Сейчас нужно пойти своим королём.
illegal-must-slide = Этого цвета в запасе нет: сначала выберите на доске { $disc }, которую можно сдвинуть.
illegal-not-neighbour = Король ходит на одну из восьми соседних клеток.
illegal-not-orthogonal = Фишка сдвигается на одну клетку, но не по диагонали.
illegal-may-not-pass = У вас есть ход, поэтому пасовать нельзя.
illegal-must-pass = Хода нет, поэтому очередь переходит дальше.
illegal-must-roll = Дождитесь броска.
illegal-not-time-to-roll = Сейчас не время бросать.

status-spoken = Последний ход: { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Дебют: { $name }
opening-name = { $key ->
    [tiger] Тигр
    [leaders-tiger] Тигр Лидера
    [lightning-bolt] Молния
    [no-kung] Без Кунга
    [cat] Кошка
    [italian] Итальянский
    [no-cat] Без кошки
    [swallow] Ласточка
    [horse] Лошадь
    [flat] Плоский
    [rotating-flat] Повёрнутый плоский
    [shaman] Шаман
    [parallel] Параллельный
    [semi-wing] Полукрыло
    [wing] Крыло
    [buffalo] Буйвол
    [hokuriku-buffalo] Буйвол Хокурику
    [tanida-buffalo] Буйвол Таниды
    [maruoka-buffalo] Буйвол Маруоки
    [cow] Корова
    [sailboat] Парусник
    [aircraft] Самолёт
    [bat] Летучая мышь
    [chimney] Дымоход
    [rocket] Ракета
    [raccoon-dog] Енотовидная собака
    [heath-chimney] Хит-дымоход
    [heath-bat] Хит — летучая мышь
    [snake] Змея
    [x-square] X-клетка
    [perpendicular] Перпендикулярный
    [diagonal] Диагональный
    [aubrey] Обри
    [rose-bill] Роуз — Билл
    [tamenori] Тамэнори
    [ishii] Исии
    [brightwell] Брайтуэлл
    [stephenson] Стивенсон
    [kung] Кунг
    [berner] Бернер
    [sakaguchi] Сакагути
    [ralle] Ралль
    [rose] Роуз
    [greenberg] Гринберг
    [rose-birth] Роуз — Бёрт
    [bhagat] Бхагат
    [inoue] Иноуэ
    [iago] Яго
    [mimura] Мимура
    [rose-v-toth] Роуз против Тота
    [landau] Ландау
    [maruoka] Маруока
    [tanida] Танида
    [heath] Хит
    [iwasaki] Ивасаки
    [compoth] Comp’Oth
   *[other] { $name }
}
