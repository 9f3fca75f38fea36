"""Events that happen before the host is ready for them."""

import threading

from voice_host.speech.audio_io import AudioEvent, Post


class Mailbox:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._early: list[AudioEvent] = []
        self._deliver: Post = self._early.append

    def post(self, event: AudioEvent) -> None:
        with self._lock:
            self._deliver(event)

    def forward_to(self, post: Post) -> None:
        with self._lock:
            for event in self._early:
                post(event)
            self._deliver = post
