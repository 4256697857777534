lesson-basics = Altı adımda Reversi
lesson-basics-about = Beş dakikada bütün kurallar

lesson-flank = Kıstır ve çevir
lesson-flank-ask = Siyah sensin. İşaretli bir kareye taş koy: beyaz bir taş, onunla başka bir siyah taşın arasında kalacak.
lesson-flank-right = Arada kalan taş çevrildi ve senin oldu. Buna kıstırmak denir; her hamle taş kıstırır.
lesson-flank-illegal = Orada hiçbir taş arada kalmaz. Düz bir hat ara: yeni taşın, beyaz bir taş, siyah bir taş.
lesson-flank-row-ask = Hat her uzunlukta olabilir. 4. satırdaki dört beyaz taşı tek hamlede çevir.
lesson-flank-row-right = Dördü de b4 ile yeni taşının arasındaydı, dördü de çevrildi.
lesson-flank-row-wrong = Geçerli ama satır boyunca gitmiyor, onu kesiyor. Bir ucu b4’teki taşın tutuyor: öbür uca oyna.

lesson-must = Her hamle taş çevirmeli
lesson-must-ask = Yalnızca taş çevirdiğin yere oynayabilirsin. İşaretli üç kareden sadece biri geçerli. Hangisi? Öbürlerini de dene.
lesson-must-right = Evet: boşluksuz beyaz taşlar ve en uçta bir siyah. 2. satırda boşluk var, 4. satırın ise ucu açık.
lesson-must-gap = c2’de boşluk var. Beyaz taşlar, arada boş kare olmadan senin taşına kadar uzanmalı.
lesson-must-own-side = Böyle iki taşın da aynı tarafta kalır. Beyazlar ikisinin arasında olmalı; f2 ise boş.
lesson-must-open = O hattın ucu açık: siyah taşa rastlamadan kenara varıyor. Kenar hattı kapatmaz.

lesson-directions = Aynı anda birçok yön
lesson-directions-ask = Hatlar yatay, dikey ve çapraz uzanır; bir hamle, kapattığı her hattı çevirir. Üç hattı kapatan kareyi bul.
lesson-directions-right = Aynı anda bir satır, bir sütun ve bir çapraz. Bak, e3 siyah taşların arasında olduğu halde beyaz kaldı: yalnızca koyduğun taş kıstırır.
lesson-directions-long = Üç taş, ama hepsi tek hatta. b2, d2 ve g4’ten gelen hatların buluştuğu kareyi ara.
lesson-directions-wrong = Bu yalnızca bir hattı kapatıyor. b2, d2 ve g4’ten gelen hatların buluştuğu kareyi ara.

lesson-passing = Pas geçmek
lesson-passing-ask = Hiç taş çeviremeyen oyuncu pas geçer. İki hamlenden biri Beyaz’a çevirecek taş bırakmıyor. Onu bul.
lesson-passing-wrong = Beyaz hâlâ taşlarını kıstırabiliyor, yani pas yok. Öbür kareyi dene.
lesson-passing-again-ask = Beyaz’ın geçerli hamlesi yoktu, pas geçti. Sıra yine sende: istediğin hamleyi yap.
lesson-passing-again-right = Üst üste iki hamle. Pas geçen oyunu değil, yalnızca sırasını kaybeder.
lesson-passing-forced-ask = İsteyerek pas geçemezsin. Burada tek geçerli hamlen var; beğensen de beğenmesen de onu oynamalısın.
lesson-passing-forced-right = Beyaz a8 ile yanıt verdi ve bu kez sen hiç taş çeviremedin. Böyle olunca masa senin yerine pas geçer.

lesson-corners = Köşeler
lesson-corners-ask = Çoğu taş defalarca renk değiştirir. Ama hamlelerinden biri, asla çevrilemeyecek bir taş koyuyor. Onu oyna.
lesson-corners-right = Hiçbir hat köşeden geçip gitmez, bu yüzden köşe kıstırılamaz. O taş sonuna kadar senin.
lesson-corners-edge = Kenar taşı daha güvenlidir ama kenar boyunca yine kıstırılabilir. Üstelik Beyaz şimdi en iyi kareyi, h8’i alabilir.
lesson-corners-wrong = O taşın iki yanında da kare var, yani sonradan kıstırılabilir. Hangi kareler asla iki karenin arasında kalmaz?
lesson-corners-grow-ask = Kenar boyunca köşene bağlanan taşlar da aynı ölçüde güvendedir. a1 sende: tek hamleyle üç taşı daha güvene al.
lesson-corners-grow-right = Bu dördü asla çevrilemez. Köşeler bu yüzden oyun kazandırır: kalıcı taşlar oradan çoğalır.
lesson-corners-grow-wrong = Kenardan uzak taşlar geri çevrilebilir. Köşenden başlayıp üst kenar boyunca ilerle.

lesson-count = Oyun sonu ve sayım
lesson-count-early-ask = İki taraf da oynayamıyorsa, boş kare kalsa bile oyun biter. Bu oyunu şimdi bitir: bütün beyaz taşları çevir.
lesson-count-early-right = Beyaz taş kalmayınca kimse bir şey kıstıramaz. { $own }–{ $other } kazandın.
lesson-count-early-wrong = Beyaz hâlâ tahtada, yani oyun sürer. Bütün beyaz taşları kıstıran kareyi bul.
lesson-count-ask = Genellikle tahta dolar. O zaman taşı çok olan kazanır; sayılar eşitse berabere biter. Son iki kareden biri senin, öbürü Beyaz’ın olacak. İyi seç.
lesson-count-right = { $own }–{ $other } kazandın. Öbür kare başta daha çok taş çeviriyordu ama önemli olan son sayımdır.
lesson-count-wrong = { $flips } taş çevirdin ama son sözü Beyaz söyledi ve { $own }–{ $other } kaybettin. Yanıtı da hesapla.
