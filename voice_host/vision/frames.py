"""What any camera gives, and the camera that is a page in a browser."""

from collections.abc import Callable
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Protocol

from voice_host.errors import UserError
from voice_host.vision.geometry import Pixels
from voice_host.vision.photo import open_photo, thumbnail_of

PAUSE_SECONDS = 0.5
THUMBNAIL_WIDTH = 240


@dataclass(frozen=True, slots=True)
class Frame:
    thumbnail: Pixels
    # Decoding the whole picture waits until it is needed.
    picture: Callable[[], Pixels]


class Camera(Protocol):
    def next_frame(self) -> Frame | None:
        """Waits for about half a second. Raises `UserError` if the camera has gone."""

    def switch_off(self) -> None:
        """Until the next frame is asked for."""


class PostedFrames:
    """The display's page posts them for as long as it is asked to."""

    def __init__(self) -> None:
        self._photos: SimpleQueue[bytes] = SimpleQueue()
        self._on = False

    def post(self, photo: bytes) -> None:
        if self._on and self._photos.empty():
            self._photos.put(photo)

    def next_frame(self) -> Frame | None:
        self._on = True
        try:
            return frame_of_photo(self._photos.get(timeout=PAUSE_SECONDS))
        except (Empty, UserError):
            return None

    def switch_off(self) -> None:
        self._on = False
        self._photos = SimpleQueue()


def frame_of_photo(photo: bytes) -> Frame:
    return Frame(thumbnail_of(photo, THUMBNAIL_WIDTH), lambda: open_photo(photo))
