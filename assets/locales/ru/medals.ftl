medals-title = Медали
medals-summary = { $name }: { $won } из { $all }
medals-won = { $count ->
        [1] Новая медаль: { $medal }
        [one] { $count } новая медаль, в их числе «{ $medal }»
        [few] { $count } новые медали, в их числе «{ $medal }»
       *[many] { $count } новых медалей, в их числе «{ $medal }»
    }

medal-first-steps = Первые шаги
medal-first-steps-about = Пройдите первый урок.
medal-first-win = Первая победа
medal-first-win-about = Обыграйте компьютер на любом уровне.
medal-strategist = Стратег
medal-strategist-about = Пройдите урок стратегии.
medal-corners = Четыре угла
medal-corners-about = Победите, заняв все четыре угла.
medal-landslide = Разгром
medal-landslide-about = Победите, набрав 48 фишек или больше.
medal-streak = В ударе
medal-streak-about = Выиграйте пять партий подряд.
medal-medium = Претендент
medal-medium-about = Победите на уровне «Средний» или выше.
medal-unaided = Чистый разум
medal-unaided-about = Победите на уровне «Трудный» или «Мастер» без отмен и советов.
medal-apprentice = Ученик
medal-apprentice-about = Пройдите три урока нард.
medal-home = Первым домой
medal-home-about = Выиграйте партию у компьютера.
medal-gammon = Марс!
medal-gammon-about = Победите с марсом или коксом.
medal-cube = По-крупному
medal-cube-about = Выиграйте партию, в которой был принят дабл.
medal-match = Долгая дистанция
medal-match-about = Выиграйте матч до 5 очков или длиннее.
medal-no-luck = Не просто удача
medal-explorer = Следопыт
medal-explorer-about = Пройдите уроки всех вариантов.
medal-variant-about = Выиграйте три партии в игре «{ $game }».
medal-balance = Равновесие
medal-grey = Серое вещество
medal-steadfast = Стойкость
medal-treasure = Кладоискатель
medal-orbit = На орбите
medal-colours = Во всей красе
medal-faces = Обе стороны
medal-siege = Осада
