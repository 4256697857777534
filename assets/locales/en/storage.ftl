storage-damaged = A saved file is damaged and could not be opened. It is kept as { $file } in { $folder }.
storage-newer = A saved file comes from a newer version of Tabuleiro. It is kept as { $file } in { $folder }.
storage-full = Nothing can be saved, because the storage is full ({ $folder }). You can play on.
storage-blocked = Nothing can be saved, because the storage is blocked or read-only ({ $folder }). You can play on.
storage-failed = Nothing can be saved in { $folder }: { $reason }. You can play on.
storage-forked = This game has gone on in another window. From here it is saved separately, and both are kept.
