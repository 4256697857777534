medals-title = メダル
medals-summary = { $name }: { $won }/{ $all }
medals-won = { $count ->
        [1] メダル獲得: { $medal }
       *[other] "{ $medal }"など{ $count }個のメダルを獲得
    }

medal-first-steps = はじめの一歩
medal-first-steps-about = 最初のレッスンを修了する。
medal-first-win = 初勝利
medal-first-win-about = レベルを問わずコンピュータに勝つ。
medal-strategist = 戦略家
medal-strategist-about = 戦略のレッスンを修了する。
medal-corners = 四隅独占
medal-corners-about = 四隅をすべて取って勝つ。
medal-landslide = 圧勝
medal-landslide-about = 48石以上で勝つ。
medal-streak = 絶好調
medal-streak-about = 5連勝する。
medal-medium = 挑戦者
medal-medium-about = 中級以上に勝つ。
medal-unaided = 読みの力
medal-unaided-about = 待ったもヒントも使わずに上級か名人に勝つ。
medal-apprentice = 見習い
medal-apprentice-about = バックギャモンの3つのレッスンを修了する。
medal-home = 一番乗り
medal-home-about = コンピュータに1ゲーム勝つ。
medal-gammon = ギャモン!
medal-gammon-about = ギャモンかバックギャモンで勝つ。
medal-cube = 大勝負
medal-cube-about = ダブルがテイクされたゲームに勝つ。
medal-match = 長丁場
medal-match-about = 5点以上のマッチに勝つ。
medal-no-luck = 運より実力
medal-explorer = 探検家
medal-explorer-about = すべての変則ルールのレッスンを修了する。
medal-variant-about = { $game }で3勝する。
medal-balance = 調和
medal-grey = 灰色の頭脳
medal-steadfast = 不動心
medal-treasure = 宝探し
medal-orbit = 周回軌道
medal-colours = 色とりどり
medal-faces = 表裏一体
medal-siege = 包囲網
