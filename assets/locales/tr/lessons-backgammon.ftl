lesson-bg-moving = Tavla: hamleler
lesson-bg-moving-about = Yön, zarlar ve çiftler

lesson-direction = Yön ve diziliş
lesson-direction-ask = 15 pulun 24, 13, 8 ve 6’da başlar; küçük sayılara doğru, 6’dan 1’e uzanan evine koşar. Bu 6-5 ile bir pulu 24’ten 18’e, oradan 13’e kaçır, sonra Tamam’a bas.
lesson-direction-right = İşaretli evine on bir hane yaklaştın. Rakibin ters yönde koşar. 15 pulunu eve getirip ilk toplayan kazanır.
lesson-direction-wrong = Bu da geçerli. Ama bu kez iki zarı da aynı pulla oyna: eve en uzak hane olan 24’ten 18’e, sonra 13’e.

lesson-moving = Her zara bir hamle
lesson-moving-ask = Açılışta herkes tek zar atar, büyük atan ikisini de oynar. Her zar bir hamledir; tek pulla da oynanır, iki pulla da. Bu 3-1 ile 5. hanende iki pulu buluştur.
lesson-moving-right = Üst üste iki pul güvendedir: kapı aldın. Açılışta 3-1 en iyi böyle oynanır.
lesson-moving-one = İki zarı da aynı pul kullandı ve 4’te tek kaldı. 3’ü 8’deki, 1’i de 6’daki bir pulla oyna.
lesson-moving-wrong = 5. haneden geriye say: hangi pulun oraya 3, hangisi 1 hane uzakta?

lesson-doubles = Çift zar
lesson-doubles-ask = Çift gelen zar dört kez oynanır. Düşeşin dört 6’sıyla işaretli hanelere ikişer pul koy.
lesson-doubles-right = Dört hamlede 24 hane ilerledin, tek kalan pulun da yok.
lesson-doubles-wrong = Dört 6 da oynandı ama işaretli hanelere değil. İki pulu 24’ten 18’e, iki pulu da 13’ten 7’ye oyna.

lesson-bg-contact = Tavla: mücadele
lesson-bg-contact-about = Kapılar, kırmak ve girmek

lesson-blocks = Kapılar
lesson-blocks-ask = İki ya da daha çok rakip pulunun üstüne, iki zarın arasında bile konamazsın. Bu 5-3 ile bir pulu 24’ten 16’ya götür.
lesson-blocks-right = Önce 5 oynasan kapalı olan 19’a düşerdin. Önce 3 oynamak işe yarar, çünkü her hanenin üstünden atlayabilirsin.
lesson-blocks-illegal = O hane kapalı. 19, 17, 12 ve 1 rakibinin kapıları. 24’ten önce 3’ü, sonra 5’i oyna.
lesson-blocks-wrong = Geçerli ama pul 16’ya varmadı. İki zarı da onunla oyna, önce 3’ü.
lesson-blocks-build-ask = Şimdi sen rakibinin önünü kes: son iki pulu 1. hanende bekliyor. Bu 6-1 ile yan yana üç kapın olsun.
lesson-blocks-build-right = O iki pul artık 5 de 6 da oynayamaz. Yan yana altı kapı, yani tam blok, hiç aşılamaz.
lesson-blocks-build-wrong = Kapı almak için iki pul gerekir. 8 ve 6 sende: aradaki haneye iki pul getir.
lesson-blocks-higher-ask = Oynayabiliyorsan iki zarı da oynamalısın. Burada 13 kapalı; son pulun 6’yı ya da 5’i oynayabilir ama ikisini birden oynayamaz. Yalnızca biri geçerli: hangisi?
lesson-blocks-higher-right = Zarlardan yalnızca biri oynanabiliyorsa büyüğü oynanır. Hiçbiri oynanamıyorsa sıran geçer.
lesson-blocks-higher-illegal = Bu 5 olurdu. İki zardan birini seçmek gerekiyorsa büyüğünü oynamalısın.

lesson-hitting = Kırmak
lesson-hitting-ask = Tek duran pula açık denir. Üstüne konarsan kırılır. Rakibin 10’da açık verdi: bu 2-1 ile onu kır.
lesson-hitting-right = Kırılan pul ortadaki bara gider ve yola en baştan başlar.
lesson-hitting-wrong = Açık hâlâ yerinde. 13’teki pullarına 3 hane uzakta: önce 2’yi, sonra aynı pulla 1’i oyna.
lesson-hitting-illegal = Yalnızca tek duran pul kırılır: iki ya da daha çok pul haneyi kapatır. 13’ten 2 ile başla.

