"""A game, as the session knows it before anybody plays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voice_host.engine.cards import Deck
from voice_host.engine.game import Game
from voice_host.engine.offers import Choices
from voice_host.engine.options import Options

# Words a `Quotation`. The text, if given, stands for each gap that has no card.
Quoter = Callable[[Any, str], str]


@dataclass(frozen=True, eq=False, kw_only=True)
class GameDefinition:
    # Holds a folder for each language, with the game's commands and wording.
    folder: Path
    rules: type[Game[Any]]
    options_type: type[Options] = Options
    # None for a game without cards.
    deck_type: type[Deck] | None = None
    # Given the deck and the host's language.
    quoter: Callable[[Any, str], Quoter] = lambda deck, language: lambda quotation, gap: str(quotation)
    # What a typed command may hold when it is out of turn, so that the rules can say why it does not fit.
    widest_lists: Mapping[str, Choices] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.rules.name


Games = Mapping[str, GameDefinition]
