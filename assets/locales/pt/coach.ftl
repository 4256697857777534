coach = Treinador
coach-review = Revisar
coach-review-game = Revisar esta partida
coach-review-about = Uma nota para cada lance, e o que era melhor
coach-analyse = Analisar
coach-analyse-position = Analisar esta posição
coach-analyse-about = O valor de cada lance, no tabuleiro
coach-counts-as-hint = Sua partida fica à espera. Antes do fim, as duas opções contam como uma dica.
coach-your-game = Voltar à sua partida

coach-tutor = Tutor: avisar de erros graves
coach-tutor-warns = Tem certeza?
coach-take-back = Voltar atrás
coach-play-on = Seguir assim

coach-forced = Forçado
coach-best = O melhor
coach-good = Bom
coach-inaccuracy = Imprecisão
coach-mistake = Erro
coach-blunder = Erro grave
coach-missed-double = Faltou dobrar
coach-no-double = Não dobrar
coach-played = { $side }: { $action }
coach-played-roll = { $side }, { $roll }: { $action }
coach-forced-about = Não havia escolha.
coach-best-about = O treinador não encontra nada melhor.
coach-good-about = Não perde quase nada. O melhor: { $line }.
coach-better = Melhor: { $line }.
coach-line = { $first }, e depois { $rest }
coach-turning-point = Um momento decisivo.
coach-loses-exactly = Custa exatamente { $discs } { $discs ->
        [one] disco
       *[other] discos
    }.
coach-loses-about = Custa cerca de { $discs } { $discs ->
        [one] disco
       *[other] discos
    }.
coach-loses-equity = Custa { $equity } de equidade.
coach-lucky = O lançamento foi de sorte ({ $luck }).
coach-unlucky = O lançamento foi de azar ({ $luck }).

coach-ends-won = vitória por { $discs }
coach-ends-drawn = empate
coach-ends-lost = derrota por { $discs }
fact-result = Com jogo perfeito, termina em { $played } em vez de { $best }.
fact-misses-win = Outro lance vence na hora.
fact-loses-at-once = Perde na hora.
fact-gives-corner = Entrega o canto { $square }.
fact-misses-corner = Deixa de tomar o canto { $square }.
fact-beside-corner = Fica ao lado do canto vazio { $square }.
fact-gives-bonus = Entrega o bônus de { $square }.
fact-misses-bonus = Deixa de tomar o bônus de { $square }.
fact-misses-pass = O melhor lance obriga o adversário a passar.
fact-mobility = Deixa { $own } { $own ->
        [1] lance
       *[other] lances
    } contra { $other } do adversário; o melhor deixa { $best_own } contra { $best_other }.
fact-capture-risk = Deixa { $played } { $played ->
        [one] face
       *[other] faces
    } do dado perder a partida; o melhor lance, { $best }.
fact-own-king = Casas seguras ao redor do rei: { $played }; com o melhor lance, { $best }.
fact-enemy-king = Casas seguras ao redor do rei inimigo: { $played }; com o melhor lance, { $best }.
fact-shots = Expõe-se a { $played } dos 36 lançamentos; a melhor jogada, a { $best }.
fact-misses-hit = Deixa de capturar no ponto { $point }.
fact-misses-point = A melhor jogada fecha o ponto { $point }.
fact-gives-up-point = Abre mão do ponto { $point }.
fact-bears-off = Retira { $played }, e a melhor jogada retira { $best }.
fact-race = É uma corrida pura, com { $own } pips contra { $other } do adversário. Com 8% de vantagem se dobra, e acima de 12% se desiste.
fact-later = Depois de mais { $moves } { $moves ->
        [one] lance
       *[other] lances
    }: { $fact }
fact-frontier = Discos na fronteira: { $played }; com o melhor lance, { $best }.
fact-their-frontier = Discos do adversário na fronteira, para jogar contra: só { $played }; com o melhor lance, { $best }.
fact-wall = Ergue uma parede de { $played } discos; com o melhor lance, a maior tem { $best }.
fact-loud-flips = Vira { $played } { $played ->
        [one] disco
       *[other] discos
    } da fronteira, e o melhor lance é silencioso.
fact-their-moves = Lances seguros do adversário: { $played }; com o melhor lance, { $best }.
fact-own-moves = Lances para escolher: { $played }; com o melhor lance, { $best }.
fact-odd-regions = Cede a paridade: o adversário pode jogar em { $played } { $played ->
        [one] região ímpar
       *[other] regiões ímpares
    }; com o melhor lance, { $best }.
fact-stable = Discos estáveis: { $played }; com o melhor lance, { $best }.
fact-their-stable = Discos estáveis do adversário: { $played }; com o melhor lance, { $best }.
fact-scoring = Discos que pontuam: { $played }; com o melhor lance, { $best }.
fact-reserve = Gasta uma peça que vale guardar. O melhor lance fica com { $best }.
fact-corner-falls = O canto { $square } cai { $moves } { $moves ->
        [one] lance
       *[other] lances
    } depois.
fact-corner-comes = O melhor lance ganha o canto { $square }, { $moves } { $moves ->
        [one] lance
       *[other] lances
    } depois.
