# The evening around the games: what the table can choose, and the time between games.

evening-offer-resume = Shall we go on with your last game of { $game }? If not, tell me which game to start: { $titles }.
evening-offer-resume-or-players = Shall we go on with your last game of { $game }? If not, tell me who's playing.
evening-nothing-to-resume = I have no unfinished game.
evening-cannot-resume = I can't open that game. It is damaged, or another host is playing it.
evening-ask-leave-game = This game isn't over. Shall I keep it for later, and start the new one?
evening-not-started = I can't save a new game, so I haven't started it. { $reason }
evening-what-next = A rematch, or another game?
    .first = When you're ready, say "{ $wake }, play again", or "let's play" and the name of a game.
evening-next-players = { $count ->
        [0] Nobody is left for the next game.
       *[other] For the next game I have { $players }.
    }
evening-choices = After "{ $wake }", you can say "speak German", "which decks do you have", "use our phones", "open the start page", "make a storybook", "continue the last game" or "forget us".
evening-language = All right, English.
evening-deck = Good, the deck "{ $deck }", for { $game }.
evening-built-in-deck = Good, my own deck.
evening-built-in-decks = I have only my own decks, one for each game in each language. You can add more on the start page: say "{ $wake }, open the start page".
evening-decks = I have my own deck for each game, or you can have { $decks }{ $more ->
        [0] .
       *[other] , and there are { $more } more.
    } Say "{ $wake }, use the deck { $first }".
evening-no-such-deck = I can't tell which deck "{ $deck }" is. { $decks }
evening-deck-unreadable = I can't read the deck "{ $deck }" any more.
evening-usual-options = Good, the usual rules.
evening-serving = I've opened my web pages to this network.
evening-not-serving = I can't open my web pages. { $reason }
evening-dealing = I'll deal the cards to your phones.
evening-no-phones = Good, with printed cards.
evening-keepsake = I'll make a keepsake of this game, and write down any story that you tell. You'll find it on the start page.
evening-keepsake-later = I'll make a keepsake of the next game that has one, and write down any story that you tell.
evening-keepsake-goes-on = I'm still making your keepsake.
evening-no-keepsake = I'll write nothing more down.
evening-forgotten = I've forgotten your names and how you like me to talk. Your saved games are still there.
evening-not-forgotten = I can't delete what I remember: { $reason }.
evening-resting = When you want me, say "{ $wake }".
evening-awake = Here I am! Say "play again", or "let's play" and the name of a game.

say-language = speak German
say-resume_last = continue the last game
say-phones = use our phones
say-no_phones = no phones
say-pages = open the start page
say-keepsake = make a storybook
say-no_keepsake = no storybook
say-forget = forget us
say-choices = what can we choose
say-deck = use the family deck
say-list_decks = which decks do you have
say-built_in_deck = use your deck
say-usual_options = the usual rules
say-add_players = and Dora
say-same_players = the same players
say-nickname = call them Ozzy
