profile-players = Oyuncular
profile-guest = Misafir
profile-summary = { $points } puan · { $games } oyun
profile-new = Yeni oyuncu
profile-rename = Ad değiştir
profile-name = Ad
profile-name-taken = Bu adı başka bir oyuncu kullanıyor.
profile-save = Kaydet
profile-delete = Sil
profile-delete-question = { $name } bütün puanları, madalyaları ve dersleriyle silinsin mi? Bu geri alınamaz. Oyunlar arşivde kalır.
profile-keep = Kalsın

profile-export = Dışa aktar
profile-exported = Profil dışa aktarıldı.
profile-import = İçe aktar
profile-imported = { $name } içe aktarıldı.
profile-imported-as = Burada { $taken } adında başka bir oyuncu var; bunun adı { $name } oldu.
profile-merged = { $name } zaten vardı, hiçbir şeyin üzerine yazılmadı. Eklenen oyun: { $games }.
profile-file-newer = { $file }, Tabuleiro’nun daha yeni bir sürümünden geliyor. İçe aktarmak için oyunu güncelle.
profile-file-damaged = { $file } bozuk olduğundan içe aktarılmadı. { $reason }
profile-file-name = { $file } içe aktarılmadı: içindeki ad { $most } karakterden uzun.
profile-file-id = { $file } içe aktarılmadı: geçerli bir kimliği yok.

points-title = Puanlar
points-formula = Bilgisayara karşı bitirilen oyun akıl puanı kazandırır: seviye × sonuç × yardımdan kalan pay; çıkan sayı yuvarlanır.
points-result = Sonuç
points-win = Galibiyet
points-draw = Beraberlik
points-loss = Yenilgi
points-gave-up = Terk
points-help = Yardım
points-help-about = Her geri alma ve her ipucu %{ $cost } düşürür.
points-counting = Neler sayılır
points-counting-about = Baştan oynadığın bir oyun, ilk bittiği haliyle bir kez sayılır. Tavlada maçın her oyunu ayrı sayılır.
points-small-print = Güç 50’den itibaren Orta, 85’ten itibaren Zor, 100’de Usta sayılır. Kendi haritan Mapello’nun sınırlarına uymalı, oyun da en az 30 hamle sürmelidir.
points-count = { $points } puan
points-earned = Akıl puanı: +{ $points }
points-counted = Daha önce sayıldı: { $points }
points-setback = İlk oyunlarını herkes kaybeder; her biri bir şey öğretir.
points-working = { $level } { $stake } × { $result } %{ $share }{ $helps ->
        [0] {""}
       *[other] {" "}× yardım %{ $kept }
    }
points-practice = Alıştırma oyunu: puan kazandırmaz.

ranking-title = Sıralama
ranking-game = Oyun
ranking-empty = Bu oyunu bilgisayara karşı henüz kimse bitirmedi.
ranking-results = Galibiyet { $wins } · Beraberlik { $draws } · Yenilgi { $losses }
ranking-streaks = Galibiyet serisi { $streak } · Rekor { $best }
