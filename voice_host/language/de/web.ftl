# The table display and the seats on phones.

# Spoken by the host

web-invitation = Für einen Platz am Handy öffnet { $scheme ->
        [https] H T T P S, Doppelpunkt, Schrägstrich, Schrägstrich, { $host }
       *[http] { $host }
    }, Doppelpunkt, { $port }. Der Raumcode ist { $code }.
web-dotted = { $a } Punkt { $b } Punkt { $c } Punkt { $d }
web-seat-taken = { $player } hat Platz genommen.
web-seat-free = Der Platz von { $player } ist frei.
web-seat-claimed = Ein anderes Handy möchte den Platz von { $player }. { $player }, wenn du das nicht bist, drück „Platz behalten“.
web-seat-kept = Der Platz von { $player } bleibt, wo er ist.
web-seat-moved = Der Platz von { $player } ist jetzt auf einem anderen Handy.
web-seat-replaced = { $player } hat wieder einen Platz, und der beginnt von vorn.
web-going-on = Ich erreiche { $players } nicht, also geht es weiter.

# On the terminal

web-caption-address = Tischanzeige und Plätze: { $url }
web-caption-code = Raumcode: { $code }
web-caption-no-network = Nur dieser Computer kann diese Adresse öffnen.
web-seats-not-saved = Ich konnte die Plätze nicht speichern. { $reason }

# Joining

web-seat-title = Voice Host
web-display-title = Voice Host: der Tisch
web-no-script = Diese Seite braucht JavaScript.
web-join-heading = Mitspielen
web-ask-code = Gib den Raumcode ein. Um ihn noch einmal zu hören, sag „{ $wake }, wie lautet die Adresse“.
web-room-code = Raumcode
web-enter = Beitreten
web-wrong-code = Das ist nicht der Raumcode.
web-too-many-codes = Zu viele falsche Codes. Bitte warte eine Minute.
web-qr = Ein QR-Code, der einen Platz öffnet
web-lobby-title = Wer bist du?
web-lobby = Wähle deinen Namen.
web-lobby-new = Gib deinen Namen ein, so wie die anderen ihn sagen.
web-take = Ich bin { $player }
web-your-name = Neu dabei: dein Name
web-take-new = Ins Spiel einsteigen
web-no-newcomers = Gerade kann niemand neu dazukommen.
web-new-phone = Ich hatte einen Platz auf einem anderen Handy
web-reclaim = Den Platz von { $player } hierher holen
web-reclaim-note = Der Spielleiter sagt es allen. Gibt das alte Handy den Platz ab, behältst du deine Karten. Antwortet es nicht, beginnst du von vorn.
web-be-display = Diesen Bildschirm als Tischanzeige nutzen
web-claim-waits = Ich frage das alte Handy von { $player }. Ohne Widerspruch gehört der Platz in { $seconds } Sekunden dir.
web-withdraw = Abbrechen
web-claimed = Ein anderes Handy möchte deinen Platz.
web-claimed-already = Ein anderes Handy fragt schon nach dem Platz von { $player }.
web-defend = Platz behalten
web-yield = Platz abgeben, mit meinen Karten
web-release = Diesen Platz aufgeben
web-sure-release = Ja, dieses Handy vergisst Platz und Karten
web-not-playing = Du spielst gerade nicht mit.
web-rejoin = Wieder einsteigen

# Where the game stands

web-welcome = Voice Host
web-paused = { $game }, Pause
web-finished = { $game }, Ende
web-players = Am Tisch
web-standing = Spielstand
web-count = { $count }
web-role-active = ist dran
web-role-winner = gewinnt
web-role-choosing = wählt noch
web-role-away = kein Handy
web-minutes-left = { $minutes ->
        [one] Noch 1 Minute
       *[other] Noch { $minutes } Minuten
    }
web-winners = { $count ->
        [0] Fortsetzung folgt …
        [1] { $players } gewinnt!
       *[other] { $players } gewinnen gemeinsam!
    }
