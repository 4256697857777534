storage-damaged = Un fichier enregistré est endommagé et n’a pas pu être ouvert. { $reason } Il est conservé sous le nom { $file } dans { $folder }.
storage-newer = Un fichier enregistré vient d’une version plus récente de Tabuleiro. Il est conservé sous le nom { $file } dans { $folder }.
storage-full = Rien ne peut être enregistré, car le stockage est plein ({ $folder }). Vous pouvez continuer à jouer.
storage-blocked = Rien ne peut être enregistré, car le stockage est bloqué ou en lecture seule ({ $folder }). Vous pouvez continuer à jouer.
storage-not-a-folder = Rien ne peut être enregistré, car { $folder } n’est pas un dossier. Vous pouvez continuer à jouer.
storage-failed = Rien ne peut être enregistré dans { $folder }. Vous pouvez continuer à jouer. Le système indique : « { $reason } ».
storage-recovered = L’enregistrement fonctionne de nouveau, et tout est enregistré.
storage-forked = Cette partie a continué dans une autre fenêtre. Elle est désormais enregistrée à part, et les deux sont conservées.

damage-cut-short = Le contenu s’interrompt avant la fin.
damage-on-line = La ligne { $line } n’est pas du JSON valide.
damage-missing = Le champ « { $word } » manque.
damage-at = L’erreur se trouve à « { $word } ».
damage-unknown = L’un des champs contient une valeur du mauvais type.
storage-note = Un élément du fichier de cette partie est illisible : « { $note } ». Il reste dans le fichier, et la partie continue sans lui.
