lesson-basics = リバーシ入門6ステップ
lesson-basics-about = 5分でわかる全ルール

lesson-flank = 挟んで返す
lesson-flank-ask = あなたは黒です。印のマスに石を打ちましょう。その石と別の黒石で、白石を挟めます。
lesson-flank-right = 挟んだ石が返って、自分の石になりました。どの手も、このように挟んで打ちます。
lesson-flank-illegal = そこでは何も挟めません。打つ石、白石、黒石の順に一直線に並ぶ場所を探しましょう。
lesson-flank-row-ask = 挟むラインは、どんなに長くてもかまいません。4行目の白石4個を1手で返しましょう。
lesson-flank-row-right = 4個ともb4と今打った石の間にあったので、すべて返りました。
lesson-flank-row-wrong = そこにも打てますが、行に沿わず横切っています。片方の端にはb4の黒石があるので、反対の端に打ちましょう。

lesson-must = 返せる場所にだけ打てる
lesson-must-ask = 打てるのは、石を返せるマスだけです。印の3マスのうち、打てるのは1つ。どれでしょうか? ほかも試してみましょう。
lesson-must-right = 正解です。白石が切れ目なく並び、その先に黒石があります。2行目は途中が空き、4行目は先に黒石がありません。
lesson-must-gap = c2が空いています。白石は、空きマスなしで自分の石まで続いている必要があります。
lesson-must-own-side = それでは黒石が2個とも同じ側です。白石を間に挟む必要がありますが、f2は空いています。
lesson-must-open = そのラインは、黒石に当たらないまま盤の端に着きます。盤の端では挟めません。

lesson-directions = 複数の方向を同時に
lesson-directions-ask = ラインは縦、横、斜めにあり、挟んだラインは1手ですべて返ります。3方向を挟めるマスを探しましょう。
lesson-directions-right = 縦、横、斜めを同時に返しました。e3は黒石の間にあるのに白のままです。挟めるのは、今打った石だけだからです。
lesson-directions-long = 3個返しましたが、1方向だけです。b2、d2、g4からのラインが交わるマスを探しましょう。
lesson-directions-wrong = それでは1方向しか挟めません。b2、d2、g4からのラインが交わるマスを探しましょう。

lesson-passing = パス
lesson-passing-ask = 何も返せないときはパスになります。打てる2か所のうち一方は、白の返せる石をなくす手です。探しましょう。
lesson-passing-wrong = 白はまだ黒石を挟めるので、パスになりません。もう一方のマスを試しましょう。
lesson-passing-again-ask = 白は打てる場所がなく、パスしました。もう一度あなたの番です。好きな場所に打ちましょう。
lesson-passing-again-right = 2手続けて打てました。パスは1回休むだけで、負けではありません。
lesson-passing-forced-ask = 自分からパスすることはできません。ここでは打てる場所が1つだけなので、打ちたくなくても打つしかありません。
lesson-passing-forced-right = 白がa8に打ち、今度はあなたが何も返せなくなりました。こういうときは自動でパスになります。

lesson-corners = 隅
lesson-corners-ask = たいていの石は何度も色が変わります。でも、決して返されない石になる手が1つあります。打ってみましょう。
lesson-corners-right = 隅を通り抜けるラインはないので、挟まれることがありません。この石は最後まで自分のものです。
lesson-corners-edge = 辺の石は比較的安全ですが、辺に沿って挟まれることはあります。しかも、一番良いマスh8を白に取られそうです。
lesson-corners-wrong = その石は両側にマスがあるので、後で挟まれるかもしれません。2つのマスの間に決して入らないのはどこでしょうか?
lesson-corners-grow-ask = 自分の隅から辺に沿ってつながる石も、返されない"確定石"です。a1はあなたの石です。1手で確定石を3個増やしましょう。
lesson-corners-grow-right = この4個はもう返りません。隅から確定石が増えていくので、隅は勝ちにつながるのです。
lesson-corners-grow-wrong = 辺から離れた石は、返されるおそれがあります。隅から上辺に沿って伸ばしましょう。

lesson-count = 終局と石の数
lesson-count-early-ask = 双方とも打てなくなると、空きマスがあっても終局です。白石をすべて返して、終局にしましょう。
lesson-count-early-right = 白石がなくなり、どちらも挟めません。{ $own }対{ $other }であなたの勝ちです。
lesson-count-early-wrong = 白石が残っているので、対局は続きます。白石をすべて挟めるマスを探しましょう。
lesson-count-ask = 普通は盤が埋まって終局し、石の多い方が勝ち、同数なら引き分けです。残り2マスの一方にあなたが、もう一方に白が打ちます。よく考えて選びましょう。
lesson-count-right = { $own }対{ $other }であなたの勝ちです。もう一方のマスの方が多く返せましたが、大事なのは最後の石数だけです。
lesson-count-wrong = { $flips }個返しましたが、最後に白に打たれて{ $own }対{ $other }の負けです。相手の応手も数えましょう。
