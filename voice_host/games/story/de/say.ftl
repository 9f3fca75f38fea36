# One way to say each command, for help and for the demo. Each has to be understood by commands.toml.

say-gentle = sanfte Regeln
say-pack = wir haben fünfzig Karten
say-drew = { $player } hat { NUMBER($number, useGrouping: 0) }
say-starts = { $player } fängt an
say-card = Karte { NUMBER($number, useGrouping: 0) }
say-colour = sie ist { $colour ->
        [red] rot
        [orange] orange
        [yellow] gelb
        [green] grün
        [purple] lila
       *[blue] blau
    }
say-hand_over = der Nächste
say-stuck = ich weiß nicht weiter
say-close = und so ging alles gut aus
say-other_ending = Ende
say-twist = wir erzählen weiter
say-penalty = Strafkarte für { $player }
say-count = { $player } hat drei Karten
say-describe = beschreib die Karte
say-colours = welche Farben passen
say-character = wer ist die grüne Kugel
say-tip = gib mir einen Tipp
say-hint = gib mir eine Idee
say-misfit = sie passt nicht
say-captions_on = Untertitel an
say-captions_off = Untertitel aus
