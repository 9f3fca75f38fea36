"""Choosing a part of a deck by its numbers."""

import re
from dataclasses import replace
from typing import TypeVar

from voice_host.errors import UserError
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard
from voice_host.games.registry import Deck
from voice_host.games.story.cards import StoryCard, StoryDeck

# Over 200 sheets. Typst holds them all in memory, which on a small computer is the scarce thing.
MOST_FACES = 2000

_Face = TypeVar("_Face", Bubble, PictureCard, StoryCard)
_SPAN = re.compile(r"(\d{1,9})(?:-(\d{1,9})?)?")


def faces_of(deck: Deck) -> tuple[Bubble | PictureCard | StoryCard, ...]:
    return (*deck.bubbles, *deck.cards) if isinstance(deck, BubblesDeck) else deck.cards


def choose(deck: Deck, cards: str | None = None, bubbles: str | None = None) -> Deck:
    """The numbers in lists such as "1-90,120". Once one list is given, the other defaults to none."""
    if isinstance(deck, StoryDeck):
        if bubbles is not None:
            raise UserError(f"--bubbles: {deck.name} is a Story deck, which has no bubbles.")
        if cards is not None:
            deck = replace(deck, cards=_listed(deck.cards, cards, "cards"))
    elif cards is not None or bubbles is not None:
        pairs = {pair_of(bubble) for bubble in _listed(deck.bubbles, bubbles, "bubbles")}
        both_sides = tuple(bubble for bubble in deck.bubbles if pair_of(bubble) in pairs)
        deck = replace(deck, cards=_listed(deck.cards, cards, "cards"), bubbles=both_sides)
    if (count := len(faces_of(deck))) > MOST_FACES:
        example = "--cards 1-900" + (" --bubbles 1-360" if isinstance(deck, BubblesDeck) else "")
        raise UserError(
            f"{deck.name}: {count:,} cards are more than the limit of {MOST_FACES:,} for one run. "
            f"Print a part at a time, such as {example}."
        )
    return deck


def pair_of(bubble: Bubble) -> int:
    """Which piece of card the bubble is on."""
    return (bubble.number + 1) // 2


def _listed(faces: tuple[_Face, ...], numbers: str | None, pile: str) -> tuple[_Face, ...]:
    if numbers is None:
        return ()
    if not faces:
        raise UserError(f"--{pile}: the deck has no {pile}.")
    known = {face.number for face in faces}
    highest = max(known)
    wanted: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", numbers).strip(", ")):
        if not (span := _SPAN.fullmatch(part)):
            raise UserError(f"--{pile}: {numbers!r} is not a list of numbers such as 1-90,120 or 100-.")
        first, last = int(span[1]), int(span[2] or (highest if part.endswith("-") else span[1]))
        if not (found := known.intersection(range(first, min(last, highest) + 1))):
            raise UserError(
                f"--{pile}: there is nothing numbered {part}. The {pile} go from {min(known)} to {highest}."
            )
        wanted |= found
    return tuple(face for face in faces if face.number in wanted)
