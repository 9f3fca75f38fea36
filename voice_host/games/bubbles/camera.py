"""What a camera above the table means for Bubbles."""

from collections import Counter
from collections.abc import Collection, Hashable

from voice_host.engine.messages import Line, say
from voice_host.engine.table import Table
from voice_host.games.bubbles.cards import Bubble, BubblesDeck, Fill
from voice_host.games.bubbles.rules.state import BubblesState
from voice_host.games.bubbles.seeing import BubblesFinder
from voice_host.session.camera import CameraRules, Finding
from voice_host.vision.cards import SeenCard
from voice_host.vision.faces import Face
from voice_host.vision.matching import same_words

# After this many looks at nearly enough cards, the host says so.
_LOOKS = 3


class BubblesCamera(CameraRules):
    def __init__(self, deck: BubblesDeck | None, language: str) -> None:
        super().__init__(deck, language)
        self._finder = BubblesFinder(deck, language)
        # By round: the texts of its bubble and its cards.
        self._played: dict[int, list[str]] = {}
        # Words that were seen on several cards at once. One such card alone then lies face down too.
        self._backs: set[str] = set()
        # The rest is about one round.
        self._round = 0
        # What has been submitted or asked about is not offered again, so that undo and "no" hold.
        self._offered: list[str] = []
        # Earlier rounds' cards that were face up when this one began: the winners' tokens.
        self._tokens: list[str] | None = None
        self._counts: list[int] = []

    def due(self, table: Table[BubblesState]) -> Hashable | None:
        state = table.state
        round_, allowed = state.round, table.allowed()
        self._played[state.number] = [each.text for each in (round_.bubble, *round_.cards) if each]
        if state.number != self._round:
            self._round, self._offered, self._tokens, self._counts = state.number, [], None, []
        if state.phase in ("swap", "cards") and allowed.offer("dictate_card"):
            return state.number, "cards"
        # With a known deck the judge names the bubble, and may look at both its sides unseen.
        if state.phase == "bubble" and not self._finder.deck and allowed.offer("dictate_bubble"):
            return state.number, "bubble"
        return None

    def findings(self, table: Table[BubblesState], faces: list[Face]) -> list[Finding]:
        state = table.state
        earlier = [text for number, texts in self._played.items() if number < state.number for text in texts]
        self.wants_second_look = False
        if state.phase == "bubble":
            fresh = self._without(self._finder.prompts_in(faces), (*earlier, *self._offered))
            return self._offer(fresh) if len(fresh) == 1 else []
        seen = Counter(text for face in faces if not face.words for text in face.other_texts)
        self._backs.update(text for text, count in seen.items() if count > 1)
        cards = self._without(self._finder.cards_in(faces), self._backs)
        if self._tokens is None:
            self._tokens = [card.text for card in cards if not self._without([card], earlier)]
        last = [card.text for fill in state.last.fills for card in fill.cards] if state.last else []
        old = (*self._tokens, *last, *self._played.get(state.number - 1, ()), *self._played[state.number])
        fresh, wanted = (
            self._without(cards, (*old, *self._offered)),
            len(state.entrants) - len(state.round.cards),
        )
        # If the sure ones are enough, the rest are other things on the table.
        if len(sure := [card for card in fresh if card.sure]) == wanted:
            return self._offer(sure)
        return self._offer(fresh) if len(fresh) == wanted else self._miscount(len(fresh), wanted)

    def _without(self, cards: list[SeenCard], texts: Collection[str]) -> list[SeenCard]:
        # A deck's captions may differ by a letter, but so may two readings of an unknown card.
        return [
            card
            for card in cards
            if not any(card.text == text if card.number else same_words(card.text, text) for text in texts)
        ]

    def _offer(self, cards: list[SeenCard]) -> list[Finding]:
        self._offered += [card.text for card in cards]
        sure = [card for card in cards if card.sure]
        moves = [Finding(self._finder.move_for(*sure))] if sure else []
        return moves + [
            Finding(self._finder.move_for(card), self._question(card)) for card in cards if not card.sure
        ]

    def _question(self, card: SeenCard) -> Line:
        text = self._finder.spoken(card)
        if card.is_prompt:
            return say("bubbles-camera-ask-bubble", text=Fill(Bubble(0, text)))
        return say("bubbles-camera-ask-card", text=text)

    def _miscount(self, count: int, wanted: int) -> list[Finding]:
        if not count or count < wanted - 2 or self._counts.count(count) >= _LOOKS:
            return []
        self._counts.append(count)
        self.wants_second_look = self._counts.count(count) < _LOOKS
        key = "bubbles-camera-too-few" if count < wanted else "bubbles-camera-too-many"
        return [] if self.wants_second_look else [Finding(line=say(key, count=count, wanted=wanted))]
