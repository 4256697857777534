lesson-greed-sweep-ask = As brancas não têm lance e passam. Tome outro canto.

lesson-strategy = Estratégia do Reversi
lesson-strategy-about = Quatro ideias que ganham partidas

lesson-beside = Ao lado do canto
lesson-beside-ask = A casa na diagonal de um canto vazio é a mais perigosa de todas. Você tem quatro lances, e um deles entrega um canto. Jogue um seguro.
lesson-beside-wrong = Foi o que mais virou, mas g2 era a ponte de que as brancas precisavam: a diagonal passou a levar direto a h1.
lesson-beside-right = Seguro. Um disco em g2 deixaria as brancas cercar pela diagonal e tomar h1. Essas quatro são as chamadas casas X.
lesson-beside-edge-ask = As duas casas da borda ao lado de um canto também são arriscadas. De novo, um dos seus lances perde um canto na hora. Evite-o.
lesson-beside-edge-wrong = O seu disco em b1 ficou entre o canto e o branco de c1, e as brancas o cercaram a partir de a1.
lesson-beside-edge-right = Bom: b1 seria cercado a partir de a1. Antes de jogar ao lado de um canto vazio, confira a borda e a diagonal.

lesson-edges = As bordas
lesson-edges-ask = Um disco na borda só pode ser cercado ao longo dela. Jogue na borda direita, onde as brancas não possam virá-lo logo em seguida.
lesson-edges-right = Ele não toca nenhum branco na borda, por isso não pode ser cercado agora. Em h5 estaria perdido na hora.
lesson-edges-wrong = Você jogou colado ao branco de h4 com uma casa vazia atrás, e as brancas fecharam a linha.
lesson-edges-other = O lance vale, mas não é na borda. Escolha uma das duas casas marcadas.
lesson-edges-wedge-ask = Entre dois discos adversários é diferente: não sobra casa de onde cercar você. As brancas deixaram uma brecha assim. Crave ali uma cunha.
lesson-edges-wedge-beside = Isso é ao lado de um branco, não entre dois, e as brancas o viraram. Olhe mais acima na borda.
lesson-edges-wedge-wrong = Assim a brecha fica aberta. Olhe entre os dois discos brancos da borda.
lesson-edges-prize-ask = As brancas não puderam tocar na cunha. Agora use-a como ponta de uma linha e recolha o prêmio.
lesson-edges-prize-right = A cunha lhe deu o canto. Cuide também das suas bordas: uma brecha de uma casa convida a uma cunha.
lesson-edges-prize-wrong = Dá para conseguir mais. O branco de h2 está entre a sua cunha e o canto.

lesson-mobility = Mobilidade
lesson-mobility-ask = Bons jogadores contam lances, não discos: quem fica com poucos tem de jogar os ruins. Ache o lance que deixa as brancas com apenas dois.
lesson-mobility-right = As brancas têm só { $replies } lances; qualquer outro deixaria cinco. Você tomou o disco branco que tinha mais pretos para cercar.
lesson-mobility-wrong = Assim as brancas ficam com { $replies } lances. O branco de d5 é a ponta de vários deles: tire-o de lá.
lesson-mobility-squeeze-ask = As brancas têm um muro de discos e quase nenhum lance. Não fure o muro: ache um lance discreto do seu lado que lhes deixe apenas um.
lesson-mobility-squeeze-wrong = Isso deu às brancas novos discos para cercar e { $replies } lances. Fique abaixo do muro e vire o mínimo possível.
lesson-mobility-prize-ask = As brancas não podem passar, e o único lance era b8, ao lado de um canto. Aproveite.
lesson-mobility-prize-right = É assim que se ganham cantos de bons jogadores: tire-lhes os lances seguros até só restarem os ruins.
lesson-mobility-prize-wrong = O branco de b8 está entre o seu c8 e o canto.

lesson-greed = Menos é mais
lesson-greed-ask = No início, cada disco que você vira é um alvo a mais para as brancas e um a menos para você. Há quatro lances, e o mais guloso é o pior. Escolha.
lesson-greed-wrong = Você virou { $flips } e deixou poucos brancos ao seu alcance. Depois de uma resposta discreta, restam-lhe só dois lances.
lesson-greed-right = Bom: só { $flips } discos. Virar quatro com d1 deixaria você com dois lances depois da resposta das brancas.
lesson-greed-proof-ask = Ainda duvida? Aqui as brancas, gulosas, vencem por 59 discos a 1, e faltam quatro casas. Faça o seu lance.
lesson-greed-proof-right = De 1 contra 59, você vence por { $own } a { $other }. Um disco que ainda pode virar é só emprestado.
