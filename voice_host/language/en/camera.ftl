# Reading cards from pictures.

camera-on = The camera is ready. When cards are played, lay them face up side by side, and I'll read them.
camera-not-installed = I can't read cards from pictures yet. To install that, start me with script/run. Until then, please name the cards.
camera-missing = I can't find the camera. Plug in a webcam and start me again, or take photos from a seat. Until then, please name the cards.
camera-trouble = Camera: { $reason }.{ $keyboard ->
        [yes] { " " }With --camera display, the table display's own camera is used.
       *[no] { "" }
    }
camera-lost = The camera gives no picture. Please check its cable, and name the cards until it's back.
web-camera-looking = The camera is looking for cards.
web-camera-failed = This screen's camera can't be used. Allow it in the browser. On another device than the host's, it needs --https.
web-no-reader = Without a code I can't read a card, because the text reader isn't installed. Whoever started the host gets it with script/run.
web-no-card-read = I can't read a card there. { $advice }
web-one-card = I see several cards. Show me one at a time.
web-unsure-number = That may be card { NUMBER($number, useGrouping: 0) }, but I'm not sure. { $advice }
