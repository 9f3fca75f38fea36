"""What the demo's players say in Bubbles."""

from voice_host.demo.script import Script, Utterance
from voice_host.engine.table import Table
from voice_host.games.bubbles.cards import BubblesDeck
from voice_host.games.bubbles.options import BubblesOptions
from voice_host.games.bubbles.rules.state import BubblesState


class BubblesScript(Script):
    options = BubblesOptions(("Anna", "Ben", "Cleo", "Oscar"), laps=1)

    def next_utterance(self, table: Table[BubblesState]) -> Utterance:
        state, allowed, deck, pick = table.state, table.allowed(), table.game.deck, self.chance.choice
        assert isinstance(deck, BubblesDeck)
        judge, others = state.round.judge, state.entrants
        match state.phase:
            case "bubble" if state.number == 2:
                return self.example(judge, "draw")
            case "bubble":
                return self.example(judge, "bubble", number=pick(deck.bubbles).number)
            case "sides":
                return self.example(judge, "side")
            case "swap":
                return self.example(judge, "swap", player=pick(others))
            case "cards":
                return self._name_cards(state, deck)
            case "verdict":
                best, second = self.chance.sample(state.round.places, 2)
                if allowed.offer("verdict") and not (allowed.offer("split") and state.number == 3):
                    return self.example(judge, "verdict", best=best)
                return self.example(judge, "split", best=best, second=second)
        owner = pick([player for player in others if player not in state.round.owners])
        return self.example(judge, "owner", player=owner)

    def _name_cards(self, state: BubblesState, deck: BubblesDeck) -> Utterance:
        """One by one in the first round, by caption and by number, and after that in one breath."""
        due = 1 if state.number == 1 else len(state.entrants) - len(state.round.cards)
        cards = self.chance.sample([card for card in deck.cards if card.number not in self.used_cards], due)
        self.used_cards.update(card.number for card in cards)
        if due == 1 and len(state.round.cards) % 2:
            return self.example(state.round.judge, "cards", number=cards[0].number)
        return Utterance(state.round.judge, self.wording.plain(tuple(card.text for card in cards)))
