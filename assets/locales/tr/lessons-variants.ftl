lesson-wild = İki renkli taşlar
lesson-wild-ask = Yin-yang taşı asla çevrilmez ve oynayanın işine gelen renkte sayılır. Hattı bir yin-yang ile kapatarak d3’ü çevir.
lesson-wild-right = c3’teki yin-yang siyah taş yerine geçti. Sıra Beyaz’dayken aynı şekilde Beyaz’ın işine yarar.
lesson-wild-wrong = Geçerli, ama d3’ü yeni taşınla c3’teki yin-yangın arasına al.
lesson-wild-through-ask = Hat, rakip taşıymış gibi yin-yangın üzerinden de geçer. İkisini kullanarak iki beyaz taşı birden çevir.
lesson-wild-through-right = Yakındaki yin-yang beyaz, uzaktaki siyah sayıldı. Yine de Beyaz bitmedi: yin-yanglar onun hatlarını da kapatabilir.
lesson-wild-through-wrong = Bu yalnızca birini çeviriyor. İki beyaz taş da uzun çaprazda, iki yin-yangın arasında: birinin hemen ötesine oyna.

lesson-grey = Araya gri girer
lesson-grey-ask = Burada kıstırılan rakip taş yalnızca yarıya kadar çevrilir, gri olur. d3’e oyna ve d4’ü izle.
lesson-grey-wrong = O da aynı şekilde işler ama bu ders d3’ten devam ediyor.
lesson-grey-win-ask = Beyaz da aynısını d5’e yaptı. Gri kimseye puan getirmez; onu ilk kıstıran alır. İki gri taşı da tek hamlede kazan.
lesson-grey-win-right = İkisi de artık siyah. Bir taşı kazanmak için iki kez kıstırmak gerekir; rakibinin alabileceği griler bırakmaktan sakın.
lesson-grey-win-wrong = Hâlâ alınacak gri var. İki gri taş da aynı sütunda, d3’teki taşının altında.

lesson-immutable = Hep senin kalan taşlar
lesson-immutable-ask = Elinde iki yüzü de siyah olan iki değişmez taş var. d3’e konan taş hemen kıstırılacak; panelden bir değişmez seç ve oraya oyna.
lesson-immutable-right = Beyaz onu kıstırdı; taş çevrildi ama yine siyah. Oyun boyunca hatlarını kapatacak. Yalnızca iki tane var, yerinde kullan.
lesson-immutable-plain = O normal bir taştı, Beyaz da onu çevirdi. Önce değişmezi seç, sonra d3’e oyna.
lesson-immutable-wrong = Geçerli, ama değişmezi saldırı altında görmek için d3’e oyna.

lesson-mapello = Bonuslar ve jokerler
lesson-mapello-bonus-ask = Bonus karesi, oraya oynayana kalıcı olarak 3 puan verir. Her taş 1 puandır. İşaretli karelerden hangisi daha çok puan getirir?
lesson-mapello-bonus-right = İki taş ve bonusla puanın { $own } oldu. O taş çevrilse bile 3 puan sende kalır.
lesson-mapello-bonus-wrong = Bu daha çok taş çeviriyor ama puanın yalnızca { $own } oluyor. Bonus üç taş değerindedir ve asla geri alınamaz.
lesson-mapello-joker-ask = Çerçevedeki joker, hattı iki oyuncu için de kapatır. Bu satırların hiçbiri siyah taşla bitmiyor, yine de işaretli karelerden biri geçerli.
lesson-mapello-joker-right = Joker hattı kapattı, kenardaki taş bile çevrildi. Jokerin yanında kenarlar ve köşeler güvenli değildir.
lesson-mapello-joker-none = O satırın ucunda joker yok, yani hat açık.
lesson-mapello-joker-wall = O satır duvarda bitiyor; duvar hattı keser ama kapatmaz.

