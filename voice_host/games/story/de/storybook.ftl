storybook-title = Unsere Geschichte
storybook-told-by = Erzählt von { $players }
storybook-turn = { $place }. { $player }
storybook-card = Karte { NUMBER($number, useGrouping: 0) }, { $colour }
storybook-colour = Farbe der Karte: { $colour }
storybook-nothing-caught = In diesem Zug war nichts zu verstehen.
storybook-the-end = Ende
storybook-to-be-continued = Fortsetzung folgt …
storybook-winner = { $player } hat die Geschichte zuerst beendet und gewonnen.
# Two of these make the title of a tale that has no ending yet.
storybook-hero = { $character ->
        [ladybird] der Marienkäfer
        [larva] die Larve
        [aphid] die Blattlaus
        [ant] die Ameise
        [bee] die Biene
       *[wasp] die Wespe
    }
