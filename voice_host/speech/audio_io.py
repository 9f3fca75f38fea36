"""What the session asks of hearing and speaking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voice_host.audio.types import Notice, Speech
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.recognition.events import Heard, Transcript


@dataclass(frozen=True, slots=True)
class RecordingEnded:
    pass


AudioEvent = Heard | Transcript | Notice | RecordingEnded
Post = Callable[[AudioEvent], None]


class AudioIO(Protocol):
    """The host's gate and voice. It posts events from its own threads, and no call blocks but `close`."""

    # "engine" and "voice", by name. Each is empty when there is none.
    description: dict[str, str]

    def start(self, post: Post) -> None: ...

    def respond(self, speech: Sequence[Speech], grammars: ListeningGrammars) -> None:
        """Queue the speech, and listen for this from now on. Bare answers count once it has been said.

        The host calls this exactly once for each `Heard`, even with nothing to say, and at other times too.
        """

    def acknowledge(self) -> None:
        """Play the short sound that means "heard"."""

    def hush(self) -> None:
        """Stop talking now, and drop what is queued."""

    def key_pressed(self) -> bool:
        """Enter on an empty line. True if it was used up, to cut the host off or for push-to-talk."""

    def prepare(self, sentences: Sequence[str]) -> None:
        """These may be said next: synthesise their openings while idle."""

    def adjust(self, rate: float, volume: float) -> None: ...

    def unknown_words(self, text: str) -> list[str]:
        """The words of a name or caption that the recogniser cannot hear."""

    @property
    def can_hear(self) -> bool:
        """Whether speech can still arrive, now or once a lost microphone is back."""

    @property
    def is_listening(self) -> bool: ...

    @property
    def is_speaking(self) -> bool: ...

    @property
    def silent_seconds(self) -> float:
        """How long nobody, the host included, has spoken."""

    def close(self, finish: bool) -> None:
        """With `finish`, first say what is queued and post the transcripts that are still owed."""
