# Set-up

story-title = Story
story-pitch = Story, where you tell a tale together
story-summary = In Story, two or more tell one tale together, from picture cards.
setup-gentle = Gentle rules.

story-colour = { $colour }
story-any-colour = any colour
story-these-colours = { $colours }

# The start

story-welcome = Let's tell a story, with { $players }!
story-ask-pack = How many cards are in your pack?
story-pack = { $pack } cards.
story-ask-draws = Everyone draw a card. { $player }, what's your number?
    .first = Everyone draw a card: the highest number starts. Tell me like this: "{ $player } has twelve". Or just say "{ $player } starts".
story-ask-draw = { $player }, your number?
story-drew = { $player }, { NUMBER($number, useGrouping: 0) }.
story-tie = A tie! { $players }, draw again.
story-starts = { $player } starts.
story-deal = Shuffle the whole pack, and deal { $cards ->
        [1] one card
       *[other] { $cards } cards
    } each, as a pile, face down. The rest is the stock.
    .brief = Deal { $cards } each.
story-waiting = Story needs two players. Say "{ $wake }", and who joins, or end the game.

# Who does what next

story-ask-first-card = { $player }, turn your top card. Any colour will do.
    .first = { $player }, turn your top card, and tell me its number or its colour, as in "card twelve" or "it's blue".
story-ask-first-colour = { $player }, turn your top card. Any colour will do.
    .first = { $player }, turn your top card, and tell me its colour, as in "it's blue".
story-ask-card = { $player }, you need { $colours }.
    .first = { $player }, turn your top card and name it. You need { $colours }.
story-ask-last-card = Your last card, { $player }. You need { $colours }.
story-ask-stock = Try the stock, { $player }.
    .first = Keep it, { $player }, and turn the top card of the stock. What is it?
story-tell-first = Begin the story, { $player }.
    .first = Begin the story, { $player }, in a sentence or two. When you're done, say "next player"{ $keyboard ->
        [yes] , or press Enter
       *[no] { "" }
    }.
story-tell = Go on, { $player }.
    .first = Go on with the story, { $player }. Something has to happen! Then say "next player".
    .alt1 = What happens next, { $player }?
    .alt2 = Tell on, { $player }.
    .brief = { $player }.
story-tell-ending = It's your last card, { $player }! End the tale with a sentence that begins "And that's how".{ $keyboard ->
        [yes] { "" }
       *[no] { " " }If I don't hear it, anyone can say "{ $player } has won".
    }
story-other-ending = What a fine ending, { $player }! To win, say it once more, and begin with "And that's how".
story-try-again = Have another go, { $player }. Begin your last sentence with "And that's how".
story-ask-phrase = Did { $player } end with "And that's how"? Yes or no?
story-offer-twist = If the others would like to give the tale a new twist, say "keep going".

# What happened

story-opens = { $colour }.
story-fits = { $colour } fits.
story-stock-fits = { $colour } fits.
    .first = { $colour } fits. Play it, and put your own card under your pile.
story-misfit = { $colour } doesn't fit.
story-keeps-both = Nor does { $colour }. { $player } keeps both.
    .first = Nor does { $colour }. Put both cards under your pile, { $player }, and miss this turn.
story-no-stock = There's nothing to draw, so put it under your pile, { $player }.
story-restock = Shuffle the played cards, all but the top one, into the stock.
story-stuck = Never mind, { $player }. { $draws ->
        [0] Take your card back.
       *[1] Take your card back, and draw one.
    }
story-no-ending = Draw a card, { $player }, and the story goes on.
story-penalty = { $player } draws a card.
story-has = { $player } has { $cards ->
        [1] one card
       *[other] { $cards } cards
    }.
story-joins = Take { $cards ->
        [1] one card
       *[other] { $cards } cards
    } from the stock, { $player }.
story-pile-returned = That pile goes under the stock.
story-wins = And that's how { $player } won the game! Congratulations!
story-finishes = What an ending! { $player } finishes { $place ->
        [2] second
        [3] third
       *[other] too
    }.
story-twist = A new twist!
story-winner = { $player } is the winner.
story-order = After that came { $players }.
story-no-winner = The story stays unfinished, with no winner.

# Answers

story-turn = It's { $player }'s turn.
story-pile-of = { $player } { $cards }
story-piles = Cards left: { $piles }. The stock has { $stock }.
story-on-table = The card on the table is { $colour }.
story-may-play = You can play { $colours }.
story-picture = { $text }
story-character = { $character ->
        [ladybird] The ladybird is red, with a red tuft on its head.
        [larva] The larva is a young ladybird. It has blue on its back.
        [aphid] The aphid is the green ball: round, and little more than eyes. Ladybirds hunt it.
        [ant] The ant is blue, or a brown that is nearly black.
        [bee] The bee is yellow with brown stripes.
       *[wasp] The wasp is yellow with black stripes.
    }
story-tip = The picture is only a nudge. One small detail is enough to start from.
    .alt1 = Bring back something from a few cards ago. Everyone loves an old friend turning up.
    .alt2 = Anything goes, as long as it's fun and leaves the next teller some room.
    .alt3 = Stop just before something happens, and let the next player deal with it.
    .alt4 = With many players, form teams, and whisper before you tell.
story-hint = Who is in the picture, and what do they want most?
    .alt1 = Try starting with "Suddenly". What goes wrong?
    .alt2 = Somebody hears a strange noise. What could it be?
    .alt3 = Pick one thing in the picture. Where did it come from?
    .alt4 = Who could come to help, and what do they bring?

# Refusals

story-pack-too-small = A pack of { $pack } is too small for this deal, which needs at least { $fewest } cards.
story-pack-too-large = I can keep count of { $most } cards at most.
story-not-drawing = Only { $players } draw again.
story-not-dealt = The cards haven't been dealt yet.
story-still-telling = { $player } is still telling. "Next player" ends the turn, and "undo" takes the card back.
story-nobody-telling = Nobody is telling just now.
story-not-last-card = The tale can only end on someone's last card.
story-no-penalties = There are no penalties in a gentle game.
story-nothing-to-draw = There's no card left to draw.
story-too-many = The pack isn't that large. It could be { $most } at most.
story-needs-a-card = { $player } needs a card to end the tale with.
story-has-finished = { $player } has finished already.
story-unknown-cards = I don't know the cards in your box, so tell me the colour.
story-which-card = Tell me the card's number, as in "describe card twelve".
story-no-description = I have no description of that card.

# The rules

story-rules-deal = In Story, you tell one tale together. Everyone has a pile of cards, face down, and the first to use up their pile wins.
story-rules-turn = On your turn, turn your top card. If its colour fits, play it and tell what happens next. If not, try the top card of the stock. If that doesn't fit either, keep both and miss the turn.
story-rules-colours = A card fits if it has the same colour as the last one, or a neighbour in the circle red, orange, yellow, green, blue, purple.
story-rules-penalties = You draw a card if you're stuck, if you butt in, or if you remind the teller of the story so far.
story-rules-end = On your last card, end the tale with a sentence that begins "And that's how".

# What undo takes back

undone-card = the card
undone-colour = the card
undone-penalty = the penalty
undone-hand_over = the hand-over
undone-close = the ending
undone-misfit = the card
story-that-card = that one
story-any-colour-fits = Any colour fits just now. Which is it?
story-on-table-already = That card is already on the table.
