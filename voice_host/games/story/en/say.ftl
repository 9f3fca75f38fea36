# One way to say each command, for help and for the demo. Each has to be understood by commands.toml.

say-gentle = gentle rules
say-pack = we have fifty cards
say-drew = { $player } has { NUMBER($number, useGrouping: 0) }
say-starts = { $player } starts
say-card = card { NUMBER($number, useGrouping: 0) }
say-colour = it's { $colour }
say-hand_over = next player
say-stuck = I'm stuck
say-close = and that's how it all ended
say-other_ending = the end
say-twist = keep going
say-penalty = penalty for { $player }
say-count = { $player } has three cards
say-describe = describe the card
say-colours = which colours can I play
say-character = who is the green ball
say-tip = give me a tip
say-hint = give me a hint
say-misfit = it doesn't match
say-captions_on = show captions
say-captions_off = hide captions
