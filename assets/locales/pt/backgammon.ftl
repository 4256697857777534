## The panel

backgammon-pips = Pips: { $pips }
backgammon-single = Partida única
backgammon-match-to = Match até { $points }
backgammon-money-game = Sessão livre, partida { $number }
backgammon-crawford = Partida Crawford
backgammon-jacoby = Jacoby
backgammon-cube-at = Cubo em { $value }
backgammon-cube-limit = Cubo até { $value }
backgammon-assisted = Com ajuda
backgammon-opening = Começa quem tirar o maior dado
backgammon-rolling = Lançando os dados…
backgammon-your-turn = Sua vez
backgammon-side-turn = Vez das { $side }
backgammon-your-play = Sua jogada: { $roll }
backgammon-side-plays = As { $side } jogam { $roll }
backgammon-no-move = Não há jogada com { $roll }
backgammon-confirm = Confirme a jogada ou volte atrás
backgammon-doubles = As { $side } dobram para { $value }
backgammon-resigns = As { $side } oferecem ceder { $stake }
backgammon-game-won = As { $side } ganham { $stake }
backgammon-match-won = Jogo e match
backgammon-gammon-won = Gammon!
backgammon-backgammon-won = Backgammon!
backgammon-win-single =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
backgammon-win-gammon = um gammon: { $points } pontos
backgammon-win-backgammon = um backgammon: { $points } pontos
backgammon-phrase-first = Escreva sua frase e lance os dados
backgammon-enter-opening = Abertura: informe o dado das { $side }
backgammon-enter-first = Informe o 1º dado das { $side }
backgammon-enter-second = Informe o 2º dado das { $side }

## Buttons and prompts

backgammon-roll = Lançar
backgammon-done = Pronto
backgammon-pass = Passar
backgammon-double = Dobrar
backgammon-take = Aceitar
backgammon-drop = Desistir
backgammon-beaver = Beaver
backgammon-accept = Aceitar
backgammon-refuse = Recusar
backgammon-next-game = Próxima
backgammon-end-session = Encerrar a sessão
backgammon-swap = Inverter
backgammon-take-back = Voltar
backgammon-add-phrase = Escrever a frase
backgammon-prompt-pick-up = Pegar
backgammon-prompt-checker = Peça
backgammon-prompt-move = Mover
backgammon-prompt-target = Destino
backgammon-prompt-put-down = Largar
backgammon-prompt-answer = Responder
backgammon-prompt-right-click = Botão direito
backgammon-prompt-other-die = O outro dado
backgammon-two-steps = Pegar a peça e depois escolher o destino
backgammon-which-checker = Várias peças chegam aí. Escolha a que vai mover.
backgammon-game-number = Partida { $number } · { $first }–{ $second }

## The move list

backgammon-listed-pass = { $roll }: sem jogada
backgammon-listed-double = dobra para { $value }
backgammon-listed-take = aceita
backgammon-listed-beaver = beaver para { $value }
backgammon-listed-drop = desiste
backgammon-listed-closed-out = sem entrada
backgammon-listed-resign = abandona
backgammon-listed-refuse = recusa
backgammon-listed-win = ganha { $points }

## Notices

backgammon-tie = Empate: os dados são lançados de novo.
backgammon-tie-doubles = Empate: a aposta dobra para { $value }, e os dados são lançados de novo.
backgammon-you-cannot-move = Você não tem jogada com estes dados.
backgammon-cannot-move = As { $side } não têm jogada com estes dados.
backgammon-you-are-closed-out = Todas as entradas estão fechadas, então você passa a vez sem lançar.
backgammon-closed-out = As { $side } não têm por onde entrar e não lançam os dados.
backgammon-takes = As { $side } aceitam e ficam com o cubo em { $value }.
backgammon-beavers = As { $side } redobram (beaver) e ficam com o cubo em { $value }.
backgammon-drops = As { $side } recusam o dobro e desistem da partida.
backgammon-refuses = As { $side } recusam a oferta, e a partida continua.
backgammon-crawford-begins = Esta é a partida Crawford: ninguém pode dobrar.
backgammon-answer-on-panel = É preciso responder: escolha um dos botões do painel.
backgammon-roll-first = Primeiro lance os dados.

## Refused moves

backgammon-illegal-now = Não é possível fazer isso agora.
backgammon-illegal-no-checker = Você não tem peça para mover aí.
backgammon-illegal-not-yours = Você não tem peça na casa { $point }.
backgammon-illegal-bar-first = Primeiro é preciso entrar com a peça que está na barra.
backgammon-illegal-blocked = A casa { $point } está bloqueada por duas ou mais peças.
backgammon-illegal-direction = As peças só andam para a frente, das casas maiores para as menores.
backgammon-illegal-no-die = Os dados que restam não dão { $pips }.
backgammon-illegal-not-home = As quinze peças precisam estar no quadrante interno antes de retirar alguma.
backgammon-illegal-higher-point = Um dado maior só retira peça da casa mais alta ocupada.
backgammon-illegal-both-dice = É obrigatório usar os dois dados quando possível, e esse movimento deixaria um sem uso.
backgammon-illegal-higher-die = Só dá para usar um dos dados, então tem de ser o maior.
backgammon-illegal-no-dice-left = Não resta dado para usar: confirme a jogada ou volte atrás.

