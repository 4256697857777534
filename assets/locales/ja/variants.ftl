choose-a-game = ゲームを選ぶ
change-game = ゲーム変更

about-reversi = 自分の石で挟んで返します。石の多い方が勝ちです。
about-backgammon = 2個のダイスで進むレース。孤立したチェッカーは振り出しに戻されることも。
about-yin-yang = 動かない4個の石が、都合の良い色として働きます。
about-desdemona = 挟んだ石はまず灰色に。2回返して自分の石になります。
about-immutables = 各自、色の変わらない石を2個持ちます。
about-mapello = 壁、ボーナス、ジョーカーで、盤ごとに新しい勝負になります。
about-black-hole = 壁がラインを断ち切り、新しい隅を作ります。
about-campana = 広い盤に4色の石。得点になるのは1色だけです。
about-dominio = 自分の色を好きな面で打ち、得点は面で数えます。
about-acoso = 打つ色はダイス次第。相手のキングを囲めば勝ちです。

inventor-reversi = Lewis WatermanまたはJohn Mollett、1880年代
inventor-backgammon = 伝統ゲーム
inventor-yin-yang = Zillions of Gamesより
inventor-desdemona = João Pedro Neto、2000年
inventor-immutables = Daniel Olivares、1993年
inventor-mapello = Simon M. LucasとNéstor Romeral Andrés、2012年
inventor-black-hole = 考案者不明
inventor-campana = Agustín Fonseca、1985年
inventor-dominio = Agustín Fonseca、1985年
inventor-acoso = Agustín Fonseca、1985年

who-starts-campana = 先手が無地の面を持ちます。
who-starts-dominio = 先手は赤を打ち、無地の面が得点になります。
who-starts-acoso = 先手が紫のキングと無地の面を持ちます。

options-campana = 得点になる色
option-campana = 赤
explain-campana = 自分の面が上の赤の石だけが得点になります。
options-dominio = 挟む条件
option-valued = { $option }: { $value }
option-dominio = 両方
explain-dominio = 打つ石と色も面も同じ石で挟みます。

option-tournament = 大会式の得点
explain-tournament = 空きマスは勝者の得点に加え、引き分けなら折半します。
option-green = 緑
explain-green = 自分の面が上の緑の石だけが得点になります。
option-blue = 青
explain-blue = 自分の面が上の青の石だけが得点になります。
option-yellow = 黄
explain-yellow = 自分の面が上の黄の石だけが得点になります。
option-either-face = 面は自由
explain-either-face = どちらの面を上にしても打てます。上にした面の石として挟みます。
option-pairs = ペア戦
explain-pairs = 4人が順に打ちます。1番と3番が無地、2番と4番がリングです。
option-by-face = 面
explain-by-face = 面が同じなら、どの色の石でも挟めます。
option-by-colour = 色
explain-by-colour = 相手の色の石を自分の色で挟みます。挟んだ石は、どちらの面でも裏返ります。
option-restless = 動き回るキング
explain-restless = 色の目が出るたびに、キングも1マス動かします。キングの目はパスになります。
option-orthogonal = 縦横で捕獲
explain-orthogonal = キングの縦横4マスだけを数え、斜めは数えません。
