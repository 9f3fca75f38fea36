"""What the storybook makes of the words that were told: a tidy text, a title, and a picture for a turn."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from voice_host.games.story.art import library
from voice_host.games.story.cards import Scene
from voice_host.grammar.spelling import fold
from voice_host.language.wording import capitalised

_MOST_TITLE_WORDS = 12
_MOST_FIGURES = 3
# For a turn that mentions nothing which can be drawn.
_CHARACTER_OF = {
    "red": "ladybird",
    "orange": "wasp",
    "yellow": "bee",
    "green": "aphid",
    "blue": "ant",
    "purple": "larva",
}
_MOODS = ("excited waving", "surprised", "laughing cheering", "worried running")


class _TaleWords(msgspec.Struct):
    hesitations: list[str]
    closing: str
    title: str
    dull: list[str]
    endings: list[str]
    drawings: dict[str, list[str]]


@cache
def _words(language: str) -> _TaleWords:
    return msgspec.convert(
        tomllib.loads((Path(__file__).parent / language / "tale.toml").read_text("utf-8")), _TaleWords
    )


def tidied(text: str, language: str) -> str:
    """Without "um" and its like, or the commas around them."""
    hesitation = rf"(?<![\w-])(?:{'|'.join(_words(language).hesitations)})(?![\w-])"
    run = rf"{hesitation}(?:[,.…\s]+{hesitation})*"
    # One that opens a sentence hands its capital on to the next word.
    text = re.sub(
        rf"(^|[.!?]\s+){run}[,.…\s]*(\w?)", lambda found: found[1] + found[2].upper(), text, flags=re.I
    )
    return re.sub(rf",?\s*{run}(?:,|\.\.\.|…)?", "", text, flags=re.I).strip()


def title_from(ending: str, language: str) -> str:
    """Empty if the closing sentence makes no good one."""
    words = _words(language)
    for found in reversed(list(re.finditer(words.closing, ending, re.I))):
        if len(found["rest"].split()) <= _MOST_TITLE_WORDS and found["rest"].strip() not in words.dull:
            return capitalised(words.title.format_map(found.groupdict("")).strip())
    return ""


def mentioned(texts: Iterable[str], language: str, kind: str) -> list[str]:
    """The drawings of that kind, the one that is mentioned most first."""
    counts: defaultdict[str, int] = defaultdict(int)
    for word in (word for text in texts for word in fold(text).split()):
        stems = (word, *(word.removesuffix(end) for end in _words(language).endings))
        if name := next(filter(None, map(_drawings(language).get, stems)), None):
            counts[name] += 1
    return sorted((name for name in counts if name in library.names(kind)), key=lambda name: -counts[name])


def scene_for(text: str, colour: str, turn: int, language: str) -> Scene:
    """For a card that was named by its colour alone, and whose own picture is unknown."""
    characters = mentioned([text], language, "character")[:_MOST_FIGURES] or [_CHARACTER_OF[colour]]
    return Scene(
        tuple(f"{name} {_MOODS[(turn + index) % len(_MOODS)]}" for index, name in enumerate(characters)),
        tuple(mentioned([text], language, "prop")[:_MOST_FIGURES]),
        next(iter(mentioned([text], language, "setting")), ""),
    )


@cache
def _drawings(language: str) -> dict[str, str]:
    """By word. The drawings have English names."""
    own = {name: name for name in library.names("character", "prop", "setting") if language == "en"}
    return own | {fold(word): name for name, words in _words(language).drawings.items() for word in words}