web-audio-listening = Hört zu
web-audio-speaking = Spricht
web-audio-deaf = Hört nicht zu
web-phrases = Das könnt ihr sagen
web-woken = { $wake }, { $words }
web-captions = Untertitel
web-heard = Gehört: { $text }

# A seat

web-seat-of = Platz von { $player }
web-held-up = Für { $players } antwortet kein Handy.
web-overdue = Wir warten noch auf { $players }.
web-countdown = In { $seconds } Sekunden geht es ohne { $players } weiter.
web-fold-remove = Jemand ist gegangen
web-remove = { $player } ist gegangen
web-sure-remove = Ja, ohne { $player } weiterspielen
web-undo-move = { $move } zurücknehmen
web-name-taken = Der Name ist schon vergeben. Häng einen Buchstaben an, oder nimm einen Spitznamen. Wenn du { $player } mit neuem Handy bist, öffne „{ web-new-phone }“.
web-other-deck = Diese Karte gehört zu einem anderen Kartensatz.
web-failed = Da ist bei mir etwas schiefgegangen. Das Spiel läuft weiter, versuch es anders.
web-caption-fault = Eine Seite ließ sich nicht aufbauen ({ $error }). Das Spiel läuft weiter.
web-more = Mehr
web-cue-move = Du bist dran.

# Scanning

web-scan-send = Mir vorlesen
web-photo = Foto machen
web-camera = Mit der Kamera scannen
web-camera-off = Kamera ausschalten
web-camera-started = Die Kamera läuft. Leg das Handy auf die Karte, und heb es langsam an.
web-camera-stopped = Die Kamera ist aus.
web-no-camera = Die Kamera geht nicht. Erlaube sie im Browser, oder mach ein Foto.
web-reading-photo = Ich lese das Foto.
web-no-code = Ich habe keine Karte gelesen.
web-aim = { $aim ->
        [dark] Zu dunkel. Heb das Handy an, oder such mehr Licht.
        [left] Das Handy nach links.
        [right] Das Handy nach rechts.
        [up] Das Handy nach vorn.
        [down] Das Handy zurück, zu dir hin.
        [closer] Etwas näher.
        [further] Heb das Handy etwas an.
        [light] Das Licht auf der Karte ist ungleichmäßig. Nimm sie aus dem Schatten oder der Spiegelung.
        [two] Ich sehe zwei Karten. Ziel auf die Mitte von einer.
        [still] Halt still, eine Handlänge über der Karte.
       *[nothing] Heb das Handy etwas an, oder dreh die Karte um.
    }
web-photo-refused = Das Foto ist zu groß zum Senden.
web-photo-too-large = Das Foto ist zu groß. Die Grenze liegt bei { $megapixels } Megapixeln und { $megabytes } Megabyte.
web-not-a-photo = Dieses Foto kann ich nicht lesen. Es muss JPEG, PNG oder WebP sein.
web-too-many-photos = Zu viele Fotos auf einmal. Bitte versuch es noch einmal.
web-not-a-card = Das ist weder die Nummer noch der Code einer Karte.

# Commands

web-fold-ask = Den Spielleiter fragen
web-fold-moves = Andere Züge
web-fold-voice = Die Stimme des Spielleiters
web-fold-game = Rückgängig, Pause und Mitspielende
web-do-help = Was kann ich sagen?
web-do-repeat = Wiederholen
web-do-score = Wie steht es?
web-do-turn = Wer ist dran?
web-do-rules = Die Regeln erklären
web-do-address = Adresse und Raumcode ansagen
web-do-read_tale = Die ganze Geschichte vorlesen
web-do-undo = Letzten Zug zurücknehmen
web-do-pause = Pause machen
web-do-continue = Weiterspielen
web-do-again = Noch ein Spiel
web-do-end = Das Spiel beenden
web-do-quit = Den Spielleiter ausschalten
web-sure-quit = Ja, speichern und für alle ausschalten
web-do-join = Jemanden dazunehmen
web-do-leave-mine = Aus dem Spiel aussteigen
web-sure-leave = Ja, ich steige aus
web-do-stop = Still sein
web-do-faster = Schneller
web-do-slower = Langsamer
web-do-louder = Lauter
web-do-quieter = Leiser
web-do-less = Weniger sagen
web-do-more = Mehr sagen
web-do-yes = Ja
web-do-no = Nein
web-do-game = Das Spiel wechseln
web-pick-game = { $choice } spielen
web-do-same_players = Dieselben Spieler
web-do-nickname = Diesen Spitznamen nehmen
web-do-players = Die Namen eingeben
web-do-rename = Einen Namen berichtigen
web-do-start_over = Mit den Namen neu anfangen
web-sure-start_over = Ja, alle Namen vergessen
web-do-done = Alle sind da: los geht’s
web-do-own_cards = Wir haben eigene Karten
web-pick = { $choice }
web-term = { $value }
web-sure = Ja, wirklich
web-field-name = Name
web-field-names = Die Namen, mit Kommas dazwischen
web-field-game = Spiel
web-field-rename-player = Der falsche Name
web-field-player = Wer
web-field = Deine Antwort

