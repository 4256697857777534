lesson-bg-moving = Gamão: como mover
lesson-bg-moving-about = Sentido, dados e duplos

lesson-direction = Sentido e posição inicial
lesson-direction-ask = As suas 15 peças saem de 24, 13, 8 e 6 e descem pelos números até a sua casa, de 6 a 1. Com este 6 e este 5, leve uma de 24 a 18, depois a 13, e aperte Pronto.
lesson-direction-right = Onze pontos mais perto da casa, que está marcada. O adversário corre no sentido oposto. Vence quem primeiro levar as 15 para casa e as retirar.
lesson-direction-wrong = Também vale. Mas desta vez mova uma só peça com os dois dados: de 24, o ponto mais longe de casa, a 18 e depois a 13.

lesson-moving = Um movimento por dado
lesson-moving-ask = Na abertura, cada lado lança um dado, e o maior joga os dois. Cada dado é um movimento, de uma peça ou de duas. Com este 3 e este 1, junte duas no ponto 5.
lesson-moving-right = Duas peças juntas estão seguras, e o ponto é seu. Essa é a melhor forma de jogar 3 e 1 na abertura.
lesson-moving-one = Uma só peça usou os dois dados e ficou sozinha em 4. Dê o 3 a uma peça de 8 e o 1 a uma peça de 6.
lesson-moving-wrong = Conte a partir do ponto 5: qual das suas peças está a 3 de distância, e qual está a 1?

lesson-doubles = Duplos
lesson-doubles-ask = Dados iguais jogam-se quatro vezes. Use os seus quatro 6 para pôr duas peças em cada ponto marcado.
lesson-doubles-right = Quatro movimentos, 24 pontos de avanço e nenhuma peça sozinha.
lesson-doubles-wrong = Os quatro 6 foram jogados, mas não até as marcas. Mova duas peças de 24 a 18 e duas de 13 a 7.

lesson-bg-contact = Gamão: a luta
lesson-bg-contact-about = Bloqueios, capturas e entradas

lesson-blocks = Bloqueios
lesson-blocks-ask = Não se pode parar sobre duas ou mais peças adversárias, nem entre um dado e outro. Com este 5 e este 3, leve uma peça de 24 a 16.
lesson-blocks-right = Com o 5 primeiro você pararia em 19, que está bloqueado. Com o 3 primeiro dá certo, pois pode-se saltar qualquer ponto.
lesson-blocks-illegal = Esse ponto está bloqueado. O adversário ocupa 19, 17, 12 e 1. A partir de 24, jogue primeiro o 3 e depois o 5.
lesson-blocks-wrong = Vale, mas a peça não chegou a 16. Dê-lhe os dois dados, o 3 primeiro.
lesson-blocks-build-ask = Agora bloqueie o adversário, cujas duas últimas peças esperam no seu ponto 1. Use este 6 e este 1 para ocupar três pontos seguidos.
lesson-blocks-build-right = Aquelas duas peças já não podem andar 5 nem 6. Seis pontos seguidos formam um muro que ninguém atravessa.
lesson-blocks-build-wrong = São precisas duas peças para bloquear um ponto. Você tem 8 e 6: leve duas ao ponto entre eles.
lesson-blocks-higher-ask = É obrigatório jogar os dois dados, se possível. Aqui 13 está bloqueado, e a sua última peça pode usar o 6 ou o 5, não ambos. Só um é permitido: qual?
lesson-blocks-higher-right = Quando só um dos dados pode ser jogado, tem de ser o maior. Se nenhum puder, perde-se a vez.
lesson-blocks-higher-illegal = Esse seria o 5. Entre um dado e outro, é obrigatório jogar o maior.

lesson-hitting = Capturar
lesson-hitting-ask = Uma peça sozinha está exposta: pare sobre ela e será capturada. O adversário deixou uma em 10. Capture-a com este 2 e este 1.
lesson-hitting-right = A peça capturada vai para a barra, no meio, e tem de recomeçar todo o percurso.
lesson-hitting-wrong = A peça continua lá. Está a 3 das suas peças de 13: jogue o 2 e depois o 1 com a mesma peça.
lesson-hitting-illegal = Só se captura uma peça sozinha: duas ou mais bloqueiam o ponto. A partir de 13, comece pelo 2.

