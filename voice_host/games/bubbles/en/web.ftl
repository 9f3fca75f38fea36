# The table display and the seats on phones.

web-round = { $game }, round { $round }
web-standing-bubbles = Points
web-count-bubbles = { $count ->
        [one] 1 point
       *[other] { $count } points
    }
web-role-bubbles = judge
web-role-played = has played
web-last-round = Last round:
web-award = { web-points } to { $player }
web-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
web-awards = { $awards }!
web-cue-play = Your move: choose a card.
web-cue-judge = { $phase ->
        [sides] Choose a side.
        [swap] Swap the words, or keep them.
        [cards] The others are playing their cards.
        [verdict] Your move: pick the winner.
        [owner] Ask whose card it is.
       *[bubble] You are the judge.
    }
web-bubble = The bubble: { $text }
web-placed = Number { $place }: { $text }
web-wins = Wins
web-wins-name = Wins: number { $place }, { $text }
web-side = { $side ->
        [1] First
       *[2] Second
    }: { $text }
web-bubble-side = Bubble { NUMBER($number, useGrouping: 0) }: { $text }
web-use-side = Play bubble { NUMBER($number, useGrouping: 0) }: { $text }
web-hand = Your cards
web-no-hand = You get your cards when the next round begins.
web-slot = { $slot }: { $text }
web-slot-laid = { $slot }: { $text } (played)
web-slot-empty = { $slot }: empty
web-slot-filled = Slot { $slot }: { $text }
web-slot-known = Already in slot { $slot }: { $text }
web-slot-freed = Slot { $slot } is free.
web-free = Gone
web-free-name = Gone: free slot { $slot }, { $text }
web-lay = Play
web-lay-name = Play { $text }
web-laid = Played
web-laid-name = Played { $text }
web-you-played = You played { $text }.
web-cue-lay = Your move: lay a card face down.
web-cue-chosen = The judge has picked your card in slot { $slot }. Say that it's yours.
web-you-scored = Your card wins { web-points }!
web-slot-on-table = Your card in slot { $slot } is on the table: { $text }.
web-slot-misread = You still hold { $text }, in slot { $slot }, so its number may have been misread.
web-slot-spent = Slot { $slot } is free: { $text } was played.
web-slot-restored = Back in slot { $slot }: { $text }.
web-slot-not-restored = The round with { $text } is open again. Your slots stay as they are, since all are full.
web-lay-undone = Undo has taken back your card: { $text }.
web-no-winner = Nobody has scored, so nobody wins.
web-played-already = That is number { $place } already: { $text }
web-scan-hand = Add or read a card of your own
web-scan-bubble = Hear both sides of a bubble card
web-scan-cards = Scan the shuffled pile, card by card
web-field-code-hand = Number of your own card
web-field-code-bubble = Number of the bubble
web-field-code-cards = Number of the played card
web-scan-send-cards = Read aloud
web-not-a-bubble = That is a picture card, { $text }. I need a bubble card.
web-own-card = That is your own card in slot { $slot }, { $text }, so I haven't played it.
web-on-table = That card is on the table, as number { $place }: { $text }.
web-hand-full = That is { $text }, but all seven slots are full. Press "Gone" beside the card that you laid down.
web-do-laps = Set the laps
web-do-minutes = Play by the clock
web-do-draw = Draw a bubble
web-do-side = Choose a side
web-do-dictate_bubble = Type a bubble
web-do-swap = Swap
web-pick-swap = Use { $choice }
web-do-keep = Keep it as printed
web-do-dictate_card = Type a played card
web-do-all_cards = Go on with the cards so far
web-do-wrong_card = Take back the last card
web-do-read_all = Read the cards again
web-do-read_one = Read one card again
web-do-read_bubble = Read the bubble again
web-do-split = Split the points
web-do-runner_up = Add a second place
web-pick-runner_up = Second place: { $choice }
web-do-owner = Name the owner
web-do-owner-mine = It's my card
web-pick-owner = It's { $choice }'s card
web-do-winner = Name the winner
web-do-points = Give the points
web-do-skip_round = Skip this round
web-sure-skip_round = Yes, skip it: nobody scores
web-field-laps-amount = How often everyone judges
web-field-minutes-amount = Minutes
web-field-owner-player = Whose card won
web-field-winner-player = Whose card won
web-field-side = Side
web-field-words = In place of the printed words
web-field-dictate_bubble-text = The bubble's text, with "blank" for the gap
web-field-dictate_card-text = The card's caption
web-field-place = Card
web-field-best = Best card
web-field-second = Second best card
web-field-winner = Winner
web-field-runner-up = Second, if you split
web-no-second = Nobody

# Mending, the game's length, and house rules

web-do-set_score = Correct a score
web-field-set_score-player = Whose score
web-field-set_score-points = Points
web-do-rounds_left = How many rounds are left?
web-do-score_limit = Play to a score
web-field-score_limit-amount = Points to reach
web-do-last_round = Make this the last round
web-do-extra_lap = One more lap
web-do-computer = Add a computer player
web-do-skip_bubble = Skip this bubble
web-do-trading = Allow trading a card in
web-do-trade-mine = Trade a card in
web-do-blanks = Allow blank cards
web-do-blank_card = Type a blank card that was played
web-field-blank_card-text = What is written on it
web-do-write_blank-mine = Write a card of your own
web-field-write_blank-caption = Your card's words
web-trade = Trade
web-trade-name = Trade in { $text }
web-you-traded = You traded in { $text }. The new card is in its slot.
web-rank = { $rank ->
        [1] Best
       *[2] Second
    }

# Said into a seat. "|" parts the ways, and "@" is a slot's number or its card's caption.
web-say-hand = read my cards | read my hand | my cards | my hand | what are my cards | what do I have | what's in my hand
web-say-slot = read @ | read slot @ | read my card @ | what's in slot @ | try @ | try slot @
web-say-lay = play @ | play slot @ | play card @ | play number @ | I play @ | I'll play @ | I'll play number @
web-say-free = slot @ is gone | free slot @
web-say-trade = trade @ | trade slot @ | trade in @
web-you-score = Your card wins! { web-points } for you.
