"""From the flags of `play` to a conversation: about a new game, or a saved one."""

import argparse
import random
import sys
from dataclasses import replace
from pathlib import Path

from voice_host.config import Config
from voice_host.decks.decks import built_in_decks, load_deck, open_deck
from voice_host.engine.cards import Deck
from voice_host.engine.messages import Options, Refused, say
from voice_host.engine.table import Table
from voice_host.errors import UserError
from voice_host.games.registry import GAMES, game_of, new_game
from voice_host.language.facts import FALLBACK, choose_language
from voice_host.language.wording import Wording
from voice_host.session import saves
from voice_host.session.conversation import Conversation
from voice_host.session.game_session import GameSession
from voice_host.session.setup import Setup, check_players

_GAME_OF_FLAG = {
    **dict.fromkeys(("laps", "minutes", "hands"), "bubbles"),
    **dict.fromkeys(("pack", "hand", "gentle", "describe", "storybook"), "story"),
}


class NewGame:
    """Checks the flags at once, and makes the save only when play begins."""

    def __init__(self, arguments: argparse.Namespace, config: Config) -> None:
        self._config = config
        self._save: Path | None = arguments.save
        self._keeps_tale = bool(arguments.storybook)
        own_cards = (arguments.deck or "").lower() == "none"
        self._deck = _chosen_deck(arguments.deck) if arguments.deck is not None and not own_cards else None
        self.language = choose_language(config.game.language, self._deck.language if self._deck else "")
        options = Options(
            players=_players(arguments.players),
            seed=random.SystemRandom().getrandbits(48) if arguments.seed is None else arguments.seed,
            laps=arguments.laps or Options(()).laps,
            minutes=arguments.minutes or 0.0,
            phones=arguments.hands == "phones",
            pack=arguments.pack or 0,
            hand=arguments.hand or 0,
            gentle=arguments.gentle,
            describe=arguments.describe or config.game.describe_cards,
        )
        self.setup = Setup(self.language, _game(arguments, self._deck), options, own_cards)
        if self._save:
            saves.check_free(self._save)
        self._check(arguments.players is not None)

    def conversation(self) -> Conversation:
        stage = self._begin(self.setup) if self.setup.ready else self.setup
        return Conversation(self._config, self.language, stage, self._begin)

    def _begin(self, setup: Setup) -> GameSession:
        step = Table.start(new_game(setup.game, self._deck_for(setup), setup.options))
        save = saves.SaveFile.create(self._save or saves.new_save_path(setup.game), step.state, self.language)
        return GameSession(step.state, save, step.lines, {} if self._keeps_tale else None)

    def _deck_for(self, setup: Setup) -> Deck | None:
        if setup.own_cards:
            return None
        if not self._deck or game_of(self._deck) != setup.game:
            self._deck = built_in_deck(setup.game, self.language)
        return self._deck

    def _check(self, players_given: bool) -> None:
        setup, players = self.setup, self.setup.options.players
        games = [GAMES[setup.game]] if setup.game else list(GAMES.values())
        fewest = min(game.fewest_players for game in games)
        if players_given and len(players) < fewest:
            raise UserError(
                f"--players: at least {fewest} players are needed, with commas between their names."
            )
        if setup.options.phones and setup.own_cards:
            raise UserError("--hands phones needs a deck to deal from, so it cannot go with --deck none.")
        try:
            check_players(players, max(game.most_players for game in games))
            if setup.ready:
                new_game(setup.game, self._deck_for(setup), setup.options).start()
        except Refused as refusal:
            raise UserError(Wording("en").plain(refusal.line)) from None


def _chosen_deck(name_or_file: str) -> Deck:
    source = open_deck(name_or_file)
    if source.skipped:
        count = f"{len(source.skipped)} of its entries"
        sys.stderr.write(
            f"voice-host: {name_or_file}: {count} left out. `decks import` says which and why.\n"
        )
    return source.deck


def built_in_deck(game: str, language: str) -> Deck:
    name = f"{game}-{language}"
    return load_deck(name if name in built_in_decks() else f"{game}-{FALLBACK}")


def resumed_conversation(arguments: argparse.Namespace, config: Config) -> Conversation:
    named = Path(arguments.resume) if arguments.resume else None
    if named and arguments.save and named.resolve() != arguments.save.resolve():
        raise UserError("--resume goes on in its own file, so --save cannot name another.")
    save, saved = saves.SaveFile.resume(named or arguments.save or saves.latest_save(arguments.game or ""))
    table, game = saved.table, saved.table.game
    _check_same_game(arguments, save.file, table.game.name, game.options)
    describe = arguments.describe or config.game.describe_cards or game.options.describe
    table = replace(table, game=new_game(game.name, game.deck, replace(game.options, describe=describe)))
    opening = (say("table-resumed"), *table.game.recap(table.state))
    session = GameSession(table, save, opening, saved.tale if arguments.storybook else None)
    return Conversation(config, choose_language(arguments.language or saved.language), session)


def _check_same_game(arguments: argparse.Namespace, file: Path, game: str, options: Options) -> None:
    if _game(arguments, None) not in ("", game):
        raise UserError(f"{file} is a game of {game}.")
    given = {flag: getattr(arguments, flag) for flag in ("laps", "minutes", "pack", "hand", "gentle")}
    for flag, value in {**given, "players": _players(arguments.players)}.items():
        if value and value != getattr(options, flag):
            raise UserError(f"--{flag} cannot change a saved game. Leave it out to go on with {file}.")


def _players(names: str | None) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in (names or "").split(",") if name.strip())


def _game(arguments: argparse.Namespace, deck: Deck | None) -> str:
    """The game that is named, or that the deck or a flag belongs to."""
    game: str = arguments.game or (game_of(deck) if deck else "")
    if deck and game_of(deck) != game:
        raise UserError(f"{arguments.deck} is a deck for {game_of(deck)}, not for {game}.")
    for flag, its_game in _GAME_OF_FLAG.items():
        if getattr(arguments, flag):
            if game not in ("", its_game):
                raise UserError(f"--{flag} is for {its_game}, not for {game}.")
            game = its_game
    return game
