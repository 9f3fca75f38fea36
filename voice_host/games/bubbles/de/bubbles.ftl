# Set-up

bubbles-title = Sprechblasen
bubbles-pitch = Bei „Sprechblasen“ füllt ihr die Lücke in einem Satz.
bubbles-summary = Bei Sprechblasen füllt ihr ab drei Leuten eine Lücke mit eurer lustigsten Karte, und die Jury wählt die beste.
setup-laps = { $amount ->
        [1] Ein Durchgang.
       *[other] { $amount } Durchgänge.
    }
setup-minutes = { $amount ->
        [1] Eine Minute.
       *[other] { $amount } Minuten.
    }

# Voices read "1 Karte" as "eins Karte", so a 1 before a noun is written out.

# The start

bubbles-welcome = Wir spielen Sprechblasen, mit { $players }!
bubbles-laps = Alle sind { $laps ->
        [1] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $laps } Mal
    } die Jury.
bubbles-timed = Wir spielen { $minutes ->
        [1] eine Minute
       *[other] { $minutes } Minuten
    } und dann noch den Durchgang zu Ende.
bubbles-scoring = { $points ->
        [1] Zu dritt bringt jeder Sieg einen Punkt.
       *[other] Ab vier Leuten bringt jeder Sieg drei Punkte.
    }
bubbles-deal = Mischt die Bildkarten, nehmt euch je sieben und lasst niemanden hineinschauen.
    .brief = Je sieben Karten.
bubbles-dealt = Eure Karten findet ihr auf dem Handy. Nicht spicken!
bubbles-small-deck = Dieses Spiel hat nur { $cards ->
        [1] eine Bildkarte
       *[other] { $cards } Bildkarten
    }. Das reicht nicht für je sieben, also werden sie aufgeteilt.
bubbles-nothing-to-deal = Um aufs Handy auszuteilen, brauche ich mindestens eine Karte pro Person.

# Who does what next

bubbles-ask-bubble = { $judge }, welche Sprechblase?
    .first = Runde { $round }: { $judge } ist die Jury. { $judge }, nimm eine Sprechblase, such dir eine Seite aus und sag „Sprechblase“ und ihre Nummer. Oder sag „zieh eine Sprechblase“, dann mache ich das.
    .alt1 = Runde { $round }: Deine Sprechblase, { $judge }.
    .alt2 = Deine Sprechblase, { $judge }.
    .brief = { $judge }, deine Sprechblase?
bubbles-ask-draw = { $judge }, lass mich eine Sprechblase ziehen.
    .first = Runde { $round }: { $judge } ist die Jury. { $judge }, sag „zieh eine Sprechblase“ oder tipp es auf deinem Handy an.
    .alt1 = Runde { $round }: Du ziehst, { $judge }.
bubbles-ask-points = Runde { $round }: { $judge } ist die Jury. Sagt mir, wer gewinnt.
    .first = Runde { $round }: { $judge } ist die Jury. Lies eine Sprechblase vor, und die anderen legen je eine Karte. Am Ende sagst du zum Beispiel „{ $example }“. Wenn ich vorlesen soll, fang an mit „die Sprechblase lautet“, und sag an der freien Stelle „Lücke“.
    .alt1 = Runde { $round }: Du bist die Jury, { $judge }. Sag mir die Punkte, wenn du dich entschieden hast.
    .brief = { $judge } ist die Jury.
bubbles-ask-side = { $judge }, die erste oder die zweite?
    .first = { $judge }, welche gefällt dir besser? Sag „die erste Seite“ oder „die zweite Seite“.
bubbles-ask-swap = „{ $words }“ tauschen oder so lassen?
    .first = { $judge }, du darfst „{ $words }“ gegen etwas Eigenes tauschen. Fang dazu an mit „sag stattdessen“. Sonst sag „lass es so“.
bubbles-ask-name = Jemand von euch statt { $name }?
    .first = { $judge }, statt { $name } darfst du jemanden von euch einsetzen. Sag zum Beispiel „nimm { $player }“, oder „lass es so“.
bubbles-ask-cards = Karten, bitte.
    .first = Alle außer { $judge } legen verdeckt eine Karte. { $judge }, misch sie, deck sie auf und nenn mir alle in einem Zug: Lies vor, was draufsteht, oder sag „Karten“ und ihre Nummern.
    .alt1 = Legt eure Karten.
    .alt2 = Her damit!
    .brief = Die Karten?
bubbles-ask-dictation = Legt eure Karten. { $judge }, sag mir, was draufsteht.
    .first = Alle außer { $judge } legen verdeckt eine Karte. { $judge }, misch sie und lies mir jede vor. Fang immer an mit „die Karte lautet“.
