setup-describe_cards = Ich beschreibe jede Karte, die ihr mit ihrer Nummer nennt.
say-describe_cards = beschreib die Karten
setup-hand = { $amount ->
        [1] Eine Karte für jeden.
       *[other] { $amount } Karten für jeden.
    }
say-hand = vier Karten für jeden
setup-pack_size = Ein Stapel mit { $amount } Karten.
say-pack_size = ein Stapel mit dreißig Karten
say-has_won = { $player } hat gewonnen
undone-has_won = den Schluss
story-not-their-last-card = { $player } erzählt gerade nicht die letzte Karte.

web-option-pack = Karten im Spiel, wenn es nicht alle sind
web-option-hand = Karten pro Person, für ein kürzeres Spiel
web-option-gentle = Sanfte Regeln, für kleine Kinder
web-option-describe = Jede gespielte Karte beschreiben
