"""What recognition reports."""

from dataclasses import dataclass

from voice_host.grammar.automaton import Match


@dataclass(frozen=True, slots=True)
class Heard:
    """Speech that was meant for the host. Table talk is never reported.

    With no `match`, someone said the wake word and then nothing that fits.
    """

    start: float
    end: float
    text: str
    match: Match | None
    sure: bool


@dataclass(frozen=True, slots=True)
class Transcript:
    """Free speech, under the tag that was in force when it began."""

    tag: int
    text: str
