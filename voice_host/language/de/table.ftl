# What the host says in any game.

table-not-now = Das passt gerade nicht.
table-not-understood = Entschuldigung, das habe ich nicht verstanden.
    .alt1 = Das ist mir leider entgangen.
table-not-understood-typed = Entschuldigung, das kenne ich nicht.
table-try-this = Sag zum Beispiel { $examples }.
table-offer-keyboard = { $keyboard ->
        [yes] Du kannst es auch tippen.
       *[no] { "" }
    }
table-did-you-say = Hast du „{ $words }“ gesagt?
table-did-you-mean = Meinst du „{ $words }“?
table-say-again = Gut, dann bitte noch einmal.
table-yes-or-no = Ja oder nein?
table-not-yours = Diesen Zug macht jemand anderes.
table-ask-done = { $player }, bist du fertig mit Erzählen?
table-listening = Ja?
table-all-right = Alles klar.
table-help-now = Sagt jetzt zum Beispiel { $examples }.
table-help-wake = Mit „{ $wake }“ davor verstehe ich zum Beispiel { $examples }.
table-help-always = Dasselbe gilt für { $examples }.
table-help-key = { $keyboard ->
        [yes] Die Eingabetaste tut es auch.
       *[no] { "" }
    }
table-wake-word = Wenn ihr mich braucht, sagt „{ $wake }, Hilfe“.
    .brief = { "" }
table-verbatim = { $text }
table-quoted = „{ $words }“
table-faster = Gut, ich spreche schneller.
table-slower = Gut, ich spreche langsamer.
table-louder = Gut, ich spreche lauter.
table-quieter = Gut, ich spreche leiser.
table-at-limit = Mehr geht leider nicht.
table-less = Ich fasse mich kurz.
table-more = Ich erkläre ab jetzt mehr.
table-goodbye = Tschüss! Das Spiel ist gespeichert.
table-goodbye-unsaved = Tschüss!
table-thanks = Danke fürs Mitspielen!

table-ask-end = Soll ich das Spiel jetzt beenden? Ja oder nein?
table-not-ended = Schön, wir spielen weiter.
table-game-over = Das Spiel ist vorbei. „Rückgängig“ nimmt den letzten Zug zurück.
table-is-paused = Wir machen Pause. Wenn ihr so weit seid, sagt „{ $wake }, weiter“.
table-not-while-paused = Das muss noch warten.
table-not-paused = Wir machen gerade keine Pause.
table-continued = Weiter geht's.
table-resumed = Schön, dass ihr wieder da seid! Hier waren wir stehen geblieben.
table-nothing-to-undo = Es gibt nichts zurückzunehmen.
table-undone = Ich habe { $move } zurückgenommen.
undone-join = den Einstieg
undone-leave = den Abschied
undone-move = den letzten Zug
table-minutes-left = { $minutes ->
        [1] Noch etwa eine Minute.
       *[other] Noch etwa { $minutes } Minuten.
    }
table-not-saved = Ich konnte den Zug nicht speichern, deshalb zählt er nicht. { $reason }
table-tale-not-kept = Diese Geschichte schreibe ich nicht mit. Wenn ich das ab jetzt soll, sagt „{ $wake }, mach ein Geschichtenbuch“.
table-no-tale = Es wurde noch nichts erzählt.
table-offer-again = Für noch eine Partie sagt „{ $wake }, neues Spiel“. Oder sagt „wir spielen“ und den Namen eines anderen Spiels.
table-offer-tale = Wenn ihr alles noch einmal hören wollt, sagt „{ $wake }, lies die Geschichte vor“.
table-tale-not-saved = Ich konnte die Geschichte nicht aufschreiben. { $reason }

table-welcome = Willkommen, { $player }!
table-farewell = Mach's gut, { $player }.
table-empty = Es sitzt niemand am Tisch.
table-name-needs-letter = Ein Name braucht einen Buchstaben oder eine Ziffer, damit ich ihn sagen kann.
table-no-name-given = Das kann ich nicht als Namen nehmen. Er braucht ein Wort, das kein Allerweltswort ist, und höchstens drei Wörter.
table-not-a-name = Das kann ich nicht als Namen nehmen. Ein Name hat höchstens { $most } Buchstaben.
table-already-playing = { $player } spielt schon mit. Wie wäre es mit einem Spitznamen?
table-same-name = { $first } und { $second } sind für mich derselbe Name. Wie wäre es mit einem Spitznamen?
table-not-playing = { $player } spielt nicht mit. Am Tisch habe ich { $players }.
table-full = Der Tisch ist voll: Mehr als { $most } können nicht mitspielen.
table-sound-alike = { $first } und { $second } klingen für mich ähnlich. Die könnte ich verwechseln.
table-unknown-name = Den Namen { $player } kann ich nicht heraushören. { $keyboard ->
        [yes] Tippt ihn, wenn er gebraucht wird, oder nehmt einen Spitznamen.
       *[no] Nehmt bitte einen Spitznamen.
    }
table-unknown-captions = Bei { $count ->
        [1] einer Karte kann ich nicht jedes Wort heraushören. Nennt mir da
       *[other] { $count } Karten kann ich nicht jedes Wort heraushören. Nennt mir bei denen
    } bitte die Nummer.
table-foreign-deck = Diese Karten sind nicht auf Deutsch. Ich lese sie deshalb vielleicht seltsam vor.
table-no-such-card = Karte { NUMBER($number, useGrouping: 0) } gibt es nicht. Bei { NUMBER($highest, useGrouping: 0) } ist Schluss.

# Captions that are shown and never spoken.
table-caption-host = Spielleiter
table-caption-heard = Gehört
table-caption-engine = Ich höre mit { $engine } zu.{ $keyboard ->
        [yes] { " " }Das lässt sich mit --engine ändern.
       *[no] { "" }
    }
table-caption-voice = Ich spreche mit { $voice }.{ $keyboard ->
        [yes] { " " }Das lässt sich mit --voice ändern.
       *[no] { "" }
    }
table-caption-keyboard = { $keyboard ->
        [yes] Ihr könnt jeden Befehl auch tippen.
       *[no] { "" }
    }
table-caption-new-save = Dieses Spiel wird in { $file } gespeichert
table-caption-keepsake = Dieses Spiel wird in { $file } aufgeschrieben
table-caption-resume = { $keyboard ->
        [yes] Später weiterspielen: voice-host play --resume { $file }
       *[no] Später geht es mit „das letzte Spiel fortsetzen“ weiter.
    }
table-corrected = Verzeihung.
table-nothing-to-correct = Da weiß ich nicht, was ich ändern soll. „Rückgängig“ nimmt den letzten Zug zurück.
table-renamed = { $player } heißt ab jetzt { $to }.
undone-correct = die Korrektur
undone-rename = den neuen Namen
