"""One request to pyttsx3, in a process of its own: used twice, it loses files or falls silent.

The request is JSON on standard input. Its "file" gets the spoken "text" or, with none, the list of voices.
"""

import json
import locale
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

_WORDS_A_MINUTE = 170


def _windows_voices(sapi: Any) -> Iterator[dict[str, str]]:
    """pyttsx3's own list fails as a whole at one voice with several languages or a missing attribute."""
    for token in sapi.GetVoices():
        # COM's errors share no narrower base.
        with suppress(Exception):
            voice = {"id": token.Id, "name": token.GetDescription(), "locale": ""}
            with suppress(Exception):
                code = int(token.GetAttribute("Language").partition(";")[0], 16)
                # The low ten bits are the language, and 0x400 is its first region.
                voice["locale"] = (
                    locale.windows_locale.get(code) or locale.windows_locale[code & 0x3FF | 0x400]
                )
            yield voice


def main() -> None:
    import pyttsx3

    request = json.load(sys.stdin)
    engine = pyttsx3.init()
    if "text" not in request:
        if engine.driver_name == "sapi5":
            voices = list(_windows_voices(engine.proxy._driver._tts))
        else:
            voices = [
                {"id": str(voice.id), "name": str(voice.name), "locale": str(next(iter(voice.languages), ""))}
                for voice in engine.getProperty("voices")
            ]
        Path(request["file"]).write_text(json.dumps(voices))
        return
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    # Otherwise a voice that cannot be set would leave the default one, in the wrong language.
    engine.connect("error", lambda **_: os._exit(1))
    engine.setProperty("voice", request["voice"])
    engine.setProperty("rate", round(_WORDS_A_MINUTE * request["rate"]))
    if engine.driver_name == "espeak":
        # The end of pyttsx3's loop cancels eSpeak's thread, which on a busy machine cuts the speech short.
        engine.proxy._driver.stop = lambda: None
    engine.save_to_file(request["text"], request["file"])
    engine.runAndWait()
    # eSpeak returns before its own thread has written the file. The other drivers have finished by now.
    if engine.driver_name == "espeak" and not finished.wait(request["seconds"]):
        os._exit(1)


if __name__ == "__main__":
    main()
    # eSpeak can hang or crash while the interpreter shuts down.
    os._exit(0)
