# The table display and the seats on phones.

# Spoken by the host

web-invitation = For a seat on your phone, open { $scheme ->
        [https] H T T P S, colon, slash, slash, { $host }
       *[http] { $host }
    }, colon, { $port }. The room code is { $code }.
web-dotted = { $a } dot { $b } dot { $c } dot { $d }
web-seat-taken = { $player } has taken a seat.
web-seat-free = { $player }'s seat is free.
web-seat-claimed = Another phone is asking for { $player }'s seat. { $player }, if that isn't you, press "Keep my seat".
web-seat-kept = { $player }'s seat stays where it is.
web-seat-moved = { $player }'s seat has moved to another phone.
web-seat-replaced = { $player } has a seat again, and it starts afresh.
web-going-on = I can't reach { $players }, so we go on.

# On the terminal

web-caption-address = Table display and seats: { $url }
web-caption-code = Room code: { $code }
web-caption-no-network = Only this computer can open that address.
web-seats-not-saved = I couldn't save the seats. { $reason }

# Joining

web-seat-title = Voice Host
web-display-title = Voice Host: the table
web-no-script = This page needs JavaScript.
web-join-heading = Join the table
web-ask-code = Type the room code. To hear it again, say "{ $wake }, what's the address".
web-room-code = Room code
web-enter = Join
web-wrong-code = That isn't the room code.
web-too-many-codes = Too many wrong codes. Please wait a minute.
web-qr = A QR code that opens a seat
web-lobby-title = Who are you?
web-lobby = Pick your name.
web-lobby-new = Type your name, as the others say it.
web-take = I'm { $player }
web-your-name = New player's name
web-take-new = Join the game
web-no-newcomers = New players can't join just now.
web-new-phone = I had a seat on another phone
web-reclaim = Move { $player }'s seat here
web-reclaim-note = The host tells the table. If the old phone hands the seat over, you keep your cards. If it doesn't answer, you start afresh.
web-be-display = Use this screen as the table display
web-claim-waits = Asking { $player }'s old phone. Unless it objects, the seat is yours within { $seconds } seconds.
web-withdraw = Cancel
web-claimed = Another phone is asking for your seat.
web-claimed-already = Another phone is already asking for { $player }'s seat.
web-defend = Keep my seat
web-yield = Hand it over, with my cards
web-release = Give up this seat
web-sure-release = Yes, this phone forgets my seat and cards
web-not-playing = You aren't in the game just now.
web-rejoin = Join again

# Where the game stands

web-welcome = Voice Host
web-paused = { $game }, paused
web-finished = { $game }, the end
web-players = Players
web-standing = Score
web-count = { $count }
web-role-active = playing now
web-role-winner = winner
web-role-choosing = choosing
web-role-away = no phone
web-minutes-left = { $minutes ->
        [one] 1 minute left
       *[other] { $minutes } minutes left
    }
web-winners = { $count ->
        [0] To be continued…
        [1] { $players } wins!
       *[other] { $players } share the win!
    }
web-audio-listening = Listening
web-audio-speaking = Speaking
web-audio-deaf = Not listening
web-phrases = You can say
web-woken = { $wake }, { $words }
web-captions = Captions
web-heard = Heard: { $text }

# A seat

web-seat-of = { $player }'s seat
web-held-up = No phone is answering for { $players }.
web-overdue = Still waiting for { $players }.
web-countdown = We go on without { $players } in { $seconds } seconds.
web-fold-remove = Someone has gone home
web-remove = { $player } has left
web-sure-remove = Yes, go on without { $player }
web-undo-move = Undo { $move }
web-name-taken = That name is taken. Add a letter or use a nickname. If you are { $player } on a new phone, open "I had a seat on another phone".
web-other-deck = That card is from another deck.
web-failed = That went wrong in the host. The game goes on, so try another way.
web-caption-fault = A page could not be built ({ $error }). The game goes on.
web-more = More
web-cue-move = Your move.

# Scanning

web-scan-send = Read to me
web-photo = Take a photo
web-camera = Scan with the camera
web-camera-off = Stop the camera
web-camera-started = The camera is on. Lay the phone on the card, then lift it slowly.
web-camera-stopped = The camera is off.
web-no-camera = The camera can't be used. Allow it in the browser, or take a photo.
web-reading-photo = Reading the photo.
web-no-code = I haven't read a card.
web-aim = { $aim ->
        [dark] Too dark. Lift the phone, or find more light.
        [left] Move the phone left.
        [right] Move the phone right.
        [up] Move the phone forward.
        [down] Move the phone back, towards you.
        [closer] A little closer.
        [further] Lift the phone a little.
        [light] The light on the card is uneven. Move it out of the shadow or the glare.
        [two] I see two cards. Aim at the middle of one.
        [still] Hold still, a hand's length above the card.
       *[nothing] Lift the phone a little, or turn the card over.
    }
