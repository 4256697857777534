profile-players = プレイヤー
profile-guest = ゲスト
profile-summary = { $points }ポイント・{ $games }局
profile-new = 新規プレイヤー
profile-rename = 名前変更
profile-name = 名前
profile-name-taken = その名前はほかのプレイヤーが使っています。
profile-save = 保存
profile-delete = 削除
profile-delete-question = { $name }を、ポイント、メダル、レッスンの記録ごと削除しますか? 元には戻せません。対局は棋譜集に残ります。
profile-keep = 残す

profile-export = 書き出し
profile-exported = プロフィールを書き出しました。
profile-import = 取り込み
profile-imported = { $name }を取り込みました。
profile-imported-as = { $taken }というプレイヤーがすでにいるため、名前を{ $name }にしました。
profile-merged = { $name }は登録済みのため、何も置き換えていません。対局を{ $games }局追加しました。
profile-file-newer = { $file }は新しいバージョンのTabuleiroで作られています。取り込むにはアプリを更新してください。
profile-file-damaged = { $file }は壊れているため、取り込めませんでした。{ $reason }
profile-file-name = { $file }は取り込めませんでした。名前が{ $most }文字を超えています。
profile-file-id = { $file }は取り込めませんでした。有効なIDがありません。

points-title = ポイント
points-formula = コンピュータとの対局を終えると、思考ポイントが付きます。レベル×結果×補助による補正を四捨五入した値です。
points-result = 結果
points-win = 勝ち
points-draw = 引き分け
points-loss = 負け
points-gave-up = 投了
points-help = 補助
points-help-about = 待ったやヒント1回ごとに{ $cost }%減ります。
points-counting = 対象の対局
points-counting-about = 最初から打った対局を、初めて終局したときに1回だけ数えます。バックギャモンのマッチは、ゲームごとに数えます。
points-small-print = 強さ50以上は中級、85以上は上級、100は名人として扱います。自作マップはマペロの制限内で、対局が30手以上続く必要があります。
points-count = { $points }ポイント
points-earned = 思考ポイント: +{ $points }
points-counted = 加算済み: { $points }
points-setback = 最初は誰でも負けるものです。一局ごとに学べることがあります。
points-working = { $level } { $stake } × { $result }{ $share }%{ $helps ->
        [0] {""}
       *[other] {" "}× 補助{ $kept }%
    }
points-practice = 練習対局のため、ポイントは付きません。

ranking-title = ランキング
ranking-game = ゲーム
ranking-empty = このゲームでコンピュータとの対局を終えた人は、まだいません。
ranking-results = { $wins }勝{ $losses }敗{ $draws }分
ranking-streaks = { $streak }連勝中・最高{ $best }連勝
