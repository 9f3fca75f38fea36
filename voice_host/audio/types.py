"""Samples, speech and notices. Typed play imports this, so it loads nothing heavy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Samples: TypeAlias = "NDArray[np.float32]"

# Everything between the devices and the recognisers is mono float32 at this rate.
SAMPLE_RATE = 16_000
_LETTERS_A_SECOND = 15
BEAT_SECONDS = 0.4

Effect = Literal["reveal", "win", "finale"]


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the table should know, as the key of a reply and its arguments."""

    key: str
    details: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    # Time for a laugh. Where the microphone hears one, the pause lasts until it dies down.
    pause_after: float = 0.0
    # Played just before the words, of which there need be none.
    effect: Effect | None = None
    # The indices in `text` before which the voice holds back for a moment.
    beats: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class SpeechStarted:
    """The speaker has reached the start of this very object's text, or one of its beats."""

    speech: Speech
    index: int


def seconds_to_say(speech: Sequence[Speech]) -> float:
    """Roughly, and about as long as it takes to read."""
    return sum(
        len(one.text) / _LETTERS_A_SECOND + BEAT_SECONDS * len(one.beats) + one.pause_after for one in speech
    )
