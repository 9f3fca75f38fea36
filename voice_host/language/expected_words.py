"""The words that a moment makes likely: those of its commands, its cards and players, and table talk.

`benchmarks/understanding/train.py` counts the pairs of words in the examples.
"""

import gzip
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import msgspec

from voice_host.engine.cards import GAP, Card
from voice_host.engine.offers import Captions, Cue, Names, Openings
from voice_host.grammar.numbers import number_words
from voice_host.grammar.spelling import fold
from voice_host.grammar.word_model import EDGE, Pairs, WordModel
from voice_host.language.classifier import weights_in
from voice_host.language.mentions import FEW
from voice_host.language.moment import Moment
from voice_host.language.references import CaptionIndex

# By command, the pairs of words in its examples.
FILE = "word-pairs.json.gz"
# What stands there for no command.
TALK = "-"
# The shares of what is said: answers to the host's question, each other command, talk, and the wake word.
_ANSWERS, _EACH_OTHER, _TALK, _WAKE = 0.5, 0.005, 0.35, 0.2
# A recogniser has heard these words far less often than everyday ones, and needs more help with them.
_RARE_WORD_GAIN = 5.0
# A deck of more cards makes no word likelier than it is anyway.
_MOST_CARDS = 600
_HIGHEST_NUMBER = 200
_SMALL_NUMBERS = 3


def expected_words(moment: Moment) -> WordModel:
    counted = _pairs_in(moment.book.folders)
    offers = [offer for offer in moment.allowed.offers if offer.cue is not Cue.SEAT and offer.name in counted]
    answers = [offer.name for offer in offers if offer.cue is Cue.OPEN and offer.asked]
    # The commands that are given most have most examples.
    of_answers = _ANSWERS / (sum(_sentences(counted[name]) for name in answers) or 1)
    sources = [(_TALK / _sentences(counted[TALK]), counted[TALK])] if TALK in counted else []
    wake_word = fold(moment.book.wake_word).split()
    # Its other words follow as those of a caption do, so that they are not expected without the first.
    sources.append((_WAKE, {EDGE: {wake_word[0]: 1}, wake_word[-1]: {EDGE: 1}}))
    for offer in offers:
        pairs = counted[offer.name]
        sources.append((of_answers if offer.name in answers else _EACH_OTHER / _sentences(pairs), pairs))
        # Any command may follow the wake word.
        sources.append((_WAKE / _sentences(pairs), {wake_word[-1]: pairs[EDGE]}))
    on_table = [card.text for card in _nearest_cards(moment)]
    topics = (
        moment.book.wake_word.capitalize(),
        *_names(moment),
        *(on_table if len(on_table) <= FEW else ()),
    )
    return WordModel(sources, _classes(moment), list(_texts(moment)), topics)


def with_classes(text: str, moment: Moment) -> list[str]:
    """As it is counted: "the llama wins" becomes "the <caption> wins"."""
    class_of = _class_of(moment)
    return [class_of.get(word, word) for word in fold(text).split()]


@cache
def _pairs_in(folders: tuple[Path, ...]) -> dict[str, Pairs]:
    files = [folder / FILE for folder in folders if (folder / FILE).is_file()]
    parts = (msgspec.json.decode(gzip.decompress(file.read_bytes()), type=dict[str, Pairs]) for file in files)
    return {name: pairs for part in parts for name, pairs in part.items()}


def _sentences(pairs: Pairs) -> int:
    return sum(pairs[EDGE].values())


@lru_cache(maxsize=2)
def _class_of(moment: Moment) -> dict[str, str]:
    return {word: name for name, members in _classes(moment).items() for word in members}


def _classes(moment: Moment) -> dict[str, dict[str, float]]:
    everyday = weights_in(moment.book.folders).everyday
    index = CaptionIndex((), moment.book.facts)
    cards = _nearest_cards(moment)
    of_captions = {word for card in cards for word in fold(card.text).split() if index.is_telling(word)}
    of_captions -= everyday if len(cards) > FEW else set()
    names = {word for name in _names(moment) for word in fold(name).split()}
    return {
        **_number_classes(moment.book.language),
        "<caption>": _rare(of_captions) | {f"{word}s": 0.1 / len(of_captions) for word in of_captions},
        "<name>": _rare(names),
        "<name>s": _rare({f"{name}s" for name in names}),
    }


def _rare(words: set[str]) -> dict[str, float]:
    return dict.fromkeys(words, _RARE_WORD_GAIN / (len(words) or 1))


@cache
def _number_classes(language: str) -> dict[str, dict[str, float]]:
    """A recogniser writes a number in digits or in words. The smallest are used in ways of their own."""

    def spellings(*numbers: int) -> set[str]:
        return {*map(str, numbers), *(fold(number_words(one, language)[0]) for one in numbers)}

    small = {f"<{one}>": dict.fromkeys(spellings(one), 1.0) for one in range(1, _SMALL_NUMBERS + 1)}
    others = {one for one in spellings(*range(_SMALL_NUMBERS + 1, _HIGHEST_NUMBER)) if " " not in one}
    return {**small, "<number>": dict.fromkeys(others, 0.05)}


def _texts(moment: Moment) -> Iterator[list[str]]:
    cards = [card for cards in _card_lists(moment, Captions, Openings) for card in cards]
    for text in {*(card.text for card in cards), *_names(moment), moment.book.wake_word}:
        yield fold(text.replace(GAP, f" {moment.book.facts.blank} ")).split()


def _names(moment: Moment) -> tuple[str, ...]:
    players = moment.allowed.lists.get("player")
    return players.names if isinstance(players, Names) else ()


def _nearest_cards(moment: Moment) -> Sequence[Card]:
    """Cards on the table are talked about far more than the rest of the deck."""
    return min(_card_lists(moment, Captions), key=len, default=())


def _card_lists(moment: Moment, *kinds: type[Captions | Openings]) -> list[Sequence[Card]]:
    open_ = (offer for offer in moment.allowed.offers if offer.cue is Cue.OPEN)
    used = {name for offer in open_ for lists in moment.book.slots(offer.name).values() for name in lists}
    return [
        choices.cards
        for name, choices in moment.allowed.lists.items()
        if name in used and isinstance(choices, kinds) and 0 < len(choices.cards) <= _MOST_CARDS
    ]
