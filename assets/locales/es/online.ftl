online = Jugar en línea
online-turns = Te toca: { $count }
online-opponent = En línea
online-moment = Un momento…
online-no-server = Para jugar en línea hace falta un servidor: pide su dirección a tu club o a un amigo, o ejecuta tabuleiro-server, que viene con el juego.
online-set-server = Indicar un servidor
online-server = Servidor
online-server-is = Juegas en { $server }.
online-server-address = Dirección
online-server-about = Como https://club.example o 192.168.1.20:7878. Cada dirección tiene sus propias partidas y puntuaciones.
online-server-plain = Esta página llegó por https, y el navegador solo le deja hablar con servidores https. Abre la dirección del propio servidor.
online-server-use = Usar este servidor
online-server-own = Usar el servidor de este sitio
online-server-forget = No usar servidor
online-connecting = Conectando con { $server }…
online-connected = En { $server } como { $name }.
online-unreachable = { $server } no responde. Reintentando…

online-new-table = Nueva mesa
online-join = Entrar con código
online-code-or-link = Código o enlace
online-code-about = Un código tiene ocho letras y cifras, como K7QM-2XWD.
online-sit-down = Ir a la mesa
online-arriving = A la mesa
online-link-broken = Este enlace a una mesa está incompleto. Pídelo de nuevo, o su código.
online-your-games = Tus partidas
online-lobby = Sala
online-lobby-empty = Nadie está esperando. Abre una mesa nueva y anúnciala aquí.
online-finished = Terminadas
online-your-turn = Te toca
online-free-chair = Asiento libre
online-free-chairs = { $count ->
        [one] { $count } asiento libre
       *[other] { $count } asientos libres
    }
online-computer = { $name } (ordenador)
online-rated = Puntuable
online-friendly = Amistosa
online-no-clock = sin reloj
online-days = { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
online-series = Una serie

online-who-sits = Quién puede sentarse
online-by-invitation = Por invitación
online-in-the-lobby = Cualquiera en la sala
online-by-lot = Por sorteo
online-the-other = El otro
online-not-rated = Para ser puntuable, la partida necesita reloj y su inicio habitual, y no puede ser por dinero.
online-open-table = Abrir la mesa
online-invite = Invitar
online-invite-about = Quien abra el enlace, escanee esto o escriba el código se sienta contigo.
online-invite-to-watch = La mesa está completa. Quien abra el enlace puede mirar.
online-invite-loopback = { $link } solo funciona en este ordenador. Para otros dispositivos, usa la dirección del servidor en la red.
online-code-is = El código de la mesa es { $code }

online-waiting = { $count ->
        [one] Esperando a un jugador
       *[other] Esperando a { $count } jugadores
    }
online-watching = Mirando
online-not-your-turn = No es tu turno.
online-lost = Sin conexión. Reintentando…
online-lost-sending = Sin conexión. Tu jugada se enviará.
online-left = { $name } está ausente
online-left-claim = { $name } se fue: pronto podrás reclamar la victoria
online-first-move = Sin jugada, se cancelará
online-countdown = { $text } · { $seconds } s
online-claim = Reclamar la victoria
online-rating-change = Tu puntuación: { $change }
online-rolls-checked = { $count ->
        [one] { $count } tirada comprobada
       *[other] { $count } tiradas comprobadas
    }
online-dice-about = El servidor y cada jugador ponen un secreto en cada tirada, y ninguno puede preverla ni torcerla. Tu dispositivo comprueba cada una, y tabuleiro-cli verify comprueba una partida guardada.
online-sets-up = { $name } está montando el mapa
online-chooses = { $name } está eligiendo color

online-ask-take-back = Pedir deshacer la jugada
online-offer-draw = Ofrecer tablas
online-withdraw = Retirar la oferta
online-abort = Cancelar
online-give-up = Rendirse
online-give-up-question = ¿Rendirte y terminar el juego? Cuenta como si se hubiera agotado tu tiempo.
online-asks-draw = { $name } ofrece tablas
online-asks-take-back = { $name } pide deshacer una jugada
online-asks-rematch = { $name } quiere volver a jugar
online-accept = Aceptar
online-decline = Rechazar
online-accepts = { $name } acepta.
online-declines = { $name } rechaza.
online-offered = Lo has pedido y esperas la respuesta
online-agreed = Has aceptado y esperas a los demás
online-accept-rematch = Volver a jugar
online-to-rematch = A la siguiente partida

online-say = Decir
online-says = { $name }: { $remark }
online-mute = Silenciar a los demás jugadores
remark-hello = ¡Hola!
remark-good-luck = ¡Suerte!
remark-nice-move = ¡Buena jugada!
remark-oops = ¡Uy!
remark-back-soon = Ahora vuelvo.
remark-thanks = ¡Gracias!
remark-good-game = ¡Buena partida!
remark-goodbye = ¡Adiós!

online-ranking = Clasificación
online-ranking-games = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
online-ranking-empty = Nadie ha jugado aún a este juego en partida puntuable.
online-ranking-about = Una puntuación con interrogación aún es incierta y va por debajo de las demás.

online-account = Cuenta
online-account-about = Juegas como { $name }. Tu perfil es tu cuenta: no necesita correo ni contraseña.
online-account-code = Código de la cuenta
online-keep-code = Guarda el código de tu cuenta
online-code-purpose = Apunta este código. Lleva tus partidas y puntuaciones a otro dispositivo, o las recupera si se borran los datos de este.
online-copy-code = Copiar el código
online-code-warning = Quien lo tenga puede jugar como tú. Ningún servidor lo conoce, y nadie puede volver a enviártelo.
online-pair = Vincular o recuperar
online-pair-about = Escribe el código que tu otro dispositivo muestra en Cuenta, o el que apuntaste.
online-pair-shape = El código tiene 32 letras y cifras.
online-pair-mistyped = Una letra de este código está mal.
online-pair-use = Usar esta cuenta
online-paired = Este dispositivo ya juega con esa cuenta.
online-delete = Borrar la cuenta
online-delete-question = ¿Borrar tu nombre y tus puntuaciones en { $server }? Abandonas las partidas en curso allí. La biblioteca de este dispositivo se queda.
online-deleted = La cuenta se ha borrado.
online-profile-delete = Después, solo su código da acceso a su cuenta en línea.

online-why-version = Este servidor usa otra versión de Tabuleiro. Uno de los dos necesita actualizarse.
online-why-origin = Este servidor no admite jugadores de este sitio. Abre la dirección del propio servidor.
online-why-busy = El servidor está ocupado. Reintentando…
online-why-games = Tienes { $most } partidas en curso. Termina o cancela una.
online-why-table = Ninguna mesa de este servidor tiene ese código.
online-why-terms = El servidor no puede abrir una mesa para este juego.
online-why-time = Eso llegó cuando ya se había agotado el tiempo.
online-why-talk = Has agotado tus frases y ofertas en esta mesa.
online-why-late = Eso ya no es posible.
online-foul-dice = Los dados de este servidor no superan la comprobación y pueden estar trucados. Tu dispositivo ha dejado de jugar aquí.
online-foul-rules = Este servidor ha comunicado algo que las reglas no permiten. Tu dispositivo ha dejado de jugar aquí.
online-foul-past = Este servidor ha cambiado jugadas que ya estaban hechas. Tu dispositivo ha dejado de jugar aquí.
