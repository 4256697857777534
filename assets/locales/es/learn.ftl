learn-lessons = Lecciones
learn-to-play = Aprender a jugar
learn-quick-game = Partida rápida
learn-quick-game-about = Reversi contra el nivel Fácil
learn-variants = Variantes
learn-progress = Pasos hechos: { $solved } de { $all }

learn-teacher = Profesor
learn-next = Siguiente
learn-retry = Probar otra vez
learn-previous = Paso anterior
learn-finished = Lección completada
learn-finished-about = Has terminado «{ $lesson }». La mejor forma de afianzarlo es jugar.
learn-next-lesson = Otra lección
learn-all-lessons = Las lecciones
learn-play = Jugar

learn-show = Muéstramelo
learn-show-square = Juega en { $square }.
learn-show-piece = Juega en { $square }, con esta pieza: { $piece }.
learn-show-steps = Mueve así: { $steps }.
learn-step = del { $from } al { $to }
learn-step-bar = entra en el { $to }
learn-step-off = saca del { $from }
learn-show-double = Propón el doble.
learn-show-take = Acepta el doble.
learn-show-drop = Cede esta partida.
