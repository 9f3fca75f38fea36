# The English file explains the keys.

table-ask = { $what }?
table-ask-player = { $what }, { $player }?
table-ask-words = { $words }
table-ask-again = Wie bitte, { $player }? Was meinst du?
    .alt1 = Noch einmal bitte, { $player }?
table-nudge = Keine Eile. { $question }

ask-help = braucht ihr Hilfe
ask-repeat = soll ich das wiederholen
ask-score = wollt ihr den Spielstand hören
ask-turn = soll ich sagen, wer dran ist
ask-rules = soll ich die Regeln erklären
ask-undo = soll ich das zurücknehmen
ask-pause = machen wir Pause
ask-continue = spielen wir weiter
ask-end = wollt ihr aufhören
ask-quit = soll ich mich ausschalten
ask-yes = war das ein Ja
ask-no = war das ein Nein
ask-less = soll ich weniger sagen
ask-more = soll ich mehr sagen
ask-join-player = spielt { $player } mit
ask-leave-player = hört { $player } auf
ask-rename-player-to = soll ich { $player } { $to } nennen
ask-game-game = spielen wir { $game }
ask-correct-card = meinst du { $card }
ask-correct-player = war es { $player }
