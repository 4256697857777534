rules = Regras
rules-options = Opções
rules-questions = Perguntas
house-ruling = Regra da casa: nossa, onde a fonte nada diz

ask-start = Quem começa?
ask-pass = Posso passar a vez?
ask-draw = Pode dar empate?
ask-early = Pode acabar antes?
answer-black = As pretas, sempre.
answer-plain = As faces lisas, sempre.
answer-pass = Só quando não houver lance válido, e então a vez passa sozinha. Se puder jogar, você tem de jogar.
answer-draw = Sim, quando a pontuação é igual.
answer-early = Sim. A partida acaba assim que ninguém pode jogar, mesmo com casas vazias.
answer-early-wild = Sim, assim que ninguém puder jogar. Perder o último disco pode não ser o fim: um curinga ainda pode fechar uma linha para você.
answer-early-hands = Sim. A partida acaba assim que ninguém pode jogar, por falta de linha para virar ou de disco na mão.

## Reversi

rule-goal = Pretas e brancas se revezam colocando um disco. Quando ninguém mais pode jogar, vence quem tem mais discos no tabuleiro.
figure-start = O início, com os quatro lances possíveis das pretas.
rule-flank = Seu disco tem de cercar: ele e outro seu devem prender uma linha contínua de discos adversários, na horizontal, na vertical ou na diagonal. Toda linha cercada vira para a sua cor. Os discos virados não viram mais nada.
figure-flank = As brancas cercam duas linhas de uma vez.
rule-as-reversi = Como no Reversi, cada disco colocado tem de cercar uma linha de discos adversários, que viram, e vence a maior pontuação.

## Yin-Yang, Desdemona, Immutables

rule-wild = O disco yin-yang é um curinga: nunca vira, não pontua e vale pela cor que virar mais. A linha passa por ele até um disco seu; se não houver, o curinga mais distante a fecha. Ainda é preciso virar ao menos um disco de verdade.
figure-wild = O disco yin-yang fecha a linha das pretas.
house-yin-yang = O início é o do Reversi, com os curingas em c3, f3, c6 e f6.
rule-grey = Mas o disco adversário cercado apenas fica cinza. O cinza não pontua e é adversário dos dois: uma linha pode misturar discos cinza e adversários, e o cinza cercado passa a ser seu.
figure-to-grey = As pretas cercam um disco branco, que fica cinza.
figure-from-grey = As brancas cercam o disco cinza e o recuperam.
rule-immutable = Cada jogador tem ainda dois imutáveis, com a sua cor nas duas faces, e pode jogar um no lugar de qualquer disco. O imutável cercado vira e mantém a cor, enquanto o resto da linha vira normalmente.
figure-immutable = As brancas cercam dois discos, mas o imutável continua preto.
house-immutables = Os imutáveis têm uma marca dourada, e vale o lance que cerca apenas um imutável.

## Mapello, Black Hole

rule-map = O tabuleiro é um mapa. Ninguém joga sobre um muro, e a linha que esbarra nele não se fecha. O bônus dá 3 pontos, para sempre, a quem coloca um disco sobre ele. Sua pontuação é a soma de discos e bônus.
figure-map = O mapa do manual, com os primeiros lances das pretas.
rule-joker = Ninguém joga na borda externa. O curinga que fica ali fecha uma linha para qualquer jogador, e assim até um disco na beirada pode ser virado.
figure-joker = As pretas pegam um bônus, e o curinga fecha a linha.
rule-map-set-up = No jogo completo, um jogador dispõe até 8 muros, 8 bônus e 8 curingas, fora das quatro casas centrais, e o outro escolhe a cor. Em uma série, os dois se revezam na montagem; decidem as vitórias e, depois, o saldo de pontos.
rule-wall = Algumas casas são muros. Ninguém joga sobre um muro, e a linha que esbarra nele não se fecha. Por isso, naquela direção, um disco junto ao muro está tão seguro quanto na beirada.
figure-wall = As pretas viram o disco de baixo. Os dois junto ao muro ficam a salvo.
house-black-hole = O início é o do Reversi, com muros em b2, g2, b7 e g7.

## Campaña, Dominio, Acoso

