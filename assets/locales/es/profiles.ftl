profile-players = Jugadores
profile-guest = Invitado
profile-summary = { $points } { $points ->
        [1] punto
       *[other] puntos
    } · { $games } { $games ->
        [1] partida
       *[other] partidas
    }
profile-new = Nuevo jugador
profile-rename = Renombrar
profile-name = Nombre
profile-name-taken = Otro jugador ya tiene ese nombre.
profile-save = Guardar
profile-delete = Eliminar
profile-delete-question = ¿Eliminar a { $name }, con todos sus puntos, medallas y lecciones? No se puede deshacer. Las partidas siguen en la biblioteca.
profile-keep = Conservar

profile-export = Exportar
profile-exported = El perfil se ha exportado.
profile-import = Importar
profile-imported = Perfil importado: { $name }.
profile-imported-as = Ya hay aquí un jugador llamado { $taken }; el importado pasa a ser { $name }.
profile-merged = { $name } ya estaba aquí y no se ha sustituido nada. Partidas añadidas: { $games }.
profile-file-newer = { $file } viene de una versión más reciente de Tabuleiro. Actualiza el juego para importarlo.
profile-file-damaged = { $file } está dañado y no se importó. { $reason }
profile-file-name = { $file } no se ha importado: el nombre tiene más de { $most } caracteres.
profile-file-id = { $file } no se ha importado: no tiene un identificador válido.

points-title = Puntos
points-formula = Una partida terminada contra el ordenador da puntos de razonamiento: nivel × resultado × lo que queda tras la ayuda, redondeado.
points-result = Resultado
points-win = Victoria
points-draw = Tablas
points-loss = Derrota
points-gave-up = Abandono
points-help = Ayuda
points-help-about = Cada jugada deshecha y cada pista restan un { $cost }%.
points-counting = Qué cuenta
points-counting-about = Cada partida cuenta una vez, con su primer final, si la jugaste desde el principio. En backgammon, cada partida de un match cuenta por separado.
points-small-print = Una fuerza desde 50 cuenta como Medio; desde 85, como Difícil; y 100, como Maestro. Un mapa propio debe respetar los límites de Mapello, y la partida debe durar 30 jugadas.
points-count = { $points } { $points ->
        [1] punto
       *[other] puntos
    }
points-earned = Puntos de razonamiento: +{ $points }
points-counted = Ya contabilizada: { $points }
points-setback = Todo el mundo pierde sus primeras partidas, y cada una enseña algo.
points-working = { $level } { $stake } × { $result } { $share }%{ $helps ->
        [0] {""}
       *[other] {" "}× ayuda { $kept }%
    }
points-practice = Partida de práctica: no da puntos.

ranking-title = Clasificación
ranking-game = Juego
ranking-empty = Nadie ha terminado aún una partida de este juego contra el ordenador.
ranking-results = Victorias { $wins } · Tablas { $draws } · Derrotas { $losses }
ranking-streaks = Racha de victorias { $streak } · Récord { $best }
