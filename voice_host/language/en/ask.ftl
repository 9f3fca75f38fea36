# The host's short question when it is not sure what was meant. `ask-<command>-<slots>` words a command, with its
# slots in alphabetical order. A command with no slots needs no entry if its phrase in say.ftl will do.

table-ask = { $what }?
table-ask-player = { $what }, { $player }?
table-ask-words = { $words }
table-ask-again = Sorry, { $player }, which was that?
    .alt1 = Once more, { $player }?
table-nudge = No hurry. { $question }

ask-help = do you need help
ask-repeat = shall I say that again
ask-score = do you want the score
ask-turn = shall I say whose turn it is
ask-rules = shall I explain the rules
ask-undo = shall I take that back
ask-pause = shall we pause
ask-continue = shall we go on
ask-end = do you want to stop playing
ask-quit = shall I switch off
ask-yes = was that a yes
ask-no = was that a no
ask-less = shall I say less
ask-more = shall I say more
ask-join-player = is { $player } joining
ask-leave-player = is { $player } leaving
ask-rename-player-to = shall I call { $player } { $to }
ask-game-game = shall we play { $game }
ask-correct-card = did you mean { $card }
ask-correct-player = was it { $player }
