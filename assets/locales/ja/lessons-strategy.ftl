lesson-greed-sweep-ask = 白は打てず、パスです。もう1つ隅を取りましょう。

lesson-strategy = リバーシの戦略
lesson-strategy-about = 勝つための4つの考え方

lesson-beside = 隅の隣
lesson-beside-ask = 空いている隅の斜め隣は、最も危険なマスです。打てる4か所のうち1つは、隅を与えてしまいます。安全な手を打ちましょう。
lesson-beside-wrong = 一番多く返せましたが、g2が白の足がかりになり、斜めのラインがh1まで通ってしまいました。
lesson-beside-right = 安全です。g2に打つと、白に斜めに挟まれてh1を取られるところでした。この4マスに打つことをX打ちといいます。
lesson-beside-edge-ask = 隅の隣にある辺の2マスに打つC打ちも危険です。今度も、すぐに隅を失う手が1つあります。避けましょう。
lesson-beside-edge-wrong = b1の石が隅と白のc1の間に入ったため、白にa1から挟まれました。
lesson-beside-edge-right = 良い手です。b1ならa1から挟まれていました。空いている隅の隣に打つ前に、辺と斜めのラインを確かめましょう。

lesson-edges = 辺
lesson-edges-ask = 辺の石は、その辺に沿ってしか挟まれません。右辺の、すぐには白に返されない場所に打ちましょう。
lesson-edges-right = 辺の白石に接していないので、今は挟まれません。h5ならすぐに返されていました。
lesson-edges-wrong = 白のh4のすぐ隣に打ち、反対側が空いていたため、白に挟まれました。
lesson-edges-other = そこにも打てますが、辺ではありません。印の2マスから選びましょう。
lesson-edges-wedge-ask = 相手の石と石の間なら話は別で、挟むためのマスが残りません。白がそんなすき間を空けています。割り込みましょう。
lesson-edges-wedge-beside = そこは白石の間ではなく隣なので、返されました。辺のもっと上を見ましょう。
lesson-edges-wedge-wrong = すき間が空いたままです。辺にある2個の白石の間を見ましょう。
lesson-edges-prize-ask = 割り込んだ石に、白は手を出せませんでした。今度はその石を使って挟み、成果を手にしましょう。
lesson-edges-prize-right = 割り込みで隅が取れました。自分の辺にも気をつけましょう。1マスのすき間は割り込みを招きます。
lesson-edges-prize-wrong = もっと良い手があります。白のh2は、割り込んだ石と隅の間にあります。

lesson-mobility = 着手可能数
lesson-mobility-ask = 上級者は石の数ではなく、打てる場所の数を数えます。打てる場所が減ると、悪い手を打つしかなくなるからです。白を2か所だけにする手を探しましょう。
lesson-mobility-right = 白が打てるのは{ $replies }か所だけです。ほかの手なら5か所残りました。黒石を挟むのに一番役立っていた白石を返したのです。
lesson-mobility-wrong = それでは白が{ $replies }か所に打てます。そのいくつかは、d5の白石を使う手です。d5を返しましょう。
lesson-mobility-squeeze-ask = 白は壁を作っていて、打てる場所がほとんどありません。壁を破らずに自分の側で静かな手を打ち、白を1か所だけにしましょう。
lesson-mobility-squeeze-wrong = 白が挟める石が増え、{ $replies }か所に打てるようになりました。壁より下で、なるべく少なく返しましょう。
lesson-mobility-prize-ask = 白はパスできず、隅の隣のb8に打つしかありませんでした。この手をとがめましょう。
lesson-mobility-prize-right = 強い相手からは、こうして隅を取ります。安全な手を奪い、悪い手しか残らないようにするのです。
lesson-mobility-prize-wrong = 白のb8は、黒のc8と隅の間にあります。

lesson-greed = 少なく取る
lesson-greed-ask = 序盤に石を返すほど、白が挟める石は増え、こちらが挟める石は減ります。打てる4か所のうち、一番欲張った手が最悪です。選びましょう。
lesson-greed-wrong = { $flips }個返したため、挟める白石がほとんどなくなりました。白に静かな手を打たれると、打てるのは2か所だけです。
lesson-greed-right = 良い手です。返したのは{ $flips }個だけです。d1で4個返すと、白の応手の後は2か所しか打てませんでした。
lesson-greed-proof-ask = まだ半信半疑ですか? ここでは欲張った白が59対1でリードし、残りは4マスです。打ってみましょう。
lesson-greed-proof-right = 1対59から、{ $own }対{ $other }で逆転勝ちです。まだ返される石は、借り物にすぎません。
