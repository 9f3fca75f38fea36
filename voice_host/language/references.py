"""The short ways to name a player, a card or a prompt. Made from the moment, they suit any deck."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from voice_host.engine.cards import GAP, Card
from voice_host.grammar.spelling import fold
from voice_host.language.facts import Facts

_SHORTEST_STEM = 3
# Fewer words, such as "Sorry I'm late", are everyday talk.
FEWEST_OPENING_WORDS = 4
_MOST_PART_WORDS = 6


def written_words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['’][^\W_]+)*", text)


def name_parts(names: Sequence[str], facts: Facts) -> Iterator[tuple[str, str]]:
    """Each run of a name's words that no other name has, with that name."""
    not_names = {fold(word) for word in facts.not_names}
    runs = [{fold(run): run for run in _runs(written_words(name), _MOST_PART_WORDS)} for name in names]
    owners = Counter(run for of_name in runs for run in of_name)
    for name, of_name in zip(names, runs, strict=True):
        for folded, run in of_name.items():
            first, last = folded.partition(" ")[0], folded.rpartition(" ")[2]
            is_word = len(folded) > 1 and not folded.isdigit() and not_names.isdisjoint((first, last))
            if is_word and owners[folded] == 1:
                yield run, name


def caption_parts(cards: Sequence[Card], facts: Facts) -> Iterator[tuple[str, int]]:
    """Each run of a caption's words that sets its card apart from the others, with the card's index."""
    index = CaptionIndex(cards, facts)
    for at, card in enumerate(cards):
        for run in _runs(written_words(card.text), _MOST_PART_WORDS):
            words = fold(run).split()
            if not (words and index.is_telling(words[0]) and index.is_telling(words[-1])):
                continue
            if set.intersection(*(index.cards_with(word) for word in words if index.is_telling(word))) == {
                at
            }:
                yield run, at
                for pattern, replacement in facts.references.inflections:
                    yield re.sub(pattern, replacement, run), at


def openings(prompts: Sequence[Card], facts: Facts) -> Iterator[tuple[str, int]]:
    """Each beginning that only one prompt has, with its number. A gap is left out, or read as a word."""
    found: defaultdict[str, set[int]] = defaultdict(set)
    for prompt in prompts:
        for gap in ("", facts.blank):
            words = fold(prompt.text.replace(GAP, f" {gap} ")).split()
            for length in range(min(FEWEST_OPENING_WORDS, len(words)), len(words) + 1):
                found[" ".join(words[:length])].add(prompt.number)
    yield from ((words, min(numbers)) for words, numbers in found.items() if len(numbers) == 1)


class CaptionIndex:
    """Which cards have a word, in any of its forms."""

    def __init__(self, cards: Sequence[Card], facts: Facts) -> None:
        self._facts = facts
        self._common = frozenset(fold(facts.references.common_words).split())
        self.words = [fold(card.text).split() for card in cards]
        self._cards: defaultdict[str, set[int]] = defaultdict(set)
        for at, words in enumerate(self.words):
            for word in filter(self.is_telling, words):
                self._cards[self.stem(word)].add(at)

    def is_telling(self, word: str) -> bool:
        """Whether it can name a card by itself, unlike "the", "best" or "two"."""
        return word not in self._common and len(word) > 1 and not word.isdigit()

    def cards_with(self, word: str) -> set[int]:
        return self._cards.get(self.stem(word), set())

    def stem(self, word: str) -> str:
        return _stem(word, self._facts.references.endings, tuple(self._facts.respellings.values()))


@lru_cache(maxsize=65536)
def _stem(word: str, endings: tuple[str, ...], respellings: tuple[str, ...]) -> str:
    for spelling in respellings:
        word = word.replace(spelling, spelling[0])
    # Twice, so that "horses" and "horse" meet.
    for _ in range(2):
        fitting = (end for end in endings if word.endswith(end) and len(word) - len(end) >= _SHORTEST_STEM)
        word = word.removesuffix(next(fitting, ""))
    return word


def _runs(words: list[str], longest: int) -> Iterator[str]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + longest, len(words)) + 1):
            yield " ".join(words[start:end])
