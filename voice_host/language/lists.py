"""Turns what the rules accept in a slot into the ways of saying it.

Beside a list of numbers `x`, a template may use `x_digits` ("one one three"), `x_th` ("second"), `x_count`
("a") and `x_listed` (no "and" inside). Beside a list of captions, it may use `x_numbered` ("forty two, a
grumpy llama"), `x_then_number` and, for the few cards on the table, `x_part` ("llama").
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial

from voice_host.engine.cards import CaptionedCard
from voice_host.engine.offers import Captions, Choices, Names, Numbers, Openings, Terms, Words
from voice_host.grammar.vocabulary import FreeText, Lists, Value, Vocabulary
from voice_host.language import numbers, references
from voice_host.language.facts import facts_of

Entries = Iterable[tuple[str, Value]]
TermWords = Mapping[str, Mapping[str, Sequence[str]]]

# A larger deck gets fewer ways to name each card, so that it stays quick to load and to tell apart.
_LARGE_DECK = 1000


class ListMaker:
    def __init__(self, language: str, terms: TermWords) -> None:
        self._language = language
        self._facts = facts_of(language)
        self._terms = terms
        self._made = lru_cache(maxsize=64)(self._make)

    def lists(self, choices: Mapping[str, Choices]) -> Lists:
        return {name + end: made for name, kind in choices.items() for end, made in self._made(kind).items()}

    def _make(self, choices: Choices) -> Lists:
        match choices:
            case Words(most):
                return {"": FreeText(most)}
            case Names(names):
                return {"": Vocabulary(lambda: self._names(names))}
            case Terms(kind, values):
                return {
                    "": Vocabulary.of((word, value) for value in values for word in self._terms[kind][value])
                }
            case Numbers():
                ways = {"": numbers.cardinals, "_digits": numbers.digit_by_digit}
                ways |= {"_count": numbers.counts, "_listed": numbers.in_a_list}
                ways["_th"] = partial(numbers.places, among=len(choices.said))
                for unit in self._facts.numbers.in_words:
                    ways[f"_{unit}"] = partial(numbers.in_words, unit=unit)
                return {end: self._numbers(choices, spell) for end, spell in ways.items()}
            case Openings(cards):
                return {"": Vocabulary(lambda: references.openings(cards[:_LARGE_DECK], self._facts))}
            case Captions():
                lists: Lists = {"": Vocabulary(lambda: self._captions(choices))}
                lists["_numbered"] = Vocabulary(lambda: self._with_numbers(choices, "{number} {caption}"))
                if self._facts.caption_with_card and len(choices.cards) < _LARGE_DECK:
                    pattern = self._facts.caption_with_card
                    lists["_then_number"] = Vocabulary(lambda: self._with_numbers(choices, pattern))
                if choices.means:
                    lists["_part"] = Vocabulary(lambda: self._parts(choices))
                return lists

    def _parts(self, choices: Captions) -> Entries:
        meanings = [meant for _, meant in _with_meanings(choices)]
        return ((part, meanings[at]) for part, at in references.caption_parts(choices.cards, self._facts))

    def _names(self, names: Sequence[str]) -> Entries:
        yield from ((name, name) for name in names)
        for name in names:
            said = re.sub(
                r"[0-9]{1,3}", lambda found: numbers.cardinals(int(found[0]), self._language)[1], name
            )
            said = re.sub(r"\w+", lambda found: self._facts.short_titles.get(found[0], found[0]), said)
            yield said.replace("&", f" {self._facts.and_} "), name
        yield from references.name_parts(names, self._facts)

    def _numbers(self, choices: Numbers, spell: Callable[[int, str], list[str]]) -> Vocabulary:
        def entries() -> Entries:
            for said, meant in zip(choices.said, choices.means or choices.said, strict=True):
                yield from ((spelling, meant) for spelling in spell(said, self._language))

        return Vocabulary(entries, unbroken=True)

    def _captions(self, choices: Captions) -> Entries:
        cards = list(_with_meanings(choices))
        # The printed captions come first, so that none is hidden by another's short form.
        yield from ((card.text, meant) for card, meant in cards)
        for card, meant in cards:
            noun = self._facts.fill.without_article(card.text)
            if len(cards) >= _LARGE_DECK:
                continue
            if noun != card.text:
                yield from ((f"{word} {noun}", meant) for word in ("", *self._facts.fill.naming_articles))
            if "&" in card.text:
                yield card.text.replace("&", f" {self._facts.and_} "), meant
        # Only the played cards stand for something else, and only they are talked about rather than read out.
        if choices.means:
            yield from ((way, meant) for card, meant in cards for way in self._mentions(card))

    def _mentions(self, card: CaptionedCard) -> Iterator[str]:
        yield from card.forms.values()
        for pattern, replacement in self._facts.fill.second_mentions:
            forms = (card.text, *card.forms.values())
            yield from (re.sub(pattern, replacement, form) for form in forms if re.search(pattern, form))

    def _with_numbers(self, choices: Captions, pattern: str) -> Entries:
        for card, meant in _with_meanings(choices):
            ways = (
                numbers.cardinals(card.number, self._language) if card.number < _LARGE_DECK else [card.number]
            )
            yield from ((pattern.format(number=way, caption=card.text), meant) for way in ways)


def _with_meanings(choices: Captions) -> Iterator[tuple[CaptionedCard, int]]:
    return zip(choices.cards, choices.means or (card.number for card in choices.cards), strict=True)
