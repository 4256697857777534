online = Jogar online
online-turns = Sua vez: { $count }
online-opponent = Online
online-moment = Um momento…
online-no-server = Para jogar online é preciso um servidor: peça o endereço ao seu clube ou a um amigo, ou execute o tabuleiro-server, que vem com o jogo.
online-set-server = Informar um servidor
online-server = Servidor
online-server-is = Você joga em { $server }.
online-server-address = Endereço
online-server-about = Como https://club.example ou 192.168.1.20:7878. Cada endereço tem suas próprias partidas e ratings.
online-server-plain = Esta página veio por https, e o navegador só a deixa falar com servidores https. Abra o endereço do próprio servidor.
online-server-use = Usar este servidor
online-server-own = Usar o servidor deste site
online-server-forget = Não usar servidor
online-connecting = Conectando a { $server }…
online-connected = Em { $server } como { $name }.
online-unreachable = { $server } não responde. Tentando de novo…

online-new-table = Nova mesa
online-join = Entrar com código
online-code-or-link = Código ou link
online-code-about = Um código tem oito letras e algarismos, como K7QM-2XWD.
online-sit-down = Ir para a mesa
online-arriving = Para a mesa
online-link-broken = Este link para uma mesa está incompleto. Peça-o de novo, ou o seu código.
online-your-games = Suas partidas
online-lobby = Salão
online-lobby-empty = Ninguém está esperando. Abra uma nova mesa e anuncie-a aqui.
online-finished = Terminadas
online-your-turn = Sua vez
online-free-chair = Lugar livre
online-free-chairs = { $count ->
        [one] { $count } lugar livre
       *[other] { $count } lugares livres
    }
online-computer = { $name } (computador)
online-rated = Vale rating
online-friendly = Amistosa
online-no-clock = sem relógio
online-days = { $days ->
        [one] { $days } dia por lance
       *[other] { $days } dias por lance
    }
online-series = Uma série

online-who-sits = Quem pode sentar
online-by-invitation = Por convite
online-in-the-lobby = Qualquer um no salão
online-by-lot = Por sorteio
online-the-other = O outro
online-not-rated = Para valer rating, a partida precisa de relógio e do início habitual, e não pode ser a dinheiro.
online-open-table = Abrir a mesa
online-invite = Convidar
online-invite-about = Quem abrir o link, ler a imagem ou digitar o código senta com você.
online-invite-to-watch = A mesa está completa. Quem abrir o link pode assistir.
online-invite-loopback = { $link } só funciona neste computador. Para outros aparelhos, use o endereço do servidor na rede.
online-code-is = O código da mesa é { $code }

online-waiting = { $count ->
        [one] Esperando um jogador
       *[other] Esperando { $count } jogadores
    }
online-watching = Assistindo
online-not-your-turn = Não é a sua vez.
online-lost = Sem conexão. Tentando de novo…
online-lost-sending = Sem conexão. Seu lance será enviado.
online-left = { $name } está ausente
online-left-claim = { $name } saiu: logo você pode reclamar a vitória
online-first-move = Sem lance, será cancelada
online-countdown = { $text } · { $seconds } s
online-claim = Reclamar a vitória
online-rating-change = Seu rating: { $change }
online-rolls-checked = { $count ->
        [one] { $count } rolagem conferida
       *[other] { $count } rolagens conferidas
    }
online-dice-about = O servidor e cada jogador põem um segredo em cada rolagem, e nenhum deles pode prevê-la ou mudá-la. Seu aparelho confere cada uma, e tabuleiro-cli verify confere uma partida salva.
online-sets-up = { $name } está montando o mapa
online-chooses = { $name } está escolhendo a cor

online-ask-take-back = Pedir para voltar o lance
online-offer-draw = Propor empate
online-withdraw = Retirar a proposta
online-abort = Cancelar
online-give-up = Desistir
online-give-up-question = Desistir e encerrar o jogo? Conta como se o seu tempo tivesse acabado.
online-asks-draw = { $name } propõe empate
online-asks-take-back = { $name } pede para voltar um lance
online-asks-rematch = { $name } quer jogar de novo
online-accept = Aceitar
online-decline = Recusar
online-accepts = { $name } aceita.
online-declines = { $name } recusa.
online-offered = Você pediu e aguarda a resposta
online-agreed = Você aceitou e aguarda os outros
online-accept-rematch = Jogar de novo
online-to-rematch = À próxima partida

online-say = Dizer
online-says = { $name }: { $remark }
online-mute = Silenciar os outros jogadores
remark-hello = Olá!
remark-good-luck = Boa sorte!
remark-nice-move = Belo lance!
remark-oops = Ops!
remark-back-soon = Já volto.
remark-thanks = Obrigado!
remark-good-game = Boa partida!
remark-goodbye = Até logo!

online-ranking = Ranking
online-ranking-games = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
online-ranking-empty = Ninguém jogou este jogo valendo rating ainda.
online-ranking-about = Um rating com interrogação ainda é incerto e fica abaixo dos outros.

online-account = Conta
online-account-about = Você joga como { $name }. Seu perfil é a sua conta: não precisa de e-mail nem de senha.
online-account-code = Código da conta
online-keep-code = Guarde o código da sua conta
online-code-purpose = Anote este código. Ele leva suas partidas e ratings a outro aparelho, ou os recupera se os dados deste forem apagados.
online-copy-code = Copiar o código
online-code-warning = Quem o tiver pode jogar como você. Nenhum servidor o conhece, e ninguém pode reenviá-lo.
online-pair = Parear ou recuperar
online-pair-about = Digite o código que o seu outro aparelho mostra em Conta, ou o que você anotou.
online-pair-shape = O código tem 32 letras e algarismos.
online-pair-mistyped = Uma letra deste código está errada.
online-pair-use = Usar esta conta
online-paired = Este aparelho agora joga com essa conta.
online-delete = Excluir a conta
online-delete-question = Excluir seu nome e seus ratings em { $server }? Você desiste das partidas em andamento lá. A biblioteca deste aparelho fica.
online-deleted = A conta foi excluída.
online-profile-delete = Depois, só o código dá acesso à conta online dele.

online-why-version = Este servidor usa outra versão do Tabuleiro. Um dos dois precisa ser atualizado.
online-why-origin = Este servidor não aceita jogadores deste site. Abra o endereço do próprio servidor.
online-why-busy = O servidor está ocupado. Tentando de novo…
online-why-games = Você tem { $most } partidas em andamento. Termine ou cancele uma.
online-why-table = Nenhuma mesa deste servidor tem esse código.
online-why-terms = O servidor não consegue abrir uma mesa para este jogo.
online-why-time = Isso chegou depois de o tempo acabar.
online-why-talk = Você esgotou suas falas e propostas nesta mesa.
online-why-late = Isso já não é possível.
online-foul-dice = Os dados deste servidor não passaram na conferência e podem estar viciados. Seu aparelho parou de jogar aqui.
online-foul-rules = Este servidor informou algo que as regras não permitem. Seu aparelho parou de jogar aqui.
online-foul-past = Este servidor mudou lances que já tinham sido feitos. Seu aparelho parou de jogar aqui.
