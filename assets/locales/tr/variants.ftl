choose-a-game = Oyun seç
change-game = Oyunu değiştir

about-reversi = Taşları kıstır ve çevir. Taşı çok olan kazanır.
about-backgammon = İki zarla bir yarış: tek kalan pul başa dönebilir.
about-yin-yang = Dört sabit taş, sana hangi renk gerekiyorsa o sayılır.
about-desdemona = Kıstırılan taş önce gri olur: kazanmak için iki kez çevirmelisin.
about-immutables = Her oyuncunun asla renk değiştirmeyen iki taşı var.
about-mapello = Duvarlar, bonuslar ve jokerlerle her tahta yeni bir oyun.
about-black-hole = Duvarlar hatları keser, yeni köşeler yaratır.
about-campana = Daha büyük tahtada dört renk; yalnızca biri sayılır.
about-dominio = Rengini istediğin yüzle koyarsın ama puanı yüz getirir.
about-acoso = Rengini zar seçer. Kazanmak için rakip şahı kuşat.

inventor-reversi = Lewis Waterman ya da John Mollett, 1880’ler
inventor-backgammon = Geleneksel
inventor-yin-yang = Zillions of Games’ten
inventor-desdemona = João Pedro Neto, 2000
inventor-immutables = Daniel Olivares, 1993
inventor-mapello = Simon M. Lucas ve Néstor Romeral Andrés, 2012
inventor-black-hole = Mucidi bilinmiyor
inventor-campana = Agustín Fonseca, 1985
inventor-dominio = Agustín Fonseca, 1985
inventor-acoso = Agustín Fonseca, 1985

who-starts-campana = Başlayan düz yüzlerle oynar.
who-starts-dominio = Başlayan kırmızıları koyar, düz yüzlerden puan alır.
who-starts-acoso = Mor şah ve düz yüzler başlayanındır.

options-campana = Sayılan renk
option-campana = Kırmızı
explain-campana = Yalnızca sana ait yüzü gösteren kırmızı taşlar puan getirir.
options-dominio = Hattı belirleyen
option-valued = { $option }: { $value }
option-dominio = İkisi de
explain-dominio = Hattı, konan taşla aynı renkte ve aynı yüzde bir taş kapatır.

option-tournament = Turnuva sayımı
explain-tournament = Boş kareler de kazanana yazılır; beraberlikte paylaşılır.
option-green = Yeşil
explain-green = Yalnızca sana ait yüzü gösteren yeşil taşlar puan getirir.
option-blue = Mavi
explain-blue = Yalnızca sana ait yüzü gösteren mavi taşlar puan getirir.
option-yellow = Sarı
explain-yellow = Yalnızca sana ait yüzü gösteren sarı taşlar puan getirir.
option-either-face = Serbest yüz
explain-either-face = Taşı istediğin yüzüyle koyabilirsin. Üstteki yüz adına kıstırır.
option-pairs = Eşli
explain-pairs = Dört oyuncu sırayla oynar: 1 ve 3 düz, 2 ve 4 halkalı.
option-by-face = Yüz
explain-by-face = Rengi ne olursa olsun, aynı yüzü gösteren her taş hattı kapatır.
option-by-colour = Renk
explain-by-colour = Hat öbür renkteki taşlardan oluşur, senin renginle kapanır. Hangi yüzü üstte olursa olsun her biri çevrilir.
option-restless = Huzursuz şahlar
explain-restless = Her renk atışından sonra şahın da bir kare gider. Şah atarsan sıran geçer.
option-orthogonal = Çaprazsız kuşatma
explain-orthogonal = Yalnızca şahın dört yanındaki kareler sayılır, çaprazlar sayılmaz.
