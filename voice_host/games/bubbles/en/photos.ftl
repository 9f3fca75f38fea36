# Cards that are read from a picture.

bubbles-camera-ask-card = I'm not sure of one card. Does it say "{ $text }"?
bubbles-camera-ask-bubble = I'm not sure of the bubble. Does it say "{ $text }"?
bubbles-camera-too-few = I can read only { $count } of the { $wanted } cards. Lay them apart, out of the glare, or name them.
bubbles-camera-too-many = I see { $count } cards, but I'm waiting for { $wanted }. Take the others away, or name the cards.

web-scan-table = One photo of all the played cards
web-scan-unknown-bubble = Photograph the bubble
web-scan-whole-hand = One photo of your whole hand
web-scan-unknown-hand = Photograph your hand, all at once or card by card
web-not-a-picture-card = That is a bubble card. I need a picture card.
web-more-than-a-hand = I see { $count } cards, and a hand has seven. Take the others out of the picture.
web-cards-missing = { $count ->
        [one] One card is still missing. Take another photo of it.
       *[other] { $count } cards are still missing. Take another photo of them.
    }
web-unsure-card = One card may be "{ $text }", but I'm not sure. Confirm it, or take another photo.
web-unsure-words = One card may be "{ $text }", but I'm not sure of { $words }. Confirm it, or take another photo.
web-unsure-bubble = I'm not sure of every word. If it sounds wrong, take another photo.
web-use-unsure = Yes, read out "{ $text }"
web-hold-unsure = Yes, I hold "{ $text }"
web-use-unknown-side = Play the bubble: { $text }
web-use-photo-cards = { $count ->
        [one] Read the card in that photo
       *[other] Read the { $count } cards in that photo
    }
