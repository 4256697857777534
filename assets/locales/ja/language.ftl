language-name = 日本語
decimal-mark = .
percent = { $number }%

loading-loading = テーブルを準備中…
loading-starting = 石を配置中…
loading-retry = 再試行
loading-old = このブラウザは古いため、Tabuleiroを実行できません。最新のChrome、Edge、Firefox、Safariをお使いください。
loading-webgl = Tabuleiroの描画に必要なWebGL2が、このブラウザでは非対応か無効です。グラフィックアクセラレーションを有効にするか、別のブラウザをお試しください。
loading-download = ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。
loading-graphics = 描画が停止しました。保存済みの対局は無事です。
loading-crash = エラーが起きたため停止しました。保存済みの対局は無事です。
