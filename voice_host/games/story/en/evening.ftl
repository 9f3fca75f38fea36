setup-describe_cards = I'll describe each card that you name by its number.
say-describe_cards = describe the cards
