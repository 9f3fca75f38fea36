# One way to say each command, for help and for the demo. Each has to be understood by commands.toml.

say-help = Hilfe
say-repeat = wiederholen
say-score = wie steht es
say-turn = wer ist dran
say-rules = erkläre die Regeln
say-undo = rückgängig
say-pause = Pause
say-continue = weiter
say-stop = stopp
say-end = Spiel beenden
say-quit = auf Wiedersehen
say-again = neues Spiel
say-join = { $newcomer } spielt mit
say-leave = { $player } geht
say-faster = schneller
say-slower = langsamer
say-louder = lauter
say-quieter = leiser
say-less = fass dich kurz
say-more = erkläre mehr
say-cancel = vergiss es
say-yes = ja
say-no = nein
say-address = wie lautet die Adresse
say-read_tale = lies die Geschichte vor

say-game = wir spielen Sprechblasen
say-players = wir heißen Anna, Ben und Cleo
say-done = das sind alle
say-start_over = von vorn
say-rename = ändere { $player } in Dora
say-own_cards = wir haben eigene Karten
say-correct = nein, ich sagte { $value }
