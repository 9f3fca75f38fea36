# Set-up

bubbles-title = Bubbles
bubbles-pitch = Bubbles, where you fill the gap in a speech bubble
bubbles-summary = In Bubbles, three or more players fill the gap in a speech bubble with their funniest card, and a judge picks the best.
setup-laps = { $amount ->
        [1] One lap.
       *[other] { $amount } laps.
    }
setup-minutes = { $amount } minutes.

# The start

bubbles-welcome = Let's play Bubbles, with { $players }!
bubbles-laps = Everyone judges { $laps ->
        [1] once
        [2] twice
        [3] three times
       *[other] { $laps } times
    }.
bubbles-timed = We play for { $minutes ->
        [1] a minute
       *[other] { $minutes } minutes
    }, and then finish the lap.
bubbles-scoring = { $points ->
        [1] With three players, a win is worth one point.
       *[other] With four or more, a win is worth three points.
    }
bubbles-deal = Shuffle the picture cards, deal seven each, and keep yours secret.
    .brief = Seven cards each.
bubbles-dealt = Your cards are on your phones. Keep them secret.
bubbles-small-deck = This deck has only { $cards } picture cards, too few for seven each, so they are shared out.
bubbles-nothing-to-deal = To deal to phones, I need a deck with at least one card for each player.

# Who does what next

bubbles-ask-bubble = { $judge }, which bubble?
    .first = Round { $round }: { $judge } is the judge. { $judge }, take a bubble card, choose a side, and say "bubble" and its number. Or say "draw a bubble", and I'll do it.
    .alt1 = Round { $round }. Your bubble, { $judge }.
    .alt2 = Your bubble, { $judge }.
    .brief = { $judge }, your bubble?
bubbles-ask-draw = { $judge }, draw a bubble.
    .first = Round { $round }: { $judge } is the judge. { $judge }, say "draw a bubble", or press it on your phone.
    .alt1 = Round { $round }. Your draw, { $judge }.
bubbles-ask-points = Round { $round }. { $judge } judges. Tell me who wins.
    .first = Round { $round }: { $judge } is the judge. Read out a bubble, and let everyone play a card. At the end, say something like "{ $example }". If you'd like me to read, start with "the bubble says", and say "blank" for the gap.
    .alt1 = Round { $round }. Over to you, { $judge }. Tell me the points when you've decided.
    .brief = { $judge } judges.
bubbles-ask-side = { $judge }, the first or the second?
    .first = { $judge }, which do you like? Say "the first one" or "the second one".
bubbles-ask-swap = Swap "{ $words }", or keep it?
    .first = { $judge }, you may swap "{ $words }" for anything you like. Say "use" and your words, or "keep it".
bubbles-ask-name = A player for { $name }, or keep it?
    .first = { $judge }, you may swap { $name } for a player. Say "use { $player }", for example, or "keep it".
bubbles-ask-cards = Cards, please.
    .first = Everyone but { $judge }, lay one card face down. { $judge }, shuffle them, turn them up, and name them all in one breath: read their captions, or say "cards" and their numbers.
    .alt1 = Play your cards.
    .alt2 = Cards down!
    .brief = Cards?
bubbles-ask-dictation = Cards down, please. { $judge }, tell me what they say.
    .first = Everyone but { $judge }, lay one card face down. { $judge }, shuffle them, and give me each one with "the card says".
bubbles-ask-next-card = { $left ->
        [1] And the last card?
       *[other] Next card?
    }
    .brief = Next?
bubbles-ask-phones = Play your cards.
    .first = Everyone but the judge, choose a card on your phone.
bubbles-waiting-for = Waiting for { $players }.
bubbles-ask-verdict = Which wins, { $judge }?
    .first = { $judge }, which one wins? Name the card, or say "read them again".
    .alt1 = Your verdict, { $judge }?
    .alt2 = Well, { $judge }?
bubbles-ask-verdict-or-split = Which wins, { $judge }?
    .first = { $judge }, which one wins? Name the card. If you can't decide, say something like "best is number two, second is number one".
    .alt1 = Your verdict, { $judge }?
    .alt2 = Well, { $judge }?
bubbles-ask-pair = { $judge }, which is best, and which is second?
    .first = { $judge }, pick two cards. Say something like "best is number two, second is number one".
bubbles-ask-owner = Whose card is it?
    .first = Whose card is it? Say the name, as in "it's { $player }'s card".
    .alt1 = Who played it?
    .alt2 = And whose is it?
