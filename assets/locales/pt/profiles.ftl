profile-players = Jogadores
profile-guest = Visitante
profile-summary = { $points } { $points ->
        [1] ponto
       *[other] pontos
    } · { $games } { $games ->
        [1] partida
       *[other] partidas
    }
profile-new = Novo jogador
profile-rename = Renomear
profile-name = Nome
profile-name-taken = Outro jogador já tem esse nome.
profile-save = Salvar
profile-delete = Excluir
profile-delete-question = Excluir { $name }, com todos os seus pontos, medalhas e lições? Não é possível desfazer. As partidas continuam na biblioteca.
profile-keep = Manter

profile-export = Exportar
profile-exported = O perfil foi exportado.
profile-import = Importar
profile-imported = Perfil importado: { $name }.
profile-imported-as = Já existe aqui um jogador chamado { $taken }; o importado passa a ser { $name }.
profile-merged = { $name } já estava aqui, e nada foi substituído. Partidas acrescentadas: { $games }.
profile-file-newer = { $file } vem de uma versão mais recente do Tabuleiro. Atualize o jogo para importá-lo.
profile-file-damaged = { $file } está danificado e não foi importado. { $reason }
profile-file-name = { $file } não foi importado: o nome tem mais de { $most } caracteres.
profile-file-id = { $file } não foi importado: falta um identificador válido.

points-title = Pontos
points-formula = Uma partida terminada contra o computador rende pontos de raciocínio: nível × resultado × o que sobra após a ajuda, arredondado.
points-result = Resultado
points-win = Vitória
points-draw = Empate
points-loss = Derrota
points-gave-up = Abandono
points-help = Ajuda
points-help-about = Cada lance desfeito e cada dica tiram { $cost }%.
points-counting = O que conta
points-counting-about = Cada partida conta uma vez, com o primeiro final que tiver, se você a jogou desde o início. No gamão, cada partida de um match conta por si.
points-small-print = Uma força a partir de 50 conta como Médio; de 85, como Difícil; e 100, como Mestre. Um mapa seu deve respeitar os limites do Mapello, e a partida deve durar 30 lances.
points-count = { $points } { $points ->
        [1] ponto
       *[other] pontos
    }
points-earned = Pontos de raciocínio: +{ $points }
points-counted = Já contabilizada: { $points }
points-setback = Todo mundo perde as primeiras partidas, e cada uma ensina algo.
points-working = { $level } { $stake } × { $result } { $share }%{ $helps ->
        [0] {""}
       *[other] {" "}× ajuda { $kept }%
    }
points-practice = Partida de treino: não rende pontos.

ranking-title = Classificação
ranking-game = Jogo
ranking-empty = Ninguém terminou ainda uma partida deste jogo contra o computador.
ranking-results = Vitórias { $wins } · Empates { $draws } · Derrotas { $losses }
ranking-streaks = Vitórias seguidas { $streak } · Recorde { $best }
