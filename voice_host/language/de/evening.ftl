# The evening around the games: what the table can choose, and the time between games.

evening-offer-resume = Wollen wir eure letzte Partie { $game } weiterspielen? Wenn nicht, sagt mir, was wir spielen: { $titles }.
evening-offer-resume-or-players = Wollen wir eure letzte Partie { $game } weiterspielen? Wenn nicht, sagt mir, wer mitspielt.
evening-nothing-to-resume = Ich habe kein angefangenes Spiel.
evening-cannot-resume = Dieses Spiel kann ich nicht öffnen. Es ist beschädigt, oder es läuft gerade woanders.
evening-ask-leave-game = Dieses Spiel ist noch nicht zu Ende. Soll ich es für später speichern und das neue anfangen?
evening-not-started = Ich kann kein neues Spiel speichern und habe es deshalb nicht angefangen. { $reason }
evening-what-next = Noch eine Partie, oder ein anderes Spiel?
    .first = Wenn ihr so weit seid, sagt „{ $wake }, neues Spiel“, oder „wir spielen“ und den Namen eines Spiels.
evening-next-players = { $count ->
        [0] Für das nächste Spiel ist niemand mehr da.
       *[other] Für das nächste Spiel habe ich { $players }.
    }
evening-choices = Nach „{ $wake }“ könnt ihr sagen: „sprich Englisch“, „welche Kartensätze hast du“, „wir spielen mit Handys“, „öffne die Startseite“, „mach ein Geschichtenbuch“, „das letzte Spiel fortsetzen“ oder „vergiss uns“.
evening-language = Gut, auf Deutsch.
evening-deck = Gut, der Kartensatz „{ $deck }“, für { $game }.
evening-built-in-deck = Gut, mit meinen Karten.
evening-built-in-decks = Ich habe nur meine eigenen Kartensätze, einen für jedes Spiel in jeder Sprache. Weitere könnt ihr auf der Startseite hinzufügen: Sagt „{ $wake }, öffne die Startseite“.
evening-decks = Ich habe für jedes Spiel meinen eigenen Kartensatz, oder ihr nehmt { $decks }{ $more ->
        [0] .
       *[other] , und es gibt noch { $more } weitere.
    } Sagt „{ $wake }, nimm den Kartensatz { $first }“.
evening-no-such-deck = Ich weiß nicht, welcher Kartensatz „{ $deck }“ ist. { $decks }
evening-deck-unreadable = Den Kartensatz „{ $deck }“ kann ich nicht mehr lesen.
evening-usual-options = Gut, mit den üblichen Regeln.
evening-serving = Ich habe meine Webseiten für dieses Netz geöffnet.
evening-not-serving = Ich kann meine Webseiten nicht öffnen. { $reason }
evening-dealing = Ich teile die Karten auf eure Handys aus.
evening-no-phones = Gut, mit gedruckten Karten.
evening-keepsake = Ich mache ein Andenken an dieses Spiel und schreibe mit, wenn ihr eine Geschichte erzählt. Ihr findet es auf der Startseite.
evening-keepsake-later = Ich mache ein Andenken an das nächste Spiel, das eins hat, und schreibe mit, wenn ihr eine Geschichte erzählt.
evening-keepsake-goes-on = An eurem Andenken schreibe ich weiter.
evening-no-keepsake = Ich schreibe nichts mehr mit.
evening-forgotten = Ich habe eure Namen vergessen und auch, wie ich sprechen soll. Eure gespeicherten Spiele sind noch da.
evening-not-forgotten = Ich kann nicht löschen, was ich mir gemerkt habe: { $reason }.
evening-resting = Wenn ihr mich braucht, sagt „{ $wake }“.
evening-awake = Da bin ich! Sagt „neues Spiel“, oder „wir spielen“ und den Namen eines Spiels.

say-language = sprich Englisch
say-resume_last = das letzte Spiel fortsetzen
say-phones = wir spielen mit Handys
say-no_phones = ohne Handys
say-pages = öffne die Startseite
say-keepsake = mach ein Geschichtenbuch
say-no_keepsake = kein Geschichtenbuch
say-forget = vergiss uns
say-choices = was können wir wählen
say-deck = nimm den Kartensatz Familie
say-list_decks = welche Kartensätze hast du
say-built_in_deck = nimm deine Karten
say-usual_options = die üblichen Regeln
say-add_players = und Dora
say-same_players = dieselben Spieler
say-nickname = nenn ihn Ozzy
