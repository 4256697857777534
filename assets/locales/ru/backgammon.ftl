backgammon-pips = Пипсы: { $pips }
backgammon-single = Одна партия
backgammon-match-to = Матч до { $points }
backgammon-money-game = Манигейм, партия { $number }
backgammon-crawford = Партия Кроуфорда
backgammon-jacoby = Якоби
backgammon-cube-at = Куб на { $value }
backgammon-cube-limit = Куб до { $value }
backgammon-assisted = С помощью
backgammon-opening = Начинает старшая кость
backgammon-rolling = Бросок…
backgammon-your-turn = Ваш бросок
backgammon-side-turn = { $side }: бросок
backgammon-your-play = Ваш ход: { $roll }
backgammon-side-plays = { $side }: ход { $roll }
backgammon-no-move = Нет хода с { $roll }
backgammon-confirm = Подтвердите или отмените ход
backgammon-doubles = { $side }: дабл до { $value }
backgammon-resigns = { $side }: предложение сдаться и отдать { $stake }
backgammon-game-won = { $side }: победа — { $stake }
backgammon-match-won = Партия и матч
backgammon-gammon-won = Марс!
backgammon-backgammon-won = Кокс!
backgammon-win-single = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
backgammon-win-gammon = марс, { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
backgammon-win-backgammon = кокс, { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
backgammon-phrase-first = Добавьте фразу и бросайте
backgammon-enter-opening = Первый бросок: введите кость ({ $side })
backgammon-enter-first = { $side }: введите первую кость
backgammon-enter-second = { $side }: введите вторую кость

backgammon-roll = Бросок
backgammon-done = Готово
backgammon-pass = Пропуск
backgammon-double = Дабл
backgammon-take = Тейк
backgammon-drop = Пас
backgammon-beaver = Бивер
backgammon-accept = Принять
backgammon-refuse = Отказать
backgammon-next-game = Ещё партия
backgammon-end-session = Закончить игру
backgammon-swap = Поменять
backgammon-take-back = Отменить
backgammon-add-phrase = Добавить фразу
backgammon-prompt-pick-up = Взять
backgammon-prompt-checker = Шашка
backgammon-prompt-move = Ход
backgammon-prompt-target = Куда
backgammon-prompt-put-down = Поставить
backgammon-prompt-answer = Ответить
backgammon-prompt-right-click = Правый клик
backgammon-prompt-other-die = Другая кость
backgammon-two-steps = Сначала брать шашку, потом выбирать пункт
backgammon-which-checker = Туда могут пойти несколько шашек. Выберите одну.
backgammon-game-number = Партия { $number } · { $first }–{ $second }

backgammon-listed-pass = { $roll }: нет хода
backgammon-listed-double = дабл до { $value }
backgammon-listed-take = тейк
backgammon-listed-beaver = бивер до { $value }
backgammon-listed-drop = пас
backgammon-listed-closed-out = дом закрыт
backgammon-listed-resign = сдача
backgammon-listed-refuse = отказ
backgammon-listed-win = победа, +{ $points }

backgammon-tie = Поровну: первый бросок повторяется.
backgammon-tie-doubles = Поровну: ставка удваивается до { $value }, и бросок повторяется.
backgammon-you-cannot-move = С этим броском у вас нет хода.
backgammon-cannot-move = { $side }: с этим броском хода нет.
backgammon-you-are-closed-out = Дом соперника закрыт: с бара не войти, и вы пропускаете ход.
backgammon-closed-out = { $side }: с бара не войти, бросок пропускается.
backgammon-takes = { $side }: тейк. Куб на { $value } переходит к этой стороне.
backgammon-beavers = { $side }: бивер. Куб на { $value } остаётся у этой стороны.
backgammon-drops = { $side }: пас в ответ на дабл.
backgammon-refuses = { $side }: сдача не принята, игра продолжается.
backgammon-crawford-begins = Это партия Кроуфорда: даблы запрещены.
backgammon-answer-on-panel = Нужен ответ: нажмите одну из кнопок на панели.
backgammon-roll-first = Сначала бросьте кости.

backgammon-illegal-now = Сейчас так нельзя.
backgammon-illegal-no-checker = У вас нет шашки, которая может туда пойти.
backgammon-illegal-not-yours = На пункте { $point } нет ваших шашек.
backgammon-illegal-bar-first = Сначала нужно войти с бара.
backgammon-illegal-blocked = Пункт { $point } закрыт: на нём две шашки или больше.
backgammon-illegal-direction = Шашки идут только к дому, от старших пунктов к младшим.
backgammon-illegal-no-die = На оставшихся костях не набрать { $pips }.
backgammon-illegal-not-home = Выбрасывать можно, только когда все пятнадцать шашек в доме.
backgammon-illegal-higher-point = Костью с избытком выбрасывают только со старшего занятого пункта.
backgammon-illegal-both-dice = Если можно сыграть обе кости, это обязательно, а после такого хода одна пропадёт.
backgammon-illegal-higher-die = Сыграть можно только одну кость, значит — старшую.
backgammon-illegal-no-dice-left = Все кости сыграны: подтвердите или отмените ход.

backgammon-format = Формат
backgammon-match = Матч
backgammon-money = Манигейм
backgammon-length = Очков для победы
backgammon-use-cube = Куб удвоения
backgammon-use-jacoby = Правило Якоби: марс засчитывается только после дабла
backgammon-use-beavers = Биверы: приняв дабл, можно сразу удвоить снова
backgammon-use-automatic = Равный первый бросок удваивает ставку
backgammon-colour = Ваши шашки
backgammon-direction = Направление ваших ходов
backgammon-anticlockwise = Против часовой
backgammon-clockwise = По часовой
backgammon-source = Кости
backgammon-source-seed = Авто
backgammon-source-phrase = С фразой
backgammon-source-real = Настоящие
backgammon-source-seed-about = Все броски определяет секретный ключ, который можно проверить после игры.
backgammon-source-phrase-about = Сначала вы видите хеш ключа, а затем добавляете фразу, которая меняет все броски.
backgammon-source-real-about = Вы бросаете свои кости за обе стороны и вводите выпавшие числа.
backgammon-options = Настройки нард
backgammon-faster = Ускорение игры
backgammon-automatic-rolls = Бросать автоматически, если дабл невозможен
backgammon-quick-dice = Быстрые кости
backgammon-forced-moves = Вынужденные ходы делаются сами
backgammon-automatic-bear-off = В гонке выбрасывать автоматически

backgammon-resign = Сдаться
backgammon-resign-about = { $side }: сколько отдать за эту партию? Соперник ({ $other }) может отказаться и играть на большее.
backgammon-resign-offer = Отдать { $stake }

backgammon-dice = Проверить кости
backgammon-chart-about = Столбцы показывают, сколько раз выпала каждая грань, линия — ожидаемое число. У честных костей примерно два значения из трёх попадают в интервал ±, а 19 из 20 — во вдвое больший.
backgammon-count-rolls = Бросков: { $count }
backgammon-count-doubles = Дублей: { $count }
backgammon-predicted = ожидание: { $mean } ± { $deviation }
backgammon-fair = Откуда берутся броски
backgammon-fair-about = Бросок n (счёт с 0) берётся из SHA-256 от текста КЛЮЧ:n:ФРАЗА. Ключ выбран до первого броска, что доказывает его хеш, поэтому броски не зависят ни от позиции, ни от уровня. Законченную партию проверяет команда «tabuleiro-cli verify».
backgammon-fair-real = В этой партии бросают настоящие кости, поэтому ключа для проверки нет.
backgammon-fair-unknown = Эта партия получена без ключа, и проверить её броски нельзя.
backgammon-fair-sequel = Добавленные здесь броски получены из нового ключа:
backgammon-hash = Копировать хеш ключа
backgammon-seed = Копировать ключ
backgammon-seed-hidden = Ключ хранится в тайне до конца игры, и незаконченная партия передаётся без него.
backgammon-rolls = Все броски
backgammon-rolls-about = У каждого тот же номер, что и в формуле. Равные первые броски тоже считаются.
backgammon-phrase = Ваша фраза
backgammon-phrase-is = Фраза: { $phrase }
backgammon-phrase-none = Фразы нет. Чтобы добавить свою, выберите в новой партии «С фразой».
backgammon-assisted-about = С помощью: ход отменён, когда уже был виден следующий бросок или ключ. После отмены кости не перебрасываются.

backgammon-ids = ID позиции
backgammon-copy-gnu-id = Копировать GNU Backgammon ID
backgammon-copy-xgid = Копировать XGID
backgammon-paste = Другая позиция
backgammon-paste-field = GNU Backgammon ID или XGID
backgammon-paste-open = Открыть позицию
backgammon-id-unrecognised = Это не GNU Backgammon ID (например, 4HPwATDgc/ABMA:cIkFAAAAAAAA) и не XGID.
backgammon-id-damaged = Часть этого ID не читается. Проверьте, целиком ли он скопирован.
backgammon-id-too-many = У одной из сторон { $count } { $count ->
        [one] шашка
        [few] шашки
       *[many] шашек
    }, а должно быть не больше 15.
backgammon-id-shared = На одном пункте стоят шашки обеих сторон (пункт { $point } первого игрока).
backgammon-id-closed-out = Обе стороны на баре, и оба дома закрыты: никто не сможет пойти.
backgammon-id-game-over = Эта партия уже окончена.
backgammon-id-too-long = Это матч до { $points } { $points ->
        [one] очка
        [few] очков
       *[many] очков
    }, а самый длинный возможный — до 25.
backgammon-id-match-over = Одна из сторон уже выиграла этот матч.
backgammon-id-cube = Куб не может быть больше 4096.
backgammon-id-crawford = В партии Кроуфорда одной из сторон не хватает очка до победы в матче, а куб не повёрнут.
backgammon-id-double = Нельзя ставить дабл после броска или когда куб у соперника.
