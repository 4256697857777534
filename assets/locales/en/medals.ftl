medals-title = Medals
medals-summary = { $name }: { $won } of { $all }
medals-won = { $count ->
        [1] New medal: { $medal }
       *[other] { $count } new medals, among them { $medal }
    }

medal-first-steps = First steps
medal-first-steps-about = Finish the first lesson.
medal-first-win = First victory
medal-first-win-about = Beat the computer at any level.
medal-strategist = Strategist
medal-strategist-about = Finish the strategy lesson.
medal-corners = Four corners
medal-corners-about = Win with all four corners.
medal-landslide = Landslide
medal-landslide-about = Win with 48 discs or more.
medal-streak = On a roll
medal-streak-about = Win five games in a row.
medal-medium = Contender
medal-medium-about = Beat Medium, or a higher level.
medal-unaided = Pure reason
medal-unaided-about = Beat Hard or Master with no undo and no hint.
medal-apprentice = Apprentice
medal-apprentice-about = Finish the three backgammon lessons.
medal-home = Home first
medal-home-about = Win a game against the computer.
medal-gammon = Gammon!
medal-gammon-about = Win a gammon or a backgammon.
medal-cube = High stakes
medal-cube-about = Win a game in which a double was taken.
medal-match = Going the distance
medal-match-about = Win a match to 5 points or more.
medal-no-luck = More than luck
medal-explorer = Explorer
medal-explorer-about = Finish the lesson of every variant.
medal-variant-about = Win three games of { $game }.
medal-balance = Balance
medal-grey = Grey matter
medal-steadfast = Steadfast
medal-treasure = Treasure hunter
medal-orbit = In orbit
medal-colours = Flying colours
medal-faces = Both faces
medal-siege = Siege
