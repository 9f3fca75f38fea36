# What the table is told about the microphone, the speaker and the voice.

room-no-microphone = Ich finde kein Mikrofon, also tippt bitte erst einmal. Ich sage Bescheid, wenn eins da ist.
room-no-such-microphone = Ich finde das Mikrofon „{ $name }“ nicht, also tippt bitte erst einmal. „voice-host doctor“ zeigt, welche es gibt.
room-microphone-lost = Das Mikrofon ist weg. Das Spiel ist gespeichert, und ihr könnt so lange tippen.
room-microphone-back = Das Mikrofon ist wieder da. Ich höre euch.
room-no-speaker = Ich finde keinen Lautsprecher, also schreibe ich, statt zu sprechen.
room-no-such-speaker = Ich finde den Lautsprecher „{ $name }“ nicht, also schreibe ich, statt zu sprechen. „voice-host doctor“ zeigt, welche es gibt.
room-speaker-lost = Der Lautsprecher ist weg. Das Spiel ist gespeichert, und ich schreibe so lange.
room-speaker-back = Der Lautsprecher ist wieder da.
room-no-hearing = Ich kann gerade nicht zuhören, also tippt bitte. { $reason }
room-no-voice = Ich habe hier keine Stimme, also schreibe ich. „voice-host doctor“ sagt, wie ich eine bekomme.
room-voice-changed = Meine übliche Stimme streikt, also nehme ich diese.
room-foreign-voice = Meine Stimme, { $voice }, ist keine deutsche Stimme. Ich klinge deshalb vielleicht seltsam.
room-recording-failed = Es gibt ein Problem mit der Aufnahme. { $reason }