lesson-hole = Kimsenin kullanamadığı kareler
lesson-hole-ask = Deliğe oynanmaz, üzerinden hat da geçmez. İşaretli karelerden yalnızca biri geçerli. Dene.
lesson-hole-right = Evet. Delik, tahtanın ortasındaki bir kenar gibidir: yanındaki taş o yönde kıstırılamaz.
lesson-hole-open = O hat delikte bitiyor. Kenar gibi delik de hattı kapatmaz.
lesson-hole-across = a7’deki taşın deliğin ötesinde; hat delikten geçemez.

lesson-campana = Yalnızca bir renk sayılır
lesson-campana-ask = Düz yüz senin, halkalı yüz rakibinin. Kıstırma yüze göre olur ama yalnızca kırmızı taşlar puan getirir. Panelden kırmızıyı seç ve oyna.
lesson-campana-right = Kıstırılan taşın yüzü değişti, rengi aynı kaldı. Puanın { $own }: düz yüzü üstte olan kırmızı taşlar.
lesson-campana-wrong = Geçerli, çoğu zaman da akıllıca; ama puanına bir şey katmadı. Bu kez kırmızıyı seç.
lesson-campana-steal-ask = Kırmızı taşı kim koymuş olursa olsun, puanı üstteki yüzün sahibi alır. Rakibin az önce bir tane koydu. Onu istediğin renkle al.
lesson-campana-steal-right = Artık sana puan getiriyor. Yalnızca 12 kırmızın var: çoğunu çevrilemeyecekleri karelere saklamak en iyisi.
lesson-campana-steal-wrong = Çevirdiklerinin hiçbiri kırmızı değil, rakibin puan kaybetmedi. d6’daki kırmızı taşı kıstır.

lesson-dominio = Renk ayrı, yüz ayrı
lesson-dominio-ask = Kırmızı taşları istediğin yüzüyle koyar, rengi ne olursa olsun her düz taştan puan alırsın. Düz yüzüyle bir taş koyup halkalı bir taşı kıstır.
lesson-dominio-right = Çevrilen taş hâlâ mavi ama artık düz, yani puanı senin: { $own }–{ $other }.
lesson-dominio-block-ask = Hat, koyduğun taşla aynı renkte ve aynı yüzde bir taşla bitmeli. Düz kırmızı taş, işaretli karelerden yalnızca birine konabilir.
lesson-dominio-block-right = İki hat da düz kırmızıyla bitiyor. e4’teki düz mavi taş sana puan getirir ama hattını asla kapatmaz.
lesson-dominio-block-blue = O hat, düz ama mavi olan e4’te bitiyor. Bu taş hattı kapatmaz, keser.
lesson-dominio-block-face = Geçerli, ama halkalı taş hattını halkalıya çevirir ve hepsi rakibine puan getirir.
lesson-dominio-block-wrong = Bu da geçerli. Şimdi işaretli iki kareyi karşılaştır.

lesson-acoso = Şahı kuşat
lesson-acoso-ask = Düz yüz senin; rakip şahı kuşatırsan kazanırsın. Önce kendi şahını dört taşın yanındaki herhangi bir kareye koy.
lesson-acoso-right = Puanın, şahının çevresindeki düşman olmayan karelerin sayısıdır. Halkalı taşlar, rakip şah ve kenar düşmandır.
lesson-acoso-king-ask = Her tur zarla başlar. Zarın iki yüzünde şah vardır: gelirse şahın herhangi bir yöne bir kare gitmelidir.
lesson-acoso-king-right = Şahını halkalı taşlardan ve kenardan uzak tut.
lesson-acoso-capture-ask = Renk gelirse o renkte bir taşı istediğin yüzüyle koyarsın. Çevirebiliyorsa çevirmelidir; burada çeviremiyor, o yüzden herhangi bir taşın yanına konabilir. Şahı esir al.
lesson-acoso-capture-right = Şahın çevresindeki sekiz karede de sana ait yüz var. Şah esir düştü, kazandın.
lesson-acoso-capture-face = Kare doğru ama halkalı taş o şahın dostudur. Taşı düz yüzüyle koy.
lesson-acoso-capture-wrong = d5’teki şahın yanında hâlâ bir serbest kare var. Orayı düz bir taşla doldur.
