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
web-ask-code-title = Voice Host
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
web-no-newcomers = In der Pause und nach dem Ende kann niemand einsteigen.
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
web-game = { $value ->
        [story] Geschichte
       *[bubbles] Sprechblasen
    }
web-round = { $game }, Runde { $round }
web-paused = { $game }, Pause
web-finished = { $game }, Ende
web-players = Am Tisch
web-standing-bubbles = Punkte
web-standing-story = Karten übrig
web-count-bubbles = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
web-count-story = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
web-role-bubbles = Jury
web-role-story = ist dran
web-role-winner = gewinnt
web-role-choosing = wählt noch
web-role-played = hat gelegt
web-role-away = kein Handy
web-minutes-left = { $minutes ->
        [one] Noch 1 Minute
       *[other] Noch { $minutes } Minuten
    }
web-last-round = Letzte Runde:
web-award = { web-points } für { $player }
web-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
web-awards = { $awards }!
web-winners = { $count ->
        [0] Fortsetzung folgt …
        [1] { $players } gewinnt!
       *[other] { $players } gewinnen gemeinsam!
    }
web-fitting = Diese Farben passen
web-stock = Vorrat: { $count }
web-ears-listening = Hört zu
web-ears-speaking = Spricht
web-ears-deaf = Hört nicht zu
web-phrases = Das könnt ihr sagen
web-woken = { $wake }, { $words }
web-captions = Untertitel
web-heard = Gehört: { $text }

# A seat

web-seat-of = Platz von { $player }
web-held-up = Für { $players } antwortet kein Handy.
web-more = Mehr
web-cue-play = Du bist dran: Wähle eine Karte.
web-cue-judge = { $phase ->
        [sides] Wähle eine Seite.
        [swap] Tausche die Wörter, oder lass sie stehen.
        [cards] Die anderen legen ihre Karten.
        [verdict] Du bist dran: Wähle die beste Karte.
        [owner] Frag, von wem die Karte ist.
       *[bubble] Du bist die Jury.
    }
web-cue-turn = { $phase ->
        [stock] Deck die oberste Karte vom Vorrat auf.
        [telling] Erzähl weiter.
        [check] Hast du den Schlusssatz gesagt?
       *[pile] Du bist dran: Deck deine oberste Karte auf.
    }
web-bubble = Die Sprechblase: { $text }
web-placed = Nummer { $place }: { $text }
web-wins = Gewinnt
web-wins-name = Gewinnt: Nummer { $place }, { $text }
web-side = { $side ->
        [1] Die erste
       *[2] Die zweite
    }: { $text }
web-bubble-side = Sprechblase { NUMBER($number, useGrouping: 0) }: { $text }
web-use-side = Sprechblase { NUMBER($number, useGrouping: 0) } spielen: { $text }
web-top-card = Auf dem Tisch: Karte { NUMBER($number, useGrouping: 0) }, { $colour }
web-top-colour = Auf dem Tisch: { $colour }
web-story-card = Karte { NUMBER($number, useGrouping: 0) }, { $colour }. { $text }
web-hand = Deine Karten
web-look = Irgendeine Karte ansehen
web-own-box = Der Spielleiter kennt die Karten aus eurer Schachtel nicht und kann sie dir nicht vorlesen. Importiert sie als Kartensatz, und druckt die Aufkleber dazu.
web-no-hand = Du bekommst deine Karten, wenn die nächste Runde beginnt.
web-slot = { $slot }: { $text }
web-slot-laid = { $slot }: { $text } (gelegt)
web-slot-empty = { $slot }: leer
web-slot-filled = Fach { $slot }: { $text }
web-slot-known = Schon in Fach { $slot }: { $text }
web-slot-freed = Fach { $slot } ist frei.
web-free = Weg
web-free-name = Weg: Fach { $slot } leeren, { $text }
web-lay = Legen
web-lay-name = Legen: { $text }
web-laid = Gelegt
web-laid-name = Gelegt: { $text }
web-you-played = Gelegt: { $text }.
web-played-already = Das ist schon Nummer { $place }: { $text }

# Scanning

web-scan = { $purpose ->
        [hand] Eine eigene Karte aufnehmen oder anhören
        [bubble] Beide Seiten einer Sprechblase anhören
        [cards] Den gemischten Stapel scannen, Karte für Karte
        [card] Die aufgedeckte Karte scannen
        [drew] Die gezogene Karte scannen
       *[look] Eine Karte anhören, ohne sie zu spielen
    }
web-field-code = { $purpose ->
        [hand] Nummer deiner eigenen Karte
        [bubble] Nummer der Sprechblase
        [cards] Nummer der gelegten Karte
        [card] Nummer der aufgedeckten Karte
        [drew] Nummer der gezogenen Karte
       *[look] Nummer der Karte
    }
web-scan-send = { $purpose ->
        [cards] Laut vorlesen
        [card] Aufdecken
        [drew] Zeigen
       *[other] Mir vorlesen
    }
