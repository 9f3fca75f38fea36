# Before a game: which one, and who plays.

setup-hello = Hallo! Ich bin euer Spielleiter.
setup-ask-game = { $titles }?
    .first = Was wollen wir spielen? { $pitches }
# These two join the games' pitches, and their summaries.
setup-or = { $first } { $second }
setup-and = { $first } { $second }
setup-game = Gut, wir spielen { $game }.
setup-too-many = Mehr als { $most } geht nicht.
setup-ask-players = Wer spielt mit?
    .first = Wer spielt mit? Sagt „wir heißen“ und dann eure Namen, so wie ihr sitzt.
setup-ask-regulars = Wer spielt mit? Wieder { $players }?
setup-own-name = Deinen eigenen Namen brauche ich auch.
setup-so-far = Bisher habe ich { $players }.
setup-ask-more = Wer noch?
setup-ask-more-or-done = Wer noch? Sonst sagt „das sind alle“.
setup-confirm = Ich habe { $players }. Stimmt das?
setup-again = Dann noch einmal von vorn.{ $keyboard ->
        [yes] { " " }Ihr könnt die Namen auch tippen.
       *[no] { "" }
    }
setup-not-names = Ich brauche nur die Namen, einen nach dem anderen.
setup-too-few = Für dieses Spiel müsst ihr mindestens { $fewest } sein.
setup-too-few-or = Für dieses Spiel müsst ihr mindestens { $fewest } sein. Oder sagt „{ $wake }, { $words }“.
setup-ask-more-or = Wer noch? Oder sagt „{ $words }“.
setup-sound-alike = { $first } und { $second } klingen für mich ähnlich.
setup-ask-nickname = Wie darf ich { $player } sonst nennen? Wenn der Name bleiben soll, sagt „das sind alle“.
setup-own-cards = Gut, mit euren eigenen Karten.
