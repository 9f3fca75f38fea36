"""Whether the room is too loud for this microphone, judged by how the players' tries fare."""

from voice_host.recognition import tuning
from voice_host.recognition.segmenter import Segment, frames


class Loudness:
    def __init__(self) -> None:
        # The latest speech that was, or may have been, meant for the host, and whether it was understood.
        self._tries: list[tuple[Segment, bool]] = []

    def add_try(self, segment: Segment, understood: bool = False) -> None:
        """Segments that follow each other closely are one try."""
        if self._tries and segment.start - self._tries[-1][0].end < frames(tuning.THINKING_PAUSE):
            segment = segment.joined_to(self._tries.pop()[0])
        self._tries = [*self._tries, (segment, understood)][-tuning.TRIES_JUDGED :]

    @property
    def is_too_loud(self) -> bool:
        """One voice that stands well clear shows that the failures were only distant talk."""
        # The latest try may yet be understood.
        failures = sum(not understood for _, understood in self._tries[:-1])
        return failures >= tuning.TRIES_FAILED and all(
            segment.peak < segment.murmur + tuning.LOUD_ROOM for segment, _ in self._tries
        )
