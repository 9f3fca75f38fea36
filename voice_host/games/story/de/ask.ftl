# The host's short questions. language/en/ask.ftl explains the keys.

ask-starts-player = fängt { $player } an
ask-drew-number = { $number }
ask-drew-number-player = { $number } für { $player }
ask-card-card = Karte { NUMBER($card, useGrouping: 0) }
ask-colour-colour = { $colour }
ask-misfit = die Karte passt nicht
ask-hand_over = bist du fertig mit Erzählen
ask-stuck = dir fällt nichts ein
ask-other_ending = ist die Geschichte zu Ende
ask-colours = soll ich sagen, welche Farben passen
ask-hint = möchtest du einen Denkanstoß
ask-penalty-player = eine Strafkarte für { $player }