web-photo = Foto machen
web-camera = Mit der Kamera scannen
web-camera-off = Kamera ausschalten
web-camera-started = Die Kamera läuft. Leg das Handy auf die Karte, und heb es langsam an.
web-camera-stopped = Die Kamera ist aus.
web-no-camera = Die Kamera geht nicht. Erlaube sie im Browser, oder mach ein Foto.
web-reading-photo = Ich lese das Foto.
web-no-code = Ich finde keinen Code.
web-aim = { $aim ->
        [dark] Zu dunkel. Heb das Handy an, oder such mehr Licht.
        [left] Das Handy nach links.
        [right] Das Handy nach rechts.
        [up] Das Handy nach vorn.
        [down] Das Handy zurück, zu dir hin.
        [closer] Etwas näher.
        [further] Heb das Handy etwas an.
        [still] Halt still, eine Handlänge über der Karte.
       *[nothing] Heb das Handy etwas an, oder dreh die Karte um.
    }
web-photo-refused = Das Foto ist zu groß zum Senden.
web-photo-too-large = Das Foto ist zu groß. Die Grenze liegt bei { $megapixels } Megapixeln und { $megabytes } Megabyte.
web-not-a-photo = Dieses Foto kann ich nicht lesen. Es muss JPEG, PNG oder WebP sein.
web-too-many-photos = Zu viele Fotos auf einmal. Bitte versuch es noch einmal.
web-not-a-card = Das ist weder die Nummer noch der Code einer Karte.
web-not-a-bubble = Das ist eine Bildkarte: { $text }. Ich brauche eine Sprechblase.
web-own-card = Das ist deine eigene Karte aus Fach { $slot }: { $text }. Ich habe sie nicht gespielt.
web-on-table = Diese Karte liegt auf dem Tisch, als Nummer { $place }: { $text }.
web-hand-full = Die Karte heißt: { $text }. Aber alle sieben Fächer sind voll. Drück „Weg“ neben der Karte, die du gelegt hast.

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
web-do-players = Die Namen eingeben
web-do-rename = Einen Namen berichtigen
web-do-start_over = Mit den Namen neu anfangen
web-sure-start_over = Ja, alle Namen vergessen
web-do-done = Alle sind da: los geht’s
web-do-own_cards = Wir haben eigene Karten
web-do-laps = Durchgänge festlegen
web-do-minutes = Auf Zeit spielen
web-do-gentle = Sanfte Regeln, für kleine Kinder
web-do-draw = Eine Sprechblase ziehen
web-do-side = Eine Seite wählen
web-pick-side = { $choice }
web-do-dictate_bubble = Eine Sprechblase eintippen
web-do-swap = Austauschen
web-pick-swap = { $choice } einsetzen
web-do-keep = So lassen
web-do-dictate_card = Eine gelegte Karte eintippen
web-do-all_cards = Mit den bisherigen Karten weitermachen
web-do-wrong_card = Die letzte Karte zurücknehmen
web-do-read_all = Die Karten noch einmal vorlesen
web-do-read_one = Eine Karte noch einmal vorlesen
web-do-read_bubble = Die Sprechblase noch einmal vorlesen
web-do-split = Die Punkte teilen
web-do-runner_up = Einen zweiten Platz vergeben
web-pick-runner_up = Zweiter Platz: { $choice }
web-do-owner = Sagen, von wem die Karte ist
web-do-owner-mine = Das ist meine Karte
web-pick-owner = Die Karte ist von { $choice }
web-do-winner = Sagen, wer gewinnt
web-do-points = Die Punkte vergeben
web-do-skip_round = Diese Runde überspringen
web-sure-skip_round = Ja, überspringen: Niemand punktet
web-do-pack = Die Kartenzahl angeben
web-do-drew-mine = Meine Zahl zeigen
web-do-starts = Bestimmen, wer anfängt
web-do-colour = Die Farbe nennen
web-pick-colour = Farbe: { $choice }
web-do-hand_over = Der Nächste
web-do-stuck = Ich weiß nicht weiter
web-do-close = Und so ging es aus
web-do-twist = Mit einer Wendung weiterspielen
web-do-penalty = Eine Strafkarte geben
web-do-count = Einen Stapel berichtigen
web-do-describe = Die Karte beschreiben
web-do-colours = Welche Farben passen?
web-do-character = Ein Insekt beschreiben
web-do-tip = Gib mir einen Tipp
web-do-hint = Gib mir eine Idee
web-character = { $value ->
        [ladybird] Marienkäfer
        [larva] Larve
        [aphid] Blattlaus
        [ant] Ameise
        [bee] Biene
       *[wasp] Wespe
    }
web-field-name = Name
web-field-names = Die Namen, mit Kommas dazwischen
web-field-game = Spiel
web-field-amount = { $command ->
        [laps] Wie oft alle die Jury sind
       *[minutes] Minuten
    }
web-field-player = { $command ->
        [rename] Der falsche Name
        [starts] Wer anfängt
        [penalty] Wer eine Karte zieht
        [count] Wessen Stapel
       *[other] Wessen Karte gewonnen hat
    }
web-field-side = Seite
web-field-words = Statt der gedruckten Wörter
web-field-text = { $command ->
        [dictate_bubble] Der Text der Sprechblase, mit „Lücke“ für die Lücke
       *[dictate_card] Der Text der Karte
    }
web-field-place = Karte
web-field-best = Beste Karte
web-field-second = Zweitbeste Karte
web-field-winner = Erster Platz
web-field-runner-up = Zweiter Platz, falls du teilst
web-no-second = Niemand
web-field-pack = Karten im Spiel
web-field-number = Die Zahl auf deiner Karte
web-field-colour = Farbe
web-field-count = Karten in diesem Stapel
web-field-character = Insekt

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
