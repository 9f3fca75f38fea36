"""Samples, speech and notices. Typed play imports this, so it loads nothing heavy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Samples: TypeAlias = "NDArray[np.float32]"

# Everything between the devices and the recognisers is mono float32 at this rate.
SAMPLE_RATE = 16_000
_LETTERS_A_SECOND = 15


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that the table should know, as the key of a reply and its arguments."""

    key: str
    details: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    pause_after: float = 0.0


def seconds_to_say(speech: Sequence[Speech]) -> float:
    """Roughly, and about as long as it takes to read."""
    return sum(len(one.text) / _LETTERS_A_SECOND + one.pause_after for one in speech)
