library = Biblioteca
library-empty = Todas as partidas que você jogar ficam guardadas aqui, para rever, continuar ou compartilhar.
library-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
library-count-filtered = { $count } de { $all }
library-count-faulty = Lidas: { $count } · com erro: { $faults }
library-versus = { $first } – { $second }
library-computer = Computador ({ $level })
library-player = Jogador
library-unreadable = Danificado ou de uma versão mais recente. O arquivo fica como está.
library-first-page = Primeira página
library-previous-page = Página anterior
library-next-page = Próxima página
library-last-page = Última página

library-just-now = agora há pouco
library-minutes-ago = há { $count } min
library-hours-ago = há { $count } h
library-days-ago =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }
library-date =
    { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    } { $year }

library-filter = Filtrar
library-any = Tudo
library-game = Jogo
library-stored-game = Partida salva
library-result = Resultado
library-won = Vitória
library-lost = Derrota
library-first-won = Vitória do 1º
library-second-won = Vitória do 2º
library-drawn = Empate
library-unfinished = Inacabada
library-faulty = Com erro
library-by-strength = Por força
library-names = Jogador ou evento
library-clear-filter = Limpar
library-show = Mostrar { $count }

library-replay = Reproduzir
library-delete = Excluir
library-delete-title = Excluir esta partida?
library-delete-question = Não será possível recuperá-la.
library-keep = Manter
library-add = Adicionar à biblioteca
library-add-question = Qual era o seu lado?
library-add-neither = Nenhum
library-add-about = Uma partida sua conta no seu progresso depois de revisada. Ela não rende pontos.
library-added = A partida está na biblioteca.

library-earlier = Voltar
library-later = Avançar
library-pause = Pausar
library-list = Partidas
library-side-line = Variante: { $action }
library-about = Detalhes
library-event = Evento
library-site = Local
library-day = Data
library-match-games = Partidas do match
library-side-lines = Variantes
library-fork = Lance { $number }: { $action }
library-remarks = Comentários

library-resume = Continuar esta partida
library-play-on = Jogar daqui
library-your-side = Você joga com
library-near-side = O lado de cá
library-far-side = O lado de lá
library-play-on-about = Começa uma nova partida, que fica na biblioteca e não vale pontos.
