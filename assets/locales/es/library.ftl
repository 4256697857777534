library = Biblioteca
library-empty = Todas las partidas que juegues se guardan aquí, para verlas de nuevo, continuarlas o compartirlas.
library-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
library-count-filtered = { $count } de { $all }
library-count-faulty = Leídas: { $count } · con error: { $faults }
library-versus = { $first } – { $second }
library-computer = Ordenador ({ $level })
library-player = Jugador
library-unreadable = Dañado o de una versión más reciente. El archivo se deja como está.
library-first-page = Primera página
library-previous-page = Página anterior
library-next-page = Página siguiente
library-last-page = Última página

library-just-now = ahora mismo
library-minutes-ago = hace { $count } min
library-hours-ago = hace { $count } h
library-days-ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
library-date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

library-filter = Filtrar
library-any = Todo
library-game = Juego
library-stored-game = Partida guardada
library-result = Resultado
library-won = Victoria
library-lost = Derrota
library-first-won = Gana el 1.º
library-second-won = Gana el 2.º
library-drawn = Tablas
library-unfinished = Sin terminar
library-faulty = Con error
library-by-strength = Por fuerza
library-names = Jugador o torneo
library-clear-filter = Limpiar
library-show = Mostrar { $count }

library-replay = Reproducir
library-delete = Eliminar
library-delete-title = ¿Eliminar la partida?
library-delete-question = No se podrá recuperar.
library-keep = Conservar
library-add = Añadir a la biblioteca
library-add-question = ¿Cuál era tu bando?
library-add-neither = Ninguno
library-add-about = Una partida tuya cuenta en tu progreso una vez revisada. No da puntos.
library-added = La partida está en la biblioteca.

library-earlier = Atrás
library-later = Siguiente
library-pause = Pausa
library-list = Partidas
library-side-line = Variante: { $action }
library-about = Detalles
library-event = Torneo
library-site = Lugar
library-day = Fecha
library-match-games = Partidas del match
library-side-lines = Variantes
library-fork = Jugada { $number }: { $action }
library-remarks = Comentarios

library-resume = Continuar esta partida
library-play-on = Jugar desde aquí
library-your-side = Juegas con
library-near-side = El lado cercano
library-far-side = El lado lejano
library-play-on-about = Empieza una partida nueva, que se guarda en la biblioteca y no da puntos.
