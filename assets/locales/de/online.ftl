online = Online spielen
online-turns = Du bist dran: { $count }
online-opponent = Online
online-moment = Moment…
online-no-server = Online spielen geht nur mit einem Server: Frage im Verein oder bei Freunden nach der Adresse, oder starte tabuleiro-server, der dem Spiel beiliegt.
online-set-server = Serveradresse eingeben
online-server = Server
online-server-is = Du spielst auf { $server }.
online-server-address = Adresse
online-server-about = Etwa https://club.example oder 192.168.1.20:7878. Jede Adresse hat ihre eigenen Partien und Ratings.
online-server-plain = Diese Seite kam über https, daher lässt der Browser sie nur https-Server erreichen. Öffne stattdessen direkt die Adresse des Servers.
online-server-use = Diesen Server nutzen
online-server-own = Server dieser Seite nutzen
online-server-forget = Ohne Server
online-connecting = Verbindung zu { $server }…
online-connected = Auf { $server } als { $name }.
online-unreachable = { $server } antwortet nicht. Neuer Versuch…

online-new-table = Neuer Tisch
online-join = Code eingeben
online-code-or-link = Code oder Link
online-code-about = Ein Code hat acht Buchstaben und Ziffern, etwa K7QM-2XWD.
online-sit-down = Zum Tisch gehen
online-arriving = Zum Tisch
online-link-broken = Dieser Link zu einem Tisch ist unvollständig. Lass ihn dir noch einmal geben, oder den Code.
online-your-games = Deine Partien
online-lobby = Lobby
online-lobby-empty = Niemand wartet. Eröffne einen neuen Tisch und biete ihn hier an.
online-finished = Beendet
online-your-turn = Du bist dran
online-free-chair = Freier Platz
online-free-chairs = { $count ->
        [one] { $count } freier Platz
       *[other] { $count } freie Plätze
    }
online-computer = { $name } (Computer)
online-rated = Gewertet
online-friendly = Ungewertet
online-no-clock = ohne Uhr
online-days = { $days ->
        [one] { $days } Tag je Zug
       *[other] { $days } Tage je Zug
    }
online-series = Eine Serie

online-who-sits = Wer mitspielen darf
online-by-invitation = Auf Einladung
online-in-the-lobby = Alle in der Lobby
online-by-lot = Per Los
online-the-other = Gegner
online-not-rated = Eine gewertete Partie braucht eine Uhr und die übliche Startstellung und darf kein Moneygame sein.
online-open-table = Tisch eröffnen
online-invite = Einladen
online-invite-about = Wer den Link öffnet, dies scannt oder den Code eingibt, setzt sich zu dir.
online-invite-to-watch = Der Tisch ist voll. Wer den Link öffnet, kann zuschauen.
online-invite-loopback = { $link } funktioniert nur auf diesem Computer. Für andere Geräte rufe den Server über seine Adresse im Netzwerk auf.
online-code-is = Der Code des Tischs ist { $code }

online-waiting = { $count ->
        [one] Warten auf einen Spieler
       *[other] Warten auf { $count } Spieler
    }
online-watching = Zuschauer
online-not-your-turn = Du bist nicht dran.
online-lost = Keine Verbindung. Neuer Versuch…
online-lost-sending = Keine Verbindung. Dein Zug wird nachgereicht.
online-left = { $name } ist abwesend
online-left-claim = { $name } ist abwesend: Du kannst bald den Sieg reklamieren
online-first-move = Ohne Zug wird abgebrochen
online-countdown = { $text } · { $seconds } s
online-claim = Sieg reklamieren
online-rating-change = Dein Rating: { $change }
online-rolls-checked = { $count ->
        [one] { $count } Wurf geprüft
       *[other] { $count } Würfe geprüft
    }
online-dice-about = Der Server und jeder Spieler steuern zu jedem Wurf ein Geheimnis bei, sodass keiner ihn vorhersehen oder lenken kann. Dein Gerät prüft jeden Wurf sofort, und tabuleiro-cli verify prüft eine gespeicherte Partie.
online-sets-up = { $name } baut die Karte
online-chooses = { $name } wählt die Farbe

