"""What the listener should listen for."""

from collections.abc import Callable
from dataclasses import dataclass

from voice_host.grammar.automaton import Grammar, Match
from voice_host.grammar.word_model import WordModel

# The intent of the wake word said alone. The listener then takes `woken` for a few seconds.
WAKE = "wake"


@dataclass(frozen=True, slots=True)
class Interpretation:
    """What a transcript means, though it fits no grammar. With no matches, it is an attempt at an answer."""

    matches: tuple[Match, ...]
    text: str
    sure: bool
    # That the words mean it, if they were heard rightly.
    chance: float
    reason: str
    # Some of the transcript is free speech.
    is_told: bool = False


@dataclass(frozen=True, slots=True)
class ListeningGrammars:
    """One moment of a game. Each of the first three grammars holds all of the one before it."""

    language: str
    # Whole phrases, and everything else behind the wake word.
    phrases: Grammar
    # With bare answers too: for a few seconds after the host has finished asking.
    answers: Grammar
    # With no wake word needed: after the wake word alone, or a push-to-talk key.
    woken: Grammar
    # During free speech: what also counts as the last words of longer speech.
    endings: Grammar | None = None
    # What cuts the host off even when it was not heard clearly, such as "game master, stop".
    interruptions: Grammar | None = None
    # As written. Speech that starts with it and fits nothing is reported, so that the host can ask again.
    wake_word: str = ""
    # When set, all speech is transcribed too, and reported under this tag.
    transcript_tag: int | None = None
    # Intents that are answered after a shorter pause, since more words could come as the next command.
    brisk: frozenset[str] = frozenset()
    # What is said may name a secret card, so it is never logged.
    is_private: bool = False
    # Given a transcript, whether the host has just asked, and whether it was called.
    interpret: Callable[[str, bool, bool], Interpretation | None] | None = None
    # Made when it is first needed.
    expected_words: Callable[[], WordModel] | None = None

    @classmethod
    def only(cls, language: str, grammar: Grammar) -> "ListeningGrammars":
        return cls(language, grammar, grammar, grammar)
