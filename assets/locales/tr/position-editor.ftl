position-set-up = Konum diz
position-about = Taşları istediğin gibi diz ve oradan oyna.
position-on-table = Masadaki konum
position-counts = Siyah { $black } · Beyaz { $white }
position-pips = Pip: { $first } { $ours } · { $second } { $theirs }
position-place = Koy
position-remove = Kaldır
position-other-piece = Öbür taş
position-to-move = Sıra kimde
position-turn = { $side } oynar
position-clear = Temizle
position-usual = Sıfırla
position-discs-advice = Taş koymak için bir kare seç, kaldırmak için yeniden seç.
position-checkers-advice = Pul eklemek ya da kaldırmak için bir haneyi veya barı seç. Tahtada olmayan pullar toplanmış sayılır.

position-stakes = Zar, küp ve skor
position-stakes-short = Zar, küp
position-rolled = Zarlar atıldı
position-dice = Zar { $first }–{ $second }
position-first-die = İlk zar
position-second-die = İkinci zar
position-cube = Küp
position-cube-centred = Ortada
position-cube-owner = Küp kimde
position-length = Uzunluk
position-points =
    { $count ->
        [0] Tek oyun
       *[other] { $count } puanlık maç
    }
position-score-of = Puan: { $side }
position-crawford = Bu Crawford oyunu
position-done = Tamam

position-empty-centre = Hiçbir oyun bu konuma varmaz: merkezdeki dört kare asla boş kalmaz, oysa { $square } boş.
position-stray-disc = Hiçbir oyun bu konuma varmaz: { $square } karesini merkeze bağlayan bir taş zinciri yok.
position-nobody-moves = İki tarafın da hamlesi yok, yani bu oyun zaten bitmiş.
position-no-checkers = İki tarafın da tahtada pulu olmalı, yoksa oyun zaten bitmiştir.
position-no-checker-left = On beş pulun hepsi tahtada. Önce birini kaldır.
