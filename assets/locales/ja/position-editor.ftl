position-set-up = 局面を編集
position-about = 盤面を自由に並べて、そこから対局します。
position-on-table = テーブル上の局面
position-counts = 黒{ $black }・白{ $white }
position-pips = ピップ: { $first }{ $ours }・{ $second }{ $theirs }
position-place = 置く
position-remove = 取る
position-other-piece = 別の種類
position-to-move = 手番
position-turn = { $side }の番
position-clear = 全消去
position-usual = 初期化
position-discs-advice = マスを選ぶと石を置き、もう一度選ぶと取り除きます。
position-checkers-advice = ポイントかバーを選ぶと、チェッカーを1枚ずつ増減できます。盤上にないものはベアオフ済みとして扱います。

position-stakes = ダイス・キューブ・スコア
position-stakes-short = ダイスなど
position-rolled = ダイスを振った後の局面
position-dice = 出目{ $first }–{ $second }
position-first-die = 1個目の目
position-second-die = 2個目の目
position-cube = キューブ
position-cube-centred = 未使用
position-cube-owner = キューブの持ち主
position-length = 長さ
position-points =
    { $count ->
        [0] 1ゲーム
       *[other] { $count }点マッチ
    }
position-score-of = 得点: { $side }
position-crawford = クロフォードゲーム
position-done = 完了

position-empty-centre = ありえない局面です。中央の4マスは必ず埋まっていますが、{ $square }が空いています。
position-stray-disc = ありえない局面です。{ $square }の石が中央とつながっていません。
position-nobody-moves = どちらも打てないため、すでに終局しています。
position-no-checkers = 双方とも盤上にチェッカーが必要です。ないと、すでに終局しています。
position-no-checker-left = 15枚すべてが盤上にあります。先に1枚取り除いてください。
