# The host's short questions. language/en/ask.ftl explains the keys.

ask-draw = shall I draw a bubble
ask-bubble-bubble = bubble { NUMBER($bubble, useGrouping: 0) }
ask-side-side = side { $side }
ask-dictate_bubble-text = is that the bubble
ask-dictate_card-text = is "{ $text }" a card
ask-swap-words = shall I use { $words }
ask-keep = shall I keep the words
ask-cards-card = { $card }
ask-all_cards = are those all the cards
ask-wrong_card = was that the wrong card
ask-read_all = shall I read them again
ask-read_one-place = shall I read number { $place } again
ask-read_bubble = shall I read the bubble again
ask-verdict-best = { $best }
ask-split-best-second = first { $best }, then { $second }
ask-runner_up-second = second place for { $second }
ask-owner = is it yours
ask-owner-player = it's { $player }'s card
ask-winner-player = does { $player } win the round
ask-points-player-points = { $points } for { $player }
ask-set_score-player-points = shall I put { $player } on { $points }
ask-add_points-player = an extra point for { $player }
ask-add_points-amount-player = { $amount } more for { $player }
ask-take_points-player = a point off for { $player }
ask-take_points-amount-player = { $amount } off for { $player }
ask-replace_card-card-place = { $card } instead of { $place }
ask-score_limit-amount = first to { $amount }
ask-laps-amount = { $amount ->
        [1] one lap
       *[other] { $amount } laps
    }
ask-minutes-amount = { $amount } minutes
ask-rounds_left = shall I say how many rounds are left
ask-last_round = is this the last round
