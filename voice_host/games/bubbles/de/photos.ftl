# Karten, die aus einem Bild gelesen werden.

bubbles-camera-ask-card = Bei einer Karte bin ich nicht sicher. Steht da „{ $text }“?
bubbles-camera-ask-bubble = Bei der Sprechblase bin ich nicht sicher. Steht da „{ $text }“?
bubbles-camera-too-few = Ich kann nur { $count } von { $wanted } Karten lesen. Legt sie weiter auseinander, wo nichts spiegelt, oder nennt sie mir.
bubbles-camera-too-many = Ich sehe { $count } Karten, warte aber auf { $wanted }. Nehmt die anderen weg, oder nennt mir die Karten.

web-scan-table = Ein Foto von allen gespielten Karten
web-scan-unknown-bubble = Die Sprechblase fotografieren
web-scan-whole-hand = Ein Foto von deiner ganzen Hand
web-scan-unknown-hand = Deine Hand fotografieren, auf einmal oder Karte für Karte
web-not-a-picture-card = Das ist eine Sprechblase. Ich brauche eine Bildkarte.
web-more-than-a-hand = Ich sehe { $count } Karten, und eine Hand hat sieben. Nimm die anderen aus dem Bild.
web-cards-missing = { $count ->
        [one] Eine Karte fehlt noch. Mach noch ein Foto von ihr.
       *[other] { $count } Karten fehlen noch. Mach noch ein Foto von ihnen.
    }
web-unsure-card = Eine Karte könnte „{ $text }“ sein, aber ich bin nicht sicher. Bestätige sie, oder mach noch ein Foto.
web-unsure-words = Eine Karte könnte „{ $text }“ sein, aber bei { $words } bin ich nicht sicher. Bestätige sie, oder mach noch ein Foto.
web-unsure-bubble = Ich bin nicht bei jedem Wort sicher. Wenn es falsch klingt, mach noch ein Foto.
web-use-unsure = Ja, lies „{ $text }“ vor
web-hold-unsure = Ja, ich habe „{ $text }“
web-use-unknown-side = Die Sprechblase spielen: { $text }
web-use-photo-cards = { $count ->
        [one] Die Karte auf diesem Foto vorlesen
       *[other] Die { $count } Karten auf diesem Foto vorlesen
    }
