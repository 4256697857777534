language-name = Русский
decimal-mark = ,
percent = { $number }%

loading-loading = Несём стол…
loading-starting = Расставляем фишки…
loading-retry = Повторить
loading-old = Этот браузер слишком стар для Tabuleiro. Подойдёт свежий Chrome, Edge, Firefox или Safari.
loading-webgl = Для Tabuleiro нужен WebGL2, а в этом браузере его нет или он отключён. Включите аппаратное ускорение или попробуйте другой браузер.
loading-download = Не удалось загрузить игру. Проверьте соединение и попробуйте ещё раз.
loading-graphics = Графика перестала работать. Сохранённые партии целы.
loading-crash = Игра остановилась из-за ошибки. Сохранённые партии целы.
