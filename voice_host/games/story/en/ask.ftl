# The host's short questions. language/en/ask.ftl explains the keys.

ask-starts-player = does { $player } start
ask-drew-number = { $number }
ask-drew-number-player = { $number } for { $player }
ask-card-card = card { NUMBER($card, useGrouping: 0) }
ask-colour-colour = { $colour }
ask-misfit = it doesn't fit
ask-hand_over = have you finished your turn
ask-stuck = are you stuck
ask-other_ending = is that the end of the tale
ask-colours = shall I say which colours fit
ask-hint = would you like a hint
ask-penalty-player = a penalty card for { $player }
