storage-damaged = Kayıtlı bir dosya bozuk olduğundan açılamadı. { $reason } Dosya { $folder } içinde { $file } adıyla saklanıyor.
storage-newer = Kayıtlı bir dosya Tabuleiro’nun daha yeni bir sürümünden geliyor. { $folder } içinde { $file } adıyla saklanıyor.
storage-full = Depolama alanı dolu olduğundan ({ $folder }) hiçbir şey kaydedilemiyor. Oynamaya devam edebilirsin.
storage-blocked = Depolama alanı engelli ya da salt okunur olduğundan ({ $folder }) hiçbir şey kaydedilemiyor. Oynamaya devam edebilirsin.
storage-not-a-folder = { $folder } bir klasör olmadığından hiçbir şey kaydedilemiyor. Oynamaya devam edebilirsin.
storage-failed = { $folder } içine hiçbir şey kaydedilemiyor. Oynamaya devam edebilirsin. Sistemin iletisi: “{ $reason }”.
storage-recovered = Kayıt yeniden çalışıyor, her şey kaydedildi.
storage-forked = Bu oyun başka bir pencerede sürdürülmüş. Bundan sonrası ayrı kaydedilir, ikisi de saklanır.

damage-cut-short = Sonuna varmadan kesiliyor.
damage-on-line = { $line }. satır geçerli JSON değil.
damage-missing = “{ $word }” alanı eksik.
damage-at = Hatanın yeri: “{ $word }”.
damage-unknown = Alanlarından birinde yanlış türde bir değer var.
storage-note = Bu oyunun dosyasının bir bölümü okunamıyor: “{ $note }”. O bölüm dosyada kalır, oyun onsuz sürer.