bubbles-ask-owner-of = Whose card is number { $place }?
bubbles-waiting = Bubbles needs three players. Say who joins, as in "{ $example }", or "{ $wake }, add a computer player".

# What happened

bubbles-side = { $side ->
        [1] First
       *[2] Second
    }: { $text }
bubbles-named = { $text }
    .first = Bubble { NUMBER($number, useGrouping: 0) }: { $text }
bubbles-text = { $text }
bubbles-takes-two = Two cards win this one.
    .first = This one takes two cards. Everyone still plays one, and the judge picks two.
bubbles-other-side = That side needs four players, so here's the other one, bubble { NUMBER($number, useGrouping: 0) }.
bubbles-kept = As printed, then.
bubbles-fill = Number { $place }: { $text }
bubbles-all-in = The cards are in, and shuffled.
bubbles-card-taken-back = Number { $place } is taken back.
bubbles-wins = Number { $place } wins: { $caption }!
    .alt1 = Number { $place } wins, with { $caption }!
    .brief = Number { $place } wins.
bubbles-split = Number { $best } is best, and number { $second } is second.
bubbles-picked = The judge picked number { $places }.
bubbles-points-to = { $points ->
        [1] one point
        [2] two points
       *[3] three points
    } to { $player }
bubbles-scored = { $awards }!
    .alt1 = That's { $awards }.
    .alt2 = { $awards }. Nice!
    .brief = { $awards }.
bubbles-refill = { "" }
    .first = Everyone draws back up to seven cards.
bubbles-owner-left = { $player } has left, so that card can't win. The judge picks again.
bubbles-leavers-card = If there is one more card, name it first.
bubbles-no-points = Nobody has scored.
bubbles-void = This round doesn't count. Take your cards back.
bubbles-skipped = We skip this round.
bubbles-joins = Welcome, { $player }! You're in from the next round.
bubbles-turn = It's round { $round }, and { $judge } is the judge.
bubbles-score-of = { $player } { $points }
bubbles-standings = The score: { $scores }.
bubbles-new-lap = Lap { $lap } begins.
bubbles-last-lap = This is the last lap.
bubbles-time-up = Time's up! We play on until everyone has judged equally often.
bubbles-finished = That's the game!
bubbles-winners = { $count ->
        [1] { $players } wins. Congratulations!
       *[other] { $players } share the win. Congratulations!
    }

# Refusals

bubbles-unknown-cards = I don't know the cards in your box. Tell me with "the bubble says" and "the card says", or just give the points.
bubbles-no-such-bubble = There's no bubble { NUMBER($number, useGrouping: 0) }. The highest is { NUMBER($highest, useGrouping: 0) }.
bubbles-none-to-draw = This deck has no bubble that I can draw for this table.
bubbles-needs-four = That text takes two cards, which needs four players. Please use another.
bubbles-too-many-gaps = A bubble can have two gaps at most.
bubbles-cards-are-down = Cards have been played on this bubble already. "Undo" takes them back.
bubbles-nothing-to-swap = There's nothing to swap just now.
bubbles-swap-needs-player = { $name } can only be swapped for a player's name.
bubbles-bubble-first = I need the bubble first.
bubbles-card-twice = Card { NUMBER($number, useGrouping: 0) } can only be played once.
bubbles-too-many-cards = This round has only { $most } cards. If I got one wrong, say "{ $wake }, wrong card".
bubbles-too-few-cards = I need at least { $count ->
        [1] one card
       *[other] two cards
    } first.
bubbles-no-card-to-take-back = There's no card that I can take back.
bubbles-not-in-hand = That card isn't in your hand.
bubbles-play-by-phone = In this game, cards are played from your phones.
bubbles-no-cards-yet = I have no cards yet.
bubbles-cards-missing = I have only { $count ->
        [1] one card
       *[other] { $count } cards
    } so far. If there are no more, say "that's all".
bubbles-no-such-place = There's no number { $place }. The cards go up to number { $highest }.
bubbles-struck = Number { $place } is out, because its owner has left.
bubbles-verdict-stands = An owner has been named, so the verdict stands. "Undo" takes that back.
bubbles-verdict-first = The verdict comes first, so keep the owners secret.
bubbles-two-different-cards = A split needs two different cards.
bubbles-two-different-players = A split needs two different players.
bubbles-one-owner-each = I need one owner for each winning card.
bubbles-no-split-with-three = With three players there's no split: one winner gets one point.
bubbles-one-or-two-winners = Points go to one player, or are split two and one between two.
bubbles-must-split = This text takes two cards, so the points are split two and one.
bubbles-wrong-points = { $points ->
        [1] With three players a win is worth one point. Say "one point to { $player }".
       *[3] A win is worth three points, or two and one if you split. Say "three points to { $player }", or name both players.
    }
