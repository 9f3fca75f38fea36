# What the host says in any game.

table-not-now = That doesn't fit just now.
table-not-understood = Sorry, I didn't catch that.
    .alt1 = Sorry, I missed that.
table-not-understood-typed = Sorry, I don't know that one.
table-try-this = You could say { $examples }.
table-offer-keyboard = { $keyboard ->
        [yes] You can also type it.
       *[no] { "" }
    }
table-did-you-say = Did you say "{ $words }"?
table-did-you-mean = Did you mean "{ $words }"?
table-say-again = All right. Once more, please.
table-yes-or-no = Yes or no?
table-not-yours = That move is someone else's.
table-ask-done = Have you finished your turn, { $player }?
table-listening = Yes?
table-all-right = All right.
table-help-now = You can say things like { $examples }.
table-help-wake = After "{ $wake }", you can say things like { $examples }.
table-help-always = And at any time, { $examples }.
table-help-key = { $keyboard ->
        [yes] The Enter key works as well.
       *[no] { "" }
    }
table-wake-word = If you need me, say "{ $wake }, help".
    .brief = { "" }
table-verbatim = { $text }
table-quoted = "{ $words }"
table-faster = Faster, like this.
table-slower = Slower, like this.
table-louder = Louder, like this.
table-quieter = Quieter, like this.
table-at-limit = That's as far as I can go.
table-less = I'll keep it short.
table-more = I'll explain more.
table-goodbye = Goodbye! The game is saved.
table-goodbye-unsaved = Goodbye!
table-thanks = Thanks for playing!

table-ask-end = End the game now? Yes or no?
table-not-ended = Good, we play on.
table-game-over = The game is over. "Undo" takes the last move back.
table-is-paused = The game is paused. To go on, say "{ $wake }, continue".
table-not-while-paused = That has to wait.
table-not-paused = The game isn't paused.
table-continued = On we go.
table-resumed = Welcome back! Here's where we were.
table-nothing-to-undo = There's nothing to undo.
table-undone = I've taken back { $move }.
undone-join = that arrival
undone-leave = that goodbye
undone-move = the last move
table-minutes-left = { $minutes ->
        [1] About a minute is left.
       *[other] About { $minutes } minutes are left.
    }
table-not-saved = I couldn't save that move, so it doesn't count. { $reason }
table-tale-not-kept = I'm not writing this story down. To have it written from now on, say "{ $wake }, make a storybook".
table-no-tale = Nothing has been told yet.
table-offer-again = For a rematch, say "{ $wake }, play again". For another game, say "let's play" and its name.
table-offer-tale = To hear the whole tale, say "{ $wake }, read the story".
table-tale-not-saved = I couldn't write the story down. { $reason }

table-welcome = Welcome, { $player }!
table-farewell = Goodbye, { $player }.
table-empty = Nobody is at the table.
table-name-needs-letter = A name needs a letter or a digit, so that I can say it.
table-no-name-given = I can't take that as a name. It needs a word that isn't an everyday one, and three words at most.
table-not-a-name = I can't take that as a name. A name has up to { $most } letters.
table-already-playing = { $player } is already playing. A nickname would do.
table-same-name = { $first } and { $second } are the same name to me. A nickname would do.
table-not-playing = { $player } isn't playing. I have { $players }.
table-full = The table is full: { $most } players at most.
table-sound-alike = { $first } and { $second } sound alike to me, so I may mix them up.
table-unknown-name = I can't hear the name { $player }. { $keyboard ->
        [yes] Type it when it's needed, or use a nickname.
       *[no] Please use a nickname.
    }
table-unknown-captions = I can't hear every word of { $count } captions, so name those cards by number.
table-foreign-deck = These cards are in another language than mine, so I may read them oddly.
table-no-such-card = There's no card { NUMBER($number, useGrouping: 0) }. The highest is { NUMBER($highest, useGrouping: 0) }.

# Captions that are shown and never spoken.
table-caption-host = Host
table-caption-heard = Heard
table-caption-engine = Listening with { $engine }.{ $keyboard ->
        [yes] { " " }Change it with --engine.
       *[no] { "" }
    }
table-caption-voice = Speaking with { $voice }.{ $keyboard ->
        [yes] { " " }Change it with --voice.
       *[no] { "" }
    }
table-caption-keyboard = { $keyboard ->
        [yes] You can type any command, too.
       *[no] { "" }
    }
table-caption-new-save = This game is saved in { $file }
table-caption-keepsake = This game is written down in { $file }
table-caption-resume = { $keyboard ->
        [yes] To go on later: voice-host play --resume { $file }
       *[no] To go on later, say "continue the last game".
    }
table-corrected = Sorry.
table-nothing-to-correct = I don't know what to change there. "Undo" takes the last move back.
table-renamed = From now on, { $player } is { $to }.
undone-correct = the correction
undone-rename = the new name
