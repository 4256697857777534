choose-a-game = Escolha um jogo
change-game = Trocar de jogo

about-reversi = Cerque discos para virá-los. Vence quem tiver mais discos.
about-backgammon = Uma corrida com dois dados, em que a peça sozinha pode voltar ao início.
about-yin-yang = Quatro discos fixos valem pela cor de que você precisar.
about-desdemona = O disco cercado fica cinza primeiro: são duas viradas para ganhá-lo.
about-immutables = Cada jogador tem dois discos que nunca mudam de cor.
about-mapello = Muros, bônus e curingas fazem de cada tabuleiro um jogo novo.
about-black-hole = Muros cortam as linhas e criam novos cantos.
about-campana = Quatro cores em um tabuleiro maior, e só uma delas vale pontos.
about-dominio = Você joga uma cor, com qualquer face, mas pontua por uma face.
about-acoso = Um dado escolhe a sua cor. Cerque o outro rei para vencer.

inventor-reversi = Lewis Waterman ou John Mollett, anos 1880
inventor-backgammon = Tradicional
inventor-yin-yang = Do Zillions of Games
inventor-desdemona = João Pedro Neto, 2000
inventor-immutables = Daniel Olivares, 1993
inventor-mapello = Simon M. Lucas e Néstor Romeral Andrés, 2012
inventor-black-hole = Autoria desconhecida
inventor-campana = Agustín Fonseca, 1985
inventor-dominio = Agustín Fonseca, 1985
inventor-acoso = Agustín Fonseca, 1985

who-starts-campana = Quem começa joga com as faces lisas.
who-starts-dominio = Quem começa coloca os vermelhos e pontua pelas faces lisas.
who-starts-acoso = Quem começa fica com o rei roxo e as faces lisas.

# Where options exclude each other: the name of the choice, and of the game without any of them.
options-campana = O que vale pontos
option-campana = Vermelho
explain-campana = Só pontuam os discos vermelhos que mostram a sua face.
options-dominio = As linhas seguem
option-valued = { $option }: { $value }
option-dominio = Ambas
explain-dominio = Fecha a linha um disco da mesma cor e face do que foi colocado.

option-tournament = Contagem de torneio
explain-tournament = Quem vence soma também as casas vazias; no empate, elas são divididas.
option-green = Verde
explain-green = Só pontuam os discos verdes que mostram a sua face.
option-blue = Azul
explain-blue = Só pontuam os discos azuis que mostram a sua face.
option-yellow = Amarelo
explain-yellow = Só pontuam os discos amarelos que mostram a sua face.
option-either-face = Qualquer face
explain-either-face = Você pode colocar o disco com qualquer face para cima. Ele cerca pela face que mostra.
option-pairs = Duplas
explain-pairs = Quatro jogadores se revezam: 1 e 3 ficam com as faces lisas; 2 e 4, com as de anel.
option-by-face = Face
explain-by-face = Qualquer disco com a mesma face fecha a linha, seja qual for a cor.
option-by-colour = Cor
explain-by-colour = A linha é de discos da outra cor, fechada por um da sua. Todos viram, qualquer que seja a face.
option-restless = Reis inquietos
explain-restless = Seu rei também anda depois de cada cor sorteada. Tirar o rei passa a vez.
option-orthogonal = Captura ortogonal
explain-orthogonal = Só contam as quatro casas ao lado do rei, sem as diagonais.