## A new game, and the settings

backgammon-format = Disputa
backgammon-match = Match
backgammon-money = Sessão livre
backgammon-length = Pontos para vencer
backgammon-use-cube = Cubo de dobrar
backgammon-use-jacoby = Regra de Jacoby: gammons só contam depois de um dobro
backgammon-use-beavers = Beavers: quem aceita pode redobrar na hora
backgammon-use-automatic = Empate na abertura dobra a aposta
backgammon-colour = Suas peças
backgammon-direction = Seu sentido de jogo
backgammon-anticlockwise = Anti-horário
backgammon-clockwise = Horário
backgammon-source = Dados
backgammon-source-seed = Automáticos
backgammon-source-phrase = Com frase
backgammon-source-real = Dados reais
backgammon-source-seed-about = Cada lançamento sai de uma semente secreta, que você pode conferir depois do jogo.
backgammon-source-phrase-about = Você vê primeiro o hash da semente e depois escreve uma frase que muda todos os lançamentos.
backgammon-source-real-about = Você lança seus próprios dados pelos dois lados e informa os números.
backgammon-options = Opções do gamão
backgammon-faster = Jogo mais rápido
backgammon-automatic-rolls = Lançar automaticamente quando não puder dobrar
backgammon-quick-dice = Dados rápidos
backgammon-forced-moves = Fazer sozinho as jogadas forçadas
backgammon-automatic-bear-off = Retirar as peças automaticamente na corrida

## Resigning

backgammon-resign = Abandonar
backgammon-resign-about = Quanto as { $side } cedem nesta partida? As { $other } podem recusar e jogar por mais.
backgammon-resign-offer = Oferecer { $stake }

## The dice's page

backgammon-dice = Conferir os dados
backgammon-chart-about = As barras contam cada face; a linha é o que o acaso prevê. Com dados honestos, cerca de dois em cada três valores ficam dentro da margem ±, e 19 em 20, dentro do dobro dela.
backgammon-count-rolls = Lançamentos: { $count }
backgammon-count-doubles = Duplos: { $count }
backgammon-predicted = previsto: { $mean } ± { $deviation }
backgammon-fair = De onde vêm os números
backgammon-fair-about = O lançamento n, contado a partir de 0, é lido do SHA-256 do texto SEMENTE:n:FRASE. A semente foi fixada antes do primeiro lançamento, como prova o seu hash; por isso nenhum resultado depende da posição nem do nível. “tabuleiro-cli verify” confere um jogo terminado.
backgammon-fair-real = Neste jogo os dados são reais, então não há semente a conferir.
backgammon-fair-unknown = Este jogo veio sem semente, então não é possível conferir os lançamentos.
backgammon-fair-sequel = Os lançamentos feitos aqui vêm de uma nova semente:
backgammon-hash = Copiar o hash da semente
backgammon-seed = Copiar a semente
backgammon-seed-hidden = A semente fica em segredo até o fim do jogo, e um jogo inacabado é compartilhado sem ela.
backgammon-rolls = Todos os lançamentos
backgammon-rolls-about = Cada um tem o número que a fórmula lhe dá. Os empates na abertura também contam.
backgammon-phrase = Sua frase
backgammon-phrase-is = Frase: { $phrase }
backgammon-phrase-none = Não há frase. Para usar a sua, escolha “Com frase” em um novo jogo.
backgammon-assisted-about = Com ajuda: uma jogada foi desfeita quando já se podia ver um lançamento posterior ou a semente. Desfazer nunca muda os dados.

## Position IDs

backgammon-ids = ID da posição
backgammon-copy-gnu-id = Copiar o ID do GNU Backgammon
backgammon-copy-xgid = Copiar o XGID
backgammon-paste = Outra posição
backgammon-paste-field = ID do GNU Backgammon ou XGID
backgammon-paste-open = Abrir esta posição
backgammon-id-unrecognised = Isso não é um ID do GNU Backgammon, como 4HPwATDgc/ABMA:cIkFAAAAAAAA, nem um XGID.
backgammon-id-damaged = Não foi possível ler parte deste ID. Confira se ele foi copiado inteiro.
backgammon-id-too-many = Um dos lados tem { $count } peças, e só pode ter 15.
backgammon-id-shared = Os dois lados têm peças na mesma casa (a { $point } do primeiro jogador).
backgammon-id-closed-out = Os dois lados estão na barra sem ter por onde entrar, então ninguém poderia jogar.
backgammon-id-game-over = Essa partida já terminou.
backgammon-id-too-long = O match vai até { $points } pontos, e o máximo é 25.
backgammon-id-match-over = Um dos lados já venceu esse match.
backgammon-id-cube = O cubo não pode passar de 4096.
backgammon-id-crawford = Uma partida Crawford exige um lado a um ponto de vencer o match e o cubo sem uso.
backgammon-id-double = Não se pode dobrar depois de lançar os dados, nem com o cubo do adversário.
