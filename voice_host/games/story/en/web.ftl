# The table display and the seats on phones.

web-standing-story = Cards left
web-count-story = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
web-fitting = Colours that may follow
web-stock = Stock: { $count }
web-cue-turn = { $phase ->
        [stock] Turn the top card of the stock.
        [telling] Tell the story.
        [check] Did you say the closing phrase?
       *[pile] Your turn: turn your top card.
    }
web-top-card = On the table: card { NUMBER($number, useGrouping: 0) }, { $colour }
web-top-colour = On the table: { $colour }
web-story-card = Card { NUMBER($number, useGrouping: 0) }, { $colour }. { $text }
web-look = Look at any card
web-scan-card = Scan the card you turned
web-scan-drew = Scan the card you drew
web-scan-look = Hear a card without playing it
web-field-code-card = Number of the turned card
web-field-code-drew = Number of the drawn card
web-field-code-look = Number of the card
web-scan-send-card = Turn it
web-scan-send-drew = Show it
web-do-gentle = Gentle rules, for small children
web-do-pack = Set the size of the pack
web-do-drew-mine = Show my number
web-do-starts = Choose who starts
web-do-colour = Name the colour
web-pick-colour = It's { $choice }
web-do-hand_over = Next player
web-do-stuck = I'm stuck
web-do-close = And that's how it ended
web-do-twist = Keep going, with a twist
web-do-penalty = Give a penalty card
web-do-count = Correct a pile
web-do-describe = Describe the card
web-do-colours = Which colours fit?
web-do-character = Describe an insect
web-do-tip = Give me a tip
web-do-hint = Give me a hint
web-character = { $value ->
        [ladybird] Ladybird
        [larva] Larva
        [aphid] Aphid
        [ant] Ant
        [bee] Bee
       *[wasp] Wasp
    }
web-field-starts-player = Who starts
web-field-penalty-player = Who draws a card
web-field-count-player = Whose pile
web-field-pack = Cards in the pack
web-field-number = The number on your card
web-field-colour = Colour
web-field-count = Cards in that pile
web-field-character = Insect
web-do-misfit = It doesn't fit
web-do-captions_on = Show captions of the tale
web-do-captions_off = Hide the captions of the tale
web-do-hand = Cards for each player
web-do-pack_size = Cards in the pack
