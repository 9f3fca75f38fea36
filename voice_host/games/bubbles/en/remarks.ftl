# The host's remarks. They are kind to everyone, short, and never said twice in a game.

remark-comeback-1 = From last place to the top. What a comeback!
remark-comeback-2 = And some of you had written { $player } off.
remark-comeback-3 = So { $player } was only warming up.
remark-streak-1 = That's { $wins } in a row. Somebody stop { $player }!
remark-streak-2 = { $player } again! I'm starting to suspect talent.
remark-streak-3 = { $wins } running, { $player }. Do you have a ghostwriter?
remark-leader-1 = And { $player } takes the lead.
remark-leader-2 = We have a new leader. Enjoy the view, { $player }.
remark-leader-3 = { $player } is out in front. Don't look round.
remark-computer-1 = It didn't even read the bubble.
remark-computer-2 = No relation of mine, I promise.
remark-computer-3 = Beaten by pure chance. It happens to the best.
remark-first-point-1 = { $player } is on the board!
remark-first-point-2 = Worth the wait, { $player }.
remark-first-point-3 = There it is, { $player }. The first of many.
remark-level-1 = Level with { $rivals }!
remark-level-2 = { $player } joins { $rivals } at the top.
remark-level-3 = Neck and neck with { $rivals }.
remark-last-round = Last round! Spend your best card.
remark-tie-to-break = Last round, with { $players } level at the top!

# The ending

bubbles-best-jokes = { $count ->
        [1] Once more, the joke of the evening.
       *[other] Once more, the jokes of the evening.
    }
bubbles-rank = { $place ->
        [1] And first
        [2] Second
        [3] Third
        [4] Fourth
        [5] Fifth
        [6] Sixth
       *[other] In place { $place }
    }, with { $points ->
        [0] no points
        [1] one point
       *[other] { $points } points
    }: { $titled }.
    .brief = { $players }, { $points }.
bubbles-titled = { $player } { $title }
title-streak = the Unstoppable
title-comeback = the Comeback Kid
title-swaps = the Ghostwriter
title-seconds = the Silver Tongue
title-splits = the Diplomat
title-last = the Last Laugh
title-first = the Early Bird
title-wins = the Crowd Pleaser
title-fan = the { $player } Whisperer
title-computer = the Lucky Dip
title-scorer-1 = the Dark Horse
title-scorer-2 = the Quiet Achiever
title-scorer-3 = the Secret Weapon
title-unlucky-1 = the Misunderstood Genius
title-unlucky-2 = the Best-Kept Secret
title-unlucky-3 = the Acquired Taste
