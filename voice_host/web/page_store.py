"""The latest page of each viewer. The game's thread publishes them, and the server's thread streams them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress

import msgspec

DISPLAY = "display"
# A page answers each beat, which is the only way to notice a phone that has lost the network.
BEAT_SECONDS = 8.0
_AWAY_SECONDS = 3 * BEAT_SECONDS


class PageStore:
    """A viewer hears nothing, not even a number, of a change that leaves their own page as it was."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._pages: dict[str, tuple[int, bytes]] = {}
        self._seen: dict[str, float] = {}
        self._waiting: dict[asyncio.Event, tuple[str, asyncio.AbstractEventLoop]] = {}
        self._closed = False

    def __contains__(self, viewer: str) -> bool:
        return viewer in self._pages

    def publish(self, pages: Mapping[str, object]) -> None:
        before, after = self._pages, {}
        for viewer, page in pages.items():
            revision, shown = before.get(viewer, (0, b""))
            content = msgspec.json.encode(page)
            after[viewer] = revision + (content != shown), content
        self._pages = after
        self._wake(lambda viewer: before.get(viewer) != after.get(viewer))

    def close(self) -> None:
        self._closed = True
        self._wake(lambda viewer: True)

    def page(self, viewer: str) -> bytes:
        return b'{"revision":%d,"page":%b}' % self._pages.get(viewer, (0, b"null"))

    def seen(self, viewer: str) -> None:
        self._seen[viewer] = self.clock()

    def is_away(self, viewer: str) -> bool:
        return viewer not in self._seen or self.clock() - self._seen[viewer] > _AWAY_SECONDS

    async def events(self, viewer: str) -> AsyncIterator[bytes]:
        """A slow phone skips to the latest page."""
        changed, sent = asyncio.Event(), b""
        self._waiting[changed] = viewer, asyncio.get_running_loop()
        self.seen(viewer)
        try:
            while viewer in self:
                changed.clear()
                closed = self._closed
                if (page := self.page(viewer)) != sent:
                    sent = page
                    yield b"data: %b\n\n" % page
                if closed:
                    yield b"event: closed\ndata:\n\n"
                    return
                try:
                    await asyncio.wait_for(changed.wait(), BEAT_SECONDS)
                except TimeoutError:
                    yield b"event: beat\ndata:\n\n"
        finally:
            del self._waiting[changed]

    def _wake(self, concerns: Callable[[str], bool]) -> None:
        for changed, (viewer, loop) in self._waiting.copy().items():
            if concerns(viewer):
                # The server may have stopped already.
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(changed.set)
