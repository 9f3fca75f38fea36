# What the table is told about the microphone, the speaker and the voice.

audio-no-microphone = I can't find a microphone{ $keyboard ->
        [yes] , so please type for now
       *[no] { "" }
    }. I'll tell you if one turns up.
audio-no-such-microphone = I can't find the microphone "{ $name }"{ $keyboard ->
        [yes] , so please type for now. "voice-host doctor" lists the ones there are
       *[no] { "" }
    }.
audio-microphone-lost = I've lost the microphone. The game is safe{ $keyboard ->
        [yes] , and you can type until it's back
       *[no] { "" }
    }.
audio-microphone-back = The microphone is back. I can hear you again.
audio-microphone-found = I've found a microphone. I can hear you now.
audio-microphone-silent = The microphone gives me no sound at all. Is it muted, or is this program not allowed to use it? That is in the system's privacy settings.
audio-no-speaker = I can't find a speaker, so I'll write instead of talking.
audio-no-such-speaker = I can't find the speaker "{ $name }", so I'll write instead of talking.{ $keyboard ->
        [yes] { " " }"voice-host doctor" lists the ones there are.
       *[no] { "" }
    }
audio-speaker-lost = I've lost the speaker. The game is safe, and I'll write until it's back.
audio-speaker-back = The speaker is back.
audio-speaker-found = I've found a speaker, so I can talk now.
audio-no-hearing = I can't listen just now{ $keyboard ->
        [yes] , so please type
       *[no] { "" }
    }. { $reason }
audio-no-voice = I have no voice here, so I'll write instead.{ $keyboard ->
        [yes] { " " }"voice-host doctor" says how to get one.
       *[no] { "" }
    }
audio-voice-changed = My usual voice isn't working, so I'll use this one.
audio-foreign-voice = My voice, { $voice }, is made for another language, so I may sound odd.
audio-recording-failed = There's a problem with the recording. { $reason }
audio-too-loud = It's too loud in here for my microphone. Put it nearer to whoever speaks, or turn the music down.{ $seats ->
        [yes] {" "}Or touch "Speak" on your phone.
       *[no] {""}
    }