fact-gives-access = Dá ao adversário acesso a { $square }, sua melhor resposta.
fact-leaves-square = Deixa { $square } para o adversário, que também a quer.
fact-loses-access = Fica sem acesso a { $square }, aonde o melhor lance vai em seguida.
fact-edge-tempo = Na borda, { $square } ganha um tempo: não dá lance novo ao adversário.
fact-wedge = Deixa o adversário entrar em cunha em { $square }.
fact-unbalanced-edge = Deixa uma borda desequilibrada junto a { $square }, que depois se perde.
fact-beside-corner-on-edge = Fica na borda, ao lado do canto vazio { $square }.
fact-spends-spare-move = O adversário não pode jogar perto de { $square }, então esse lance podia esperar.
fact-prime = Pontos seguidos: { $played }; a melhor jogada faz uma barreira de { $best }.
fact-builders = Pontos com peças de apoio: { $played }; com a melhor jogada, { $best }.
fact-zone = Peças do ponto 3 ao 11, para construir e atacar: { $played }; com a melhor jogada, { $best }.
fact-back-checkers = Peças que ainda têm de escapar: { $played }; com a melhor jogada, { $best }.
fact-deep-checkers = Peças lá no fundo: { $played }; a melhor jogada avança, e deixa { $best }.
fact-buried = Peças enterradas nos pontos mais baixos: { $played }; com a melhor jogada, { $best }.
fact-stacked = Peças paradas em pilhas: { $played }; com a melhor jogada, { $best }.
fact-anchoring-rolls = Lançamentos com que o adversário faz âncora: { $played }; com a melhor jogada, { $best }.
fact-pointing-rolls = Lançamentos com que o adversário fecha um bom ponto: { $played }; com a melhor jogada, { $best }.
fact-blocked-rolls = Bloqueia { $played } dos lançamentos do adversário; a melhor jogada, { $best }.
fact-breaking-rolls = Fica sem tempo: na próxima vez, { $played } { $played ->
        [one] lançamento abre
       *[other] lançamentos abrem
    } um ponto ou { $played ->
        [one] enterra
       *[other] enterram
    } uma peça; com a melhor jogada, { $best }.
fact-pips-hit = Pips que a captura custa ao adversário: { $played }; com a melhor jogada, { $best }.
fact-crossovers = Trocas de quadrante até chegar em casa: { $played }; com a melhor jogada, { $best }.
fact-gaps = Pontos vazios em casa: { $played }; com a melhor jogada, { $best }.
fact-anchor = A melhor jogada faz âncora no ponto { $point }.
fact-gives-up-anchor = Abre mão da âncora no ponto { $point }.
fact-duplication = A melhor jogada duplica o { $number } do adversário: expõe-se a { $best } lançamentos, contra { $played }.
fact-keeps-contact = Mantém o contato, embora lidere a corrida por { $own } pips a { $other }.
fact-breaks-contact = Conforma-se com uma corrida, com { $own } pips a { $other } e a vez do adversário.
fact-sells-gammons = Vence { $wins }% mais partidas, mas fica { $gammons }% pior em gammons.
fact-buys-gammons = Fica { $gammons }% melhor em gammons, mas vence { $wins }% menos partidas.
fact-take-point = Quem é dobrado vence { $wins }%. Aqui, contando os gammons, precisa de { $needs }% para aceitar.
fact-threats = Os próximos dois lançamentos perdem o mercado em { $share }% das vezes: aí o adversário desistiria.
fact-too-good = É bom demais para dobrar: { $gammons }% das partidas são gammons.
fact-free-double = Neste placar dobrar não custa nada: o adversário não precisa de mais do que a aposta.

coach-graph = Gráfico da vantagem
coach-next-error = Erros
coach-values = Valores
coach-cancel = Parar
coach-progress = Analisado: { $percent }% da partida
coach-summary = Resumo
coach-reviewing = Revisando…
coach-reviewing-about = Enquanto isso, você pode ver os primeiros lances: escolha um no gráfico.
coach-stopped = Sem revisão
coach-stopped-about = A revisão parou antes deste lance. Ela pode ser retomada no resumo.
coach-game-over = O fim da partida
coach-nothing-to-judge = Nada a avaliar aqui
coach-pick-a-move = Escolha um momento no gráfico, ou vá de um erro ao seguinte.
coach-side-line = Uma variante
coach-side-line-about = Experimente qualquer lance, pelos dois lados.
coach-main-line = Voltar ao que foi jogado

coach-partial = Estes números cobrem os primeiros { $percent }% da partida.
coach-review-rest = Revisar o resto
coach-rating = Índice de desempenho
coach-discs-lost = Discos perdidos
coach-equity-lost = Equidade perdida
coach-luck = Sorte
coach-decisions = Decisões
coach-inaccuracies = Imprecisões ?!
coach-mistakes = Erros ?
coach-blunders = Erros graves ??
coach-missed-doubles = Dobros não propostos
coach-legend-discs = Um lance perde os discos que o melhor lance teria somado ao placar final.
coach-legend-equity = Equidade é o resultado esperado: 1 na vitória certa, −1 na derrota certa. Sorte é o que o dado deu, à parte da habilidade.
coach-legend-rating = O índice mede só a habilidade: 0 é impecável, e quanto menor, melhor. Equidade é o resultado esperado, em que uma vitória simples vale 1. Sorte é a equidade que os dados deram.
coach-turning-points = Momentos decisivos
coach-collected = Treinar { $count ->
        [one] o seu erro
       *[other] { $count } dos seus erros
    }
coach-practise-side = Treinar os erros de: { $side }
coach-go-through = Percorrer a partida
coach-step-through = Percorrer a linha melhor
coach-export = Salvar com os comentários ({ $format })
coach-turn = Partida { $game }, jogada { $turn }.

coach-valuing = Avaliando os lances…
coach-no-choice = Não há o que escolher aqui
coach-all-moves-about = O que cada lance vale para quem o joga, e quanto fica abaixo do melhor.
