study = Çalışma
study-board = Analiz tahtası

coach-analysis = Analiz
coach-more = Diğer
coach-edit = Düzenle
coach-score = Skor
coach-depth = Derinlik
coach-effort = { $step ->
        [0] Anlık
        [1] Hızlı
        [2] Normal
       *[3] Derin
    }
coach-plies = { $plies }-ply
coach-searched = derinlik { $depth }
coach-booked = kitap
coach-proven = kesin
coach-legend-chances = % galibiyet, mars, katmerli – yenilgide aynısı
coach-legend-match = % galibiyet, mars, katmerli – yenilgi · maç
coach-roll-out = Rollout
coach-rolled = Her biri { $games }/{ $all } oyun · ± aralığı %95

cube-verdict = En iyisi: { $verdict }
cube-rolled = Rollout: { $verdict }
cube-no-double-take = Katlama yok, kabul
cube-no-double-beaver = Katlama yok, beaver
cube-double-take = Katla, kabul
cube-double-beaver = Katla, beaver
cube-double-pass = Katla, çekil
cube-too-good-take = Katlamak için fazla iyi, kabul
cube-too-good-pass = Katlamak için fazla iyi, çekil
cube-scores = Başka skorlarda
cube-scores-short = Tablo
cube-scores-about = Maça kalan puanlar: yanda katlayanınki, üstte rakibinki.
cube-scores-legend = KY katlama yok · K/K katla, kabul · K/Ç katla, çekil · Fİ fazla iyi. Analiz için birini seç.
cube-short-none = KY
cube-short-take = K/K
cube-short-pass = K/Ç
cube-short-too-good = Fİ
cube-at-score = Kalan puan { $own }, rakibin { $other }: { $verdict }
cube-for-money = Paralı: { $verdict }

progress = Gelişim
progress-about = Hata oranın ve sana en çok kaybettirenler
progress-empty = Bir oyununu incele, burada sayılsın. Başka yerde oynanan oyun, tarafını belirtip arşive eklediğinde sayılır.
progress-checkers = Pul oyunu
progress-cube = Küp
progress-opening = Açılış
progress-middle = Orta oyun
progress-ending = Oyun sonu
progress-legend-discs = Hamle başına taş kaybı; düşük olması iyidir. Her nokta, incelenen { $games } oyundan en çok { $window } tanesini kapsar.
progress-legend-rating = Performans (PR); düşük olması iyidir. Her nokta, incelenen { $games } oyundan en çok { $window } tanesini kapsar.
progress-costs = Son zamanlarda en çok kaybettirenler
progress-practise = Çalış: { $topic }
progress-cost-discs = { $count } hata · { $cost } taş
progress-cost-equity = { $count } hata · { $cost } equity
topic-corners = köşeler
topic-mobility = hareketlilik
topic-frontier = sınır ve duvarlar
topic-access = kilit kareler
topic-edges = kenarlar
topic-ending = parite ve kalıcı taşlar
topic-goal = oyunun amacı
topic-safety = güvenlik
topic-attack = kırma
topic-points = kapılar ve bloklar
topic-back = gerideki pullar
topic-shape = yapıcılar ve zamanlama
topic-gammons = marslar
topic-race = yarış
topic-doubles = katlama
topic-takes = katlamaya yanıt
topic-other = diğer hatalar

openings = Açılışlar
openings-explorer = Açılış gezgini
openings-about = Reversi açılışları ve onları oynayanlar
openings-book = kitap { $value }
openings-in-bases = Veritabanı { $games }
openings-in-mine = Benim { $games }
openings-unplayed = Oyunlarında ve veritabanlarında yok
openings-games = Bu hamleli oyunlar
openings-games-with = { $square } oynanan oyunlar: { $counts }
openings-filter = Filtre
bases = Veritabanı
bases-about = En az { $games } Reversi oyunu içeren bir dosyayı açtığında, açılış gezgini için saklanır.
bases-open = Veritabanı aç
bases-indexing = Açılış gezginine ekleniyor: %{ $percent }
bases-failed = { $file } dosyasının tamamı açılış gezginine eklenemedi: { $reason }
bases-forget = Kaldır
bases-forget-question = { $file } dosyasındaki oyunlar açılış gezgininden çıkarılsın mı? Dosyanın kendisi olduğu gibi kalır.
