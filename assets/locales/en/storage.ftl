storage-damaged = A saved file is damaged and could not be opened. { $reason } It is kept as { $file } in { $folder }.
storage-newer = A saved file comes from a newer version of Tabuleiro. It is kept as { $file } in { $folder }.
storage-full = Nothing can be saved, because the storage is full ({ $folder }). You can play on.
storage-blocked = Nothing can be saved, because the storage is blocked or read-only ({ $folder }). You can play on.
storage-not-a-folder = Nothing can be saved, because { $folder } is not a folder. You can play on.
storage-failed = Nothing can be saved in { $folder }. You can play on. The system says: “{ $reason }”.
storage-recovered = Saving works again, and everything is saved.
storage-forked = This game has gone on in another window. From here it is saved separately, and both are kept.

damage-cut-short = It breaks off before its end.
damage-on-line = Line { $line } is not valid JSON.
damage-missing = The field “{ $word }” is missing.
damage-at = The fault is at “{ $word }”.
damage-unknown = One of its fields holds the wrong kind of value.
storage-note = A part of this game’s file cannot be read: “{ $note }”. It stays in the file, and the game goes on without it.
