# Before a game: which one, and who plays.

setup-hello = Hallo! Ich bin euer Spielleiter.
setup-ask-game = Sprechblasen oder Geschichte?
    .first = Was wollen wir spielen? Bei „Sprechblasen“ füllt ihr die Lücke in einem Satz. Bei „Geschichte“ erzählt ihr gemeinsam.
setup-games = Bei Sprechblasen füllt ihr ab drei Leuten eine Lücke mit eurer lustigsten Karte, und die Jury wählt die beste. Bei Geschichte erzählt ihr ab zwei Leuten gemeinsam, nach Bildkarten.
setup-ask-players = Wer spielt mit?
    .first = Wer spielt mit? Sagt „wir heißen“ und dann eure Namen, so wie ihr sitzt.
setup-game = Gut, wir spielen { $game ->
        [story] Geschichte
       *[bubbles] Sprechblasen
    }.
setup-so-far = Bisher habe ich { $players }.
setup-ask-more = Wer noch?
setup-ask-more-or-done = Wer noch? Sonst sagt „das sind alle“.
setup-confirm = Ich habe { $players }. Stimmt das?
setup-again = Dann noch einmal von vorn. Ihr könnt die Namen auch tippen.
setup-not-names = Ich brauche nur die Namen, einen nach dem anderen.
setup-too-few = Für dieses Spiel müsst ihr mindestens { $fewest } sein.
setup-sound-alike = { $first } und { $second } klingen für mich ähnlich.
setup-ask-nickname = Wie darf ich { $player } sonst nennen? Wenn der Name bleiben soll, sagt „das sind alle“.
setup-own-cards = Gut, mit euren eigenen Karten.
setup-laps = { $amount ->
        [1] Ein Durchgang.
       *[other] { $amount } Durchgänge.
    }
setup-minutes = { $amount ->
        [1] Eine Minute.
       *[other] { $amount } Minuten.
    }
setup-gentle = Gut, mit sanften Regeln.
