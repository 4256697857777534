language-name = Türkçe
decimal-mark = ,
percent = %{ $number }

loading-loading = Masa getiriliyor…
loading-starting = Taşlar diziliyor…
loading-retry = Yeniden dene
loading-old = Bu tarayıcı Tabuleiro için çok eski. Güncel bir Chrome, Edge, Firefox ya da Safari kullan.
loading-webgl = Tabuleiro WebGL2 ile çizilir; bu tarayıcıda WebGL2 yok ya da kapalı. Grafik hızlandırmayı aç ya da başka bir tarayıcı dene.
loading-download = Oyun indirilemedi. Bağlantını kontrol edip yeniden dene.
loading-graphics = Grafikler çalışmayı durdurdu. Kayıtlı oyunların güvende.
loading-crash = Oyun bir hatayla karşılaşıp durdu. Kayıtlı oyunların güvende.
