"""What recognition reports."""

from dataclasses import dataclass

from voice_host.grammar.automaton import Match


@dataclass(frozen=True, slots=True)
class Heard:
    """Speech that was meant for the host. Table talk is never reported.

    With no `match`, someone said the wake word and then nothing that fits, or tried to answer.
    """

    start: float
    end: float
    text: str
    match: Match | None
    sure: bool
    # More commands in the same breath.
    then: tuple[Match, ...] = ()
    # It was read from the free transcript, and fits no grammar.
    interpreted: bool = False


@dataclass(frozen=True, slots=True)
class Transcript:
    """Free speech, under the tag that was in force when it began."""

    tag: int
    text: str