lesson-entering = Kırık pulu girmek
lesson-entering-ask = Bu kez senin pulun kırıldı. O girmeden başka pul oynayamazsın: 1 ile 24’e, 2 ile 23’e, böyle böyle 6 ile 19’a girer. Gir, sonra öbür zarı oyna.
lesson-entering-right = 6 kapalıydı, sen de 2 ile girdin. İkisi de kapalı olsaydı gele atmış olur, hiç oynayamazdın.
lesson-entering-illegal = Önce bardaki pul oynar; 19 da kapalı: 2 ile 23’e gir, sonra bir 6 oyna.

lesson-bg-winning = Tavla: kazanmak
lesson-bg-winning-about = Toplamak, mars ve küp

lesson-bearing = Pul toplamak
lesson-bearing-ask = 15 pulun da evdeyse, zarın gösterdiği haneden pul toplayabilirsin. Son pulunu eve getir ve bir pul topla.
lesson-bearing-right = Biri toplandı, kaldı on dört. Şimdi bir pulun kırılırsa, o yeniden eve gelene kadar toplayamazsın.
lesson-bearing-wrong = Hepsi evde ama hiç pul toplanmadı. 9’daki pulu 3 ile 6’ya getir; sonra 6 ile bir pul topla.
lesson-bearing-illegal = Evin dışında pulun varken toplayamazsın. Önce 9’dakini oyna.
lesson-bearing-high-ask = Zar bütün pullarının hanesinden büyükse en yüksek haneden pul toplar. Bu 6-2 ile iki pul topla.
lesson-bearing-high-right = 6 ile 4’teki, 2 ile de 2’deki pulu topladın. Yarışta her fırsatta pul topla.
lesson-bearing-high-wrong = Evin içinde oynamak geçerli ama yalnızca bir pul toplandı. 6’yı 4’teki pul için kullan.
lesson-bearing-high-illegal = 6 ile yalnızca en yüksek hanenden toplayabilirsin. 2 ile de 2. haneden toplarsın.

lesson-gammons = Mars
lesson-gammons-ask = Galibiyet 1 puandır. Kaybeden hiç pul toplayamadıysa mars olur, bu da 2 puandır. Rakibin henüz hiç toplamadı: oyunu şimdi bitir.
lesson-gammons-right = Mars: { $own } puan. Rakibin barda ya da senin evinde pulu kalsaydı katmerli mars olur, 3 puan ederdi.
lesson-gammons-wrong = Bir pulun kaldı, rakibin de bu fırsatla pul topladı. Mars kaçtı. Her zarla bir pul toplayabilirsin.
lesson-gammons-save-ask = Bu oyun gitti: rakibin sonraki atışta bitiriyor. Ama bu 4-1 ile marstan hâlâ kurtulabilirsin.
lesson-gammons-save-right = Bir pul toplamak yeter: 2 yerine { $other } puan kaybediyorsun.
lesson-gammons-save-wrong = Hiç toplamadın; mars oldun ve { $other } puan kaybettin. Son pulunu eve getirmeye 4 yeter, 1 de sana kalır.

lesson-cube = Katlama küpü
lesson-cube-ask = Zar atmadan önce oyunun değerini katlamayı önerebilirsin. Burada 36 zarın 25’i sana kazandırır, gerisi kaybettirir. Atar mısın, katlar mısın?
lesson-cube-right = Favori sensin ve değeri artırmak için bu son fırsatın. Rakibin kabul etti: oyun artık 2 puan, küp de onda.
lesson-cube-wrong = Bu konumu kaybettiğinden çok daha sık kazanırsın ve katlamak için bir daha sıra gelmeyecek. İki katına oyna.
lesson-cube-take-ask = Şimdi rakibin katladı. Çekilirsen 1 puan kaybedersin; kabul edersen 2 puana oynarsın. Ancak rakibin bitiremezse kazanırsın: 36 zarın 10’unda.
lesson-cube-take-right = Böyle 36 oyunda çekilmek 36 puana mal olur. Kabul edersen 52 kaybedip 20 kazanırsın, zararın 32 olur. Dört oyunda birden fazlasını kazanıyorsan kabul et.
lesson-cube-take-wrong = Geridesin ama çekilecek kadar değil. Böyle 36 oyunda çekilmek 36 puana mal olur; kabul edersen 52 kaybedip 20 kazanırsın, zararın yalnızca 32 olur.
lesson-cube-drop-ask = Rakibin yine katladı. Bu kez yalnızca 2-1 atarsa bitiremiyor: 36 zarın 2’sinde. Kabul mü edersin, çekilir misin?
lesson-cube-drop-right = Bu, dörtte birin çok altında. Çekilmek 1 puana mal olur; kabul etsen hemen her zaman 2 kaybederdin.
lesson-cube-drop-wrong = Böyle 36 oyunda kabul edersen 68 puan kaybedip 4 kazanırsın; çekilmek ise 36 puana mal olur. Kabul için dört oyunda bir kazanmak gerekir.