rule-faces = Cada disco tem a mesma cor nas duas faces: uma é lisa, a outra tem um anel. Virar muda a face, nunca a cor. Um lado joga pelas faces lisas; o outro, pelas de anel.
rule-campana-move = O tabuleiro é 10×10, e você tem 12 discos de cada uma das quatro cores. Coloque qualquer um, com a sua face para cima, cercando uma linha da outra face, como no Reversi. A cor não importa para cercar.
figure-campana = As lisas colocam um vermelho, e o disco verde fica liso.
rule-campana-goal = Uma cor é escolhida antes da partida, e só os discos dela pontuam, cada um para a face que mostra. Em duplas, cada um dos quatro jogadores tem 24 discos de uma cor: vermelho, verde, azul e amarelo, nessa ordem.
house-campana = Os quatro discos iniciais são os do diagrama. Em duplas não se escolhe cor: a dupla pontua os discos das suas duas cores que mostram a sua face.
rule-dominio-goal = As lisas colocam os 30 discos vermelhos, e as de anel, os 30 azuis, com qualquer face para cima. Cada lado pontua todo disco que mostra a sua face, seja qual for a cor.
rule-dominio-move = Seu disco tem de virar uma linha contínua da outra face, fechada por um disco da mesma cor e face que ele. Um disco com a mesma face, mas da outra cor, bloqueia a linha.
figure-dominio = Dois vermelhos lisos cercam um azul com anel, que fica liso.
house-dominio = A partida começa com dois vermelhos lisos e dois azuis com anel, como no diagrama.
rule-acoso-goal = No tabuleiro 10×10, cada jogador primeiro coloca um rei junto aos quatro discos centrais: o roxo é das lisas; o branco, das de anel. Você perde quando as oito casas em volta do seu rei são hostis: discos que mostram a face adversária.
figure-king = Seis casas são hostis ao rei das lisas: mais duas, e ele é capturado.
rule-acoso-turn = Você tem 12 discos de cada cor, e todo turno começa com o dado. Se sair uma cor, coloque um disco dela, com qualquer face, de modo que vire algo. Se não tiver mais nenhum, deslize qualquer disco dessa cor uma casa, sem ser na diagonal; ele não precisa virar nada. Se sair a coroa, que está em duas faces, mova seu rei para uma casa vizinha vazia.
rule-acoso-flip = O disco colocado ou deslizado procura, em cada linha contínua, o disco mais próximo da mesma cor e face. Os discos no meio que mostram a outra face viram. Seu rei deixa a linha passar; o rei adversário a bloqueia.
figure-acoso = Sai vermelho no dado, e dois vermelhos lisos cercam um disco com anel.
house-acoso-play = O início é o de Campaña. Quando nenhuma colocação viraria nada, o disco vai para qualquer casa vazia que toque um disco. Um disco com a mesma face e de outra cor não vira nem bloqueia a linha. Em duplas, cada um dos quatro jogadores tem um rei e 6 discos de cada cor.
house-acoso-end = Reis adversários e a beirada do tabuleiro também são hostis. Sua pontuação são as casas em volta do seu rei que ainda não são hostis; a dupla pontua pelo rei em pior situação. Se o tabuleiro encher, ou se 40 turnos seguidos não colocarem disco, vence a maior pontuação.
answer-acoso-start = As lisas colocam o primeiro rei e rolam o dado primeiro.
answer-acoso-pass = Só quando você não pode fazer o que o dado manda, e então a vez passa sozinha.
answer-acoso-draw = Sim: com pontuação igual no fim, ou quando um lance captura um rei de cada lado.
answer-acoso-early = Sim, no instante em que um rei é capturado, mesmo por um lance do próprio lado.

## Backgammon

rule-race = Cada jogador leva 15 peças ao redor do tabuleiro, em sentidos opostos, até a sua casa (pontos 1 a 6) e depois para fora. Vence quem retirar todas primeiro.
figure-race = O início. As brancas andam do 24 para o 1.
rule-dice = Role dois dados e jogue cada um como um movimento separado, com uma peça ou duas. Dados iguais valem quatro movimentos. Não se pode parar onde há duas ou mais peças adversárias. Jogue todos os dados que puder; se puder jogar um ou outro, mas não os dois, jogue o maior.
figure-dice = As brancas jogam um 3 e um 1 e ocupam um novo ponto.
rule-hit = Parar sobre uma peça adversária sozinha a captura e a põe na barra. Ela tem de voltar, pela ponta mais distante, antes que o dono mova qualquer outra.
figure-hit = As pretas jogam um 6 e um 1 e capturam.
rule-bear-off = Com todas as peças em casa, cada dado retira uma do ponto correspondente, ou do ponto mais alto ocupado, se o dado for maior. A vitória vale 1 ponto; 2, um gammon, se quem perdeu não retirou nenhuma; e 3, um backgammon, se além disso tiver uma peça na barra ou na sua casa.
rule-cube = Antes de rolar, você pode propor dobrar a aposta, se o cubo estiver no meio ou for seu. O adversário aceita, e fica com o cubo, ou recusa, e perde a aposta atual.
rule-match = Um match vai até certo número de pontos. Quando um jogador fica pela primeira vez a um ponto da vitória, a partida seguinte não tem cubo: é a regra de Crawford.
rule-money = A sessão livre tem três opções. Com a regra de Jacoby, gammons só contam depois que o cubo é virado. Com o beaver, quem aceita pode redobrar na hora e ficar com o cubo. Com dobras automáticas, um empate na rolagem inicial dobra a aposta.
answer-dice-start = Cada um rola um dado, de novo se empatar. Quem tira o maior começa, com esses dois dados.
answer-dice-pass = Só quando nenhum dos dados pode ser jogado.
answer-dice-draw = Não. Toda partida tem um vencedor.
answer-dice-early = Sim: quando uma dobra é recusada, ou quando uma proposta de abandono é aceita.
