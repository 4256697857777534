tagline = Reversi, a sua família e gamão
continue = Continuar
quit = Sair
close = Fechar
menu = Menu
resume = Voltar ao jogo
main-menu = Menu principal
verbatim = { $text }

link-copy = Copiar um link
link-copied = O link para esta posição foi copiado.
link-newer = Este link foi criado por uma versão mais recente do Tabuleiro.
link-broken = Este link está danificado: { $reason }
clipboard-empty = Não há texto na área de transferência. Copie algo primeiro.
