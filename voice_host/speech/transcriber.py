"""Writing down free speech in the background."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue

from voice_host.audio.types import Samples
from voice_host.recognition.events import Transcript
from voice_host.speech.audio_io import Post


class Transcriber:
    """Transcripts are posted in the order spoken."""

    def __init__(self, transcribe: Callable[[Samples], str], post: Post) -> None:
        self._transcribe = transcribe
        self._post = post
        self._owed: SimpleQueue[tuple[int, Samples] | None] = SimpleQueue()
        self._is_abandoned = False
        self._thread = threading.Thread(target=self._work, name="transcriber", daemon=True)
        self._thread.start()

    def add(self, tag: int, samples: Samples) -> None:
        self._owed.put((tag, samples))

    def close(self, finish: bool) -> None:
        self._is_abandoned = not finish
        self._owed.put(None)
        self._thread.join()

    def _work(self) -> None:
        # Only on Linux has a thread a priority of its own. There, a reply always gets the processor first.
        if sys.platform == "linux":
            with contextlib.suppress(OSError):
                os.nice(10)
        while (tagged := self._owed.get()) and not self._is_abandoned:
            tag, samples = tagged
            if text := self._transcribe(samples).strip():
                self._post(Transcript(tag, text))
