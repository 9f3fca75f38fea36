"""The cards and the options of one game of Bubbles."""

from dataclasses import replace
from functools import cached_property

from voice_host.engine.messages import Refused
from voice_host.engine.offers import Captions, Choices, Numbers, Openings
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, PictureCard, other_side
from voice_host.games.bubbles.options import BubblesOptions
from voice_host.games.bubbles.rules.state import HAND_SIZE, BubblesState


class Box:
    """With no deck, the cards are the players' own and unknown to the host."""

    def __init__(self, deck: BubblesDeck | None, options: BubblesOptions) -> None:
        self.deck = deck
        self.options = options
        self.bubbles = {bubble.number: bubble for bubble in deck.bubbles} if deck else {}
        self.cards = {card.number: card for card in deck.cards} if deck else {}

    @cached_property
    def lists(self) -> dict[str, Choices]:
        if not self.deck:
            return {}
        return {
            "bubble": Numbers(tuple(self.bubbles)),
            "opening": Openings(self.deck.bubbles),
            "card": Numbers(tuple(self.cards)),
            "caption": Captions(self.deck.cards),
        }

    def bubble(self, number: int) -> Bubble:
        self._check_known()
        if number not in self.bubbles:
            raise Refused("bubbles-no-such-bubble", number=number, highest=max(self.bubbles, default=0))
        return self.bubbles[number]

    def card(self, number: int) -> PictureCard:
        self._check_known()
        if number not in self.cards:
            raise Refused("table-no-such-card", number=number, highest=max(self.cards, default=0))
        return self.cards[number]

    def draw_sides(self, state: BubblesState) -> tuple[BubblesState, tuple[Bubble, ...]]:
        """No card comes twice until all have come. Then the unread sides do, and then all start afresh."""
        self._check_known()
        playable = [n for n, bubble in self.bubbles.items() if bubble.picks == 1 or state.round.may_split]
        if not playable:
            raise Refused("bubbles-none-to-draw")
        read = set(state.read)
        seen = read | set(state.passed)
        fresh = [number for number in playable if number not in seen and other_side(number) not in seen]
        unread = fresh or [number for number in playable if number not in read]
        if not unread:
            state, unread = replace(state, read=(), passed=()), playable
        drawn = state.chance("bubble").choice(unread)
        sides = sorted({drawn, other_side(drawn)}.intersection(unread))
        state = replace(state, passed=(*state.passed, drawn), shuffles=state.shuffles + 1)
        return state, tuple(self.bubbles[number] for number in sides)

    def hand_size(self, state: BubblesState) -> int:
        """A small deck gives smaller hands."""
        return min(HAND_SIZE, len(self.cards) // max(1, len(state.players)))

    def refill_hands(self, state: BubblesState) -> BubblesState:
        if not self.options.phones:
            return state
        size = self.hand_size(state)
        hands = {player: state.hands.get(player, ())[:size] for player in state.players}
        held = {card for hand in hands.values() for card in hand}
        wanted = size * len(hands) - len(held)
        dealt = set(state.dealt)
        stock = [card for card in self.cards if card not in dealt]
        chance = state.chance("deal")
        drawn = chance.sample(stock, min(wanted, len(stock)))
        if len(drawn) < wanted:
            played = sorted(dealt - held)
            drawn += chance.sample(played, wanted - len(drawn))
            dealt = held
        dealt.update(drawn)
        for player, hand in hands.items():
            hands[player] = (*hand, *(drawn.pop() for _ in range(size - len(hand))))
        return replace(state, hands=hands, dealt=tuple(sorted(dealt)))

    def exchange(self, state: BubblesState, player: str, card: int) -> BubblesState:
        """One card of a hand for one from the stock, or else for one that was played."""
        held = {*(card for hand in state.hands.values() for card in hand), *state.round.laid.values()}
        free = [number for number in self.cards if number not in held]
        if not free:
            raise Refused("bubbles-nothing-to-trade")
        dealt = set(state.dealt)
        drawn = state.chance(f"trade {player}").choice([n for n in free if n not in dealt] or free)
        hand = tuple(drawn if old == card else old for old in state.hands[player])
        return replace(state, hands={**state.hands, player: hand}, dealt=tuple(sorted(dealt | {drawn})))

    def _check_known(self) -> None:
        if not self.deck:
            raise Refused("bubbles-unknown-cards")
