lesson-greed-sweep-ask = Beyaz’ın hamlesi yok, pas geçiyor. Bir köşe daha al.

lesson-strategy = Reversi stratejisi
lesson-strategy-about = Oyun kazandıran dört fikir

lesson-beside = Köşenin yanı
lesson-beside-ask = Boş köşenin çaprazındaki kare en tehlikeli karedir. Dört hamlen var ve biri köşeyi veriyor. Güvenli bir hamle oyna.
lesson-beside-wrong = En çok taşı o çevirdi ama g2, Beyaz’ın aradığı köprüydü: çapraz doğruca h1’e açıldı.
lesson-beside-right = Güvenli. g2’de taşın olsa Beyaz çaprazdan kıstırıp h1’i alırdı. Oyuncular bu dört kareye X kareleri der.
lesson-beside-edge-ask = Köşenin yanındaki iki kenar karesi de risklidir. Yine hamlelerinden biri köşeyi hemen kaybettiriyor. Ondan kaçın.
lesson-beside-edge-wrong = b1’deki taşın köşe ile Beyaz’ın c1’i arasında kaldı, Beyaz da onu a1’den kıstırdı.
lesson-beside-edge-right = Güzel: b1, a1’den kıstırılırdı. Boş köşenin yanına oynamadan önce kenara ve çapraza bak.

lesson-edges = Kenarlar
lesson-edges-ask = Kenar taşı yalnızca o kenar boyunca kıstırılabilir. Sağ kenarda, Beyaz’ın hemen geri çeviremeyeceği bir yere oyna.
lesson-edges-right = Kenarda hiçbir beyaz taşa değmiyor, yani Beyaz onu şimdi kıstıramaz. h5’te olsa hemen giderdi.
lesson-edges-wrong = Arkanda boş kare varken Beyaz’ın h4’ünün dibine oynadın, Beyaz da hattı kapattı.
lesson-edges-other = Geçerli ama kenarda değil. İşaretli iki kareden birini seç.
lesson-edges-wedge-ask = İki rakip taşın arasında durum değişir: seni kıstıracak kare kalmaz. Beyaz böyle bir boşluk bırakmış. Oraya kama sok.
lesson-edges-wedge-beside = Orası iki beyaz taşın arası değil, birinin yanı; Beyaz da taşını çevirdi. Kenarın daha yukarısına bak.
lesson-edges-wedge-wrong = Boşluk hâlâ duruyor. Kenardaki iki beyaz taşın arasına bak.
lesson-edges-prize-ask = Beyaz kamaya dokunamadı. Şimdi onu bir hattın öbür ucu olarak kullan ve ödülünü al.
lesson-edges-prize-right = Kama sana köşeyi kazandırdı. Kendi kenarlarına da dikkat et: tek karelik boşluk kamaya davetiyedir.
lesson-edges-prize-wrong = Daha fazlasını alabilirsin. Beyaz’ın h2’si kaman ile köşenin arasında.

lesson-mobility = Hareketlilik
lesson-mobility-ask = İyi oyuncu taşı değil, hamleyi sayar: hamlesi azalan, kötülerini oynamak zorunda kalır. Beyaz’a yalnızca iki hamle bırakan hamleyi bul.
lesson-mobility-right = Beyaz’ın yalnızca { $replies } hamlesi var; başka ne oynasan beş kalırdı. En çok siyah taşı kıstırabilen beyaz taşı aldın.
lesson-mobility-wrong = Bu, Beyaz’a { $replies } hamle bırakıyor. Birkaçının öbür ucu Beyaz’ın d5’i: onu al.
lesson-mobility-squeeze-ask = Beyaz taştan bir duvar örmüş, hamlesi de yok gibi. Duvarı delme: kendi tarafında, Beyaz’a tek hamle bırakan sessiz bir hamle bul.
lesson-mobility-squeeze-wrong = Bu, Beyaz’a kıstıracak yeni taşlar ve { $replies } hamle verdi. Duvarın altında kal, olabildiğince az taş çevir.
lesson-mobility-prize-ask = Beyaz pas geçemezdi ve tek hamlesi köşenin yanındaki b8’di. Cezasını kes.
lesson-mobility-prize-right = İyi oyunculardan köşe böyle alınır: yalnızca kötüleri kalana kadar güvenli hamlelerini tüket.
lesson-mobility-prize-wrong = Beyaz’ın b8’i, c8’deki taşın ile köşenin arasında.

lesson-greed = Azı karar
lesson-greed-ask = Oyunun başında çevirdiğin her taş Beyaz için bir hedef fazla, senin için bir hedef eksik demektir. Dört hamlen var; en açgözlüsü en kötüsü. Seç.
lesson-greed-wrong = { $flips } taş çevirdin, erişebileceğin pek az beyaz taş kaldı. Sessiz bir yanıttan sonra yalnızca iki hamlen var.
lesson-greed-right = Güzel: yalnızca { $flips } taş. d1 ile dört taş çevirsen Beyaz’ın yanıtından sonra iki hamlen kalırdı.
lesson-greed-proof-ask = İkna olmadın mı? Burada açgözlü Beyaz 59–1 önde ve dört kare kalmış. Hamleni yap.
lesson-greed-proof-right = 1–59 gerideyken { $own }–{ $other } kazandın. Hâlâ çevrilebilen taş yalnızca emanettir.
