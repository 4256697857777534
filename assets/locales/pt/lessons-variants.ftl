lesson-wild = Discos das duas cores
lesson-wild-ask = Um disco yin-yang nunca vira e vale pela cor que convier a quem joga. Vire d3, com um yin-yang fechando a linha.
lesson-wild-right = O yin-yang de c3 fez o papel de um disco preto. Na vez das brancas, serviria a elas do mesmo modo.
lesson-wild-wrong = O lance vale, mas deixe d3 entre o seu novo disco e o yin-yang de c3.
lesson-wild-through-ask = Uma linha também atravessa um yin-yang, como se fosse um disco adversário. Use dois deles para virar os dois brancos de uma vez.
lesson-wild-through-right = O yin-yang mais próximo valeu como branco, e o mais distante, como preto. Mas as brancas seguem no jogo: os yin-yangs também fecham as linhas delas.
lesson-wild-through-wrong = Isso vira só um. Os dois brancos estão na grande diagonal, entre dois yin-yangs: jogue logo depois de um deles.

lesson-grey = O cinza fica no meio
lesson-grey-ask = Aqui um disco adversário cercado vira só até a metade e fica cinza. Jogue d3 e observe d4.
lesson-grey-wrong = Funciona do mesmo jeito, mas esta lição continua a partir de d3.
lesson-grey-win-ask = As brancas fizeram o mesmo com d5. O cinza não conta para ninguém e fica com quem o cercar depois. Ganhe os dois cinzas com um lance.
lesson-grey-win-right = Os dois agora são pretos. São precisos dois cercos para ganhar um disco; evite criar cinzas que o adversário possa recolher.
lesson-grey-win-wrong = Ainda sobra cinza. Os dois discos cinzas estão na mesma coluna, abaixo do seu disco de d3.

lesson-immutable = Discos que continuam seus
lesson-immutable-ask = Você tem dois imutáveis, pretos nas duas faces. Um disco em d3 será cercado logo em seguida: escolha um imutável no painel e jogue-o ali.
lesson-immutable-right = As brancas o cercaram, e ele virou, ainda preto. Vai fechar as suas linhas a partida toda. São só dois: use-os bem.
lesson-immutable-plain = Era um disco comum, e as brancas o viraram. Escolha primeiro o imutável e depois jogue d3.
lesson-immutable-wrong = O lance vale, mas jogue em d3 para ver um imutável sob ataque.

lesson-mapello = Bônus e curingas
lesson-mapello-bonus-ask = Uma casa de bônus dá 3 pontos, para sempre, a quem jogar nela. Cada disco vale 1. Qual das casas marcadas rende mais?
lesson-mapello-bonus-right = Dois discos e o bônus levam você a { $own }. Os 3 pontos continuam seus mesmo que esse disco seja virado.
lesson-mapello-bonus-wrong = Isso vira mais, mas leva você só a { $own }. O bônus vale três discos e nunca pode ser tomado de volta.
lesson-mapello-joker-ask = Um curinga no anel fecha uma linha para qualquer jogador. Nenhuma destas fileiras termina em disco preto, mas uma das casas marcadas é válida.
lesson-mapello-joker-right = O curinga fechou a linha, e até o disco da borda virou. Ao lado de um curinga, bordas e cantos não são seguros.
lesson-mapello-joker-none = Não há curinga no fim dessa fileira, e a linha fica aberta.
lesson-mapello-joker-wall = Essa fileira termina em um muro, que interrompe a linha sem fechá-la.

lesson-hole = Casas que ninguém usa
lesson-hole-ask = Ninguém joga em um buraco, e nenhuma linha o atravessa. Só uma das casas marcadas é válida. Experimente.
lesson-hole-right = Isso. Um buraco é como um pedaço de borda no meio do tabuleiro: o disco ao lado não pode ser cercado nessa direção.
lesson-hole-open = Essa linha termina em um buraco. Assim como a borda, um buraco não a fecha.
lesson-hole-across = O seu disco de a7 está do outro lado do buraco, e a linha não pode atravessá-lo.

lesson-campana = Só uma cor conta
lesson-campana-ask = Você é a face lisa, e o adversário, a do anel. Cerca-se pela face, mas só os discos vermelhos pontuam. Escolha o vermelho no painel e jogue.
lesson-campana-right = O disco cercado mudou de face e manteve a cor. Você tem { $own }: os discos vermelhos com a face lisa para cima.
lesson-campana-wrong = O lance vale, e muitas vezes é sensato, mas não somou nada ao seu placar. Desta vez, escolha o vermelho.
lesson-campana-steal-ask = Um disco vermelho conta para o dono da face que mostra, não importa quem o pôs. O adversário acaba de jogar um. Tome-o, com qualquer cor.
lesson-campana-steal-right = Agora ele conta para você. São só 12 vermelhos: vale guardar muitos para casas onde não possam ser virados.
lesson-campana-steal-wrong = Nada do que você virou é vermelho, e o adversário não perdeu ponto algum. Cerque o disco vermelho de d6.

lesson-dominio = A sua cor, a sua face
lesson-dominio-ask = Você põe discos vermelhos, com qualquer face para cima, e pontua por todo disco liso, de qualquer cor. Ponha um liso para cercar um disco com anel.
lesson-dominio-right = O disco virado continua azul, mas está liso e conta para você: { $own } a { $other }.
lesson-dominio-block-ask = A linha tem de terminar em um disco da mesma cor e face do que você põe. Só uma das casas marcadas aceita um vermelho liso.
lesson-dominio-block-right = As duas linhas terminam em vermelho liso. O azul liso de e4 conta para você, mas nunca fecha uma linha sua.
lesson-dominio-block-blue = Essa linha termina em e4, que é liso, mas azul. Ele bloqueia a linha em vez de fechá-la.
lesson-dominio-block-face = Vale, mas um disco com anel deixa a linha toda com anel, e todos esses contam para o adversário.
lesson-dominio-block-wrong = Também vale. Agora compare as duas casas marcadas.

lesson-acoso = Cerque o rei
lesson-acoso-ask = Você é a face lisa e vence se cercar o rei adversário. Primeiro ponha o seu, em qualquer casa vizinha aos quatro discos.
lesson-acoso-right = O seu placar é o número de casas em volta do seu rei que não são hostis. São hostis os discos com anel, o rei adversário e a borda.
lesson-acoso-king-ask = Cada vez começa com o dado. Duas faces mostram um rei: então o seu rei tem de andar uma casa, em qualquer direção.
lesson-acoso-king-right = Mantenha o seu rei longe dos discos com anel e da borda.
lesson-acoso-capture-ask = Uma cor manda pôr um disco dessa cor, com qualquer face. Ele tem de virar algo, se puder; aqui não pode, e vai ao lado de qualquer disco. Capture o rei.
lesson-acoso-capture-right = As oito casas em volta do rei mostram a sua face. Ele está capturado, e você vence.
lesson-acoso-capture-face = A casa é essa, mas um disco com anel é amigo desse rei. Ponha-o com a face lisa para cima.
lesson-acoso-capture-wrong = O rei de d5 ainda tem uma casa livre ao lado. Ocupe-a com um disco liso.