bubbles-ask-next-card = { $left ->
        [1] Und die letzte Karte?
       *[other] Die nächste Karte?
    }
    .brief = Und dann?
bubbles-ask-phones = Legt eure Karten.
    .first = Alle außer der Jury wählen auf dem Handy eine Karte.
bubbles-waiting-for = Wir warten noch auf { $players }.
bubbles-ask-verdict = Welche gewinnt, { $judge }?
    .first = { $judge }, welche gewinnt? Nenn mir die Karte, oder sag „lies alle noch mal vor“.
    .alt1 = Dein Urteil, { $judge }?
    .alt2 = Nun, { $judge }?
bubbles-ask-verdict-or-split = Welche gewinnt, { $judge }?
    .first = { $judge }, welche gewinnt? Nenn mir die Karte. Wenn du die Punkte aufteilen willst, sag etwa „Nummer zwei gewinnt vor Nummer eins“.
    .alt1 = Dein Urteil, { $judge }?
    .alt2 = Nun, { $judge }?
bubbles-ask-pair = { $judge }, welche ist die beste und welche die zweitbeste?
    .first = { $judge }, wähle zwei Karten. Sag zum Beispiel „Nummer zwei gewinnt vor Nummer eins“.
bubbles-ask-owner = Von wem ist die Karte?
    .first = Von wem ist die Karte? Sagt zum Beispiel „die Karte ist von { $player }“.
    .alt1 = Wer hat sie gelegt?
    .alt2 = Und wem gehört sie?
bubbles-ask-owner-of = Von wem ist Nummer { $place }?
bubbles-waiting = Für Sprechblasen müsst ihr zu dritt sein. Sagt mir, wer dazukommt, etwa „{ $example }“. Oder sagt „{ $wake }, der Computer spielt mit“.

# What happened

bubbles-side = { $side ->
        [1] Die erste
       *[2] Die zweite
    }: { $text }
bubbles-named = { $text }
    .first = Sprechblase { NUMBER($number, useGrouping: 0) }: { $text }
bubbles-text = { $text }
bubbles-takes-two = Hier gewinnen zwei Karten.
    .first = Hier passen zwei Karten hinein. Ihr legt trotzdem nur je eine, und die Jury wählt zwei aus.
bubbles-other-side = Diese Seite geht erst zu viert. Hier ist Sprechblase { NUMBER($number, useGrouping: 0) }, die Rückseite.
bubbles-kept = Gut, es bleibt so.
bubbles-fill = Nummer { $place }: { $text }
bubbles-all-in = Die Karten sind da und gemischt.
bubbles-card-taken-back = Nummer { $place } ist zurückgenommen.
bubbles-wins = Nummer { $place } gewinnt: { $caption }!
    .brief = Nummer { $place } gewinnt.
bubbles-split = Nummer { $best } ist die beste, Nummer { $second } die zweitbeste.
bubbles-picked = Die Jury hat Nummer { $places } gewählt.
bubbles-points-to = { $points ->
        [1] ein Punkt
        [2] zwei Punkte
       *[3] drei Punkte
    } für { $player }
bubbles-scored = { $awards }!
    .alt1 = Also { $awards }.
    .alt2 = { $awards }. Stark!
    .brief = { $awards }.
bubbles-refill = { "" }
    .first = Zieht alle wieder auf sieben Karten nach.
bubbles-owner-left = { $player } ist nicht mehr dabei, also kann diese Karte nicht gewinnen. Die Jury wählt noch einmal.
bubbles-leavers-card = Falls noch eine Karte da ist, nenn sie zuerst.
bubbles-no-points = Niemand hat Punkte.
bubbles-void = Diese Runde zählt nicht. Nehmt eure Karten zurück.
bubbles-skipped = Diese Runde lassen wir aus.
bubbles-joins = Willkommen, { $player }! Ab der nächsten Runde bist du dabei.
bubbles-turn = Runde { $round } läuft, und { $judge } ist die Jury.
bubbles-score-of = { $player } { $points }
bubbles-standings = Der Punktestand: { $scores }.
bubbles-new-lap = Durchgang { $lap } beginnt.
bubbles-last-lap = Das ist der letzte Durchgang.
bubbles-time-up = Die Zeit ist um! Wir spielen noch, bis alle gleich oft die Jury waren.
bubbles-finished = Das Spiel ist aus!
bubbles-winners = { $count ->
        [1] { $players } gewinnt. Herzlichen Glückwunsch!
       *[other] { $players } teilen sich den Sieg. Herzlichen Glückwunsch!
    }

