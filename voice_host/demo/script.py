"""What the synthetic players decide to say. Like people, they go by what the host offers."""

import random
from dataclasses import dataclass
from typing import Any

from voice_host.engine.cards import BubblesDeck, StoryDeck
from voice_host.engine.messages import Argument, say
from voice_host.engine.offers import AllowedCommands, Numbers
from voice_host.engine.table import Table
from voice_host.language.wording import Wording

# Luckier than a real pack, so that the demo stays short.
_FITTING_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class Part:
    player: str
    command: str
    # Told before the command, and not meant for the host.
    tale: str = ""


class Script:
    def __init__(self, wording: Wording, seed: int) -> None:
        self._wording = wording
        self._chance = random.Random(seed)
        self._used: set[int] = set()

    def next_part(self, table: Table[Any]) -> Part:
        deck = table.game.deck
        if isinstance(deck, StoryDeck):
            return self._in_story(table, table.allowed(), deck)
        assert deck
        return self._in_bubbles(table, table.allowed(), deck)

    def _in_bubbles(self, table: Table[Any], allowed: AllowedCommands, deck: BubblesDeck) -> Part:
        status, view = table.status(), table.game.view(table.state, "")
        judge, pick = str(status["judge"]), self._chance.choice
        others = [player for player in table.players if player != judge]
        match view["phase"]:
            case "bubble" if status["round"] == 2:
                return self._part(judge, "draw")
            case "bubble":
                return self._part(judge, "bubble", number=pick(deck.bubbles).number)
            case "sides":
                return self._part(judge, "side")
            case "swap":
                return self._part(judge, "swap", player=pick(others))
            case "cards":
                card = pick([card for card in deck.cards if card.number not in self._used])
                self._used.add(card.number)
                by_caption = len(self._used) % 2
                return (
                    Part(judge, card.text) if by_caption else self._part(judge, "cards", number=card.number)
                )
            case "verdict":
                places = allowed.lists["place"]
                assert isinstance(places, Numbers)
                best, second = self._chance.sample(places.said, 2)
                if allowed.offer("verdict") and not (allowed.offer("split") and status["round"] == 3):
                    return self._part(judge, "verdict", best=best)
                return self._part(judge, "split", best=best, second=second)
        owner = pick([player for player in others if player not in table.state.round.owners])
        return self._part(judge, "owner", player=owner)

    def _in_story(self, table: Table[Any], allowed: AllowedCommands, deck: StoryDeck) -> Part:
        if drew := allowed.offer("drew"):
            player = next(name for name in table.state.drawing if name not in table.state.drawn)
            return self._part(player, drew.name, player=player, number=self._chance.choice(deck.cards).number)
        player = str(table.status()["turn"])
        if telling := allowed.telling:
            picture = next(card.text for card in deck.cards if card.number == telling.card)
            tale = self._wording.say(
                say("demo-opening" if telling.number == 1 else "demo-tale", picture=picture)
            )
            ending = say("demo-closing" if allowed.offer("close") else "say-hand_over")
            return Part(player, self._wording.plain(ending), tale)
        if allowed.offer("yes"):
            return self._part(player, "yes")
        fits = self._chance.random() < _FITTING_SHARE
        unused = [card for card in deck.cards if card.number not in self._used] or list(deck.cards)
        card = self._chance.choice(
            [card for card in unused if (card.colour in table.state.fitting) == fits] or unused
        )
        self._used.add(card.number)
        return self._part(player, "card", number=card.number)

    def _part(self, speaker: str, command: str, /, **example: Argument) -> Part:
        return Part(speaker, self._wording.plain(say(f"say-{command}", **example)))
