# One way to say each command, for help and for the demo. Each has to be understood by commands.toml.

say-laps = one lap
say-minutes = thirty minutes
say-draw = draw a bubble
say-side = the first one
say-bubble = bubble { NUMBER($number, useGrouping: 0) }
say-dictate_bubble = the bubble says I dream of blank
say-swap = use { $player }
say-keep = keep it
say-cards = card { NUMBER($number, useGrouping: 0) }
say-dictate_card = the card says a rubber duck
say-all_cards = that's all
say-wrong_card = wrong card
say-read_all = read them again
say-read_one = read number one
say-read_bubble = read the bubble
say-verdict = the winner is number { $best }
say-split = best is number { $best }, second is number { $second }
say-runner_up = second is number { $second }
say-owner = it's { $player }'s card
say-winner = the winner is { $player }
say-points = { $points ->
        [0] two points to { $player } and one to { $second }
        [1] one point to { $player }
       *[3] three points to { $player }
    }
say-skip_round = skip this round
say-set_score = { $player } has six points
say-add_points = give { $player } an extra point
say-take_points = take a point off { $player }
say-replace_card = no, the first card was fifty two
say-rounds_left = how many rounds are left
say-score_limit = first to ten points
say-last_round = this is the last round
say-extra_lap = one more lap
say-computer = add a computer player
say-skip_bubble = skip this bubble
say-trading = allow trading
say-trade = { $player } trades a card
say-blanks = allow blank cards
say-blank_card = the blank card says a rubber duck
