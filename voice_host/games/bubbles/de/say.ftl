# One way to say each command, for help and for the demo. Each has to be understood by commands.toml.

say-laps = ein Durchgang
say-minutes = dreißig Minuten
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
say-set_score = { $player } hat sechs Punkte
say-add_points = { $player } bekommt noch einen Punkt
say-take_points = zieh { $player } einen Punkt ab
say-replace_card = nein, die erste Karte war zweiundfünfzig
say-rounds_left = wie viele Runden noch
say-score_limit = wir spielen bis zehn Punkte
say-last_round = das ist die letzte Runde
say-extra_lap = noch ein Durchgang
say-computer = der Computer spielt mit
say-skip_bubble = Sprechblase überspringen
say-trading = Umtauschen erlaubt
say-trade = { $player } tauscht eine Karte
say-blanks = wir spielen mit Blankokarten
say-blank_card = auf der Blankokarte steht eine Gummiente
