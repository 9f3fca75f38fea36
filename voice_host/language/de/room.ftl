# What the table is told about the microphone, the speaker and the voice.

audio-no-microphone = Ich finde kein Mikrofon{ $keyboard ->
        [yes] , also tippt bitte erst einmal
       *[no] { "" }
    }. Ich sage Bescheid, wenn eins da ist.
audio-no-such-microphone = Ich finde das Mikrofon „{ $name }“ nicht{ $keyboard ->
        [yes] , also tippt bitte erst einmal. „voice-host doctor“ zeigt, welche es gibt
       *[no] { "" }
    }.
audio-microphone-lost = Das Mikrofon ist weg. Das Spiel ist gespeichert{ $keyboard ->
        [yes] , und ihr könnt so lange tippen
       *[no] { "" }
    }.
audio-microphone-back = Das Mikrofon ist wieder da. Ich höre euch.
audio-microphone-found = Ich habe ein Mikrofon gefunden. Jetzt höre ich euch.
audio-microphone-silent = Vom Mikrofon kommt gar kein Ton. Ist es stumm geschaltet, oder darf dieses Programm es nicht benutzen? Das steht in den Datenschutz-Einstellungen des Systems.
audio-no-speaker = Ich finde keinen Lautsprecher, also schreibe ich, statt zu sprechen.
audio-no-such-speaker = Ich finde den Lautsprecher „{ $name }“ nicht, also schreibe ich, statt zu sprechen.{ $keyboard ->
        [yes] { " " }„voice-host doctor“ zeigt, welche es gibt.
       *[no] { "" }
    }
audio-speaker-lost = Der Lautsprecher ist weg. Das Spiel ist gespeichert, und ich schreibe so lange.
audio-speaker-back = Der Lautsprecher ist wieder da.
audio-speaker-found = Ich habe einen Lautsprecher gefunden und kann jetzt sprechen.
audio-no-hearing = Ich kann gerade nicht zuhören{ $keyboard ->
        [yes] , also tippt bitte
       *[no] { "" }
    }. { $reason }
audio-no-voice = Ich habe hier keine Stimme, also schreibe ich.{ $keyboard ->
        [yes] { " " }„voice-host doctor“ sagt, wie ich eine bekomme.
       *[no] { "" }
    }
audio-voice-changed = Meine übliche Stimme streikt, also nehme ich diese.
audio-foreign-voice = Meine Stimme, { $voice }, ist keine deutsche Stimme. Ich klinge deshalb vielleicht seltsam.
audio-recording-failed = Es gibt ein Problem mit der Aufnahme. { $reason }
audio-too-loud = Hier ist es zu laut für mein Mikrofon. Stellt es näher zu der Person, die spricht, oder macht die Musik leiser.{ $seats ->
        [yes] {" "}Oder tippt am Handy auf „Sprechen“.
       *[no] {""}
    }
