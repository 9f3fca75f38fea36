"""The first half of a round: the bubble, its italics, and the cards that are played on it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voice_host.engine.cards import GAP
from voice_host.engine.messages import Line, Refused, Step, say
from voice_host.games.bubbles.cards import Bubble, Fill, PictureCard, other_side
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.rounds import Turn
from voice_host.games.bubbles.rules.state import BubblesState, Phase, Round


def changed(state: BubblesState, phase: Phase, **fields: Any) -> BubblesState:
    return replace(state, phase=phase, round=replace(state.round, **fields))


def reading(state: BubblesState, place: int) -> Line:
    round_ = state.round
    # A text with two gaps would be only half filled, so its cards are read alone.
    if round_.must_split:
        return say("bubbles-caption", place=place, text=round_.cards[place - 1].text.rstrip("."))
    key = "bubbles-fill" if state.lap == 1 else "bubbles-fill-settled"
    return say(key, place=place, text=round_.filled(place))


def draw(box: Box, state: BubblesState) -> Turn:
    _check_no_cards(state)
    state, sides = box.draw_sides(state)
    if len(sides) == 1:
        return _open(state, sides[0])
    state = changed(state, "sides", sides=sides, bubble=None, swap="")
    return Step(state, both_sides(state.round))


def both_sides(round_: Round) -> tuple[Line, ...]:
    return tuple(say("bubbles-side", side=n, text=Fill(side)) for n, side in enumerate(round_.sides, 1))


def pick_side(state: BubblesState, side: int) -> Turn:
    if state.phase != "sides" or side not in (1, 2):
        raise Refused("table-not-now")
    return _open(state, state.round.sides[side - 1])


def name_bubble(box: Box, state: BubblesState, number: int) -> Turn:
    bubble = box.bubble(number)
    _check_no_cards(state)
    if bubble.picks == 1 or state.round.may_split:
        return _open(state, bubble, named=True)
    other = box.bubbles.get(other_side(number))
    if other is None or other.picks == 2:
        raise Refused("bubbles-needs-four")
    return _open(state, other).after(say("bubbles-other-side", number=other.number))


def dictate_bubble(state: BubblesState, text: str) -> Turn:
    _check_no_cards(state)
    if not any(map(str.isalnum, text)):
        raise Refused("table-not-now")
    if text.count(GAP) > 2:
        raise Refused("bubbles-too-many-gaps")
    bubble = Bubble(0, text)
    if bubble.picks == 2 and not state.round.may_split:
        raise Refused("bubbles-needs-four")
    return _open(state, bubble)


def swap(state: BubblesState, words: str) -> Turn:
    bubble = state.round.bubble
    if not bubble or not bubble.swappable:
        raise Refused("bubbles-nothing-to-swap")
    _check_no_cards(state)
    if not any(map(str.isalnum, words)):
        raise Refused("table-not-now")
    if not bubble.italic and words not in state.players:
        raise Refused("bubbles-swap-needs-player", name=bubble.name)
    state = changed(state, "cards", swap=words)
    return Step(state, (say("bubbles-text", text=state.round.filled()),))


def keep(box: Box, state: BubblesState) -> Turn:
    if state.phase != "swap":
        raise Refused("bubbles-nothing-to-swap")
    return go_on_if_complete(box, changed(state, "cards")).after(say("bubbles-kept"))


def name_cards(state: BubblesState, cards: list[PictureCard]) -> Turn:
    round_ = state.round
    if not round_.bubble:
        raise Refused("bubbles-bubble-first")
    if state.phase == "owner" or not cards:
        raise Refused("table-not-now")
    played = list(round_.cards)
    for card in cards:
        if card.number and card in played:
            raise Refused("bubbles-card-twice", number=card.number)
        played.append(card)
    # A leaver may have laid a card before going.
    if len(played) > len(round_.entrants):
        raise Refused("bubbles-too-many-cards", most=len(round_.entrants))
    complete = len(played) >= len(state.entrants) or state.phase == "verdict"
    state = changed(state, "verdict" if complete else "cards", cards=tuple(played))
    return Step(state, _reveal(state, range(len(round_.cards) + 1, len(played) + 1)))


def take_back_card(state: BubblesState) -> Turn:
    round_ = state.round
    if not round_.cards or round_.owners or round_.laid:
        raise Refused("bubbles-no-card-to-take-back")
    place = len(round_.cards)
    struck = tuple(other for other in round_.struck if other != place)
    state = changed(state, "cards", cards=round_.cards[:-1], verdict=(), struck=struck)
    return Step(state, (say("bubbles-card-taken-back", place=place),))


def lay(box: Box, state: BubblesState, player: str, card: int) -> Turn:
    """From a phone. Until all cards are in, a player may change their mind."""
    if state.phase != "cards" or player not in state.entrants:
        raise Refused("table-not-now")
    if card and card == state.round.laid.get(player):
        return Step(state)
    if card not in state.hands.get(player, ()):
        raise Refused("bubbles-not-in-hand")
    return go_on_if_complete(box, _with_card_laid(take_back_laid(state, player), player, card))


def take_back_laid(state: BubblesState, player: str) -> BubblesState:
    laid, written = dict(state.round.laid), dict(state.round.written)
    written.pop(player, None)
    if (card := laid.pop(player, 0)) and player in state.hands:
        state = replace(state, hands={**state.hands, player: (*state.hands[player], card)})
    return changed(state, state.phase, laid=laid, written=written)


def _with_card_laid(state: BubblesState, player: str, card: int) -> BubblesState:
    kept = tuple(held for held in state.hands[player] if held != card)
    state = replace(state, hands={**state.hands, player: kept})
    return changed(state, state.phase, laid={**state.round.laid, player: card})


def redeal(box: Box, state: BubblesState, player: str) -> BubblesState:
    """A fresh hand for a seat that has changed phones, so that neither phone knows the other's cards."""
    if player not in state.hands:
        return state
    if state.phase in ("swap", "cards"):
        state = take_back_laid(state, player)
    taken = {card for name, hand in state.hands.items() if name != player for card in hand}
    taken.update(state.round.laid.values())
    free = [card for card in box.cards if card not in taken]
    state = replace(state, shuffles=state.shuffles + 1)
    state.chance("redeal").shuffle(free)
    # The stock comes first, then played cards, and the old hand only if the deck is that small.
    old, dealt = set(state.hands[player]), set(state.dealt)
    free.sort(key=lambda card: (card in old, card in dealt))
    hand = tuple(free[: box.hand_size(state) - bool(state.round.laid.get(player))])
    return replace(state, hands={**state.hands, player: hand}, dealt=tuple(sorted(dealt.union(hand))))


