study = 研究
study-board = 解析盤

coach-analysis = 解析
coach-more = その他
coach-edit = 編集
coach-score = スコア
coach-depth = 深さ
coach-effort = { $step ->
        [0] 最速
        [1] 浅い
        [2] 標準
       *[3] 深い
    }
coach-plies = { $plies }手読み
coach-searched = 深さ{ $depth }
coach-booked = 定石
coach-proven = 完全読み
coach-legend-chances = 勝ち、ギャモン、バックギャモンの% – 負けの%
coach-legend-match = 勝ち、ギャモン、バックギャモンの% – 負け・マッチ
coach-roll-out = ロールアウト
coach-rolled = 各{ $games }/{ $all }局・±は95%区間

cube-verdict = 最善: { $verdict }
cube-rolled = ロールアウト: { $verdict }
cube-no-double-take = ノーダブル、テイク
cube-no-double-beaver = ノーダブル、ビーバー
cube-double-take = ダブル、テイク
cube-double-beaver = ダブル、ビーバー
cube-double-pass = ダブル、パス
cube-too-good-take = トゥーグッド、テイク
cube-too-good-pass = トゥーグッド、パス
cube-scores = スコア別の判断
cube-scores-short = 表
cube-scores-about = 勝利までの残り点数です。縦がダブルする側、横が相手です。
cube-scores-legend = ND: ノーダブル、D/T: ダブル・テイク、D/P: ダブル・パス、TG: トゥーグッド。選ぶと解析します。
cube-short-none = ND
cube-short-take = D/T
cube-short-pass = D/P
cube-short-too-good = TG
cube-at-score = 残り{ $own }点対{ $other }点: { $verdict }
cube-for-money = マネー: { $verdict }

progress = 上達記録
progress-about = ミスの割合と、損の大きい弱点
progress-empty = 自分の対局を検討すると、ここに集計されます。ほかで行った対局は、自分の側を指定して棋譜集に追加すると対象になります。
progress-checkers = ムーブ
progress-cube = キューブ
progress-opening = 序盤
progress-middle = 中盤
progress-ending = 終盤
progress-legend-discs = 1手あたりの石損で、低いほど良い値です。各点は、検討済み{ $games }局のうち最大{ $window }局分です。
progress-legend-rating = PR(エラー率)で、低いほど良い値です。各点は、検討済み{ $games }局のうち最大{ $window }局分です。
progress-costs = 最近の損が大きい分野
progress-practise = 復習: { $topic }
progress-cost-discs = ミス{ $count }回・{ $cost }石損
progress-cost-equity = ミス{ $count }回・エクイティ損{ $cost }
topic-corners = 隅
topic-mobility = 着手可能数
topic-frontier = 外側の石と壁
topic-access = 急所
topic-edges = 辺
topic-ending = 偶数理論と確定石
topic-goal = 勝利条件
topic-safety = 安全性
topic-attack = ヒット
topic-points = ポイントとプライム
topic-back = バックマン
topic-shape = ビルダーとタイミング
topic-gammons = ギャモン
topic-race = レース
topic-doubles = ダブル
topic-takes = テイクとパス
topic-other = その他のミス

openings = 定石
openings-explorer = 定石検索
openings-about = リバーシの定石と、その実戦例
openings-book = 定石{ $value }
openings-in-bases = 棋譜DB: { $games }
openings-in-mine = 自分: { $games }
openings-unplayed = 自分の対局にも棋譜DBにもありません
openings-games = この手の実戦例
openings-games-with = { $square }の実戦例: { $counts }
openings-filter = 絞り込み
bases = 棋譜DB
bases-about = リバーシの棋譜が{ $games }局以上あるファイルを開くと、定石検索用に保存されます。
bases-open = 棋譜DBを開く
bases-indexing = 定石検索に追加中: { $percent }%
bases-failed = { $file }の一部を定石検索に追加できませんでした: { $reason }
bases-forget = 外す
bases-forget-question = { $file }の棋譜を定石検索から外しますか? ファイル自体はそのまま残ります。
