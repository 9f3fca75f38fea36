demo-introduction = Synthetic players speak this game, and the host really listens to them.
demo-misheard = (That was misheard.)
demo-unheard = (The host didn't hear a command.)
demo-types = { $player } types
demo-result = Understood the first time: { $understood } of { $lines } lines.

# What the players tell in Story, around the description of their card.
demo-opening = It all began one summer morning. { $picture }
demo-tale = The next day was stranger still. { $picture }
    .alt1 = Nobody could stop what came next. { $picture }
    .alt2 = Meanwhile, under a red sky, this happened. { $picture }
demo-closing = And that's how they all became friends.
