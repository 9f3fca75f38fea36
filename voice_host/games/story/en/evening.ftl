setup-describe_cards = I'll describe each card that you name by its number.
say-describe_cards = describe the cards
setup-hand = { $amount ->
        [1] One card each.
       *[other] { $amount } cards each.
    }
say-hand = four cards each
setup-pack_size = A pack of { $amount }.
say-pack_size = a pack of thirty cards
say-has_won = { $player } has won
undone-has_won = the ending
story-not-their-last-card = { $player } isn't telling the last card.

web-option-pack = Cards in the pack, if not all
web-option-hand = Cards for each player, for a shorter game
web-option-gentle = Gentle rules, for small children
web-option-describe = Describe each card that is played
