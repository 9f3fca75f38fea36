"""Events that happen before the host is ready for them."""

import threading

from voice_host.audio.types import Post, RoomEvent


class Mailbox:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._early: list[RoomEvent] = []
        self._deliver: Post = self._early.append

    def post(self, event: RoomEvent) -> None:
        with self._lock:
            self._deliver(event)

    def forward_to(self, post: Post) -> None:
        with self._lock:
            for event in self._early:
                post(event)
            self._deliver = post
