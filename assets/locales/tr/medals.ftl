medals-title = Madalyalar
medals-summary = { $name }: { $won }/{ $all }
medals-won = { $count ->
        [1] Yeni madalya: { $medal }
       *[other] { $count } yeni madalya; biri: { $medal }
    }

medal-first-steps = İlk adımlar
medal-first-steps-about = İlk dersi bitir.
medal-first-win = İlk zafer
medal-first-win-about = Bilgisayarı herhangi bir seviyede yen.
medal-strategist = Stratejist
medal-strategist-about = Strateji dersini bitir.
medal-corners = Dört köşe
medal-corners-about = Dört köşeyi de alarak kazan.
medal-landslide = Ezici zafer
medal-landslide-about = En az 48 taşla kazan.
medal-streak = Formunda
medal-streak-about = Üst üste beş oyun kazan.
medal-medium = İddialı
medal-medium-about = Orta ya da daha yüksek bir seviyeyi yen.
medal-unaided = Saf akıl
medal-unaided-about = Zor ya da Usta seviyesini geri almadan ve ipucusuz yen.
medal-apprentice = Çırak
medal-apprentice-about = Üç tavla dersini bitir.
medal-home = Eve ilk varan
medal-home-about = Bilgisayara karşı bir oyun kazan.
medal-gammon = Mars!
medal-gammon-about = Mars ya da katmerli mars yap.
medal-cube = Büyük oyun
medal-cube-about = Katlamanın kabul edildiği bir oyunu kazan.
medal-match = Uzun soluklu
medal-match-about = En az 5 puanlık bir maç kazan.
medal-no-luck = Şanstan fazlası
medal-explorer = Kâşif
medal-explorer-about = Her varyantın dersini bitir.
medal-variant-about = Üç { $game } oyunu kazan.
medal-balance = Denge
medal-grey = Gri hücreler
medal-steadfast = Sarsılmaz
medal-treasure = Define avcısı
medal-orbit = Yörüngede
medal-colours = Rengârenk
medal-faces = İki yüzüyle
medal-siege = Kuşatma
