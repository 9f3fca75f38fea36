"""What a language's `language.toml` says, and which languages there are."""

import locale
import os
import tomllib
from functools import cache
from pathlib import Path

import msgspec

from voice_host.engine.definition import Games
from voice_host.errors import UserError

FOLDER = Path(__file__).parent
FALLBACK = "en"


class NumberFacts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ordinal_rules: tuple[str, ...] = ()
    variants: tuple[tuple[str, str], ...] = ()
    digits: dict[str, str] = {}
    thousand: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    from_the_end: tuple[tuple[str, ...], ...] = ()
    middle: tuple[str, ...] = ()
    in_words: dict[str, dict[str, int]] = {}


class ReferenceFacts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    common_words: str = ""
    joiners: str = ""
    endings: tuple[str, ...] = ()
    inflections: tuple[tuple[str, str], ...] = ()


class FillFacts(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    articles: frozenset[str] = frozenset()
    determiners: frozenset[str] = frozenset()
    adjectives: frozenset[str] = frozenset()
    possessive: str = ""
    not_possessive: frozenset[str] = frozenset()
    before_vowel: dict[str, str] = {}
    naming_articles: tuple[str, ...] = ()
    second_mentions: tuple[tuple[str, str], ...] = ()
    always_capital: frozenset[str] = frozenset()
    nouns_are_capitalised: bool = False
    contractions: dict[str, str] = {}

    def without_article(self, caption: str) -> str:
        first, _, rest = caption.partition(" ")
        return rest if rest and first.lower() in self.articles else caption


class Facts(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename={"and_": "and", "or_": "or"}):
    name: str
    wake_word: str
    blank: str
    and_: str
    or_: str
    gap_words: tuple[str, ...] = ()
    not_names: frozenset[str] = frozenset()
    not_before_ending: frozenset[str] = frozenset()
    before_quotation: frozenset[str] = frozenset()
    short_titles: dict[str, str] = {}
    caption_with_card: str = ""
    respellings: dict[str, str] = {}
    numbers: NumberFacts = NumberFacts()
    references: ReferenceFacts = ReferenceFacts()
    fill: FillFacts = FillFacts()


def languages() -> list[str]:
    return sorted(file.parent.name for file in FOLDER.glob("*/language.toml"))


def folders_of(language: str, games: Games, playing: str = "") -> tuple[Path, ...]:
    """Where its commands and wording are. Later folders win, so the game that is being played comes last."""
    ordered = sorted(games.values(), key=lambda game: game.name == playing)
    return FOLDER / language, *(game.folder / language for game in ordered)


@cache
def facts_of(language: str) -> Facts:
    """A deck may be in a language that the host does not speak. It is then read by English rules."""
    known = language if language in languages() else FALLBACK
    return msgspec.convert(tomllib.loads((FOLDER / known / "language.toml").read_text("utf-8")), Facts)


def choose_language(wanted: str, of_deck: str = "") -> str:
    """With "auto", the deck's language comes first, then the system's."""
    known = languages()
    if wanted == "auto":
        return next((code for code in (of_deck, _system_language()) if code in known), FALLBACK)
    if (code := _code(wanted)) not in known:
        raise UserError(f"There is no language {wanted!r}. The languages are {', '.join(known)}.")
    return code


def _system_language() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    # Windows names its locales in words, such as "German_Germany".
    return _code(named or locale.normalize((locale.getlocale()[0] or "").partition("_")[0]))


def _code(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_").partition("_")[0]
