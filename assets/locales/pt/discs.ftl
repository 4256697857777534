prompt-legal-square = Casa válida
status-no-move = { $side }: sem lance
you-pass = Você não tem lance válido e passa a vez.
side-passes = { $side }: não há lance válido, e a vez passa.
move-pass = passa
move-resigns = abandona
resign = Abandonar
resign-question = Abandonar esta partida ({ $side })? A vitória fica com: { $other }.
keep-playing = Continuar a jogar

illegal-move = Esse lance não é permitido agora.
illegal-game-over = A partida terminou.
illegal-occupied = Essa casa está ocupada.
illegal-touches-no-enemy = Um lance tem de virar um disco, e essa casa não toca nenhum que possa virar.
illegal-line-not-closed = Nada seria virado: nenhuma linha a partir dessa casa termina em um disco seu.
