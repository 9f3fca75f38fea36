"""What the listener asks of a recogniser."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol

from voice_host.audio.types import Samples
from voice_host.grammar.automaton import Grammar, Match
from voice_host.grammar.word_model import WordModel


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """An expected sentence that may have been said. Both scores are natural logarithms of odds."""

    match: Match
    text: str
    # That this was said, rather than talk.
    odds: float
    # Over the other meanings.
    lead: float
    may_grow: bool = False
    has_free_text: bool = False
    # Other talk that came first in the same samples.
    after: str = ""


@dataclass(frozen=True, slots=True)
class HeardWording:
    """What may have been said, in any words, given those that the moment makes likely."""

    text: str
    # Of the chances of all wordings.
    share: float
    # How much worse it fits the sound than the free transcript, as a natural logarithm.
    behind: float


@dataclass(frozen=True, slots=True)
class Recognition:
    # With no grammar.
    transcript: str
    # One for each meaning, the likeliest first.
    hypotheses: tuple[Hypothesis, ...] = ()
    # It sounds like the beginning of an expected sentence.
    unfinished: bool = False
    # The words were hard to make out, and a thorough search may find more.
    unclear: bool = False
    # The likeliest first.
    wordings: tuple[HeardWording, ...] = ()


@dataclass(frozen=True, slots=True)
class Request:
    whole: Grammar
    # What may be the last sentence, after other talk.
    last_sentence: Grammar | None = None
    # What may be the last words, after as little as a comma.
    last_words: Grammar | None = None
    # Search at several times the cost. It is asked only of a recogniser that called the speech `unclear`.
    thorough: bool = False
    # For `wordings`, which a recogniser gives if it can, unless an expected sentence was clearly said.
    expected_words: Callable[[], WordModel] | None = None


class Recogniser(Protocol):
    # Whether there are words that it can never hear.
    has_fixed_vocabulary: ClassVar[bool] = False
    name: str

    def __init__(self, name: str, model: Path, language: str) -> None: ...

    def recognise(self, samples: Samples, request: Request) -> Recognition:
        """One utterance of at most 30 seconds."""

    def transcribe(self, samples: Samples) -> str:
        """Free speech of any length. Another thread may call this while `recognise` runs."""

    def unknown_words(self, text: str) -> list[str]:
        return []
