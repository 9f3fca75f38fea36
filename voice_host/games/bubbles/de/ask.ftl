# The host's short questions. language/en/ask.ftl explains the keys.

ask-draw = soll ich eine Sprechblase ziehen
ask-bubble-bubble = Sprechblase { NUMBER($bubble, useGrouping: 0) }
ask-side-side = Seite { $side }
ask-dictate_bubble-text = ist das die Sprechblase
ask-dictate_card-text = ist „{ $text }“ eine Karte
ask-swap-words = soll ich { $words } einsetzen
ask-keep = bleibt der Text so
ask-cards-card = { $card }
ask-all_cards = sind das alle Karten
ask-wrong_card = war das die falsche Karte
ask-read_all = soll ich alle noch einmal vorlesen
ask-read_one-place = soll ich Nummer { $place } noch einmal vorlesen
ask-read_bubble = soll ich die Sprechblase noch einmal vorlesen
ask-verdict-best = { $best }
ask-split-best-second = erst { $best }, dann { $second }
ask-runner_up-second = Platz zwei für { $second }
ask-owner = ist das deine Karte
ask-owner-player = die Karte ist von { $player }
ask-winner-player = gewinnt { $player } die Runde
ask-points-player-points = { $points } für { $player }
ask-set_score-player-points = soll ich { $player } auf { $points } setzen
ask-add_points-player = ein Punkt mehr für { $player }
ask-add_points-amount-player = { $amount } mehr für { $player }
ask-take_points-player = ein Punkt weniger für { $player }
ask-take_points-amount-player = { $amount } weniger für { $player }
ask-replace_card-card-place = { $card } statt { $place }
ask-score_limit-amount = spielen wir bis { $amount }
ask-laps-amount = { $amount ->
        [1] ein Durchgang
       *[other] { $amount } Durchgänge
    }
ask-minutes-amount = { $amount } Minuten
ask-rounds_left = soll ich sagen, wie viele Runden noch kommen
ask-last_round = ist das die letzte Runde
