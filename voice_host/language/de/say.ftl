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
say-join = Dora spielt mit
say-leave = { $player } geht
say-faster = schneller
say-slower = langsamer
say-louder = lauter
say-quieter = leiser
say-less = fass dich kurz
say-more = erkläre mehr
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
say-laps = ein Durchgang
say-minutes = dreißig Minuten
say-gentle = sanfte Regeln

say-draw = zieh eine Sprechblase
say-side = die erste Seite
say-bubble = Sprechblase { NUMBER($number, useGrouping: 0) }
say-dictate_bubble = die Sprechblase lautet: Mein größter Traum ist Lücke
say-swap = nimm { $player }
say-keep = lass es so
say-cards = Karte { NUMBER($number, useGrouping: 0) }
say-dictate_card = die Karte lautet: eine Gummiente
say-all_cards = das sind alle
say-wrong_card = falsche Karte
say-read_all = lies alle noch mal vor
say-read_one = lies Nummer eins vor
say-read_bubble = lies die Sprechblase vor
say-verdict = Nummer { $best } gewinnt
say-split = Nummer { $best } gewinnt vor Nummer { $second }
say-runner_up = die zweitbeste ist Nummer { $second }
say-owner = die Karte ist von { $player }
say-winner = gewonnen hat { $player }
say-points = { $points ->
        [0] zwei Punkte für { $player } und einer für { $second }
        [1] ein Punkt für { $player }
       *[3] drei Punkte für { $player }
    }
say-skip_round = Runde überspringen

say-pack = wir haben fünfzig Karten
say-drew = { $player } hat { NUMBER($number, useGrouping: 0) }
say-starts = { $player } fängt an
say-card = Karte { NUMBER($number, useGrouping: 0) }
say-colour = sie ist blau
say-hand_over = der Nächste
say-stuck = ich weiß nicht weiter
say-close = und so ging alles gut aus
say-twist = wir erzählen weiter
say-penalty = Strafkarte für { $player }
say-count = { $player } hat drei Karten
say-describe = beschreib die Karte
say-colours = welche Farben passen
say-character = wer ist die grüne Kugel
say-tip = gib mir einen Tipp
say-hint = gib mir eine Idee
