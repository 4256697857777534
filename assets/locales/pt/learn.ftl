learn-lessons = Lições
learn-to-play = Aprender a jogar
learn-quick-game = Partida rápida
learn-quick-game-about = Reversi contra o nível Fácil
learn-variants = Variantes
learn-progress = Passos feitos: { $solved } de { $all }

learn-teacher = Professor
learn-next = Avançar
learn-retry = Tentar de novo
learn-previous = Passo anterior
learn-finished = Lição concluída
learn-finished-about = Você terminou “{ $lesson }”. A melhor forma de fixar é jogar.
learn-next-lesson = Próxima lição
learn-all-lessons = Todas as lições
learn-play = Jogar

learn-show = Mostre-me
learn-show-square = Jogue em { $square }.
learn-show-piece = Jogue em { $square }, com esta peça: { $piece }.
learn-show-steps = Mova assim: { $steps }.
learn-step = de { $from } a { $to }
learn-step-bar = entre em { $to }
learn-step-off = retire de { $from }
learn-show-double = Proponha o dobro.
learn-show-take = Aceite o dobro.
learn-show-drop = Desista desta partida.
