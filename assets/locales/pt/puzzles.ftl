puzzles = Problemas
puzzles-mistakes = Seus próprios erros
puzzles-no-mistakes = Nenhum à espera. Revise uma partida sua, e os piores erros dela voltam aqui.
puzzles-practise = Achar o lance melhor
puzzles-due = Para hoje: { $due } de { $all }
puzzles-mistakes-about = Cada um volta depois de um dia, e então de uma semana. Resolva-o três vezes seguidas, e ele some.
puzzles-none-left = Não restam erros para treinar.
puzzles-endgames = Finais de Reversi
puzzles-solve = Achar a única vitória
puzzles-endgames-about = Sempre um final novo, com solução exata
puzzles-record = Resolvidos: { $solved } · melhor sequência: { $best }
puzzles-searching = Preparando um…
puzzles-empties = Casas vazias (mais é mais difícil)

puzzles-ask-endgame = Só um lance vence contra a melhor defesa. Encontre-o.
puzzles-ask-move = A partida desandou aqui. Encontre um lance melhor.
puzzles-ask-double = Você dobra ou lança os dados?
puzzles-ask-take = O adversário dobrou. Qual é a sua resposta?
puzzles-streak = Sequência: { $streak }
puzzles-right = Certo!
puzzles-wrong = Não é este
puzzles-solution = A solução
puzzles-best = O melhor: { $line }.
puzzles-wins-by = Vence por { $discs } { $discs ->
        [one] disco
       *[other] discos
    }.
puzzles-you-played = Na partida: { $action }.
puzzles-skip = Pular
puzzles-next = Próximo
puzzles-openings = Aberturas do gamão
puzzles-opening-rolls = Os lançamentos de abertura
puzzles-replies = As respostas
puzzles-openings-about = Cada um que você encontra volta como os seus erros.
puzzles-ask-line = Esta é uma linha que você treina. Qual é o próximo lance?
puzzles-your-line = Sua linha segue com { $line }.
puzzles-playable = É jogável, mas pede-se outro lance.
puzzles-drill = Treinar esta linha
puzzles-drill-as = Com { $side }: { $count } { $count ->
        [one] lance
       *[other] lances
    }
puzzles-drill-about = Cada um desses lances volta nos problemas, como os seus erros.
