prompt-legal-square = 打てるマス
status-no-move = { $side }は打てません
you-pass = 打てる場所がないため、パスします。
side-passes = { $side }は打てる場所がないため、パスします。
move-pass = パス
move-of-piece = { $square } { $piece }
move-resigns = 投了
resign = 投了
resign-question = { $side }の投了でよいですか? { $other }の勝ちになります。
keep-playing = 対局を続ける

illegal-move = 今はその手を打てません。
illegal-game-over = 対局は終わっています。
illegal-occupied = そのマスは空いていません。
illegal-touches-no-enemy = 石を返せる場所にしか打てません。そのマスの隣には返せる石がありません。
illegal-line-not-closed = 何も返せません。そのマスからのどのラインにも、反対側で挟む石がありません。

side-plain = 無地
side-ringed = リング
colour-red = 赤
colour-green = 緑
colour-blue = 青
colour-yellow = 黄
a-disc-red = 赤の石
a-disc-green = 緑の石
a-disc-blue = 青の石
a-disc-yellow = 黄の石
piece-disc = 通常の石
piece-immutable = 不変石
piece-king = キング
piece-plain = { $colour }・無地
piece-ringed = { $colour }・リング

card-king = 安全なマス{ $free }/{ $all }
card-kings-unplaced = キングを配置中
card-colour = { $colour }が得点
card-colours = { $first }+{ $second }
card-immutables = 不変石: 残り{ $left }
card-hand = { $colour }: 残り{ $left }
card-bonuses = 石{ $discs }・ボーナス{ $bonuses }

prompt-other-piece = 別の石
status-rolling = { $side }のロール中…
status-task = { $side }: { $task }
status-hint-piece = ヒント: { $square }・{ $piece }
status-stalling = 石が打たれなければ、あと{ $turns }手で終局
task-place-king = キングを中央の隣に置く
task-step-king = キングを1マス動かす
task-place = { $disc }を打つ
task-slide = ずらす{ $disc }を選ぶ
task-slide-to = ずらす先を選ぶ
king-face-passes = { $side }はキングの目が出たため、パスします。

illegal-off-board = そのマスは盤の外です。
illegal-ring = 外周には打てません。
illegal-wall = 壁には打てません。
illegal-not-in-this-game = このゲームにそのような手はありません。
illegal-no-immutable = 不変石は2個とも使いました。
illegal-none-in-hand = { $colour }の持ち石はもうありません。
illegal-wrong-face = 自分の面を上にして打ってください。
illegal-other-face = そこで石を返せるのは反対の面だけです。先にその面を選んでください。
illegal-must-place = ダイスの目に従って、{ $disc }を打ってください。
illegal-must-flip = この石はほかに返せる場所があるため、そちらに打つ必要があります。
illegal-must-touch-disc = 返せる場所がないため、ほかの石の隣に打ってください。
illegal-must-place-king = 先にキングを置いてください。
illegal-king-beside-centre = キングは中央の4石の隣に置きます。
illegal-must-step-king = 今は自分のキングを動かす番です。
illegal-must-slide = その色の持ち石はありません。まず、盤上でずらせる{ $disc }を選んでください。
illegal-not-neighbour = キングは周囲8マスのどれかに動かします。
illegal-not-orthogonal = 石は縦か横に1マスだけずらせます。
illegal-may-not-pass = 打てる場所があるため、パスできません。
illegal-must-pass = 打てる場所がないため、パスになります。
illegal-must-roll = ロール待ちです。
illegal-not-time-to-roll = 今はダイスを振れません。

status-spoken = 直前の手: { $action }。{ $status }。{ $first }{ $first_score }、{ $second }{ $second_score }。

opening-named = 定石: { $name }
opening-name = { $key ->
    [perpendicular] 縦取り
    [tiger] 虎
    [aubrey] オーブリー
    [rose-bill] ローズビル
    [tamenori] 為則
    [ishii] 石井
    [brightwell] ブライトウェル
    [leaders-tiger] リーダーズタイガー
    [stephenson] スティーブンソン
    [kung] カン
    [compoth] コンポス
    [lightning-bolt] ライトニングボルト
    [no-kung] ノーカン
    [cat] 猫
    [berner] バーナー
    [sakaguchi] 坂口
    [italian] イタリアン
    [no-cat] ノーキャット
    [swallow] つばめ
    [horse] 馬
    [ralle] ラル
    [rose] ローズ
    [greenberg] グリーンバーグ
    [rose-birth] ローズバース
    [flat] フラット
    [rotating-flat] 回転フラット
    [bhagat] バガット
    [inoue] 井上
    [iago] イアーゴ
    [shaman] シャーマン
    [mimura] 三村
    [parallel] 並び取り
    [diagonal] 斜め取り
    [semi-wing] セミウイング
    [wing] ウイング
    [buffalo] バッファロー
    [hokuriku-buffalo] 北陸バッファロー
    [tanida-buffalo] 谷田バッファロー
    [maruoka-buffalo] 丸岡バッファロー
    [cow] 牛
    [rose-v-toth] ローズ対トス
    [landau] ランドー
    [maruoka] 丸岡
    [tanida] 谷田
    [sailboat] ヨット
    [aircraft] 飛行機
    [bat] こうもり
    [chimney] 闘牛
    [rocket] ロケット
    [raccoon-dog] たぬき
    [heath] 飛び出し
    [heath-chimney] 飛び出し闘牛
    [iwasaki] 岩崎
    [heath-bat] 飛び出しこうもり
    [snake] 蛇
    [x-square] X打ち
   *[other] { $name }
}
