storage-damaged = Um arquivo salvo está danificado e não pôde ser aberto. { $reason } Foi guardado como { $file } em { $folder }.
storage-newer = Um arquivo salvo é de uma versão mais recente do Tabuleiro. Foi guardado como { $file } em { $folder }.
storage-full = Não é possível salvar, porque o armazenamento está cheio ({ $folder }). Você pode continuar a jogar.
storage-blocked = Não é possível salvar, porque o armazenamento está bloqueado ou é só de leitura ({ $folder }). Você pode continuar a jogar.
storage-not-a-folder = Não é possível salvar, porque { $folder } não é uma pasta. Você pode continuar a jogar.
storage-failed = Não é possível salvar em { $folder }. Você pode continuar a jogar. O sistema informa: “{ $reason }”.
storage-recovered = Voltou a ser possível salvar, e tudo está salvo.
storage-forked = Esta partida continuou em outra janela. A partir daqui é salva à parte, e as duas são mantidas.

damage-cut-short = O final está faltando.
damage-on-line = A linha { $line } não é JSON válido.
damage-missing = Falta o campo “{ $word }”.
damage-at = O erro está em “{ $word }”.
damage-unknown = Um dos campos tem um valor do tipo errado.
storage-note = Uma parte do arquivo desta partida não pode ser lida: “{ $note }”. Ela fica no arquivo, e a partida continua sem ela.
