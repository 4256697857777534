library = Arşiv
library-empty = Oynadığın her oyun burada saklanır; yeniden izleyebilir, sürdürebilir ya da paylaşabilirsin.
library-count = { $count } oyun
library-count-filtered = { $count }/{ $all }
library-count-faulty = { $count } okundu, { $faults } hatalı
library-versus = { $first } – { $second }
library-computer = Bilgisayar ({ $level })
library-player = Oyuncu
library-unreadable = Bozuk ya da daha yeni bir sürümden. Dosyaya dokunulmadı.
library-first-page = İlk sayfa
library-previous-page = Önceki sayfa
library-next-page = Sonraki sayfa
library-last-page = Son sayfa

library-just-now = az önce
library-minutes-ago = { $count } dk önce
library-hours-ago = { $count } sa önce
library-days-ago = { $count } gün önce
library-date =
    { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }

library-filter = Filtre
library-any = Tümü
library-game = Oyun
library-stored-game = Kayıtlı oyun
library-result = Sonuç
library-won = Galibiyet
library-lost = Yenilgi
library-first-won = Oyuncu 1 kazandı
library-second-won = Oyuncu 2 kazandı
library-drawn = Berabere
library-unfinished = Bitmemiş
library-faulty = Hatalı
library-by-strength = Güce göre
library-names = Oyuncu ya da turnuva
library-clear-filter = Temizle
library-show = Göster ({ $count })

library-replay = İzle
library-delete = Sil
library-delete-title = Bu oyun silinsin mi?
library-delete-question = Geri getirilemez.
library-keep = Kalsın
library-add = Arşive ekle
library-add-question = Hangi taraf sendin?
library-add-neither = Hiçbiri
library-add-about = Kendi oyunun, incelendikten sonra gelişimine sayılır. Puan kazandırmaz.
library-added = Oyun arşive eklendi.

library-earlier = Geri
library-later = İleri
library-pause = Durdur
library-list = Oyunlar
library-side-line = Yan yol: { $action }
library-about = Ayrıntı
library-event = Turnuva
library-site = Yer
library-day = Tarih
library-match-games = Maçın oyunları
library-side-lines = Yan yollar
library-fork = { $number }. hamle: { $action }
library-remarks = Yorumlar

library-resume = Bu oyunu sürdür
library-play-on = Buradan oyna
library-your-side = Tarafın
library-near-side = Yakın taraf
library-far-side = Karşı taraf
library-play-on-about = Yeni bir oyun başlar; arşivde saklanır ama puan kazandırmaz.
