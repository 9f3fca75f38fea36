# One way to say each command, for help and for the demo. Each has to be understood by commands.toml.

say-help = help
say-repeat = repeat
say-score = what's the score
say-turn = whose turn is it
say-rules = explain the rules
say-undo = undo
say-pause = pause
say-continue = continue
say-stop = stop
say-end = end the game
say-quit = goodbye
say-again = play again
say-join = Dora joins
say-leave = { $player } leaves
say-faster = faster
say-slower = slower
say-louder = louder
say-quieter = quieter
say-less = say less
say-more = say more
say-yes = yes
say-no = no
say-address = what's the address
say-read_tale = read the story

say-game = let's play Bubbles
say-players = the players are Anna, Ben and Cleo
say-done = that's everyone
say-start_over = start over
say-rename = change { $player } to Dora
say-own_cards = we have our own cards
say-laps = one lap
say-minutes = thirty minutes
say-gentle = gentle rules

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

say-pack = we have fifty cards
say-drew = { $player } has { NUMBER($number, useGrouping: 0) }
say-starts = { $player } starts
say-card = card { NUMBER($number, useGrouping: 0) }
say-colour = it's blue
say-hand_over = next player
say-stuck = I'm stuck
say-close = and that's how it all ended
say-twist = keep going
say-penalty = penalty for { $player }
say-count = { $player } has three cards
say-describe = describe the card
say-colours = which colours can I play
say-character = who is the green ball
say-tip = give me a tip
say-hint = give me a hint