# Refusals

bubbles-unknown-cards = Die Karten aus eurer Schachtel kenne ich nicht. Lest sie mir vor, mit „die Sprechblase lautet“ und „die Karte lautet“. Oder sagt mir einfach die Punkte.
bubbles-no-such-bubble = Sprechblase { NUMBER($number, useGrouping: 0) } gibt es nicht. Bei { NUMBER($highest, useGrouping: 0) } ist Schluss.
bubbles-none-to-draw = Bei diesen Karten ist keine Sprechblase, die ich für euch ziehen kann.
bubbles-needs-four = Dieser Text braucht zwei Karten, und das geht erst zu viert. Nimm bitte einen anderen.
bubbles-too-many-gaps = Eine Sprechblase kann höchstens zwei Lücken haben.
bubbles-cards-are-down = Zu dieser Sprechblase liegen schon Karten. „Rückgängig“ nimmt sie zurück.
bubbles-nothing-to-swap = Gerade gibt es nichts zu tauschen.
bubbles-swap-needs-player = Für { $name } kann ich nur jemanden von euch einsetzen.
bubbles-bubble-first = Zuerst brauche ich die Sprechblase.
bubbles-card-twice = Karte { NUMBER($number, useGrouping: 0) } kann nur einmal gelegt werden.
bubbles-too-many-cards = In dieser Runde gibt es nur { $most ->
        [1] eine Karte
       *[other] { $most } Karten
    }. Wenn ich mich verhört habe, sag „{ $wake }, falsche Karte“.
bubbles-too-few-cards = Zuerst brauche ich mindestens { $count ->
        [1] eine Karte
       *[other] zwei Karten
    }.
bubbles-no-card-to-take-back = Es gibt keine Karte, die ich zurücknehmen kann.
bubbles-not-in-hand = Diese Karte hast du nicht auf der Hand.
bubbles-play-by-phone = In diesem Spiel legt ihr die Karten mit dem Handy.
bubbles-no-cards-yet = Ich habe noch keine Karten.
bubbles-cards-missing = Ich habe erst { $count ->
        [1] eine Karte
       *[other] { $count } Karten
    }. Wenn keine mehr kommt, sag „das sind alle“.
bubbles-no-such-place = Nummer { $place } gibt es nicht. Bei Nummer { $highest } ist Schluss.
bubbles-struck = Nummer { $place } ist raus. Wer sie gelegt hat, spielt nicht mehr mit.
bubbles-verdict-stands = Es ist schon ein Name gefallen, also gilt das Urteil. „Rückgängig“ nimmt den Namen zurück.
bubbles-verdict-first = Erst kommt das Urteil. Verratet noch nicht, wer was gelegt hat.
bubbles-two-different-cards = Zum Aufteilen brauche ich zwei verschiedene Karten.
bubbles-two-different-players = Zum Aufteilen brauche ich zwei verschiedene Namen.
bubbles-one-owner-each = Ich brauche für jede Siegerkarte genau einen Namen.
bubbles-no-split-with-three = Zu dritt wird nicht aufgeteilt: Die beste Karte bringt einen Punkt.
bubbles-one-or-two-winners = Die Punkte gehen an eine Person, oder aufgeteilt an zwei: zwei Punkte und einer.
bubbles-must-split = Dieser Text braucht zwei Karten. Die beste bringt zwei Punkte, die zweitbeste einen.
bubbles-wrong-points = { $points ->
        [1] Zu dritt bringt ein Sieg einen Punkt. Sag „ein Punkt für { $player }“.
       *[3] Ein Sieg bringt drei Punkte, aufgeteilt zwei und einen. Sag „drei Punkte für { $player }“, oder nenn mir beide Namen.
    }
bubbles-judge-cannot-score = { $judge } ist die Jury und kann in dieser Runde nicht punkten.
bubbles-not-in-round = { $player } ist erst ab der nächsten Runde dabei.

# The rules

bubbles-rules-deal = Bei Sprechblasen habt ihr je sieben Bildkarten auf der Hand, und reihum ist jemand die Jury.
bubbles-rules-round = Die Jury wählt eine Sprechblase mit einer Lücke. Alle anderen legen verdeckt die Karte, die in der Lücke am lustigsten wäre.
bubbles-rules-verdict = Die Jury mischt diese Karten und nennt sie mir, und ich lese den Satz mit jeder vor. Dann kürt die Jury die beste. Erst danach verratet ihr, von wem sie ist.
bubbles-rules-points = Die beste Karte bringt drei Punkte. Die Jury darf auch aufteilen, in zwei Punkte und einen. Zu dritt gibt es immer nur einen Punkt.
bubbles-rules-end = Dann zieht ihr auf sieben Karten nach, und die Jury wechselt. Nach dem letzten Durchgang gewinnt, wer die meisten Punkte hat.
bubbles-try-caption = Den Text einer Karte verstehe ich leichter als ihre Nummer.

