# Before a game: which one, and who plays.

setup-hello = Hello! I'm your game master.
setup-ask-game = Bubbles or Story?
    .first = Which game shall we play: Bubbles, where you fill the gap in a speech bubble, or Story, where you tell a tale together?
setup-games = In Bubbles, three or more players fill the gap in a speech bubble with their funniest card, and a judge picks the best. In Story, two or more tell one tale together, from picture cards.
setup-ask-players = Who's playing?
    .first = Who's playing? Say "the players are", and then your names in seating order.
setup-game = { $game ->
        [story] Story
       *[bubbles] Bubbles
    } it is.
setup-so-far = So far I have { $players }.
setup-ask-more = Who else?
setup-ask-more-or-done = Who else? Or say "that's everyone".
setup-confirm = I have { $players }. Is that right?
setup-again = Let's try again. You can type the names, too.
setup-not-names = I need only the names, one after the other.
setup-too-few = This game needs at least { $fewest } players.
setup-sound-alike = { $first } and { $second } sound alike to me.
setup-ask-nickname = What else can I call { $player }? Or say "that's everyone" to keep the name.
setup-own-cards = Good, your own cards.
setup-laps = { $amount ->
        [1] One lap.
       *[other] { $amount } laps.
    }
setup-minutes = { $amount } minutes.
setup-gentle = Gentle rules.
