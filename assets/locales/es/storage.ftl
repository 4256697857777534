storage-damaged = Un archivo guardado está dañado y no se pudo abrir. { $reason } Se conserva como { $file } en { $folder }.
storage-newer = Un archivo guardado es de una versión más reciente de Tabuleiro. Se conserva como { $file } en { $folder }.
storage-full = No se puede guardar, porque el almacenamiento está lleno ({ $folder }). Puedes seguir jugando.
storage-blocked = No se puede guardar, porque el almacenamiento está bloqueado o es de solo lectura ({ $folder }). Puedes seguir jugando.
storage-not-a-folder = No se puede guardar, porque { $folder } no es una carpeta. Puedes seguir jugando.
storage-failed = No se puede guardar en { $folder }. Puedes seguir jugando. El sistema indica: «{ $reason }».
storage-recovered = Ya se puede guardar de nuevo, y todo está guardado.
storage-forked = Esta partida ha seguido en otra ventana. Desde aquí se guarda aparte, y se conservan las dos.

damage-cut-short = Le falta el final.
damage-on-line = La línea { $line } no es JSON válido.
damage-missing = Falta el campo «{ $word }».
damage-at = El error está en «{ $word }».
damage-unknown = Uno de los campos tiene un valor de un tipo incorrecto.
storage-note = Una parte del archivo de esta partida no se puede leer: «{ $note }». Se queda en el archivo, y la partida sigue sin ella.
