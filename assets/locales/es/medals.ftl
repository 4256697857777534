medals-title = Medallas
medals-summary = { $name }: { $won } de { $all }
medals-won = { $count ->
        [1] Nueva medalla: { $medal }
       *[other] { $count } medallas nuevas, entre ellas { $medal }
    }

medal-first-steps = Primeros pasos
medal-first-steps-about = Completa la primera lección.
medal-first-win = Primera victoria
medal-first-win-about = Vence al ordenador en cualquier nivel.
medal-strategist = Estratega
medal-strategist-about = Completa la lección de estrategia.
medal-corners = Cuatro esquinas
medal-corners-about = Gana con las cuatro esquinas.
medal-landslide = Goleada
medal-landslide-about = Gana con 48 fichas o más.
medal-streak = En racha
medal-streak-about = Gana cinco partidas seguidas.
medal-medium = Aspirante
medal-medium-about = Vence al nivel Medio o superior.
medal-unaided = Razón pura
medal-unaided-about = Vence a Difícil o Maestro sin deshacer ni pedir pistas.
medal-apprentice = Aprendiz
medal-apprentice-about = Completa las tres lecciones de backgammon.
medal-home = Primero en casa
medal-home-about = Gana una partida al ordenador.
medal-gammon = ¡Gammon!
medal-gammon-about = Gana por gammon o backgammon.
medal-cube = Apuesta alta
medal-cube-about = Gana una partida en la que se aceptó un doble.
medal-match = De largo aliento
medal-match-about = Gana un match a 5 puntos o más.
medal-no-luck = Más que suerte
medal-explorer = Explorador
medal-explorer-about = Completa la lección de cada variante.
medal-variant-about = Gana tres partidas de { $game }.
medal-balance = Equilibrio
medal-grey = Materia gris
medal-steadfast = Inquebrantable
medal-treasure = Cazatesoros
medal-orbit = En órbita
medal-colours = Abanderado
medal-faces = Cara y cruz
medal-siege = Asedio
