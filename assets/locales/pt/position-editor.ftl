position-set-up = Montar posição
position-about = Ponha as peças onde quiser e jogue a partir daí.
position-on-table = A posição que está na mesa
position-counts = Pretas { $black } · Brancas { $white }
position-pips = Pips: { $first } { $ours } · { $second } { $theirs }
position-place = Colocar
position-remove = Retirar
position-other-piece = Outra peça
position-to-move = Quem joga
position-turn = Vez: { $side }
position-clear = Esvaziar
position-usual = Inicial
position-discs-advice = Escolha uma casa para pôr uma peça nela, e de novo para retirá-la.
position-checkers-advice = Escolha uma casa ou a barra para pôr ou retirar uma peça. As que não estão no tabuleiro contam como já retiradas.

position-stakes = Dados, cubo e placar
position-stakes-short = Dados, cubo
position-rolled = Os dados já foram lançados
position-dice = Dados { $first }–{ $second }
position-first-die = Primeiro dado
position-second-die = Segundo dado
position-cube = Cubo
position-cube-centred = No centro
position-cube-owner = Quem tem o cubo
position-length = Duração
position-points =
    { $count ->
        [0] Uma partida
        [one] Match até 1 ponto
       *[other] Match até { $count } pontos
    }
position-score-of = Pontos: { $side }
position-crawford = Esta é a partida Crawford
position-done = Pronto

position-empty-centre = Nenhuma partida chega aqui: as quatro casas centrais nunca ficam vazias, e { $square } está.
position-stray-disc = Nenhuma partida chega aqui: nenhuma cadeia de peças liga { $square } ao centro.
position-nobody-moves = Nenhum dos lados tem lance, então esta partida já terminou.
position-no-checkers = Cada lado precisa de uma peça no tabuleiro; senão, a partida já terminou.
position-no-checker-left = As quinze peças já estão no tabuleiro. Retire uma antes.