# Refusals

web-stale = Das Spiel ist schon weiter, also hat das nicht gezählt.
web-empty = Bitte ausfüllen: { $label }.
web-too-many-letters = Das ist zu lang. Es gehen höchstens { $most } Buchstaben.
web-too-many-words = Das ist zu lang. Es { $most ->
        [one] geht nur ein Wort
       *[other] gehen höchstens { $most } Wörter
    }.
web-not-a-number = Ich brauche eine Zahl von { NUMBER($lowest, useGrouping: 0) } bis { NUMBER($highest, useGrouping: 0) }.

# The page by itself

web-offline = Keine Verbindung zum Spielleiter. Ich versuche es weiter.
web-back = Wieder verbunden.
web-closed = Der Spielleiter ist aus. Diese Seite kommt zurück, wenn das Spiel fortgesetzt wird.
web-not-sent = Das ist nicht angekommen. Bitte versuch es noch einmal.
web-settings = Dieses Handy
web-self-voicing = Diese Seite vorlesen, wenn du keinen Screenreader nutzt
web-self-voicing-on = Diese Seite spricht jetzt. Tipp etwas einmal an, um es zu hören, und noch einmal, um es zu benutzen. Nimm Kopfhörer, damit deine Karten geheim bleiben.
web-no-voice = Dieses Handy hat keine Offline-Stimme für diese Sprache, also bleibt die Seite stumm.
web-echo = Die Worte des Spielleiters auch hier ansagen
web-curtain = Meine Karten auf dem Bildschirm verwischen
web-speed = Tempo der Stimme dieser Seite
web-slow = Langsam
web-normal = Normal
web-fast = Schnell
web-ticked = an
web-unticked = aus
web-opened = offen
web-folded = geschlossen

web-speak = Sprechen
web-speak-listening = Ich höre …
web-speak-confirm = Ja, genau
web-no-microphone = Ich kann das Mikrofon dieses Handys nicht benutzen. Erlaube es für diese Seite in den Einstellungen des Browsers.
web-speak-doubt = Hast du „{ $words }“ gesagt? Wenn nicht, tippe noch einmal auf „Sprechen“.
web-speak-heard = Ich habe „{ $words }“ gehört.
web-speak-refused = Ich habe „{ $words }“ gehört. { $reason }
web-speak-again = Gut. Tippe auf „Sprechen“ und sag es noch einmal.
web-speak-nothing = Ich habe nichts gehört. Tippe auf „Sprechen“, warte auf den Ton und sprich nah am Handy.
web-speak-too-often = Das war viel in einer Minute. Warte kurz, oder nimm die Tasten.
web-speak-too-long = Das war länger als die erlaubten { $seconds } Sekunden.
web-speak-bad-rate = Der Ton dieses Handys hat eine Abtastrate außerhalb von 8 bis 192 kHz.
web-speak-no-hearing = Ich kann gerade nicht zuhören, nimm bitte die Tasten. { $reason }
web-speech-yes = ja | ja genau | genau | ja bitte | richtig
web-speech-no = nein | nee | nö
