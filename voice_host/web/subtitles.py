"""The captions of the table display, in step with the host's voice."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from voice_host.audio.types import Speech, seconds_to_say

# More than the longest reply, which ranks twelve players.
KEPT = 40


@dataclass(frozen=True, slots=True)
class Caption:
    number: int
    speaker: Literal["host", "heard"]
    text: str


class Subtitles:
    def __init__(self) -> None:
        self._numbers = count(1)
        self.said: deque[Caption] = deque(maxlen=KEPT)
        self._due: deque[tuple[float, Caption]] = deque()

    @property
    def unsaid(self) -> list[Caption]:
        return [caption for _, caption in self._due]

    def add(self, heard: str, speech: Sequence[Speech], now: float, rate: float) -> None:
        if heard or speech:
            self.advance(now, paced=False)
        if heard:
            self.said.append(self._caption("heard", heard))
        for part in speech:
            self._due.append((now, self._caption("host", part.text)))
            now += seconds_to_say([Speech(part.text)]) / rate + part.pause_after

    def advance(self, now: float, paced: bool) -> None:
        """The times are estimates, so whatever is left appears when the voice falls silent."""
        while self._due and (self._due[0][0] <= now or not paced):
            self.said.append(self._due.popleft()[1])

    def _caption(self, speaker: Literal["host", "heard"], text: str) -> Caption:
        return Caption(next(self._numbers), speaker, text)
