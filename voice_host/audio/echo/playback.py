"""What the speaker played, and when."""

from dataclasses import dataclass, replace

from voice_host.audio.samples import silence
from voice_host.audio.types import SAMPLE_RATE, Samples

# Longer than the listener may lag behind.
_KEPT = 40 * SAMPLE_RATE
# Even a single quick word is a turn that the listener must notice.
_SHORTEST_TURN = SAMPLE_RATE // 2


@dataclass(frozen=True, slots=True)
class Sound:
    samples: Samples
    # Empty for a sound that is not speech.
    words: str = ""
    # The host has more to say, even if the next sentence is not ready in time.
    continues: bool = False


class Playback:
    """One thread writes, and any may read: the list is replaced, never changed."""

    def __init__(self) -> None:
        self._sounds: list[tuple[int, Sound]] = []

    def add(self, start: int, sound: Sound) -> None:
        recent = [(at, old) for at, old in self._sounds if at + len(old.samples) > start - _KEPT]
        self._sounds = [*recent, (start, sound)]

    def cut(self, position: int) -> None:
        """The speaker stopped here, with nothing to follow."""
        self._sounds = [
            (at, replace(sound, samples=sound.samples[: max(0, position - at)], continues=False))
            for at, sound in self._sounds
        ]

    def between(self, start: int, end: int) -> Samples:
        played = silence(end - start)
        for at, sound in self._sounds:
            first, last = max(start, at), min(end, at + len(sound.samples))
            if first < last:
                played[first - start : last - start] = sound.samples[first - at : last - at]
        return played

    def sounds_between(self, start: int, end: int) -> bool:
        return any(at < end and at + len(sound.samples) > start for at, sound in self._sounds)

    def words_between(self, start: int, end: int) -> str:
        return " ".join(sound.words for at, sound in self._sounds if start - len(sound.samples) < at < end)

    def is_talking(self, start: int, end: int) -> bool:
        """Whether any of this time lies within a turn of speech, pauses included."""
        for at, sound in reversed(self._sounds):
            if sound.words and at < end:
                return sound.continues or at + max(len(sound.samples), _SHORTEST_TURN) > start
        return False
