# What the players tell in Story, around the description of their card.
demo-opening = Alles begann an einem Sommermorgen. { $picture }
demo-tale = Der nächste Tag wurde noch seltsamer. { $picture }
    .alt1 = Was dann kam, konnte niemand aufhalten. { $picture }
    .alt2 = Unter einem roten Himmel geschah derweil etwas ganz anderes. { $picture }
demo-closing = Und so wurden sie alle Freunde.
