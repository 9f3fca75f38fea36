# What the players tell in Story, around the description of their card.
demo-opening = It all began one summer morning. { $picture }
demo-tale = The next day was stranger still. { $picture }
    .alt1 = Nobody could stop what came next. { $picture }
    .alt2 = Meanwhile, under a red sky, this happened. { $picture }
demo-closing = And that's how they all became friends.
