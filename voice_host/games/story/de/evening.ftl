setup-describe_cards = Ich beschreibe jede Karte, die ihr mit ihrer Nummer nennt.
say-describe_cards = beschreib die Karten
