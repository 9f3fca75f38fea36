storybook-title = Our story
storybook-told-by = Told by { $players }
storybook-turn = { $place }. { $player }
storybook-card = Card { NUMBER($number, useGrouping: 0) }, { $colour }
storybook-colour = Card colour: { $colour }
storybook-nothing-caught = No words were caught in this turn.
storybook-the-end = The End
storybook-to-be-continued = To be continued…
storybook-winner = { $player } ended the tale first, and won.
# Two of these make the title of a tale that has no ending yet.
storybook-hero = the { $character }