online-ask-take-back = Um Rücknahme bitten
online-offer-draw = Remis anbieten
online-withdraw = Angebot zurückziehen
online-abort = Abbrechen
online-give-up = Aufgeben
online-give-up-question = Aufgeben und das Spiel beenden? Das zählt, als wäre deine Zeit abgelaufen.
online-asks-draw = { $name } bietet Remis an
online-asks-take-back = { $name } möchte einen Zug zurücknehmen
online-asks-rematch = { $name } möchte eine Revanche
online-accept = Annehmen
online-decline = Ablehnen
online-accepts = { $name } nimmt an.
online-declines = { $name } lehnt ab.
online-offered = Du hast gefragt und wartest auf Antwort
online-agreed = Du hast zugestimmt und wartest auf die anderen
online-accept-rematch = Revanche
online-to-rematch = Zur nächsten Partie

online-say = Sagen
online-says = { $name }: { $remark }
online-mute = Mitspieler stummschalten
remark-hello = Hallo!
remark-good-luck = Viel Glück!
remark-nice-move = Schöner Zug!
remark-oops = Hoppla!
remark-back-soon = Bis gleich.
remark-thanks = Danke!
remark-good-game = Gute Partie!
remark-goodbye = Tschüss!

online-ranking = Rangliste
online-ranking-games = { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
online-ranking-empty = In diesem Spiel gibt es noch keine gewertete Partie.
online-ranking-about = Ein Rating mit Fragezeichen ist noch unsicher und steht hinter den anderen.

online-account = Konto
online-account-about = Du spielst als { $name }. Dein Profil ist dein Konto: Es braucht weder E-Mail noch Passwort.
online-account-code = Kontocode
online-keep-code = Kontocode aufbewahren
online-code-purpose = Schreib ihn dir auf. Er bringt deine Partien und Ratings auf ein anderes Gerät, oder zurück, falls der Speicher dieses Geräts gelöscht wird.
online-copy-code = Code kopieren
online-code-warning = Wer ihn hat, kann unter deinem Namen spielen. Kein Server kennt ihn, also kann ihn dir niemand noch einmal schicken.
online-pair = Konto übernehmen
online-pair-about = Gib den Code ein, den dein anderes Gerät unter „Konto“ zeigt, oder den, den du aufgeschrieben hast.
online-pair-shape = Der Code hat 32 Buchstaben und Ziffern.
online-pair-mistyped = Ein Zeichen dieses Codes ist falsch.
online-pair-use = Dieses Konto nutzen
online-paired = Dieses Gerät spielt jetzt mit diesem Konto.
online-delete = Konto löschen
online-delete-question = Deinen Namen und deine Ratings auf { $server } löschen? Deine offenen Partien dort werden aufgegeben. Das Archiv auf diesem Gerät bleibt.
online-deleted = Das Konto wurde gelöscht.
online-profile-delete = Das zugehörige Online-Konto ist dann nur noch mit seinem Code erreichbar.

online-why-version = Auf diesem Server läuft eine andere Version von Tabuleiro. Einer von euch braucht ein Update.
online-why-origin = Dieser Server nimmt keine Spieler von dieser Seite an. Öffne direkt die Adresse des Servers.
online-why-busy = Der Server ist ausgelastet. Neuer Versuch…
online-why-games = Du hast { $most } offene Partien. Beende eine oder brich eine ab.
online-why-table = Kein Tisch auf diesem Server hat diesen Code.
online-why-terms = Für dieses Spiel kann der Server keinen Tisch eröffnen.
online-why-time = Das kam erst nach Ablauf der Zeit.
online-why-talk = Du hast deine Bemerkungen und Angebote an diesem Tisch aufgebraucht.
online-why-late = Das ist nicht mehr möglich.
online-foul-dice = Die Würfel dieses Servers bestehen die Prüfung nicht und sind vielleicht manipuliert. Dein Gerät spielt hier nicht weiter.
online-foul-rules = Dieser Server hat etwas gemeldet, das die Regeln nicht erlauben. Dein Gerät spielt hier nicht weiter.
online-foul-past = Dieser Server hat bereits gespielte Züge geändert. Dein Gerät spielt hier nicht weiter.
