# Before a game: which one, and who plays.

setup-hello = Hello! I'm your game master.
setup-ask-game = { $titles }?
    .first = Which game shall we play: { $pitches }?
# These two join the games' pitches, and their summaries.
setup-or = { $first }, or { $second }
setup-and = { $first } { $second }
setup-game = { $game } it is.
setup-too-many = It can be { $most } at most.
setup-ask-players = Who's playing?
    .first = Who's playing? Say "the players are", and then your names in seating order.
setup-ask-regulars = Who's playing? Is it { $players } again?
setup-own-name = I need your own name too.
setup-so-far = So far I have { $players }.
setup-ask-more = Who else?
setup-ask-more-or-done = Who else? Or say "that's everyone".
setup-confirm = I have { $players }. Is that right?
setup-again = Let's try again.{ $keyboard ->
        [yes] { " " }You can type the names, too.
       *[no] { "" }
    }
setup-not-names = I need only the names, one after the other.
setup-too-few = This game needs at least { $fewest } players.
setup-too-few-or = This game needs at least { $fewest } players. You can also say "{ $wake }, { $words }".
setup-ask-more-or = Who else? Or say "{ $words }".
setup-sound-alike = { $first } and { $second } sound alike to me.
setup-ask-nickname = What else can I call { $player }? Or say "that's everyone" to keep the name.
setup-own-cards = Good, your own cards.
