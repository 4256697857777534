storage-damaged = Um arquivo salvo está danificado e não pôde ser aberto. Foi guardado como { $file } em { $folder }.
storage-newer = Um arquivo salvo é de uma versão mais recente do Tabuleiro. Foi guardado como { $file } em { $folder }.
storage-full = Não é possível salvar, porque o armazenamento está cheio ({ $folder }). Você pode continuar a jogar.
storage-blocked = Não é possível salvar, porque o armazenamento está bloqueado ou é só de leitura ({ $folder }). Você pode continuar a jogar.
storage-failed = Não é possível salvar em { $folder }: { $reason }. Você pode continuar a jogar.
storage-forked = Esta partida continuou em outra janela. A partir daqui é salva à parte, e as duas são mantidas.
