prompt-legal-square = Casa válida
status-no-move = { $side }: sem lance
you-pass = Você não tem lance válido e passa a vez.
side-passes = { $side }: não há lance válido, e a vez passa.
move-pass = passa
move-of-piece = { $square } { $piece }
move-resigns = abandona
resign = Abandonar
resign-question = Abandonar esta partida ({ $side })? A vitória fica com: { $other }.
keep-playing = Continuar a jogar

illegal-move = Esse lance não é permitido agora.
illegal-game-over = A partida terminou.
illegal-occupied = Essa casa está ocupada.
illegal-touches-no-enemy = Um lance tem de virar um disco, e essa casa não toca nenhum que possa virar.
illegal-line-not-closed = Nada seria virado: nenhuma linha a partir dessa casa termina em um disco que a feche.

side-plain = Lisas
side-ringed = Com anel
colour-red = Vermelho
colour-green = Verde
colour-blue = Azul
colour-yellow = Amarelo
a-disc-red = um disco vermelho
a-disc-green = um disco verde
a-disc-blue = um disco azul
a-disc-yellow = um disco amarelo
piece-disc = Comum
piece-immutable = Imutável
piece-king = Rei
piece-plain = { $colour }, liso
piece-ringed = { $colour }, com anel

card-king = Casas livres: { $free } de { $all }
card-kings-unplaced = Colocando os reis
card-colour = Vale: { $colour }
card-colours = { $first } + { $second }
card-immutables = Imutáveis: { $left }
card-hand = { $colour }: { $left } na mão
card-bonuses = Discos { $discs } · Bônus { $bonuses }

prompt-other-piece = Outra peça
status-rolling = Rolando o dado: { $side }…
status-task = { $side }: { $task }
status-hint-piece = Dica: { $square } · { $piece }
status-stalling = Turnos até o fim da partida, se nenhum disco for colocado: { $turns }
task-place-king = Coloque seu rei junto ao centro
task-step-king = Mova seu rei uma casa
task-place = Coloque { $disc }
task-slide = Deslize { $disc }
task-slide-to = Escolha para onde deslizar
king-face-passes = { $side }: saiu o rei, e a vez passa.

illegal-off-board = Essa casa fica fora do tabuleiro.
illegal-ring = Ninguém joga na borda externa.
illegal-wall = Ninguém joga sobre um muro.
illegal-not-in-this-game = Este jogo não tem esse lance.
illegal-no-immutable = Você já jogou seus dois imutáveis.
illegal-none-in-hand = Esta cor acabou na sua mão: { $colour }.
illegal-wrong-face = Coloque o disco com a sua face para cima.
illegal-other-face = Ali, só a outra face vira algum disco. Escolha essa face primeiro.
illegal-must-place = O dado manda colocar { $disc }.
illegal-must-flip = Este disco pode virar algo em outra casa, e por isso tem de virar.
illegal-must-touch-disc = Nada pode ser virado, então o disco tem de ficar ao lado de outro.
illegal-must-place-king = Coloque seu rei primeiro.
illegal-king-beside-centre = O rei começa ao lado dos quatro discos centrais.
illegal-must-step-king = Agora você tem de mover o seu rei.
illegal-must-slide = Essa cor acabou na sua mão: escolha primeiro, no tabuleiro, { $disc } que possa deslizar.
illegal-not-neighbour = O rei anda para uma das oito casas ao seu redor.
illegal-not-orthogonal = Um disco desliza uma casa, e nunca na diagonal.
illegal-may-not-pass = Você tem lance, então não pode passar.
illegal-must-pass = Não há lance válido, e a vez passa.
illegal-must-roll = Espere o dado.
illegal-not-time-to-roll = Não é hora de rolar o dado.

status-spoken = Último lance: { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Abertura: { $name }
opening-name = { $key ->
    [tiger] Tigre
    [leaders-tiger] Tigre de Leader
    [lightning-bolt] Relâmpago
    [no-kung] Sem Kung
    [cat] Gato
    [italian] Italiana
    [no-cat] Sem Gato
    [swallow] Andorinha
    [horse] Cavalo
    [flat] Plana
    [rotating-flat] Plana Giratória
    [shaman] Xamã
    [parallel] Paralela
    [semi-wing] Meia Asa
    [wing] Asa
    [buffalo] Búfalo
    [hokuriku-buffalo] Búfalo de Hokuriku
    [tanida-buffalo] Búfalo de Tanida
    [maruoka-buffalo] Búfalo de Maruoka
    [cow] Vaca
    [sailboat] Veleiro
    [aircraft] Avião
    [bat] Morcego
    [chimney] Chaminé
    [rocket] Foguete
    [raccoon-dog] Cão-Guaxinim
    [heath-chimney] Heath-Chaminé
    [heath-bat] Heath-Morcego
    [snake] Serpente
    [x-square] Casa X
   *[other] { $name }
}
