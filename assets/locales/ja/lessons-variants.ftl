lesson-wild = どちらの色にもなる石
lesson-wild-ask = 陰陽石は返ることがなく、打つ側に都合の良い色として扱われます。陰陽石で挟んで、d3を返しましょう。
lesson-wild-right = c3の陰陽石が黒石の代わりになりました。白の番には、同じように白の役に立ちます。
lesson-wild-wrong = そこにも打てますが、打つ石とc3の陰陽石でd3を挟みましょう。
lesson-wild-through-ask = ラインは、相手の石と同じように陰陽石を通り抜けることもできます。陰陽石を2個使って、白石を2個同時に返しましょう。
lesson-wild-through-right = 手前の陰陽石は白、奥の陰陽石は黒として働きました。ただし、白はまだ負けていません。白も陰陽石で挟めるからです。
lesson-wild-through-wrong = それでは1個しか返りません。白石は2個とも、対角線上の陰陽石の間にあります。どちらかの陰陽石のすぐ外側に打ちましょう。

lesson-grey = まずは灰色に
lesson-grey-ask = このゲームでは、挟んだ相手の石は半分だけ返って灰色になります。d3に打って、d4を見てください。
lesson-grey-wrong = そこでも同じことが起きますが、このレッスンはd3から続けます。
lesson-grey-win-ask = 白もd5を灰色にしました。灰色はどちらの得点にもならず、次に挟んだ側の石になります。灰色の石を1手で2個とも取りましょう。
lesson-grey-win-right = 2個とも黒になりました。石を取るには2回挟む必要があるので、相手に取られる灰色を作らないよう注意しましょう。
lesson-grey-win-wrong = まだ取れる灰色があります。灰色の石は2個とも、d3の黒石の下に縦に並んでいます。

lesson-immutable = 色の変わらない石
lesson-immutable-ask = 両面とも黒の不変石を2個持っています。d3の石はすぐに挟まれるので、パネルで不変石を選んでそこに打ちましょう。
lesson-immutable-right = 白に挟まれて裏返っても、黒のままです。この石は最後まで、挟むのに使えます。2個しかないので、大切に使いましょう。
lesson-immutable-plain = 通常の石だったので、白に返されました。先に不変石を選んでから、d3に打ちましょう。
lesson-immutable-wrong = そこにも打てますが、d3に打って、不変石が挟まれるところを見ましょう。

lesson-mapello = ボーナスとジョーカー
lesson-mapello-bonus-ask = ボーナスのマスに打つと3点が入り、失うことはありません。石は1個1点です。印のマスのうち、得点が高いのはどちらでしょうか?
lesson-mapello-bonus-right = 石2個とボーナスで{ $own }点になりました。その石が返されても、3点は残ります。
lesson-mapello-bonus-wrong = 多く返せますが、{ $own }点にしかなりません。ボーナスは石3個分で、取り返されることもありません。
lesson-mapello-joker-ask = 外周のジョーカーは、どちらの側も挟むのに使えます。どの行も先に黒石はありませんが、印のマスの1つには打てます。
lesson-mapello-joker-right = ジョーカーで挟んだので、辺の石まで返りました。ジョーカーの隣では、辺も隅も安全ではありません。
lesson-mapello-joker-none = その行の先にはジョーカーがないので、挟めません。
lesson-mapello-joker-wall = その行の先は壁です。壁はラインを止めるだけで、挟むのには使えません。

lesson-hole = 誰も使えないマス
lesson-hole-ask = 穴には打てず、ラインも穴を越えられません。印のマスのうち、打てるのは1つだけです。試してみましょう。
lesson-hole-right = 正解です。穴は盤の中にある端のようなもので、隣の石はその方向には挟まれません。
lesson-hole-open = そのラインの先は穴です。盤の端と同じく、穴では挟めません。
lesson-hole-across = a7の黒石は穴の向こうにあり、ラインは穴を越えられません。

lesson-campana = 得点になるのは1色だけ
lesson-campana-ask = あなたは無地の面、相手はリングの面です。挟むのは面で決まりますが、得点になるのは赤の石だけです。パネルで赤を選んで打ちましょう。
lesson-campana-right = 挟んだ石は面が変わり、色はそのままです。得点は、無地の面が上の赤の石の数で、{ $own }点です。
lesson-campana-wrong = それも打てますし、良い手になることも多いのですが、得点は増えません。今回は赤を選びましょう。
lesson-campana-steal-ask = 赤の石は、誰が打ったかに関係なく、上になっている面の側の得点です。相手が今、赤を打ちました。好きな色で取りましょう。
lesson-campana-steal-right = これであなたの得点です。赤は12個しかないので、多くは返されないマスのために残しておくのが得策です。
lesson-campana-steal-wrong = 返した中に赤がないので、相手の得点は減っていません。d6の赤の石を挟みましょう。

lesson-dominio = 自分の色、自分の面
lesson-dominio-ask = あなたは赤の石を好きな面で打ち、色を問わず無地の石がすべて得点になります。無地を上にして打ち、リングの石を挟みましょう。
lesson-dominio-right = 返した石は青のままですが、無地なのであなたの得点です。{ $own }対{ $other }になりました。
lesson-dominio-block-ask = ラインの先には、打つ石と色も面も同じ石が必要です。印のマスのうち、赤の無地を打てるのは1つだけです。
lesson-dominio-block-right = どちらのラインも、先に赤の無地があります。e4の青の無地はあなたの得点ですが、挟むのには使えません。
lesson-dominio-block-blue = そのラインの先のe4は、無地ですが青です。挟むのには使えず、ラインを止めてしまいます。
lesson-dominio-block-face = 打てますが、リングの石で挟むとラインがリングになり、すべて相手の得点になります。
lesson-dominio-block-wrong = そこにも打てます。今度は印の2マスを比べてみましょう。

lesson-acoso = キングを囲む
lesson-acoso-ask = あなたは無地の面で、相手のキングを囲めば勝ちです。まず自分のキングを、4個の石の隣の好きなマスに置きましょう。
lesson-acoso-right = 得点は、キングの周囲にある安全なマスの数です。リングの石、相手のキング、盤の端は敵のマスになります。
lesson-acoso-king-ask = 手番の最初にダイスを振ります。6面のうち2面はキングの目で、出たらキングを好きな方向に1マス動かします。
lesson-acoso-king-right = キングは、リングの石や盤の端から離しておきましょう。
lesson-acoso-capture-ask = 色の目が出たら、その色の石を好きな面で打ちます。返せるなら返す決まりですが、ここでは返せないので、どの石の隣にも打てます。キングを捕まえましょう。
lesson-acoso-capture-right = キングの周囲8マスがすべてあなたの面になりました。キングを捕まえて、あなたの勝ちです。
lesson-acoso-capture-face = マスは正解ですが、リングの石はそのキングの味方です。無地を上にして打ちましょう。
lesson-acoso-capture-wrong = d5のキングの隣に、安全なマスがまだ1つあります。無地の石で埋めましょう。
