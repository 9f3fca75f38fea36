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
say-join = { $newcomer } joins
say-leave = { $player } leaves
say-faster = faster
say-slower = slower
say-louder = louder
say-quieter = quieter
say-less = say less
say-more = say more
say-cancel = never mind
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
say-correct = no, I said { $value }
