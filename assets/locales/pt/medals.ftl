medals-title = Medalhas
medals-summary = { $name }: { $won } de { $all }
medals-won = { $count ->
        [1] Nova medalha: { $medal }
       *[other] { $count } novas medalhas, entre elas { $medal }
    }

medal-first-steps = Primeiros passos
medal-first-steps-about = Conclua a primeira lição.
medal-first-win = Primeira vitória
medal-first-win-about = Vença o computador em qualquer nível.
medal-strategist = Estrategista
medal-strategist-about = Conclua a lição de estratégia.
medal-corners = Quatro cantos
medal-corners-about = Vença com os quatro cantos.
medal-landslide = Goleada
medal-landslide-about = Vença com 48 discos ou mais.
medal-streak = Embalado
medal-streak-about = Vença cinco partidas seguidas.
medal-medium = Desafiante
medal-medium-about = Vença o nível Médio ou superior.
medal-unaided = Razão pura
medal-unaided-about = Vença o Difícil ou o Mestre sem desfazer nem pedir dica.
medal-apprentice = Aprendiz
medal-apprentice-about = Conclua as três lições de gamão.
medal-home = Primeiro em casa
medal-home-about = Vença uma partida contra o computador.
medal-gammon = Gammon!
medal-gammon-about = Vença por gammon ou backgammon.
medal-cube = Aposta alta
medal-cube-about = Vença uma partida em que um dobro foi aceito.
medal-match = Fôlego
medal-match-about = Vença um match de 5 pontos ou mais.
medal-no-luck = Mais que sorte
medal-explorer = Explorador
medal-explorer-about = Conclua a lição de cada variante.
medal-variant-about = Vença três partidas de { $game }.
medal-balance = Equilíbrio
medal-grey = Massa cinzenta
medal-steadfast = Inabalável
medal-treasure = Caça ao tesouro
medal-orbit = Em órbita
medal-colours = Porta-bandeira
medal-faces = Cara e coroa
medal-siege = Cerco
