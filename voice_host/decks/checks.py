"""Checks that suit the decks of any game."""

from collections.abc import Iterator, Sequence
from typing import Any

from voice_host.decks.format import DeckFile, Finding
from voice_host.decks.texts import quoted, wording
from voice_host.engine.cards import Card
from voice_host.grammar.sounds import alike_pairs


def duplicates(source: DeckFile[Any], noun: str, cards: Sequence[Card]) -> Iterator[Finding]:
    firsts: dict[str, Card] = {}
    for card in cards:
        first = firsts.setdefault(wording(card.text), card)
        if card.text and first is not card:
            original = f"{noun} {first.number} ({source.place_of(first).spot})"
            yield Finding(card, f"{noun} {card.number} is a duplicate of {original}: {quoted(card.text)}")


def sounding_alike(source: DeckFile[Any]) -> Iterator[Finding]:
    cards = source.deck.cards
    for earlier, later in alike_pairs([card.text for card in cards], source.deck.language):
        first, second = cards[earlier], cards[later]
        if wording(first.text) != wording(second.text):
            pair = f"cards {first.number} ({source.place_of(first).spot}) and {second.number}"
            texts = f"{quoted(first.text)} and {quoted(second.text)}"
            yield Finding(second, f"{pair} sound alike: {texts}", is_warning=True)


def too_small(players: int, has: str, needs: str) -> Finding:
    return Finding(None, f"the deck is too small for {players} players: it has {has}, {needs}", True)
