"""What a scanned or typed card means to the seat that sent it. Each scanner on the page has one purpose."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from voice_host.engine.messages import Command, Refused
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, Fill, PictureCard, other_side
from voice_host.games.story.cards import StoryCard, StoryDeck
from voice_host.language.facts import FOLDER
from voice_host.language.wording import capitalised
from voice_host.web.labels import Labels
from voice_host.web.seat_registry import Seat
from voice_host.web.snapshot import Snapshot

_CODE = re.compile(r"([^\W\d]+)?\s*(\d{1,9})\s*(?::.*)?")
_Card = TypeVar("_Card", PictureCard, StoryCard)


@dataclass(frozen=True, slots=True)
class Scan:
    message: str = ""
    # The move that it makes, if any.
    command: Command | None = None
    # The two sides of a bubble that the judge now chooses between.
    sides: tuple[Bubble, ...] = ()


def scanned(purpose: str, code: str, player: str, seat: Seat, now: Snapshot, labels: Labels) -> Scan:
    """Raises `Refused`. The purposes "hand" and "look" never make a move."""
    parsed, deck = _CODE.fullmatch(code), now.deck
    usual = "bubble" if purpose == "bubble" else "card"
    kind = parsed and (_kinds().get(parsed[1].lower()) if parsed[1] else usual)
    if not parsed or not kind or (kind == "bubble" and not isinstance(deck, BubblesDeck)):
        raise Refused("web-not-a-card")
    number = int(parsed[2])
    if isinstance(deck, StoryDeck):
        return _story_card(purpose, _numbered(deck.cards, number), player, now, labels)
    assert isinstance(deck, BubblesDeck)
    if kind == "bubble":
        sides = _sides(deck, number)
        message = " ".join(labels("bubble-side", number=s.number, text=labels.filled(Fill(s))) for s in sides)
        return Scan(message, sides=sides if purpose == "bubble" else ())
    card = _numbered(deck.cards, number)
    if purpose == "bubble":
        raise Refused("web-not-a-bubble", text=card.text)
    if purpose == "hand":
        return Scan(_into_hand(card, seat, now, labels))
    if card.number in seat.slots:
        raise Refused("web-own-card", slot=seat.slots.index(card.number) + 1, text=card.text)
    if place := now.played.get(card.number):
        return Scan(labels("played-already", place=place, text=labels.filled(now.fills[place])))
    return Scan(command=Command.of("cards", card=card.number))


def in_bubble(card: PictureCard, now: Snapshot, labels: Labels) -> str:
    """One sentence. Between bubbles, the caption alone."""
    bubble: Fill | None = now.view.get("bubble")
    return labels.filled(Fill(bubble.bubble, (card,), bubble.swap)) if bubble else capitalised(card.text)


def described(card: StoryCard, labels: Labels) -> str:
    return labels("story-card", number=card.number, colour=labels.colour(card.colour), text=card.text)


def _into_hand(card: PictureCard, seat: Seat, now: Snapshot, labels: Labels) -> str:
    known = card.number in seat.slots
    if not known:
        if place := now.played.get(card.number):
            raise Refused("web-on-table", place=place, text=card.text)
        if 0 not in seat.slots:
            seat.free(now.played)
        if 0 not in seat.slots:
            raise Refused("web-hand-full", text=card.text)
        seat.hold(card.number)
    slot = seat.slots.index(card.number) + 1
    return labels("slot-known" if known else "slot-filled", slot=slot, text=in_bubble(card, now, labels))


def _story_card(purpose: str, card: StoryCard, player: str, now: Snapshot, labels: Labels) -> Scan:
    message = described(card, labels)
    if purpose == "drew":
        return Scan(message, Command.of("drew", player=player, number=card.number))
    # The card that did not fit is still under the camera when the stock's is due.
    again = now.phase == "stock" and card == now.view["shown"]
    return Scan(message, Command.of("card", card=card.number) if purpose == "card" and not again else None)


def _sides(deck: BubblesDeck, number: int) -> tuple[Bubble, ...]:
    bubbles = {bubble.number: bubble for bubble in deck.bubbles}
    if number not in bubbles:
        raise Refused("bubbles-no-such-bubble", number=number, highest=max(bubbles, default=0))
    return tuple(bubbles[side] for side in (number, other_side(number)) if side in bubbles)


def _numbered(cards: tuple[_Card, ...], number: int) -> _Card:
    for card in cards:
        if card.number == number:
            return card
    raise Refused("table-no-such-card", number=number, highest=max((c.number for c in cards), default=0))


@cache
def _kinds() -> dict[str, str]:
    """The first word of a printed code, in any language."""
    printed = [tomllib.loads(file.read_text("utf-8")) for file in FOLDER.glob("*/print.toml")]
    return {words[kind].lower(): kind for words in printed for kind in ("card", "bubble")}
