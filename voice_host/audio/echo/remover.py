"""The microphone's sound without the host in it."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.audio.echo.alignment import LONGEST_DELAY, find_delay
from voice_host.audio.echo.canceller import BLOCK, REACH, Canceller
from voice_host.audio.echo.playback import Playback
from voice_host.audio.samples import loudest_channel
from voice_host.audio.types import SAMPLE_RATE, Samples


def blocks_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE / BLOCK)


# Until an echo has been found, as with headphones.
_USUAL_DELAY = int(0.25 * SAMPLE_RATE)
_COMPARED_BLOCKS = blocks_in(0.5)
_BLOCKS_BETWEEN_COMPARISONS = blocks_in(0.13)
# The filter starts a little before the strongest arrival, which need not be the first.
_HEADROOM = 96
# The echo's power falls by this much a block: 60 dB in 0.6 s, a bare living room.
_DECAY = 0.7
# Someone is talking when most of the last few blocks are this many times louder than the echo explains.
_MARGIN = 5.0
_RECENT_BLOCKS = 6
_LOUD_BLOCKS = 4
# Words begin and end softly, so this much is kept on either side of the loud part.
_BLOCKS_BEFORE = blocks_in(0.2)
_BLOCKS_AFTER = blocks_in(0.3)


@dataclass(slots=True)
class Block:
    position: int
    samples: Samples
    # The power of the echo that was taken out of it.
    echo: float = 0.0


class EchoRemover:
    """Subtracts the echo, and turns what remains of it down to the room's own level unless someone talks.

    While there is an echo, blocks come out a fifth of a second late.
    """

    def __init__(self, playback: Playback, microphones: int, cancels: bool = True) -> None:
        self._playback = playback
        self._canceller = Canceller(microphones) if cancels else None
        self._delay: int | None = None
        self._heard: deque[Samples] = deque(maxlen=_COMPARED_BLOCKS)
        self._held: deque[Block] = deque()
        self._powers: deque[float] = deque(maxlen=blocks_in(5))
        self._leaks: deque[float] = deque(maxlen=blocks_in(4))
        self._loud: deque[bool] = deque(maxlen=_RECENT_BLOCKS)
        self._echo_power = 0.0
        self._room_power = 0.0
        self._leak = 1.0
        self._voice_until = 0

    @property
    def delay(self) -> int:
        return _USUAL_DELAY if self._delay is None else self._delay

    def clean(self, position: int, heard: Samples) -> list[Block]:
        """Takes one `BLOCK`, with a column for each microphone."""
        end = position + BLOCK
        self._heard.append(heard)
        if position // BLOCK % _BLOCKS_BETWEEN_COMPARISONS == 0:
            self._estimate_delay_and_levels(end)
        if self._canceller and self._delay is not None:
            self._delay = max(0, min(LONGEST_DELAY, self._delay - self._canceller.advance()))
        source_end = end - self.delay + _HEADROOM
        if not self._canceller or not self._playback.sounds_between(source_end - 2 * REACH, source_end):
            self._powers.append(_power(heard))
            released = [*map(self._release, self._held), Block(position, heard)]
            self._held.clear()
            return released
        echo, uncertainty = np.zeros_like(heard), 0.0
        if self._delay is not None:
            played = self._playback.between(source_end - REACH, source_end)
            echo, uncertainty = self._canceller.echo_in(heard, played)
        self._held.append(Block(position, heard - echo, _power(echo)))
        if self._is_someone_talking(_power(heard - echo), _power(echo), uncertainty):
            self._voice_until = end + _BLOCKS_AFTER * BLOCK
        return [self._release(self._held.popleft())] if len(self._held) > _BLOCKS_BEFORE else []

    def _estimate_delay_and_levels(self, end: int) -> None:
        start = end - len(self._heard) * BLOCK - LONGEST_DELAY
        if not self._playback.sounds_between(start, end):
            return
        heard = loudest_channel(np.concatenate(self._heard))
        self._delay = find_delay(heard, self._playback.between(start, end), self._delay)
        # Most of the time, nobody is talking over the host.
        self._room_power = float(np.quantile(self._powers or [0], 0.2))
        self._leak = float(np.quantile(self._leaks or [1], 0.6))

    def _is_someone_talking(self, power: float, echo_power: float, uncertainty: float) -> bool:
        self._echo_power = max(echo_power, _DECAY * self._echo_power)
        # Under a loud echo, what is left is more echo than room.
        if self._echo_power < power:
            self._powers.append(power)
        if echo_power > _MARGIN * self._room_power + 1e-8:
            self._leaks.append(max(0, power - self._room_power) / self._echo_power)
        self._loud.append(
            power > _MARGIN * (self._leak * self._echo_power + self._room_power) + uncertainty + 1e-8
        )
        return sum(self._loud) >= _LOUD_BLOCKS

    def _release(self, block: Block) -> Block:
        # Silence instead would make the room itself seem to speak up afterwards.
        allowed = 2 * self._room_power
        if block.position >= self._voice_until and (power := _power(block.samples)) > allowed:
            block.samples = block.samples * np.float32(np.sqrt(allowed / power))
        return block


def _power(samples: Samples) -> float:
    return float(np.vdot(samples, samples)) / samples.size
