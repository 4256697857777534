lesson-greed-sweep-ask = Las blancas no tienen jugada y pasan. Toma otra esquina.

lesson-strategy = Estrategia del Reversi
lesson-strategy-about = Cuatro ideas que ganan partidas

lesson-beside = Junto a la esquina
lesson-beside-ask = La casilla en diagonal a una esquina vacía es la más peligrosa. Tienes cuatro jugadas, y una regala una esquina. Haz una segura.
lesson-beside-wrong = Era la que más volteaba, pero g2 fue el puente que necesitaban las blancas: la diagonal llevaba directo a h1.
lesson-beside-right = Segura. Una ficha en g2 habría dejado a las blancas encerrar por la diagonal y tomar h1. A estas cuatro se las llama casillas X.
lesson-beside-edge-ask = Las dos casillas del borde junto a una esquina también son arriesgadas. De nuevo, una jugada tuya pierde una esquina al instante. Evítala.
lesson-beside-edge-wrong = Tu ficha de b1 quedó entre la esquina y la blanca de c1, y las blancas la encerraron desde a1.
lesson-beside-edge-right = Bien: b1 habría quedado encerrada desde a1. Antes de jugar junto a una esquina vacía, revisa el borde y la diagonal.

lesson-edges = Los bordes
lesson-edges-ask = Una ficha del borde solo puede encerrarse a lo largo de él. Juega en el borde derecho, donde las blancas no puedan volteártela enseguida.
lesson-edges-right = No toca ninguna blanca del borde, así que ahora no pueden encerrarla. En h5 la habrías perdido al instante.
lesson-edges-wrong = Jugaste pegado a la blanca de h4 con una casilla vacía detrás, y las blancas cerraron la línea.
lesson-edges-other = Es legal, pero no está en el borde. Elige una de las dos casillas marcadas.
lesson-edges-wedge-ask = Entre dos fichas rivales es distinto: no queda casilla desde donde encerrarte. Las blancas han dejado un hueco así. Mete ahí una cuña.
lesson-edges-wedge-beside = Eso es al lado de una blanca, no entre dos, y te la voltearon. Mira más arriba en el borde.
lesson-edges-wedge-wrong = Así el hueco sigue abierto. Mira entre las dos fichas blancas del borde.
lesson-edges-prize-ask = Las blancas no pudieron tocar la cuña. Ahora úsala como extremo de una línea y cobra el premio.
lesson-edges-prize-right = La cuña te dio la esquina. Vigila también tus bordes: un hueco de una casilla invita a una cuña.
lesson-edges-prize-wrong = Puedes conseguir más. La blanca de h2 está entre tu cuña y la esquina.

lesson-mobility = Movilidad
lesson-mobility-ask = Los buenos jugadores cuentan jugadas, no fichas: quien se queda con pocas debe hacer las malas. Busca la que deja a las blancas solo dos.
lesson-mobility-right = A las blancas les quedan solo { $replies } jugadas; cualquier otra les dejaba cinco. Tomaste la ficha blanca que más negras podía encerrar.
lesson-mobility-wrong = Así les quedan { $replies } jugadas a las blancas. La de d5 es el extremo de varias de ellas: quítasela.
lesson-mobility-squeeze-ask = Las blancas tienen un muro de fichas y casi ninguna jugada. No lo atravieses: busca una jugada tranquila en tu lado que les deje solo una.
lesson-mobility-squeeze-wrong = Eso dio a las blancas nuevas fichas que encerrar y { $replies } jugadas. Quédate bajo el muro y voltea lo menos posible.
lesson-mobility-prize-ask = Las blancas no pueden pasar, y su única jugada era b8, junto a una esquina. Aprovéchalo.
lesson-mobility-prize-right = Así se ganan esquinas a los buenos jugadores: quítales las jugadas seguras hasta que solo queden las malas.
lesson-mobility-prize-wrong = La blanca de b8 está entre tu c8 y la esquina.

lesson-greed = Menos es más
lesson-greed-ask = Al principio, cada ficha que volteas es un objetivo más para las blancas y uno menos para ti. Hay cuatro jugadas, y la más glotona es la peor. Elige.
lesson-greed-wrong = Volteaste { $flips } y dejaste pocas blancas a tu alcance. Tras una respuesta tranquila, solo te quedan dos jugadas.
lesson-greed-right = Bien: solo { $flips } fichas. Voltear cuatro con d1 te habría dejado con dos jugadas tras la respuesta blanca.
lesson-greed-proof-ask = ¿No te convence? Aquí las blancas, glotonas, ganan por 59 fichas a 1, y quedan cuatro casillas. Haz tu jugada.
lesson-greed-proof-right = De 1 contra 59, ganas por { $own } a { $other }. Una ficha que aún puede voltearse es solo un préstamo.
