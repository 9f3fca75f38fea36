"""What the words in headers, headings, keys and file names mean. The words themselves are in words/."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import rtoml

from voice_host.grammar.spelling import fold

Pile = Literal["prompts", "cards"]
PILES: tuple[Pile, Pile] = ("prompts", "cards")

_WORDS = Path(__file__).with_name("words")
_LANGUAGES: dict[str, dict[str, Any]] = {
    file.stem: rtoml.loads(file.read_text("utf-8")) for file in sorted(_WORDS.glob("*.toml"))
}
# For messages and flags, which speak of these things as the games do.
PROMPTS, COLOURED_DECK = (_LANGUAGES["en"]["nouns"][key] for key in ("prompts", "coloured_deck"))
NOUNS: dict[Pile, str] = {"prompts": PROMPTS, "cards": "cards"}
COLOURS = tuple(_LANGUAGES["en"]["colours"])
GAP_WORDS: tuple[str, ...] = tuple(word for words in _LANGUAGES.values() for word in words["gap"])
# "Card number" is a number and "Question text" a prompt: the earlier role wins.
_ROLES = ("number", "other", "type", "colour", "pack", "pick", "description", *PILES, "card", "text")
_LONGEST_LABEL = 80
# In a language that is not listed, a few words still match by chance.
_FEWEST_FREQUENT = 0.15
_ASIDE = re.compile(r"\(.*?\)")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z0-9])")


def _any_of(section: str, names: Iterable[str]) -> re.Pattern[str]:
    """Matches a word of any language, in a group named after its meaning."""
    entries = {
        name: [word for words in _LANGUAGES.values() for word in words[section].get(name, ())]
        for name in names
    }
    return re.compile("|".join(f"(?P<{name}>{'|'.join(words)})" for name, words in entries.items()))


_ROLE = _any_of("roles", (*_ROLES, "filler"))
_INITIAL = _any_of("initials", PILES)
_COLOUR = _any_of("colours", COLOURS)


def _meaning(pattern: re.Pattern[str], word: str) -> str:
    found = pattern.fullmatch(word)
    return found.lastgroup or "" if found else ""


def _words(label: str) -> list[str]:
    if len(label) > _LONGEST_LABEL:
        return []
    return fold(_CAMEL_HUMP.sub(" ", label.replace("#", " number ").replace("№", " number "))).split()


@lru_cache(maxsize=4096)
def roles_of(label: str) -> tuple[str, ...]:
    """What a free-form header could stand for, likeliest first."""
    for wording in (_ASIDE.sub(" ", label[: _LONGEST_LABEL + 1]), label):
        found = [_meaning(_ROLE, word) for word in _words(wording)]
        if "prompts" in found and "cards" in found:
            # "Answers to the questions" are answers.
            found = [role for role in found if role != max(PILES, key=found.index)]
        if roles := tuple(role for role in _ROLES if role in found):
            return roles
    return ()


@lru_cache(maxsize=4096)
def is_label(text: str) -> bool:
    """Whether the text is nothing but words that label things, as in "Black cards"."""
    words = _words(_ASIDE.sub(" ", text)) if len(text) <= _LONGEST_LABEL else []
    return bool(words) and all(_meaning(_ROLE, word) for word in words) and bool(roles_of(text))


def pile_named(label: str) -> Pile | None:
    """The pile that a name surely means. "Cards" alone does not: it may mean all of them."""
    return next((pile for pile in PILES if pile in roles_of(label)), None)


@lru_cache(maxsize=4096)
def pile_of_type(value: str) -> Pile | None:
    """The pile that a value in a type column, a heading or a JSON key stands for."""
    meaning = _meaning(_INITIAL, value.lower())
    if is_label(value):
        meaning = roles_of(value)[0]
    return "prompts" if meaning == "prompts" else "cards" if meaning in ("cards", "card") else None


@lru_cache(maxsize=4096)
def colour_named(value: str) -> str:
    return _meaning(_COLOUR, fold(value[:_LONGEST_LABEL]))


def is_type_or_colour(cell: str) -> bool:
    return bool(pile_of_type(cell) or colour_named(cell))


def is_rare_colour(colour: str) -> bool:
    """Apples-to-Apples lists call their two piles green and red, so those two colours prove nothing."""
    return colour_named(colour) not in ("", "green", "red")


def name_without_pile(name: str) -> tuple[str, ...]:
    """What the two files of one deck have in common: black.md.txt and white.md.txt give the same."""
    return tuple(word for word in _words(name) if _meaning(_ROLE, word) not in (*PILES, "card", "filler"))


def is_known_language(code: str) -> bool:
    return code in _LANGUAGES


def language_of(texts: Iterable[str]) -> tuple[str, str] | None:
    """The code of the language whose frequent words lead in the texts, and its name if the host lacks it."""
    words = Counter(fold(" ".join(texts).replace("'", " ").replace("’", " ")).split())
    frequent = {(code, ""): known["common"].split() for code, known in _LANGUAGES.items()}
    for line in _WORDS.joinpath("others.txt").read_text("utf-8").splitlines()[1:]:
        code, name, *common = line.split()
        if code not in _LANGUAGES:
            frequent[code, name] = common
    # Single letters are words in many languages.
    scores = Counter({key: sum(words[w] * min(len(w), 2) for w in each) for key, each in frequent.items()})
    (language, best), (_, second) = scores.most_common(2)
    return language if best > max(second, _FEWEST_FREQUENT * words.total()) else None
