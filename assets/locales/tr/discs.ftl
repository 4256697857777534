prompt-legal-square = Geçerli kare
status-no-move = { $side } oynayamıyor
you-pass = Geçerli hamlen yok, pas geçiyorsun.
side-passes = { $side } oynayamadığı için pas geçiyor.
move-pass = pas
move-of-piece = { $square } { $piece }
move-resigns = terk etti
resign = Terk et
resign-question = { $side } oyunu terk etsin mi? { $other } kazanacak.
keep-playing = Oyuna devam

illegal-move = Bu hamle şu an yapılamaz.
illegal-game-over = Oyun bitti.
illegal-occupied = O kare dolu.
illegal-touches-no-enemy = Her hamle taş çevirmeli; o karenin yanında çevrilebilecek taş yok.
illegal-line-not-closed = Hiçbir taş çevrilmiyor: o kareden çıkan hiçbir hattın ucunda onu kapatan taş yok.

side-plain = Düz
side-ringed = Halkalı
colour-red = Kırmızı
colour-green = Yeşil
colour-blue = Mavi
colour-yellow = Sarı
a-disc-red = kırmızı bir taş
a-disc-green = yeşil bir taş
a-disc-blue = mavi bir taş
a-disc-yellow = sarı bir taş
piece-disc = Normal
piece-immutable = Değişmez
piece-king = Şah
piece-plain = { $colour }, düz
piece-ringed = { $colour }, halkalı

card-king = Serbest kare: { $free }/{ $all }
card-kings-unplaced = Şahlar konuyor
card-colour = { $colour } sayılır
card-colours = { $first } + { $second }
card-immutables = Kalan değişmez: { $left }
card-hand = { $colour }: elde { $left }
card-bonuses = Taş { $discs } · Bonus { $bonuses }

prompt-other-piece = Öbür taş
status-rolling = { $side } için zar atılıyor…
status-task = { $side }: { $task }
status-hint-piece = İpucu: { $square } · { $piece }
status-stalling = Taş konmazsa oyunun bitmesine kalan tur: { $turns }
task-place-king = Şahını merkezin yanına koy
task-step-king = Şahını bir kare oyna
task-place = Tahtaya { $disc } koy
task-slide = Kaydırmak için { $disc } seç
task-slide-to = Nereye kayacağını seç
king-face-passes = { $side } şah attı, sıra geçiyor.

illegal-off-board = O kare tahtanın dışında.
illegal-ring = Dış çerçeveye oynanmaz.
illegal-wall = Duvara oynanmaz.
illegal-not-in-this-game = Bu oyunda böyle bir hamle yok.
illegal-no-immutable = İki değişmez taşını da oynadın.
illegal-none-in-hand = { $colour } taşın kalmadı.
illegal-wrong-face = Taşı, sana ait yüz üstte olacak şekilde koy.
illegal-other-face = Orada yalnızca öbür yüz taş çevirir. Önce o yüzü seç.
illegal-must-place = Zara göre { $disc } koymalısın.
illegal-must-flip = Bu taş başka bir karede taş çevirebiliyor, öyleyse çevirmek zorunda.
illegal-must-touch-disc = Hiçbir şey çevrilemediği için taş başka bir taşın yanına konmalı.
illegal-must-place-king = Önce şahını koy.
illegal-king-beside-centre = Şah, merkezdeki dört taşın yanında başlar.
illegal-must-step-king = Şimdi kendi şahını oynamalısın.
illegal-must-slide = Elinde o renk kalmadı: önce tahtada kayabilecek { $disc } seç.
illegal-not-neighbour = Şah, çevresindeki sekiz kareden birine gider.
illegal-not-orthogonal = Taş bir kare kayar, asla çapraz gitmez.
illegal-may-not-pass = Hamlen varken pas geçemezsin.
illegal-must-pass = Geçerli hamle yok, sıra geçiyor.
illegal-must-roll = Zarı bekle.
illegal-not-time-to-roll = Şimdi zar atılmaz.

status-spoken = Son hamle: { $action }. { $status }. { $first } { $first_score }, { $second } { $second_score }.

opening-named = Açılış: { $name }
opening-name = { $key ->
    [tiger] Kaplan
    [leaders-tiger] Leader Kaplanı
    [compoth] Comp’Oth
    [lightning-bolt] Yıldırım
    [cat] Kedi
    [italian] İtalyan
    [swallow] Kırlangıç
    [horse] At
    [shaman] Şaman
    [parallel] Paralel
    [semi-wing] Yarım Kanat
    [wing] Kanat
    [buffalo] Bufalo
    [hokuriku-buffalo] Hokuriku Bufalosu
    [tanida-buffalo] Tanida Bufalosu
    [maruoka-buffalo] Maruoka Bufalosu
    [cow] İnek
    [sailboat] Yelkenli
    [aircraft] Uçak
    [bat] Yarasa
    [chimney] Baca
    [rocket] Roket
    [raccoon-dog] Rakun Köpeği
    [heath-chimney] Heath-Baca
    [heath-bat] Heath-Yarasa
    [snake] Yılan
    [x-square] X karesi
   *[other] { $name }
}
