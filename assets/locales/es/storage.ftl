storage-damaged = Un archivo guardado está dañado y no se pudo abrir. Se conserva como { $file } en { $folder }.
storage-newer = Un archivo guardado es de una versión más reciente de Tabuleiro. Se conserva como { $file } en { $folder }.
storage-full = No se puede guardar, porque el almacenamiento está lleno ({ $folder }). Puedes seguir jugando.
storage-blocked = No se puede guardar, porque el almacenamiento está bloqueado o es de solo lectura ({ $folder }). Puedes seguir jugando.
storage-failed = No se puede guardar en { $folder }: { $reason }. Puedes seguir jugando.
storage-forked = Esta partida ha seguido en otra ventana. Desde aquí se guarda aparte, y se conservan las dos.
