language-name = Português
decimal-mark = ,
percent = { $number }%

loading-loading = Buscando a mesa…
loading-starting = Arrumando as peças…
loading-retry = Tentar de novo
loading-old = Este navegador é antigo demais para o Tabuleiro. Use uma versão atual do Chrome, Edge, Firefox ou Safari.
loading-webgl = O Tabuleiro desenha com WebGL2, que este navegador não tem ou desativou. Ative a aceleração gráfica ou tente outro navegador.
loading-download = Não foi possível baixar o jogo. Verifique a conexão e tente de novo.
loading-graphics = Os gráficos pararam de funcionar. Suas partidas salvas estão a salvo.
loading-crash = O jogo encontrou um erro e teve de parar. Suas partidas salvas estão a salvo.
