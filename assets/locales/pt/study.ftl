study = Estudo
study-board = Tabuleiro de análise

coach-analysis = Análise
coach-more = Mais
coach-edit = Editar
coach-score = Placar
coach-depth = Profundidade
coach-effort = { $step ->
        [0] Relance
        [1] Rápida
        [2] Normal
       *[3] Funda
    }
coach-plies = { $plies }-ply
coach-searched = prof. { $depth }
coach-booked = livro
coach-proven = provado
coach-legend-chances = % de vitória, gammon, backgammon – e de derrota
coach-legend-match = % vitória, gammon, triplo – derrota · match
coach-roll-out = Simular
coach-rolled = { $games } de { $all } partidas cada · ± a 95%

cube-verdict = O certo: { $verdict }
cube-rolled = Na simulação: { $verdict }
cube-no-double-take = Não dobrar, aceitar
cube-no-double-beaver = Não dobrar, beaver
cube-double-take = Dobrar, aceitar
cube-double-beaver = Dobrar, beaver
cube-double-pass = Dobrar, desistir
cube-too-good-take = Bom demais para dobrar, aceitar
cube-too-good-pass = Bom demais para dobrar, desistir
cube-scores = Em outros placares
cube-scores-short = Tabela
cube-scores-about = Os pontos que faltam: na lateral a quem dobra, no alto ao adversário.
cube-scores-legend = ND não dobrar · D/A dobrar, aceitar · D/D dobrar, desistir · BD bom demais. Escolha um para analisá-lo.
cube-short-none = ND
cube-short-take = D/A
cube-short-pass = D/D
cube-short-too-good = BD
cube-at-score = Faltam { $own } contra { $other }: { $verdict }
cube-for-money = A dinheiro: { $verdict }

progress = Progresso
progress-about = Sua taxa de erro, e o que mais lhe custa
progress-empty = Revise uma partida sua, e ela entra aqui. Uma partida de fora conta depois de adicionada à biblioteca com o seu lado.
progress-checkers = Jogo de peças
progress-cube = Cubo
progress-opening = Abertura
progress-middle = Meio-jogo
progress-ending = Final
progress-legend-discs = Discos perdidos por lance; quanto menos, melhor. Cada ponto cobre até { $window } partidas, de { $games } revisadas.
progress-legend-rating = Índice de desempenho; quanto menor, melhor. Cada ponto cobre até { $window } partidas, de { $games } revisadas.
progress-costs = O que mais lhe custou ultimamente
progress-practise = Treinar: { $topic }
progress-cost-discs = { $count } { $count ->
        [one] erro
       *[other] erros
    } · { $cost } discos
progress-cost-equity = { $count } { $count ->
        [one] erro
       *[other] erros
    } · { $cost } de equidade
topic-corners = cantos
topic-mobility = mobilidade
topic-frontier = fronteira e paredes
topic-access = casas-chave
topic-edges = bordas
topic-ending = paridade e discos estáveis
topic-goal = o objetivo do jogo
topic-safety = segurança
topic-attack = ataque
topic-points = pontos e barreiras
topic-back = peças de trás
topic-shape = peças de apoio e tempo
topic-gammons = gammons
topic-race = a corrida
topic-doubles = dobrar
topic-takes = responder a dobras
topic-other = outros erros

openings = Aberturas
openings-explorer = Explorador de aberturas
openings-about = As aberturas do Reversi, e quem as jogou
openings-book = livro { $value }
openings-in-bases = Bases { $games }
openings-in-mine = Minhas { $games }
openings-unplayed = Em nenhuma das suas partidas ou bases
openings-games = Partidas com este lance
openings-games-with = Partidas com { $square }: { $counts }
openings-filter = Filtrar
bases = Bases
bases-about = Um arquivo com { $games } ou mais partidas de Reversi fica guardado para o explorador de aberturas quando você o abre.
bases-open = Abrir uma base
bases-indexing = Adicionando ao explorador: { $percent }%
bases-failed = Nem todo o arquivo { $file } pôde entrar no explorador de aberturas: { $reason }
bases-forget = Remover
bases-forget-question = Tirar as partidas de { $file } do explorador de aberturas? O arquivo em si fica como está.
