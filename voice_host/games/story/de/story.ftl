# Set-up

story-title = Geschichte
story-pitch = Bei „Geschichte“ erzählt ihr gemeinsam.
story-summary = Bei Geschichte erzählt ihr ab zwei Leuten gemeinsam, nach Bildkarten.
setup-gentle = Gut, mit sanften Regeln.

# Colours are nouns here, so that they need no endings.
story-colour = { $colour ->
        [red] Rot
        [orange] Orange
        [yellow] Gelb
        [green] Grün
        [blue] Blau
       *[purple] Lila
    }
story-any-colour = eine beliebige Farbe
story-these-colours = { $colours }

# The start

story-welcome = Wir erzählen eine Geschichte, mit { $players }!
story-ask-pack = Wie viele Karten hat euer Spiel?
story-pack = { $pack } Karten.
story-ask-draws = Zieht alle eine Karte. { $player }, welche Zahl hast du?
    .first = Zieht alle eine Karte, die höchste Zahl beginnt. Sagt es mir so: „{ $player } hat zwölf“. Oder sagt einfach „{ $player } fängt an“.
story-ask-draw = { $player }, deine Zahl?
story-drew = { $player } hat die { NUMBER($number, useGrouping: 0) } gezogen.
story-tie = Gleichstand! { $players }, zieht noch einmal.
story-starts = { $player } fängt an.
story-deal = Mischt alle Karten und nehmt euch je { $cards ->
        [1] eine
       *[other] { $cards }
    }, als verdeckten Stapel. Der Rest ist der Vorrat.
    .brief = Je { $cards ->
        [1] eine Karte
       *[other] { $cards } Karten
    }.
story-waiting = Für die Geschichte müsst ihr zu zweit sein. Sagt zum Beispiel „{ $wake }, Dora spielt mit“, oder beendet das Spiel.

# Who does what next

story-ask-first-card = { $player }, deck deine oberste Karte auf. Jede Farbe passt.
    .first = { $player }, deck deine oberste Karte auf und sag mir ihre Nummer oder ihre Farbe, zum Beispiel „Karte zwölf“ oder „sie ist blau“.
story-ask-first-colour = { $player }, deck deine oberste Karte auf. Jede Farbe passt.
    .first = { $player }, deck deine oberste Karte auf und sag mir ihre Farbe, zum Beispiel „sie ist blau“.
story-ask-card = { $player }: { $colours }.
    .first = { $player }, deck deine oberste Karte auf und nenn sie mir. Du brauchst { $colours }.
story-ask-last-card = { $player }, deine letzte Karte: { $colours }.
story-ask-stock = Versuch es mit dem Vorrat, { $player }.
    .first = Behalte sie, { $player }, und deck die oberste Karte vom Vorrat auf. Welche ist es?
story-tell-first = Fang an zu erzählen, { $player }.
    .first = Fang an zu erzählen, { $player }, ein oder zwei Sätze genügen. Wenn du fertig bist, sag „der Nächste“{ $keyboard ->
        [yes] { " " }oder drück die Eingabetaste
       *[no] { "" }
    }.
story-tell = Erzähl weiter, { $player }.
    .first = Erzähl weiter, { $player }, und lass etwas passieren! Danach sagst du „der Nächste“.
    .alt1 = Was passiert dann, { $player }?
    .alt2 = Wie geht es weiter, { $player }?
    .brief = { $player }.
story-tell-ending = Das ist deine letzte Karte, { $player }! Beende die Geschichte mit einem Satz, der mit „Und so“ anfängt.{ $keyboard ->
        [yes] { "" }
       *[no] { " " }Wenn ich es nicht höre, sagt einfach jemand „{ $player } hat gewonnen“.
    }
story-other-ending = Ein schöner Schluss, { $player }! Um zu gewinnen, sag ihn noch einmal, und beginne mit „Und so“.
story-try-again = Versuch es noch einmal, { $player }. Fang deinen letzten Satz mit „Und so“ an.
story-ask-phrase = Hat { $player } den letzten Satz mit „Und so“ angefangen? Ja oder nein?
story-offer-twist = Wenn die anderen der Geschichte noch eine Wendung geben wollen, sagt „wir erzählen weiter“.

# What happened

story-opens = { $colour }.
story-fits = { $colour } passt.
story-stock-fits = { $colour } passt.
    .first = { $colour } passt. Leg sie ab und schieb deine eigene Karte unter deinen Stapel.
story-misfit = { $colour } passt nicht.
story-keeps-both = { $colour } auch nicht. { $player } behält beide.
    .first = { $colour } auch nicht. Schieb beide Karten unter deinen Stapel, { $player }. Diesmal setzt du aus.
story-no-stock = Es gibt nichts zu ziehen. Schieb sie unter deinen Stapel, { $player }.
story-restock = Mischt die gelegten Karten bis auf die oberste. Sie sind der neue Vorrat.
story-stuck = Macht nichts, { $player }. { $draws ->
        [0] Nimm deine Karte zurück.
       *[1] Nimm deine Karte zurück und zieh eine dazu.
    }
story-no-ending = Zieh eine Karte, { $player }. Die Geschichte geht weiter.
story-penalty = { $player } zieht eine Karte.
story-has = { $player } hat { $cards ->
        [1] eine Karte
       *[other] { $cards } Karten
    }.
