tagline = Reversi, su familia y backgammon
continue = Continuar
quit = Salir
close = Cerrar
menu = Menú
resume = Volver a la partida
main-menu = Menú principal
verbatim = { $text }

link-copy = Copiar un enlace
link-copied = El enlace a esta posición se ha copiado.
link-newer = Este enlace se creó con una versión más reciente de Tabuleiro.
link-broken = Este enlace está dañado: { $reason }
clipboard-empty = No hay texto en el portapapeles. Copia algo primero.