web-photo-refused = That photo is too large to send.
web-photo-too-large = That photo is too large. The limit is { $megapixels } megapixels and { $megabytes } megabytes.
web-not-a-photo = That isn't a photo that I can read. It has to be JPEG, PNG or WebP.
web-too-many-photos = Too many photos at once. Please try again.
web-not-a-card = That isn't a card's number or code.

# Commands

web-fold-ask = Ask the host
web-fold-moves = Other moves
web-fold-voice = The host's voice
web-fold-game = Undo, pause and players
web-do-help = What can I say?
web-do-repeat = Repeat that
web-do-score = What's the score?
web-do-turn = Whose turn is it?
web-do-rules = Explain the rules
web-do-address = Say the address and room code
web-do-read_tale = Read the whole story
web-do-undo = Undo the last move
web-do-pause = Pause the game
web-do-continue = Continue the game
web-do-again = Play again
web-do-end = End the game
web-do-quit = Close the host
web-sure-quit = Yes, save and close the host for everyone
web-do-join = Add a player
web-do-leave-mine = Leave the game
web-sure-leave = Yes, I'm leaving
web-do-stop = Stop talking
web-do-faster = Faster
web-do-slower = Slower
web-do-louder = Louder
web-do-quieter = Quieter
web-do-less = Say less
web-do-more = Say more
web-do-yes = Yes
web-do-no = No
web-do-game = Change the game
web-pick-game = Play { $choice }
web-do-same_players = The same players
web-do-nickname = Use this nickname
web-do-players = Name the players
web-do-rename = Correct a name
web-do-start_over = Start the names again
web-sure-start_over = Yes, forget all the names
web-do-done = Everyone is here: start
web-do-own_cards = We have our own cards
web-pick = { $choice }
web-term = { $value }
web-sure = Yes, I'm sure
web-field-name = Name
web-field-names = Names, with commas between them
web-field-game = Game
web-field-rename-player = The wrong name
web-field-player = Player
web-field = Your answer

# Refusals

web-stale = The game has moved on, so that didn't count.
web-empty = Please fill in: { $label }.
web-too-many-letters = That is too long. The limit is { $most } letters.
web-too-many-words = That is too long. The limit is { $most ->
        [one] one word
       *[other] { $most } words
    }.
web-not-a-number = I need a number from { NUMBER($lowest, useGrouping: 0) } to { NUMBER($highest, useGrouping: 0) }.

# The page by itself

web-offline = No connection to the host. Trying again.
web-back = Connected again.
web-closed = The host has closed. This page comes back when the game is resumed.
web-not-sent = That didn't reach the host. Please try again.
web-settings = This phone
web-self-voicing = Speak this page, if you use no screen reader
web-self-voicing-on = This page now speaks. Touch something once to hear it, and again to use it. Use earphones, so that your cards stay secret.
web-no-voice = This phone has no offline voice for this language, so the page stays silent.
web-echo = Announce the host's words here too
web-curtain = Blur my cards on the screen
web-speed = Speed of this page's voice
web-slow = Slow
web-normal = Normal
web-fast = Fast
web-ticked = on
web-unticked = off
web-opened = open
web-folded = closed

# Speaking into a seat.
web-speak = Speak
web-speak-listening = Listening…
web-speak-confirm = Yes, I did
web-no-microphone = I can't use this phone's microphone. Allow it for this page in the browser's settings.
web-speak-doubt = Did you say "{ $words }"? If not, touch "Speak" again.
web-speak-heard = I heard "{ $words }".
web-speak-refused = I heard "{ $words }". { $reason }
web-speak-again = All right. Touch "Speak" and say it again.
web-speak-nothing = I didn't hear anything. Touch "Speak", wait for the beep, and talk close to the phone.
web-speak-too-often = That was a lot in one minute. Wait a moment, or use the buttons.
web-speak-too-long = That was longer than the limit of { $seconds } seconds.
web-speak-bad-rate = This phone's sound has a rate outside 8 to 192 kHz.
web-speak-no-hearing = I can't listen just now, so please use the buttons. { $reason }
web-speech-yes = yes | yeah | yes I did | yes please | that's right
web-speech-no = no | nope | no I didn't