story-joins = Nimm dir { $cards ->
        [1] eine Karte
       *[other] { $cards } Karten
    } vom Vorrat, { $player }.
story-pile-returned = Der Stapel kommt unter den Vorrat.
story-wins = Und so hat { $player } das Spiel gewonnen! Herzlichen Glückwunsch!
story-finishes = Was für ein Schluss! Platz { $place } geht an { $player }.
story-twist = Eine neue Wendung!
story-winner = Gewonnen hat { $player }.
story-order = Dahinter: { $players }.
story-no-winner = Die Geschichte bleibt ohne Ende, und niemand gewinnt.

# Answers

story-turn = { $player } ist dran.
story-pile-of = { $player } { $cards }
story-piles = Eure Karten: { $piles }. Im Vorrat { $stock ->
        [0] liegt keine mehr
        [1] liegt noch eine
       *[other] liegen noch { $stock }
    }.
story-on-table = Auf dem Tisch liegt { $colour }.
story-may-play = Du kannst { $colours } legen.
story-picture = { $text }
story-character = { $character ->
        [ladybird] Der Marienkäfer ist rot und hat einen roten Schopf.
        [larva] Die Larve ist ein junger Marienkäfer. Ihr Rücken ist blau.
        [aphid] Die Blattlaus ist die grüne Kugel: rund und fast nur Augen. Marienkäfer machen Jagd auf sie.
        [ant] Die Ameise ist blau oder so dunkelbraun, dass sie fast schwarz aussieht.
        [bee] Die Biene ist gelb mit braunen Streifen.
       *[wasp] Die Wespe ist gelb mit schwarzen Streifen.
    }
story-tip = Das Bild ist nur ein Anstoß. Eine Kleinigkeit daraus genügt schon.
    .alt1 = Greif etwas von früher wieder auf. Über alte Bekannte freuen sich alle.
    .alt2 = Erlaubt ist alles, was Spaß macht und den anderen noch Platz lässt.
    .alt3 = Hör auf, kurz bevor etwas passiert. Dann haben die anderen den Salat.
    .alt4 = Wenn ihr viele seid, bildet Teams und tuschelt, bevor ihr erzählt.
story-hint = Wer ist auf dem Bild, und was wünscht sich diese Figur am meisten?
    .alt1 = Fang mal mit „Plötzlich“ an. Was geht schief?
    .alt2 = Jemand hört ein seltsames Geräusch. Was könnte das sein?
    .alt3 = Such dir ein Ding auf dem Bild aus. Wo kommt es her?
    .alt4 = Wer könnte zu Hilfe kommen, und womit?

# Refusals

story-pack-too-small = Mit { $pack ->
        [1] einer Karte
       *[other] { $pack } Karten
    } kann ich nicht austeilen. Dafür brauche ich mindestens { $fewest }.
story-pack-too-large = Ich kann höchstens { $most } Karten mitzählen.
story-not-drawing = Nur { $players } ziehen noch einmal.
story-not-dealt = Die Karten sind noch nicht verteilt.
story-still-telling = { $player } erzählt noch. Mit „der Nächste“ endet der Zug, und „rückgängig“ nimmt die Karte zurück.
story-nobody-telling = Gerade erzählt niemand.
story-not-last-card = Die Geschichte kann erst enden, wenn jemand die letzte Karte legt.
story-no-penalties = Mit sanften Regeln gibt es keine Strafkarten.
story-nothing-to-draw = Es ist keine Karte mehr zum Ziehen da.
story-too-many = So viele Karten hat das Spiel nicht. Mehr als { $most ->
        [1] eine kann
       *[other] { $most } können
    } es nicht sein.
story-needs-a-card = { $player } braucht noch eine Karte, um die Geschichte zu beenden.
story-has-finished = { $player } ist schon fertig.
story-unknown-cards = Die Karten aus eurer Schachtel kenne ich nicht. Sag mir bitte die Farbe.
story-which-card = Sag mir die Nummer der Karte, zum Beispiel „beschreib Karte zwölf“.
story-no-description = Zu dieser Karte habe ich keine Beschreibung.

# The rules

story-rules-deal = Ihr erzählt gemeinsam eine Geschichte. Alle haben einen verdeckten Stapel, und wer ihn zuerst los ist, gewinnt.
story-rules-turn = Wenn du dran bist, deckst du deine oberste Karte auf. Passt die Farbe, legst du sie ab und erzählst, was dann passiert. Sonst versuchst du die oberste Karte vom Vorrat. Passt auch die nicht, behältst du beide und setzt aus.
story-rules-colours = Eine Karte passt, wenn sie dieselbe Farbe hat wie die letzte, oder eine Nachbarfarbe im Kreis aus Rot, Orange, Gelb, Grün, Blau und Lila.
story-rules-penalties = Eine Strafkarte zieht, wer nicht weiterweiß, dazwischenredet oder vorsagt, was bisher geschah.
story-rules-end = Mit deiner letzten Karte beendest du die Geschichte, und zwar mit einem Satz, der mit „Und so“ anfängt.

# What undo takes back

undone-card = die Karte
undone-colour = die Karte
undone-penalty = die Strafkarte
undone-hand_over = das Weitergeben
undone-close = den Schluss
undone-misfit = die Karte
story-that-card = die Karte
story-any-colour-fits = Gerade passt jede Farbe. Welche ist es?
story-on-table-already = Diese Karte liegt schon auf dem Tisch.
