"""The microphones of a device, as the blocks of an `InputStream`, each with its position in time."""

import contextlib
import time
from collections.abc import Callable
from typing import IO

import numpy as np

from voice_host.audio.devices.device import Device, Format, StreamClock
from voice_host.audio.devices.wire import INPUT_BLOCKS_A_SECOND, Kind, Message, send
from voice_host.audio.samples import InputStream
from voice_host.audio.types import SAMPLE_RATE, Notice, Samples

_BLOCKS_IN_A_BATCH = 8


class Microphone(Device):
    """Positions count on while the device is away, so a jump in them means that sound was lost."""

    def __init__(
        self, wanted: str, deliver: Callable[[int, Samples], None], notify: Callable[[Notice], None]
    ) -> None:
        super().__init__("input", wanted, notify)
        self._deliver = deliver
        self.clock = StreamClock(INPUT_BLOCKS_A_SECOND)
        self.clock.report(0, time.perf_counter())
        self._position = 0
        self._orders: IO[bytes] | None = None
        self._is_batched = False

    def batch(self, is_wanted: bool) -> None:
        """A third of a second at a time. In a quiet room, waking for each block is most of the work."""
        if self._orders and is_wanted != self._is_batched:
            self._is_batched = is_wanted
            with contextlib.suppress(OSError, ValueError):
                send(self._orders, (Kind.BATCH, _BLOCKS_IN_A_BATCH if is_wanted else 1, 0.0, b""))

    def _opened(self, stream: Format, orders: IO[bytes]) -> None:
        self._orders, self._is_batched = orders, False
        self._channels = stream.channels
        self._stream = InputStream(stream.rate, stream.channels)
        self._position = max(self._position, round((time.perf_counter() - self.clock.origin) * SAMPLE_RATE))

    def _take(self, message: Message) -> None:
        _, _, captured_at, body = message
        samples = self._stream.convert(np.frombuffer(body, np.float32).reshape(-1, self._channels))
        self._deliver(self._position, samples)
        self._position += len(samples)
        self.clock.report(self._position, captured_at)
