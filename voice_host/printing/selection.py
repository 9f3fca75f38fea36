"""Choosing a part of a deck by its numbers."""

import re
from dataclasses import replace
from typing import Any

from voice_host.decks.format import AnyCard
from voice_host.engine.cards import piles_of
from voice_host.errors import UserError
from voice_host.printing.printer import Printer

# Over 200 sheets. Typst holds them all in memory, which on a small computer is the scarce thing.
MOST_FACES = 2000

_SPAN = re.compile(r"(\d{1,9})(?:-(\d{1,9})?)?")


def choose(printer: Printer[Any], game: str, numbers: dict[str, str]) -> Printer[Any]:
    """Takes a list such as "1-90,120" for some piles. Once one is given, the other piles default to none."""
    deck, piles = printer.deck, piles_of(printer.deck)
    for name in numbers.keys() - piles:
        raise UserError(f"--{name}: {deck.name} is a {game.capitalize()} deck, which has no {name}.")
    for name, pile in piles.items() if numbers else ():
        pieces = set(map(printer.piece_number, _listed(pile, numbers.get(name), name)))
        piles[name] = tuple(card for card in pile if printer.piece_number(card) in pieces)
    if (count := sum(map(len, piles.values()))) > MOST_FACES:
        raise UserError(
            f"{deck.name}: {count:,} cards are more than the limit of {MOST_FACES:,} for one run. "
            f"Print a part at a time, such as {printer.example_part}."
        )
    return type(printer)(replace(deck, **piles))


def _listed(faces: tuple[AnyCard, ...], numbers: str | None, pile: str) -> tuple[AnyCard, ...]:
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
