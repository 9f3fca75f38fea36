"""What it takes to start a game, whether flags, speech or a page chose it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from voice_host.engine.cards import Deck
from voice_host.engine.definition import GameDefinition, Games
from voice_host.engine.messages import Step
from voice_host.engine.options import Options
from voice_host.engine.table import Table
from voice_host.session import saves
from voice_host.session.game_session import GameSession


@dataclass(frozen=True)
class GameDescription:
    language: str
    # None until the table has chosen.
    game: GameDefinition | None = None
    players: tuple[str, ...] = ()
    seed: int = 0
    # By game, so that they survive a change of mind. A game that is missing has its defaults.
    chosen_options: Mapping[str, Options] = field(default_factory=dict)
    # None, or another game's: the built-in deck.
    deck: Deck | None = None
    # The players' own box, which the host does not know.
    own_cards: bool = False
    # None: a new file in the data folder.
    save: Path | None = None
    keeps_tale: bool = False

    @property
    def options(self) -> Options:
        chosen = self.chosen_options.get(self.game.name) or self.game.options_type() if self.game else None
        return replace(chosen or Options(), players=self.players, seed=self.seed)

    def with_options(self, **values: Any) -> Self:
        assert self.game
        return replace(
            self, chosen_options={**self.chosen_options, self.game.name: replace(self.options, **values)}
        )


@dataclass(frozen=True)
class GameStarter:
    games: Games
    # Given a game's name and a language.
    built_in_deck: Callable[[str, str], Deck]

    def deal(self, description: GameDescription) -> Step[Table[Any]]:
        """The table before the first move, with nothing saved. Raises `Refused`."""
        game, deck = description.game, description.deck
        assert game
        if description.own_cards or not game.deck_type:
            deck = None
        elif not isinstance(deck, game.deck_type):
            deck = self.built_in_deck(game.name, description.language)
        return Table.start(game.rules(deck, description.options))

    def start(self, description: GameDescription) -> GameSession:
        """Raises `Refused`, or `UserError` if the save cannot be made."""
        step = self.deal(description)
        file = description.save or saves.new_save_path(step.state.game.name)
        save = saves.SaveFile.create(file, step.state, description.language)
        return GameSession(step.state, save, step.lines, {} if description.keeps_tale else None)
