"""The ways in which people say a number."""

import re
from functools import cache
from typing import TYPE_CHECKING

from voice_host.language.facts import facts_of

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

_HIGHEST_SPELT = 999_999


def cardinals(number: int, language: str) -> list[str]:
    if number < 1000:
        return [str(number), *_below_thousand(number, language)]
    thousands, rest = divmod(number, 1000)
    if number > _HIGHEST_SPELT:
        return [str(number)]
    # Composed, because the spelling rules are too slow for every card of a huge deck.
    joined = _thousands(thousands, language)
    tails = _below_thousand(rest, language)[:2] if rest else ("",)
    return [str(number), f"{thousands}.{rest:03}", *(start + tail for start in joined for tail in tails)]


def counts(number: int, language: str) -> list[str]:
    """Before a noun: "a point"."""
    return [*cardinals(number, language), *(facts_of(language).numbers.one_of if number == 1 else ())]


def in_a_list(number: int, language: str) -> list[str]:
    """Among other numbers, "sieben und neunzig" is 7 and 90."""
    joint = f" {facts_of(language).and_} "
    return [way for way in cardinals(number, language) if joint not in way]


def places(number: int, language: str, among: int) -> list[str]:
    """The third of five is also "the middle one", and the fifth "the last"."""
    facts = facts_of(language).numbers
    ways = [_spelt(number, language, rules) for rules in facts.ordinal_rules]
    if among > 1 and 0 <= among - number < len(facts.from_the_end):
        ways += facts.from_the_end[among - number]
    return [*ways, *facts.middle] if among > 1 and 2 * number == among + 1 else ways


def in_words(number: int, language: str, unit: str) -> list[str]:
    return [words for words, meant in facts_of(language).numbers.in_words[unit].items() if meant == number]


def digit_by_digit(number: int, language: str) -> list[str]:
    """113 as "one one three", and as "one thirteen"."""
    if number < 10:
        return []
    words = [_below_thousand(int(digit), language)[0] for digit in str(number)]
    other_words = [facts_of(language).numbers.digits.get(word, word) for word in words]
    ways = [" ".join(str(number)), " ".join(words), " ".join(other_words)]
    if 100 < number < 1000 and number % 100 >= 10:
        ways.append(f"{words[0]} {_below_thousand(number % 100, language)[0]}")
    return list(dict.fromkeys(ways))


@cache
def _thousands(thousands: int, language: str) -> tuple[str, ...]:
    facts = facts_of(language).numbers
    head = _below_thousand(thousands, language)[0]
    heads = [head, *facts.one_of[:1]] if thousands == 1 else [head]
    ways = [pattern.format(word) for word in heads for pattern in facts.thousand]
    return _with_variants(ways, language) if thousands == 1 else tuple(ways)


@cache
def _below_thousand(number: int, language: str) -> tuple[str, ...]:
    return _with_variants([_spelt(number, language, "spellout-numbering")], language)


def _with_variants(ways: list[str], language: str) -> tuple[str, ...]:
    for pattern, replacement in facts_of(language).numbers.variants:
        ways += [re.sub(pattern, replacement, way) for way in ways]
        ways = list(dict.fromkeys(ways))
    return tuple(ways)


def _spelt(number: int, language: str, rules: str) -> str:
    return _engine(language).format_number(number, ruleset_names=[rules]).text.replace("\N{SOFT HYPHEN}", "")


@cache
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)
