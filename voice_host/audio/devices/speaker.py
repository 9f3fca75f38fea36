"""The speaker: a queue of sounds, and a record of when each was played."""

import contextlib
import threading
import time
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO

import numpy as np

from voice_host.audio.devices.device import Device, Format, StreamClock
from voice_host.audio.devices.wire import BLOCKS_A_SECOND, Kind, Message, send
from voice_host.audio.echo.playback import Playback, Sound
from voice_host.audio.samples import resample
from voice_host.audio.types import SAMPLE_RATE, Notice, Samples

_BLOCK = SAMPLE_RATE // BLOCKS_A_SECOND
# The two streams are matched by counting samples, which is exact, until their clocks disagree by this much.
_SLACK = int(0.06 * SAMPLE_RATE)
_HEARTBEATS_KEPT = 5


class Speaker(Device):
    """Sounds are dropped while the device is away. No call blocks."""

    def __init__(self, wanted: str, microphone_clock: StreamClock, notify: Callable[[Notice], None]) -> None:
        super().__init__("output", wanted, notify)
        self.playback = Playback()
        self._microphone_clock = microphone_clock
        self._clock = StreamClock(_HEARTBEATS_KEPT)
        self._offset = 0
        self._block = 0
        self._is_resting = False
        self._lock = threading.Lock()
        self._orders: SimpleQueue[Message | None] | None = None
        # In the order sent. None stands for an order to stop.
        self._queued: deque[Sound | None] = deque()
        # For each of those sounds, what to call when it begins.
        self._on_starts: deque[Callable[[], None] | None] = deque()
        self._playing: Sound | None = None
        self.last_spoke = time.perf_counter()

    def play(
        self,
        samples: Samples,
        rate: int,
        words: str = "",
        continues: bool = False,
        on_start: Callable[[], None] | None = None,
    ) -> bool:
        """False if there is no speaker to play it. A sound with no `words` is not speech."""
        if not (stream := self.format):
            return False
        mono = resample(samples, rate, stream.rate)
        frames = np.zeros((len(mono), stream.channels), np.float32)
        frames[:, :2] = mono[:, None]
        sound = Sound(resample(samples, rate, SAMPLE_RATE), words, continues)
        with self._lock:
            if not self._orders or stream is not self.format:
                return False
            self._is_resting = False
            self._queued.append(sound)
            self._on_starts.append(on_start)
            self._orders.put((Kind.PLAY, 0, 0.0, frames.tobytes() or bytes(frames.itemsize)))
        return True

    def stop(self) -> None:
        with self._lock:
            if self._orders:
                self._is_resting = False
                self._queued.append(None)
                self._orders.put((Kind.STOP, 0, 0.0, b""))

    def rest(self, is_wanted: bool) -> None:
        """Playing silence takes as much of the processor as playing speech. Any sound wakes it."""
        with self._lock:
            if self._orders and is_wanted != self._is_resting:
                self._is_resting = is_wanted
                self._orders.put((Kind.REST if is_wanted else Kind.WAKE, 0, 0.0, b""))

    @property
    def speech_ahead(self) -> list[float]:
        """The lengths in seconds of the speech that is playing or will be."""
        lengths: list[float] = []
        with self._lock:
            for sound in (self._playing, *self._queued):
                if sound is None:
                    lengths.clear()
                elif sound.words:
                    lengths.append(len(sound.samples) / SAMPLE_RATE)
        return lengths

    def _opened(self, stream: Format, orders: IO[bytes]) -> None:
        self._clock = StreamClock(_HEARTBEATS_KEPT)
        with self._lock:
            self._orders, self._is_resting = SimpleQueue(), False
            threading.Thread(target=_pass_on, args=(self._orders, orders), daemon=True).start()

    def _take(self, message: Message) -> None:
        if message[0] == Kind.REST:
            return
        kind, self._block, reported_at, _ = message
        self._clock.report(self._block * _BLOCK, reported_at)
        with self._lock:
            if self._playing and self._playing.words:
                self.last_spoke = reported_at
            if kind == Kind.STARTED and (sound := self._queued.popleft()):
                self._playing = sound
                self.playback.add(self._position(), sound)
                if on_start := self._on_starts.popleft():
                    on_start()
            elif kind == Kind.FINISHED:
                self._playing = None
            elif kind == Kind.CUT:
                self._playing = None
                while self._queued.popleft():
                    self._on_starts.popleft()
                self.playback.cut(self._position())

    def _lost(self) -> None:
        with self._lock:
            if self._orders:
                self._orders.put(None)
                self.playback.cut(self._position())
            self._orders, self._playing = None, None
            self._queued.clear()
            self._on_starts.clear()

    def _position(self) -> int:
        """The latest block's position on the microphone's clock: never after its echo, whatever the slack."""
        offset = round((self._clock.origin - self._microphone_clock.origin) * SAMPLE_RATE)
        if abs(offset - self._offset) > _SLACK:
            self._offset = offset
        return self._block * _BLOCK + self._offset - _SLACK


def _pass_on(orders: "SimpleQueue[Message | None]", pipe: IO[bytes]) -> None:
    with contextlib.suppress(OSError, ValueError):
        while order := orders.get():
            send(pipe, order)
