# The table display and the seats on phones.

web-standing-story = Karten übrig
web-count-story = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
web-fitting = Diese Farben passen
web-stock = Vorrat: { $count }
web-cue-turn = { $phase ->
        [stock] Deck die oberste Karte vom Vorrat auf.
        [telling] Erzähl weiter.
        [check] Hast du den Schlusssatz gesagt?
       *[pile] Du bist dran: Deck deine oberste Karte auf.
    }
web-top-card = Auf dem Tisch: Karte { NUMBER($number, useGrouping: 0) }, { $colour }
web-top-colour = Auf dem Tisch: { $colour }
web-story-card = Karte { NUMBER($number, useGrouping: 0) }, { $colour }. { $text }
web-look = Irgendeine Karte ansehen
web-scan-card = Die aufgedeckte Karte scannen
web-scan-drew = Die gezogene Karte scannen
web-scan-look = Eine Karte anhören, ohne sie zu spielen
web-field-code-card = Nummer der aufgedeckten Karte
web-field-code-drew = Nummer der gezogenen Karte
web-field-code-look = Nummer der Karte
web-scan-send-card = Aufdecken
web-scan-send-drew = Zeigen
web-do-gentle = Sanfte Regeln, für kleine Kinder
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
web-field-starts-player = Wer anfängt
web-field-penalty-player = Wer eine Karte zieht
web-field-count-player = Wessen Stapel
web-field-pack = Karten im Spiel
web-field-number = Die Zahl auf deiner Karte
web-field-colour = Farbe
web-field-count = Karten in diesem Stapel
web-field-character = Insekt
web-do-misfit = Sie passt nicht
web-do-captions_on = Untertitel zur Geschichte zeigen
web-do-captions_off = Untertitel ausblenden
web-do-hand = Karten pro Person
web-do-pack_size = Karten im Spiel
