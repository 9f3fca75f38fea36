"""A new game as the table wants it, whether flags, words or a form said so, and how it is started."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from voice_host import paths
from voice_host.engine.cards import Deck
from voice_host.engine.definition import GameDefinition, Games
from voice_host.engine.messages import Step, say
from voice_host.engine.options import Options
from voice_host.engine.table import Table
from voice_host.errors import UserError
from voice_host.language.facts import choose_language
from voice_host.session import saves
from voice_host.session.game_session import GameSession
from voice_host.session.library import DeckEntry, Library

if TYPE_CHECKING:
    from voice_host.decks.format import Formats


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
    # The games of which a keepsake is wanted.
    keepsakes: frozenset[str] = frozenset()

    @property
    def options(self) -> Options:
        chosen = self.options_of(self.game) if self.game else Options()
        return replace(chosen, players=self.players, seed=self.seed)

    def options_of(self, game: GameDefinition) -> Options:
        return self.chosen_options.get(game.name) or game.options_type()

    def with_options(self, game: GameDefinition, /, **values: Any) -> Self:
        options = replace(self.options_of(game), **values)
        return replace(self, chosen_options={**self.chosen_options, game.name: options})


@dataclass(frozen=True)
class GameStarter:
    games: Games
    # Given a game's name and a language.
    built_in_deck: Callable[[str, str], Deck]
    deck_formats: "Callable[[], Formats]" = dict
    # The names of the games that have a keepsake.
    keepsakes: frozenset[str] = frozenset()

    @cached_property
    def library(self) -> Library:
        return Library(self.games)

    def decks(self) -> list[DeckEntry]:
        return self.library.decks(self.deck_formats())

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
        name = step.state.game.name
        while True:
            file = description.save or saves.new_save_path(name)
            try:
                save = saves.SaveFile.create(file, step.state, description.language)
                break
            except UserError:
                # Another host has taken that name in the same second.
                if description.save or not os.path.lexists(file):
                    raise
        session = GameSession(step.state, save, step.lines)
        session.keep_tale(name in description.keepsakes)
        return session

    def resume(self, file: Path, wishes: GameDescription) -> tuple[GameSession, str]:
        """Also gives the game's language. A keepsake that was begun goes on. Raises `UserError`."""
        save, saved = saves.SaveFile.resume(file, self.games)
        table = saved.table
        opening = (say("table-resumed"), *table.game.recap(table.state))
        session = GameSession(table, save, opening, saved.tale)
        session.use_options(self.options_on_resume(table, wishes))
        wanted = table.game.name in wishes.keepsakes or has_keepsake(file)
        session.keep_tale(wanted and table.game.name in self.keepsakes)
        language = wishes.language
        with suppress(UserError):
            language = choose_language(saved.language)
        return session, language

    def options_on_resume(self, table: Table[Any], wishes: GameDescription) -> Options:
        """The game's own, and those of the wished ones that change no rule."""
        options, wished = table.game.options, wishes.options_of(self.games[table.game.name])
        harmless = (name for name, option, _ in options.declared() if option.on_resume)
        return replace(options, **{name: value for name in harmless if (value := getattr(wished, name))})

    def next_after(self, session: GameSession, before: GameDescription) -> GameDescription:
        """The same game for those who are still here: a new one if it is over, or else this one again."""
        rules, finished = session.table.game, session.table.finished
        options, game = rules.next_options(session.table.state), self.games[rules.name]
        # The built-in deck follows the language.
        built_in = rules.deck and rules.deck.name == f"{game.name}-{rules.deck.language}"
        built_in = (
            built_in and rules.deck and rules.deck == self.built_in_deck(game.name, rules.deck.language)
        )
        deck = before.deck if built_in or not rules.deck else rules.deck
        return replace(
            before,
            game=game,
            players=options.players,
            seed=options.seed if finished else rules.options.seed,
            chosen_options={**before.chosen_options, game.name: options},
            deck=deck,
            own_cards=not rules.deck and bool(game.deck_type),
            save=None if finished else before.save,
            keepsakes=before.keepsakes.union([game.name] * (session.tale is not None)),
        )


def has_keepsake(save: Path) -> bool:
    """Whether the table asked for one by voice or on the start page."""
    return paths.keepsake_file(save).is_file() and not stop_mark(save).exists()


def stop_mark(save: Path) -> Path:
    """It is there once the table has said that nothing more is to be written down."""
    return paths.keepsake_file(save).with_suffix(".stopped")
