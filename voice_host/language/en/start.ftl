# The start page.

web-start-title = Start page
web-start-link = Start page: games, decks and keepsakes
web-start-back = Back to the table
web-start-in-progress = A game is in progress. If you start or resume another, it stays saved, and you can go on with it here.
web-start-meanwhile = Somebody has begun to play since you opened this page. Press again to leave that game for later.
web-start-new = A new game
web-start-game = Game
web-start-players = Players
web-start-players-note = In seating order, with commas between the names. Or leave it empty, and let everyone join on their phone.
web-start-language = Language
web-start-deck = Deck
web-start-built-in = The built-in deck
web-start-own-cards = Our own box, which the host doesn't know
web-start-keepsake = Make a keepsake: a storybook, or a page of the best jokes
web-start-begin = Start the game
web-start-bad-number = "{ $label }" takes a number from 1 to { NUMBER($most, useGrouping: 0) }, or may stay empty.
web-start-cannot-deal = I can't deal cards from your own box to the phones. Choose a deck, or play without dealing.
web-start-earlier = Unfinished games
web-start-no-earlier = There are none.
web-start-occasion = { $count ->
        [0] { $game }, { $when }
       *[other] { $game } with { $players }, { $when }
    }
web-start-some-game = A game
web-start-resume = Go on: { $game }
web-start-keepsakes = Storybooks and other keepsakes
web-start-no-keepsakes = There are none yet.
web-start-read = Read: { $game }
web-start-download = Download: { $game }
web-start-decks = Decks
web-start-file = A deck's file, or its two files
web-start-upload = Add the deck
web-start-uploading = Reading the deck …
web-start-no-file = Choose a file first.
web-start-too-large = A deck can have up to 64 MB.
web-start-too-many-files = A deck can be made of up to { $most } files.
web-start-too-many-decks = There is no room for another deck. The limit is { $most } decks, and 1 GB in all.
web-start-same-file-name = Two of these files have the same name.
web-start-imported = The deck "{ $deck }" is added, and chosen in the form above. { $report }
web-start-not-imported = I couldn't make a deck of that. { $reason }
web-start-not-printed = I couldn't make that PDF. { $reason }
web-start-not-stored = I couldn't write that to my disk. It may be full.
web-start-too-slow = That took more than { $minutes } minutes, so I gave up.
web-start-busy = I'm busy with another deck. Please try again in a moment.
web-start-paper = Paper
web-start-large = Large print
web-start-built-in-deck = built in, { $language }
web-start-print = PDF to print: { $game } ({ $deck })
web-start-printing = Making the PDF. That can take a minute.
web-start-printed = The PDF is in your downloads. Print it at actual size, on both sides, flipped on the long edge.
web-start-memory = What the host remembers
web-start-forget = Forget our names and settings
