"""The microphones of a device, as the blocks of an `InputStream`, each with its position in time."""

import time
from collections.abc import Callable
from typing import IO

import numpy as np

from voice_host.audio.devices.device import Device, Format, StreamClock
from voice_host.audio.devices.wire import BLOCKS_A_SECOND, Message
from voice_host.audio.samples import InputStream
from voice_host.audio.types import SAMPLE_RATE, Notice, Samples


class Microphone(Device):
    """Positions count on while the device is away, so a jump in them means that sound was lost."""

    def __init__(
        self, wanted: str, deliver: Callable[[int, Samples], None], notify: Callable[[Notice], None]
    ) -> None:
        super().__init__("input", wanted, notify)
        self._deliver = deliver
        self.clock = StreamClock(BLOCKS_A_SECOND)
        self.clock.report(0, time.perf_counter())
        self._position = 0

    def _opened(self, stream: Format, orders: IO[bytes]) -> None:
        self._channels = stream.channels
        self._stream = InputStream(stream.rate, stream.channels)
        self._position = max(self._position, round((time.perf_counter() - self.clock.origin) * SAMPLE_RATE))

    def _take(self, message: Message) -> None:
        _, _, captured_at, body = message
        samples = self._stream.convert(np.frombuffer(body, np.float32).reshape(-1, self._channels))
        self._deliver(self._position, samples)
        self._position += len(samples)
        self.clock.report(self._position, captured_at)
