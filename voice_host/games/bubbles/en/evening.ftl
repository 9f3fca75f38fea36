web-option-laps = How often everyone judges
web-option-minutes = Or play by the clock, for this many minutes
web-option-phones = The host deals to the phones, so no cards are needed
web-option-score_limit = The first to reach this score wins
web-option-computer = A computer player, so that two people can play
web-option-trading = A card may be traded in, once a round
web-option-blanks = Blank cards, to write on
