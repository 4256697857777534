storage-damaged = 保存ファイルが壊れていて、開けませんでした。{ $reason }{ $folder }に{ $file }として残してあります。
storage-newer = 新しいバージョンのTabuleiroの保存ファイルがあります。{ $folder }に{ $file }として残してあります。
storage-full = 保存先({ $folder })に空きがないため、保存できません。対局は続けられます。
storage-blocked = 保存先({ $folder })が使用禁止か読み取り専用のため、保存できません。対局は続けられます。
storage-not-a-folder = { $folder }がフォルダではないため、保存できません。対局は続けられます。
storage-failed = { $folder }に保存できません。対局は続けられます。システムのメッセージ: "{ $reason }"
storage-recovered = 保存できるようになり、すべて保存しました。
storage-forked = この対局は別のウィンドウでも進んでいます。ここからは別々に保存し、両方を残します。

damage-cut-short = 途中で切れています。
damage-on-line = { $line }行目が正しいJSONではありません。
damage-missing = 項目"{ $word }"がありません。
damage-at = "{ $word }"に誤りがあります。
damage-unknown = 値の種類が正しくない項目があります。
storage-note = この対局のファイルに、読み取れない部分があります: "{ $note }"。その部分はファイルに残したまま、使わずに対局を続けます。