def go_on_if_complete(box: Box, state: BubblesState) -> Turn:
    round_ = state.round
    if box.options.phones:
        complete = bool(round_.laid) and not state.awaited
    else:
        complete = len(round_.cards) >= len(state.entrants)
    return close_cards(box, state) if state.phase in ("swap", "cards") and complete else Step(state)


def close_cards(box: Box, state: BubblesState) -> Turn:
    round_ = state.round
    if state.phase not in ("swap", "cards"):
        raise Refused("table-not-now")
    if round_.laid and state.computer in state.entrants and (hand := state.hands.get(state.computer)):
        state = _with_card_laid(state, state.computer, state.chance("computer").choice(hand))
    laid = {
        player: box.card(number) if number else PictureCard(0, round_.written[player])
        for player, number in state.round.laid.items()
        if player in state.entrants
    }
    needed = 2 if round_.must_split else 1
    if len(laid or round_.places) < needed:
        raise Refused("bubbles-too-few-cards", count=needed)
    if not laid:
        return Step(changed(state, "verdict"))
    # Sorted first, so that the order tells nothing of who laid what, or when.
    pile = sorted(laid, key=lambda player: (laid[player].number, laid[player].text))
    state.chance("pile").shuffle(pile)
    state = replace(state, wrote=(*state.wrote, *(player for player in pile if not laid[player].number)))
    state = changed(state, "verdict", cards=tuple(laid[player] for player in pile), pile=tuple(pile))
    return Step(state, (say("bubbles-all-in"), *_reveal(state, state.round.places)))


def _reveal(state: BubblesState, places: Iterable[int]) -> tuple[Line, ...]:
    return tuple(replace(reading(state, place), sound="reveal" * (place == 1)) for place in places)


def _open(state: BubblesState, bubble: Bubble, named: bool = False) -> Turn:
    read = state.read if bubble.number in (0, *state.read) else (*state.read, bubble.number)
    phase: Phase = "swap" if bubble.swappable else "cards"
    state = changed(replace(state, read=read), phase, sides=(), bubble=bubble, swap="")
    text = say("bubbles-named" if named else "bubbles-text", number=bubble.number, text=Fill(bubble))
    return Step(state, (text, say("bubbles-takes-two")) if bubble.picks == 2 else (text,))


def _check_no_cards(state: BubblesState) -> None:
    if state.round.cards or state.round.laid:
        raise Refused("bubbles-cards-are-down")
