online = Игра по сети
online-turns = Ваш ход: { $count }
online-opponent = По сети
online-moment = Минутку…
online-no-server = Для игры по сети нужен сервер: узнайте адрес в клубе или у друзей либо запустите tabuleiro-server из комплекта игры.
online-set-server = Ввести адрес сервера
online-server = Сервер
online-server-is = Вы играете на сервере { $server }.
online-server-address = Адрес
online-server-about = Например, https://club.example или 192.168.1.20:7878. У каждого адреса свои партии и рейтинги.
online-server-plain = Эта страница открыта по https, и браузер пускает её только на серверы с https. Откройте адрес самого сервера.
online-server-use = Выбрать сервер
online-server-own = Сервер этого сайта
online-server-forget = Без сервера
online-connecting = Подключение к { $server }…
online-connected = Сервер { $server }, вы — { $name }.
online-unreachable = { $server } не отвечает. Пробуем снова…

online-new-table = Новый стол
online-join = Войти по коду
online-code-or-link = Код или ссылка
online-code-about = В коде восемь латинских букв и цифр, например K7QM-2XWD.
online-sit-down = Перейти к столу
online-arriving = К столу
online-link-broken = Ссылка на стол неполная. Попросите прислать её снова или назвать код.
online-your-games = Ваши партии
online-lobby = Лобби
online-lobby-empty = Никто не ждёт. Откройте новый стол и выставьте его здесь.
online-finished = Окончены
online-your-turn = Ваш ход
online-free-chair = Свободно
online-free-chairs = Свободно { $count } { $count ->
        [one] место
        [few] места
       *[many] мест
    }
online-computer = { $name } (компьютер)
online-rated = На рейтинг
online-friendly = Дружеская
online-no-clock = без часов
online-days = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } на ход
online-series = Серия

online-who-sits = Кто может сесть
online-by-invitation = По приглашению
online-in-the-lobby = Любой из лобби
online-by-lot = Жребий
online-the-other = Соперник
online-not-rated = Для игры на рейтинг нужны часы и обычная начальная позиция; манигейм не подходит.
online-open-table = Открыть стол
online-invite = Позвать
online-invite-about = Кто откроет ссылку, отсканирует картинку или введёт код, сядет за ваш стол.
online-invite-to-watch = Все места заняты. По ссылке можно наблюдать за игрой.
online-invite-loopback = { $link } работает только на этом компьютере. Для других устройств подключитесь к серверу по его адресу в сети.
online-code-is = Код стола: { $code }

online-waiting = Ждём ещё { $count } { $count ->
        [one] игрока
        [few] игроков
       *[many] игроков
    }
online-watching = Вы зритель
online-not-your-turn = Сейчас не ваш ход.
online-lost = Нет связи. Пробуем снова…
online-lost-sending = Нет связи. Ваш ход будет отправлен.
online-left = { $name } не в сети
online-left-claim = { $name } не в сети: скоро можно будет забрать победу
online-first-move = Без хода партия отменится
online-countdown = { $text } · { $seconds } с
online-claim = Забрать победу
online-rating-change = Ваш рейтинг: { $change }
online-rolls-checked = Проверено бросков: { $count }
online-dice-about = Сервер и каждый игрок вносят в каждый бросок свой секрет, поэтому никто не может ни предвидеть его, ни подстроить. Ваше устройство проверяет каждый бросок сразу, а сохранённую партию проверяет tabuleiro-cli verify.
online-sets-up = { $name } составляет карту
online-chooses = { $name } выбирает цвет

online-ask-take-back = Просить ход назад
online-offer-draw = Предложить ничью
online-withdraw = Отозвать предложение
online-abort = Отменить
online-give-up = Сдаться
online-give-up-question = Сдаться и закончить игру? Это засчитается как просрочка времени.
online-asks-draw = { $name } предлагает ничью
online-asks-take-back = { $name } просит ход назад
online-asks-rematch = { $name } хочет сыграть ещё
online-accept = Принять
online-decline = Отказать
online-accepts = { $name } соглашается.
online-declines = { $name } отказывается.
online-offered = Вы предложили и ждёте ответа
online-agreed = Вы согласились и ждёте остальных
online-accept-rematch = Сыграть ещё
online-to-rematch = К следующей партии

online-say = Сказать
online-says = { $name }: { $remark }
online-mute = Скрыть чужие реплики
remark-hello = Привет!
remark-good-luck = Удачи!
remark-nice-move = Хороший ход!
remark-oops = Ой!
remark-back-soon = Скоро вернусь.
remark-thanks = Спасибо!
remark-good-game = Хорошая игра!
remark-goodbye = До встречи!

online-ranking = Рейтинг
online-ranking-games = { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
online-ranking-empty = В эту игру ещё никто не играл на рейтинг.
online-ranking-about = Рейтинг с вопросительным знаком пока неточен и стоит в списке ниже остальных.

online-account = Аккаунт
online-account-about = Вы играете под именем { $name }. Ваш профиль и есть аккаунт: ни почта, ни пароль не нужны.
online-account-code = Код аккаунта
online-keep-code = Сохраните код аккаунта
online-code-purpose = Запишите его. Он перенесёт ваши партии и рейтинги на другое устройство или вернёт их, если данные на этом сотрутся.
online-copy-code = Копировать код
online-code-warning = Любой, у кого он есть, сможет играть от вашего имени. Серверы его не знают, и прислать его заново никто не сможет.
online-pair = Привязать или вернуть
online-pair-about = Введите код из раздела «Аккаунт» на другом устройстве или тот, что вы записали.
online-pair-shape = В коде 32 знака: латинские буквы и цифры.
online-pair-mistyped = В одном из знаков кода ошибка.
online-pair-use = Войти в аккаунт
online-paired = Теперь это устройство привязано к тому аккаунту.
online-delete = Удалить аккаунт
online-delete-question = Удалить ваше имя и рейтинги на сервере { $server }? Незаконченные партии там будут сданы. Архив на этом устройстве останется.
online-deleted = Аккаунт удалён.
online-profile-delete = После этого войти в его сетевой аккаунт можно будет только по коду.

online-why-version = На этом сервере другая версия Tabuleiro. Нужно обновить игру или сервер.
online-why-origin = Этот сервер не принимает игроков с этого сайта. Откройте адрес самого сервера.
online-why-busy = Сервер занят. Пробуем снова…
online-why-games = У вас { $most } { $most ->
        [one] незаконченная партия
        [few] незаконченные партии
       *[many] незаконченных партий
    }. Доиграйте или отмените одну.
online-why-table = На этом сервере нет стола с таким кодом.
online-why-terms = Сервер не может открыть стол для этой игры.
online-why-time = Поздно: время уже вышло.
online-why-talk = Ваш запас реплик и предложений за этим столом исчерпан.
online-why-late = Это уже невозможно.
online-foul-dice = Кости этого сервера не прошли проверку: возможно, броски подстроены. Ваше устройство прекратило игру здесь.
online-foul-rules = Сервер сообщил о том, чего правила не допускают. Ваше устройство прекратило игру здесь.
online-foul-past = Сервер изменил уже сделанные ходы. Ваше устройство прекратило игру здесь.
