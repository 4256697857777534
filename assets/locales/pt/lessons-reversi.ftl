lesson-basics = Reversi em seis passos
lesson-basics-about = Todas as regras, em cinco minutos

lesson-flank = Cercar e virar
lesson-flank-ask = Você joga com as pretas. Ponha um disco em uma casa marcada: um disco branco ficará preso entre ele e outro preto.
lesson-flank-right = O disco preso virou e agora é seu. Isso se chama cercar, e todo lance faz isso.
lesson-flank-illegal = Ali nada ficaria preso. Procure uma linha reta: o seu novo disco, um branco, um preto.
lesson-flank-row-ask = A linha pode ter qualquer comprimento. Vire os quatro discos brancos da fileira 4 com um só lance.
lesson-flank-row-right = Os quatro estavam entre b4 e o seu novo disco, por isso todos viraram.
lesson-flank-row-wrong = O lance vale, mas cruza a fileira em vez de percorrê-la. O seu disco em b4 segura uma ponta: jogue na outra.

lesson-must = Todo lance tem de virar
lesson-must-ask = Só se pode jogar onde algo vira. Apenas uma das três casas marcadas é válida. Qual? Experimente as outras também.
lesson-must-right = Isso: discos brancos sem intervalo e um preto na outra ponta. A fileira 2 tem um buraco, e a 4 tem a ponta aberta.
lesson-must-gap = Há um buraco em c2. Os discos brancos têm de chegar até o seu, sem casa vazia no meio.
lesson-must-own-side = Assim os seus dois discos ficam do mesmo lado. Os brancos têm de ficar entre eles, e f2 está vazia.
lesson-must-open = Essa linha tem a ponta aberta: vai até a borda sem encontrar um disco preto. A borda não fecha uma linha.

lesson-directions = Várias direções de uma vez
lesson-directions-ask = As linhas correm na horizontal, na vertical e na diagonal, e um lance vira todas as que fecha. Ache a casa que fecha três.
lesson-directions-right = Fileira, coluna e diagonal de uma vez. Veja que e3 continua branco, mesmo entre pretos: só o disco que você põe é que cerca.
lesson-directions-long = Três discos, mas todos na mesma linha. Procure a casa onde se encontram as linhas de b2, d2 e g4.
lesson-directions-wrong = Esse lance fecha só uma linha. Procure a casa onde se encontram as linhas de b2, d2 e g4.

lesson-passing = Passar a vez
lesson-passing-ask = Quem não pode virar nada passa a vez. Um dos seus dois lances deixa as brancas sem nada para virar. Descubra qual.
lesson-passing-wrong = As brancas ainda podem cercar discos seus, então não passam. Tente a outra casa.
lesson-passing-again-ask = As brancas não tinham lance válido e passaram. É a sua vez de novo: faça qualquer lance.
lesson-passing-again-right = Dois lances seguidos. Passar custa a vez, não a partida.
lesson-passing-forced-ask = Nunca se passa por escolha. Aqui você só tem um lance válido e tem de jogá-lo, queira ou não.
lesson-passing-forced-right = As brancas responderam em a8, e foi você quem ficou sem nada para virar. Quando isso acontece, a mesa passa por você.

lesson-corners = Os cantos
lesson-corners-ask = Quase todos os discos mudam de cor muitas vezes. Mas um dos seus lances põe um disco que nunca poderá ser virado. Jogue-o.
lesson-corners-right = Nenhuma linha atravessa um canto, por isso nada pode cercá-lo. Esse disco é seu até o fim.
lesson-corners-edge = Um disco na borda é mais seguro, mas ainda pode ser cercado ao longo dela. E agora as brancas podem tomar a melhor casa, h8.
lesson-corners-wrong = Esse disco tem casas dos dois lados e pode ser cercado depois. Que casas nunca ficam entre duas outras?
lesson-corners-grow-ask = Os discos ligados ao seu canto pela borda ficam igualmente seguros. Você tem a1: garanta mais três com um só lance.
lesson-corners-grow-right = Esses quatro nunca mais viram. É por isso que os cantos ganham partidas: os discos seguros crescem a partir deles.
lesson-corners-grow-wrong = Os discos longe da borda podem ser virados de volta. Avance pela borda de cima, a partir do seu canto.

lesson-count = O fim e a contagem
lesson-count-early-ask = A partida acaba quando ninguém pode jogar, mesmo que sobrem casas. Acabe esta agora: vire todos os discos brancos.
lesson-count-early-right = Sem discos brancos, ninguém pode cercar nada. Você vence por { $own } a { $other }.
lesson-count-early-wrong = Ainda há brancas no tabuleiro, e o jogo continuaria. Ache a casa de onde você cerca todos os discos brancos.
lesson-count-ask = Em geral o tabuleiro enche. Vence quem tiver mais discos; contagem igual é empate. Uma das duas últimas casas é sua, a outra é das brancas. Escolha bem.
lesson-count-right = Você vence por { $own } a { $other }. A outra casa virava mais de início, mas só a contagem final importa.
lesson-count-wrong = Você virou { $flips }, mas as brancas deram a última palavra, e você perde por { $own } a { $other }. Conte também a resposta.
