"""The captions of the table display, in step with the host's voice."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from voice_host.audio.types import Speech, SpeechStarted, seconds_to_say
from voice_host.session.game_session import Told

# More than the longest reply, which ranks twelve players.
KEPT = 40
Speaker = Literal["host", "heard", "teller"]


@dataclass(frozen=True, slots=True)
class Caption:
    number: int
    speaker: Speaker
    text: str


class Subtitles:
    def __init__(self) -> None:
        self._numbers = count(1)
        self.said: deque[Caption] = deque(maxlen=KEPT)
        self._due: deque[tuple[float, Caption, Speech]] = deque()
        # The latest caption is still being said, and its punchline has not come yet.
        self.before_beat = False
        # Once the speaker has said where it is, the estimates are not used.
        self._is_timed = False
        self._last_told = 0

    @property
    def unsaid(self) -> list[Caption]:
        return [caption for _, caption, _ in self._due]

    def add(self, heard: str, speech: Sequence[Speech], now: float, rate: float) -> None:
        if heard or speech:
            self.advance(now, paced=False)
        if heard:
            self.said.append(self._caption("heard", heard))
        for part in speech:
            self._due.append((now, self._caption("host", part.text), part))
            now += seconds_to_say([Speech(part.text)]) / rate + part.pause_after

    def add_told(self, latest: Iterable[Told]) -> None:
        """Takes those of the teller's latest words that it does not have yet."""
        for told in latest:
            if told.number > self._last_told:
                self._last_told = told.number
                self.said.append(self._caption("teller", f"{told.player}: {told.text}"))

    def reached(self, started: SpeechStarted) -> None:
        self._is_timed = True
        while any(speech is started.speech for _, _, speech in self._due):
            self.said.append(self._due.popleft()[1])
        self.before_beat = any(beat > started.index for beat in started.speech.beats)

    def advance(self, now: float, paced: bool) -> None:
        """Whatever is left appears when the voice falls silent."""
        if not paced:
            self.before_beat = self._is_timed = False
        while self._due and (not paced or (self._due[0][0] <= now and not self._is_timed)):
            self.said.append(self._due.popleft()[1])

    def _caption(self, speaker: Speaker, text: str) -> Caption:
        return Caption(next(self._numbers), speaker, text)
