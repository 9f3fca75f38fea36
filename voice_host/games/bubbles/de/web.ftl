# The table display and the seats on phones.

web-round = { $game }, Runde { $round }
web-standing-bubbles = Punkte
web-count-bubbles = { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
web-role-bubbles = Jury
web-role-played = hat gelegt
web-last-round = Letzte Runde:
web-award = { web-points } für { $player }
web-points = { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    }
web-awards = { $awards }!
web-cue-play = Du bist dran: Wähle eine Karte.
web-cue-judge = { $phase ->
        [sides] Wähle eine Seite.
        [swap] Tausche die Wörter, oder lass sie stehen.
        [cards] Die anderen legen ihre Karten.
        [verdict] Du bist dran: Wähle die beste Karte.
        [owner] Frag, von wem die Karte ist.
       *[bubble] Du bist die Jury.
    }
web-bubble = Die Sprechblase: { $text }
web-placed = Nummer { $place }: { $text }
web-wins = Gewinnt
web-wins-name = Gewinnt: Nummer { $place }, { $text }
web-side = { $side ->
        [1] Die erste
       *[2] Die zweite
    }: { $text }
web-bubble-side = Sprechblase { NUMBER($number, useGrouping: 0) }: { $text }
web-use-side = Sprechblase { NUMBER($number, useGrouping: 0) } spielen: { $text }
web-hand = Deine Karten
web-no-hand = Du bekommst deine Karten, wenn die nächste Runde beginnt.
web-slot = { $slot }: { $text }
web-slot-laid = { $slot }: { $text } (gelegt)
web-slot-empty = { $slot }: leer
web-slot-filled = Fach { $slot }: { $text }
web-slot-known = Schon in Fach { $slot }: { $text }
web-slot-freed = Fach { $slot } ist frei.
web-free = Weg
web-free-name = Weg: Fach { $slot } leeren, { $text }
web-lay = Legen
web-lay-name = Legen: { $text }
web-laid = Gelegt
web-laid-name = Gelegt: { $text }
web-you-played = Gelegt: { $text }.
web-cue-lay = Du bist dran: Leg eine Karte verdeckt hin.
web-cue-chosen = Die Jury hat deine Karte in Fach { $slot } gewählt. Sag, dass es deine ist.
web-you-scored = Deine Karte gewinnt: { web-points }!
web-slot-on-table = Deine Karte aus Fach { $slot } liegt auf dem Tisch: { $text }.
web-slot-misread = In Fach { $slot } hast du noch: { $text }. Vielleicht wurde die Nummer falsch gelesen.
web-slot-spent = Fach { $slot } ist frei. Gespielt wurde: { $text }.
web-slot-restored = Wieder in Fach { $slot }: { $text }.
web-slot-not-restored = Die Runde mit dieser Karte ist wieder offen: { $text }. Deine Fächer sind alle belegt und bleiben, wie sie sind.
web-lay-undone = Deine Karte wurde zurückgenommen: { $text }.
web-no-winner = Niemand hat Punkte, also gewinnt niemand.
web-played-already = Das ist schon Nummer { $place }: { $text }
web-scan-hand = Eine eigene Karte aufnehmen oder anhören
web-scan-bubble = Beide Seiten einer Sprechblase anhören
web-scan-cards = Den gemischten Stapel scannen, Karte für Karte
web-field-code-hand = Nummer deiner eigenen Karte
web-field-code-bubble = Nummer der Sprechblase
web-field-code-cards = Nummer der gelegten Karte
web-scan-send-cards = Laut vorlesen
web-not-a-bubble = Das ist eine Bildkarte: { $text }. Ich brauche eine Sprechblase.
web-own-card = Das ist deine eigene Karte aus Fach { $slot }: { $text }. Ich habe sie nicht gespielt.
web-on-table = Diese Karte liegt auf dem Tisch, als Nummer { $place }: { $text }.
web-hand-full = Die Karte heißt: { $text }. Aber alle sieben Fächer sind voll. Drück „Weg“ neben der Karte, die du gelegt hast.
web-do-laps = Durchgänge festlegen
web-do-minutes = Auf Zeit spielen
web-do-draw = Eine Sprechblase ziehen
web-do-side = Eine Seite wählen
web-do-dictate_bubble = Eine Sprechblase eintippen
web-do-swap = Austauschen
web-pick-swap = { $choice } einsetzen
web-do-keep = So lassen
web-do-dictate_card = Eine gelegte Karte eintippen
web-do-all_cards = Mit den bisherigen Karten weitermachen
web-do-wrong_card = Die letzte Karte zurücknehmen
web-do-read_all = Die Karten noch einmal vorlesen
web-do-read_one = Eine Karte noch einmal vorlesen
web-do-read_bubble = Die Sprechblase noch einmal vorlesen
web-do-split = Die Punkte teilen
web-do-runner_up = Einen zweiten Platz vergeben
web-pick-runner_up = Zweiter Platz: { $choice }
web-do-owner = Sagen, von wem die Karte ist
web-do-owner-mine = Das ist meine Karte
web-pick-owner = Die Karte ist von { $choice }
web-do-winner = Sagen, wer gewinnt
web-do-points = Die Punkte vergeben
web-do-skip_round = Diese Runde überspringen
web-sure-skip_round = Ja, überspringen: Niemand punktet
web-field-laps-amount = Wie oft alle die Jury sind
web-field-minutes-amount = Minuten
web-field-owner-player = Wessen Karte gewonnen hat
web-field-winner-player = Wessen Karte gewonnen hat
web-field-side = Seite
web-field-words = Statt der gedruckten Wörter
web-field-dictate_bubble-text = Der Text der Sprechblase, mit „Lücke“ für die Lücke
web-field-dictate_card-text = Der Text der Karte
web-field-place = Karte
web-field-best = Beste Karte
web-field-second = Zweitbeste Karte
web-field-winner = Erster Platz
web-field-runner-up = Zweiter Platz, falls du teilst
web-no-second = Niemand

# Mending, the game's length, and house rules

web-do-set_score = Punktestand berichtigen
web-field-set_score-player = Wessen Punkte
web-field-set_score-points = Punkte
web-do-rounds_left = Wie viele Runden noch?
web-do-score_limit = Bis zu einer Punktzahl spielen
web-field-score_limit-amount = Punkte bis zum Sieg
web-do-last_round = Das ist die letzte Runde
web-do-extra_lap = Noch ein Durchgang
web-do-computer = Der Computer spielt mit
web-do-skip_bubble = Sprechblase überspringen
web-do-trading = Umtauschen erlauben
web-do-trade-mine = Eine Karte umtauschen
web-do-blanks = Blankokarten erlauben
web-do-blank_card = Eine gelegte Blankokarte eintippen
web-field-blank_card-text = Was darauf steht
web-do-write_blank-mine = Eine eigene Karte schreiben
web-field-write_blank-caption = Der Text deiner Karte
web-trade = Tauschen
web-trade-name = Tauschen: { $text }
web-you-traded = Getauscht: { $text }. Die neue Karte liegt an ihrem Platz.
web-rank = { $rank ->
        [1] Erster Platz
       *[2] Zweiter Platz
    }

web-say-hand = lies meine Karten vor | lies mir meine Karten vor | meine Karten | meine Karten vorlesen | was habe ich | welche Karten habe ich
web-say-slot = lies @ | lies @ vor | lies Fach @ | lies Fach @ vor | was ist in Fach @ | Fach @ vorlesen
web-say-lay = ich lege @ | ich lege Fach @ | ich lege Karte @ | ich lege Nummer @ | ich spiele @ | ich spiele Nummer @ | leg @ | spiel @ | Fach @ legen
web-say-free = Fach @ ist weg | Fach @ leeren
web-say-trade = ich tausche @ | ich tausche Fach @ | Fach @ tauschen
web-you-score = Deine Karte gewinnt! { web-points } für dich.