bubbles-judge-cannot-score = { $judge } is the judge, and can't score this round.
bubbles-not-in-round = { $player } is in from the next round.

# The rules

bubbles-rules-deal = In Bubbles, everyone holds seven secret picture cards, and you take turns to be the judge.
bubbles-rules-round = The judge picks a speech bubble with a gap in it. Everyone else lays one card face down, the one that would be funniest in the gap.
bubbles-rules-verdict = The judge shuffles those cards and names them, and I read the bubble with each. Then the judge picks the best, and only then does its owner speak up.
bubbles-rules-points = The winner gets three points, or the judge splits them two and one. With three players, the winner gets one point.
bubbles-rules-end = Then you draw back up to seven, and the next player judges. After the last lap, the most points win.
bubbles-try-caption = A card's caption is easier for me to hear than its number.

# What undo takes back

undone-points = the points
undone-winner = the points
undone-owner = that name, and any points for it
undone-verdict = the verdict
undone-split = the verdict
undone-cards = what was named last
undone-dictate_card = the card
undone-bubble = the bubble
undone-dictate_bubble = the bubble
undone-draw = the bubble
undone-lay = the last card played
undone-swap = the swap

# Pace and mending

bubbles-ask-verdict-and-owner = Which wins, { $judge }?
    .first = { $judge }, which one wins? To be quick, show the card, and name its owner in the same breath: "number two wins, it's { $player }'s card".
bubbles-ask-who = Who's that?
bubbles-caption = Number { $place }: { $text }.
# After the first lap, the table knows what these mean.
bubbles-fill-settled = { $place }: { $text }
bubbles-wins-settled = { $caption }!
bubbles-has-points = { $player } has { bubbles-points }.
bubbles-points = { $points ->
        [0] no points
        [1] one point
       *[other] { $points } points
    }
undone-set_score = that score
undone-add_points = that score
undone-take_points = that score
undone-replace_card = the change of card
undone-blank_card = the card
undone-skip_bubble = the skip

# How long the game lasts

setup-score_limit = First to { $amount }.
bubbles-score-limit = The first to reach { bubbles-points } wins.
bubbles-limit-reached = Someone has { bubbles-points } already, so the limit has to be higher.
bubbles-last-round = Right, this is the last round.
bubbles-extra-lap = One more lap it is!
bubbles-rounds-left = { $rounds ->
        [1] This is the last round.
       *[other] There are { $rounds } rounds left, counting this one.
    }
bubbles-by-the-clock = We play by the clock, and then finish the lap.

# House rules

setup-computer = Good, the computer plays too.
setup-trading = Good, cards may be traded in.
setup-blanks = Good, with blank cards.
bubbles-computer-joins = The computer plays random cards, and never judges.
bubbles-one-computer = The computer is playing already.
bubbles-ask-cards-with-computer = Cards, please, and one for the computer.
    .first = Everyone but { $judge }, lay one card face down, and add the top card of the stock, unseen, for the computer. { $judge }, shuffle them, turn them up, and name them all in one breath.
bubbles-skipped-bubble = Away with it.
bubbles-skipped-with-cards = Away with it. Take your cards back.
bubbles-nothing-to-skip = There's no bubble to skip just now.
bubbles-trading-paper = Once a round, you may trade a card in. Say "{ $wake }, { $player } trades a card".
bubbles-trading-phones = Once a round, you may trade a card in on your phone.
bubbles-trades = { $player }, put a card under the stock, and draw a new one.
bubbles-no-trading = Trading is a house rule. To allow it, say "{ $wake }, allow trading".
bubbles-has-traded = { $player } has traded a card this round already.
bubbles-nothing-to-trade = There's no card left to trade for.
bubbles-blanks-paper = Shuffle in the blank cards, and write on one when you play it. The judge reads it to me with "the blank card says".
bubbles-blanks-phones = Once a lap, you may write a card of your own on your phone.
bubbles-blank-used = You've used this lap's blank card.