# What undo takes back

undone-points = die Punkte
undone-winner = die Punkte
undone-owner = den Namen samt Punkten
undone-verdict = das Urteil
undone-split = das Urteil
undone-cards = die letzte Kartenansage
undone-dictate_card = die Karte
undone-bubble = die Sprechblase
undone-dictate_bubble = die Sprechblase
undone-draw = die Sprechblase
undone-lay = die zuletzt gelegte Karte
undone-swap = den Tausch

# Pace and mending

bubbles-ask-verdict-and-owner = Welche gewinnt, { $judge }?
    .first = { $judge }, welche gewinnt? Am schnellsten geht es, wenn du die Karte zeigst und mir gleich sagst, von wem sie ist: „Nummer zwei gewinnt, die Karte ist von { $player }“.
bubbles-ask-who = Wer war das?
bubbles-caption = Nummer { $place }: { $text }.
# After the first lap, the table knows what these mean.
bubbles-fill-settled = { $place }: { $text }
bubbles-wins-settled = { $caption }!
bubbles-has-points = { $player } hat { bubbles-points }.
bubbles-points = { $points ->
        [0] keine Punkte
        [1] einen Punkt
       *[other] { $points } Punkte
    }
undone-set_score = den Punktestand
undone-add_points = den Punktestand
undone-take_points = den Punktestand
undone-replace_card = den Kartenwechsel
undone-blank_card = die Karte
undone-skip_bubble = das Überspringen

# How long the game lasts

setup-score_limit = Wir spielen bis { $amount }.
bubbles-score-limit = Wer zuerst { bubbles-points } hat, gewinnt.
bubbles-limit-reached = Jemand hat schon { bubbles-points }. Das Ziel muss höher liegen.
bubbles-last-round = Gut, das ist die letzte Runde.
bubbles-extra-lap = Gut, noch ein Durchgang!
bubbles-rounds-left = { $rounds ->
        [1] Das ist die letzte Runde.
       *[other] Es sind noch { $rounds } Runden, diese mitgezählt.
    }
bubbles-by-the-clock = Wir spielen nach der Uhr und dann noch den Durchgang zu Ende.

# House rules

setup-computer = Gut, der Computer spielt mit.
setup-trading = Gut, ihr dürft Karten umtauschen.
setup-blanks = Gut, mit Blankokarten.
bubbles-computer-joins = Der Computer legt zufällige Karten und ist nie die Jury.
bubbles-one-computer = Der Computer spielt schon mit.
bubbles-ask-cards-with-computer = Karten, bitte, und eine für den Computer.
    .first = Alle außer { $judge } legen verdeckt eine Karte. Für den Computer kommt ungesehen die oberste vom Stapel dazu. { $judge }, misch sie, deck sie auf und nenn mir alle in einem Zug.
bubbles-skipped-bubble = Weg damit.
bubbles-skipped-with-cards = Weg damit. Nehmt eure Karten zurück.
bubbles-nothing-to-skip = Gerade gibt es keine Sprechblase zum Überspringen.
bubbles-trading-paper = Einmal pro Runde dürft ihr eine Karte umtauschen. Sagt dazu „{ $wake }, { $player } tauscht eine Karte“.
bubbles-trading-phones = Einmal pro Runde dürft ihr auf dem Handy eine Karte umtauschen.
bubbles-trades = { $player }, schieb eine Karte unter den Stapel und zieh eine neue.
bubbles-no-trading = Umtauschen ist eine Hausregel. Wenn ihr sie wollt, sagt „{ $wake }, Umtauschen erlaubt“.
bubbles-has-traded = { $player } hat in dieser Runde schon getauscht.
bubbles-nothing-to-trade = Es ist keine Karte zum Tauschen mehr da.
bubbles-blanks-paper = Mischt die Blankokarten unter und beschriftet sie, wenn ihr sie legt. Die Jury liest sie mir vor, mit „auf der Blankokarte steht“.
bubbles-blanks-phones = Einmal pro Durchgang dürft ihr auf dem Handy eine eigene Karte schreiben.
bubbles-blank-used = Deine Blankokarte für diesen Durchgang ist schon weg.