lesson-entering = Entrar da barra
lesson-entering-ask = Agora o capturado foi você. Nada mais se move até essa peça entrar: com 1 vai a 24, com 2 a 23, até o 6, que vai a 19. Entre e jogue o outro dado.
lesson-entering-right = O 6 estava bloqueado, e você entrou com o 2. Se os dois dados estivessem bloqueados, perderia a vez inteira.
lesson-entering-illegal = A peça da barra vai primeiro, e 19 está bloqueado: entre em 23 com o 2 e depois jogue um 6.

lesson-bg-winning = Gamão: como vencer
lesson-bg-winning-about = Retirada, gammons e o cubo

lesson-bearing = Retirar as peças
lesson-bearing-ask = Com as 15 peças em casa, um dado pode retirar uma do ponto com o seu número. Traga a última para casa e retire uma.
lesson-bearing-right = Uma fora, faltam catorze. Se uma peça sua for capturada agora, ela terá de voltar para casa antes de você retirar outra.
lesson-bearing-wrong = Todas estão em casa, mas nenhuma saiu. Leve a peça de 9 a 6 com o 3; depois o 6 retira uma.
lesson-bearing-illegal = Nada sai enquanto houver uma peça fora de casa. Mova primeiro a de 9.
lesson-bearing-high-ask = Um dado maior que todas as suas peças retira uma do ponto mais alto. Retire duas com este 6 e este 2.
lesson-bearing-high-right = O 6 retirou a peça de 4, e o 2, uma de 2. Em uma corrida, retire uma peça sempre que puder.
lesson-bearing-high-wrong = Mover dentro de casa vale, mas só saiu uma peça. Use o 6 para a peça de 4.
lesson-bearing-high-illegal = O 6 só pode retirar uma peça do seu ponto mais alto. O 2 retira uma do ponto 2.

lesson-gammons = Gammons
lesson-gammons-ask = Uma vitória vale 1 ponto. Se o perdedor não retirou nenhuma peça, é um gammon e vale 2. O adversário ainda não retirou nada: termine já.
lesson-gammons-right = Um gammon: { $own } pontos. Com uma peça adversária ainda na barra ou na sua casa, seria um backgammon, que vale 3.
lesson-gammons-wrong = Uma peça ficou, e o adversário aproveitou a vez para retirar. Lá se foi o gammon. Cada dado pode retirar uma.
lesson-gammons-save-ask = Esta partida está perdida: o adversário termina na próxima vez. Mas você ainda pode evitar o gammon com este 4 e este 1.
lesson-gammons-save-right = Uma peça fora basta: você perde { $other } ponto em vez de 2.
lesson-gammons-save-wrong = Nenhuma peça fora: é gammon e custa { $other } pontos. O 4 basta para levar a última peça para casa, e sobra o 1.

lesson-cube = O cubo de dobrar
lesson-cube-ask = Antes de lançar, você pode propor dobrar a aposta. Aqui 25 dos 36 resultados vencem; com os outros você perde. Lançar ou dobrar?
lesson-cube-right = Você é o favorito, e era a última chance de subir a aposta. O adversário aceitou: a partida agora vale 2, e o cubo é dele.
lesson-cube-wrong = Você ganha isto muito mais vezes do que perde, e não haverá outra vez para dobrar. Jogue valendo o dobro.
lesson-cube-take-ask = Agora dobraram você. Se desistir, perde 1 ponto; se aceitar, joga por 2. Você só vence se o adversário falhar: 10 dos 36 resultados.
lesson-cube-take-right = Em 36 partidas assim, desistir custa 36 pontos. Aceitar perde 52 e ganha 20: custa 32. Aceite quando vencer mais de uma em quatro.
lesson-cube-take-wrong = Você está atrás, mas nem tanto. Em 36 partidas assim, desistir custa 36 pontos; aceitar perde 52 e ganha 20, o que custa só 32.
lesson-cube-drop-ask = Dobraram de novo. Desta vez o adversário só falha com 2 e 1: 2 dos 36 resultados. Aceitar ou desistir?
lesson-cube-drop-right = Isso é muito menos que uma em quatro. Desistir custa 1 ponto; aceitar quase sempre custaria 2.
lesson-cube-drop-wrong = Em 36 partidas assim, aceitar perde 68 pontos e ganha 4, enquanto desistir custa 36. Para aceitar é preciso vencer uma em quatro.
