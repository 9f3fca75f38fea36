"""What the demo's players say in Story."""

from voice_host.demo.script import Script, Utterance
from voice_host.engine.messages import say
from voice_host.engine.table import Table
from voice_host.games.story.cards import StoryDeck
from voice_host.games.story.options import StoryOptions
from voice_host.games.story.rules.state import StoryState

# Luckier than a real pack, so that the demo stays short.
_FITTING_SHARE = 0.75


class StoryScript(Script):
    options = StoryOptions(("Anna", "Ben", "Cleo"), hand=2)

    def next_utterance(self, table: Table[StoryState]) -> Utterance:
        state, allowed, deck = table.state, table.allowed(), table.game.deck
        assert isinstance(deck, StoryDeck)
        if allowed.offer("drew"):
            player = next(name for name in state.drawing if name not in state.drawn)
            return self.example(player, "drew", player=player, number=self.chance.choice(deck.cards).number)
        if allowed.telling and state.top:
            picture = next(card.text for card in deck.cards if card.number == state.top.number)
            tale = say("demo-opening" if state.tellings == 1 else "demo-tale", picture=picture)
            ending = say("demo-closing" if allowed.offer("close") else "say-hand_over")
            return Utterance(state.turn, self.wording.plain(ending), self.wording.say(tale))
        if allowed.offer("yes"):
            return self.example(state.turn, "yes")
        fits = self.chance.random() < _FITTING_SHARE
        unused = [card for card in deck.cards if card.number not in self.used_cards] or list(deck.cards)
        card = self.chance.choice(
            [card for card in unused if (card.colour in state.fitting) == fits] or unused
        )
        self.used_cards.add(card.number)
        return self.example(state.turn, "card", number=card.number)
