# The host's remarks. They are kind to everyone, short, and never said twice in a game.

remark-comeback-1 = Von ganz hinten nach ganz vorn. Was für eine Aufholjagd!
remark-comeback-2 = Und ihr hattet { $player } schon abgeschrieben.
remark-comeback-3 = { $player } hat also nur Anlauf genommen.
remark-streak-1 = Schon { $wins } Siege in Folge. Wer stoppt { $player }?
remark-streak-2 = Schon wieder { $player }! Das riecht nach Talent.
remark-streak-3 = { $wins } Treffer am Stück, { $player }. Wer schreibt dir die Witze?
remark-leader-1 = Und damit führt { $player }.
remark-leader-2 = Führungswechsel! Genieß die Aussicht, { $player }.
remark-leader-3 = { $player } zieht vorbei, und das ohne Blinker.
remark-computer-1 = Dabei hat er die Sprechblase nicht mal gelesen.
remark-computer-2 = Wir sind nicht verwandt, Ehrenwort.
remark-computer-3 = Vom Zufall geschlagen. Das passiert den Besten.
remark-first-point-1 = Bei { $player } ist der Knoten geplatzt!
remark-first-point-2 = Gut Ding will Weile haben, { $player }.
remark-first-point-3 = Der Anfang ist gemacht, { $player }.
remark-level-1 = Gleichauf mit { $rivals }!
remark-level-2 = { $player } schließt zu { $rivals } auf.
remark-level-3 = Kopf an Kopf mit { $rivals }.
remark-last-round = Letzte Runde! Jetzt raus mit der besten Karte.
remark-tie-to-break = Letzte Runde, und { $players } liegen gleichauf vorn!

# The ending

bubbles-best-jokes = { $count ->
        [1] Hier noch einmal der Spruch des Abends.
       *[other] Hier noch einmal die Sprüche des Abends.
    }
bubbles-rank = { $place ->
        [1] Und auf Platz eins
       *[other] Auf Platz { $place }
    }, { $points ->
        [0] ohne Punkte
        [1] mit einem Punkt
       *[other] mit { $points } Punkten
    }: { $titled }.
    .brief = { $players }, { $points }.
bubbles-titled = { $player }, { $title }
title-streak = die Naturgewalt
title-comeback = das Stehaufmännchen
title-swaps = der Rotstift
title-seconds = der Silberstreif
title-splits = das salomonische Urteil
title-last = der letzte Lacher
title-first = der frühe Vogel
title-wins = der Publikumsliebling
title-fan = der größte Fan von { $player }
title-computer = die Wundertüte
title-scorer-1 = das stille Wasser
title-scorer-2 = die sichere Bank
title-scorer-3 = die Geheimwaffe
title-unlucky-1 = das verkannte Genie
title-unlucky-2 = der Geheimtipp
title-unlucky-3 = das Talent von morgen
