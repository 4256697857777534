language-name = Español
decimal-mark = ,
percent = { $number }%

loading-loading = Trayendo la mesa…
loading-starting = Colocando las fichas…
loading-retry = Reintentar
loading-old = Este navegador es demasiado antiguo para Tabuleiro. Usa una versión actual de Chrome, Edge, Firefox o Safari.
loading-webgl = Tabuleiro dibuja con WebGL2, que este navegador no tiene o ha desactivado. Activa la aceleración gráfica o prueba otro navegador.
loading-download = No se pudo descargar el juego. Comprueba la conexión y vuelve a intentarlo.
loading-graphics = Los gráficos dejaron de funcionar. Tus partidas guardadas están a salvo.
loading-crash = El juego encontró un error y tuvo que detenerse. Tus partidas guardadas están a salvo.
