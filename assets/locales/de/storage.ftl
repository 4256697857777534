storage-damaged = Eine gespeicherte Datei ist beschädigt und ließ sich nicht öffnen. { $reason } Sie bleibt als { $file } erhalten (Ort: { $folder }).
storage-newer = Eine gespeicherte Datei stammt aus einer neueren Version von Tabuleiro. Sie bleibt als { $file } erhalten (Ort: { $folder }).
storage-full = Speichern ist nicht möglich, weil der Speicher voll ist ({ $folder }). Du kannst weiterspielen.
storage-blocked = Speichern ist nicht möglich, weil der Speicher gesperrt oder schreibgeschützt ist ({ $folder }). Du kannst weiterspielen.
storage-not-a-folder = Speichern ist nicht möglich, weil { $folder } kein Ordner ist. Du kannst weiterspielen.
storage-failed = Speichern ist nicht möglich ({ $folder }). Du kannst weiterspielen. Das System meldet: „{ $reason }“.
storage-recovered = Das Speichern funktioniert wieder, und alles ist gespeichert.
storage-forked = Diese Partie wurde in einem anderen Fenster weitergespielt. Ab hier wird sie getrennt gespeichert, und beide bleiben erhalten.

damage-cut-short = Sie bricht vor ihrem Ende ab.
damage-on-line = Zeile { $line } ist kein gültiges JSON.
damage-missing = Das Feld „{ $word }“ fehlt.
damage-at = Der Fehler liegt bei „{ $word }“.
damage-unknown = Eines ihrer Felder enthält einen Wert der falschen Art.
storage-note = Ein Teil der Datei dieser Partie ist nicht lesbar: „{ $note }“. Er bleibt in der Datei, und die Partie geht ohne ihn weiter.
