"""Keeps a seat's slots in step with its player's cards, and tells the player of each change, in private."""

from collections.abc import Callable, Iterator

from voice_host.engine.messages import Line, say
from voice_host.games.bubbles.rules.state import BubblesState
from voice_host.web.seat_registry import Seat

# A card's caption, by what its slot holds.
CaptionOf = Callable[[int], str]


def was_scored(before: BubblesState, after: BubblesState) -> bool:
    """Whether this move gave a round's points. After any other end of a round, its cards are taken back."""
    is_over = after.number > before.number or (after.phase == "finished" and before.phase != "finished")
    return is_over and after.last is not None and after.last is not before.last


def after_move(
    player: str, seat: Seat, move: int, before: BubblesState, after: BubblesState, caption: CaptionOf
) -> Iterator[Line]:
    """Printed cards. One keeps its slot until its round is scored, since a number may have been misread."""
    played_in_round = player in before.round.entrants
    for card in after.round.cards[len(before.round.cards) :]:
        if card.number and (slot := seat.slot_of(card.number)):
            key = "web-slot-on-table" if played_in_round else "web-slot-misread"
            yield say(key, slot=slot, text=caption(card.number))
    if played_in_round and was_scored(before, after):
        for card in before.round.cards:
            if card.number and (slot := seat.spend(card.number, move)):
                yield say("web-slot-spent", slot=slot, text=caption(card.number))


def after_undo(seat: Seat, moves: int, caption: CaptionOf) -> Iterator[Line]:
    """Printed cards."""
    for card in seat.restore(moves):
        if slot := seat.slot_of(card):
            yield say("web-slot-restored", slot=slot, text=caption(card))
        else:
            yield say("web-slot-not-restored", text=caption(card))


def after_undoing_lay(
    player: str, before: BubblesState, after: BubblesState, caption: CaptionOf
) -> Iterator[Line]:
    """Dealt cards."""
    was, now = before.round.laid.get(player), after.round.laid.get(player)
    if was is not None and was != now and before.number == after.number:
        text = caption(was) if was else before.round.written.get(player, "")
        yield say("web-lay-undone", text=text)
        if now:
            yield say("web-you-played", text=caption(now))
