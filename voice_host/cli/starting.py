"""From the flags of `play` to the description of a new game, or to a saved one."""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from voice_host.cli import flags
from voice_host.cli.games import GAMES, deck_formats, load_deck, open_deck
from voice_host.config import Config, given_settings
from voice_host.decks.format import DeckFile
from voice_host.decks.loading import built_in_decks
from voice_host.engine.cards import Deck
from voice_host.engine.messages import Refused, say
from voice_host.engine.options import Options
from voice_host.errors import UserError
from voice_host.games.package import GamePackage
from voice_host.language.facts import FALLBACK, choose_language
from voice_host.language.wording import Wording
from voice_host.session import saves
from voice_host.session.choices import standing_in
from voice_host.session.conversation import Conversation
from voice_host.session.description import GameDescription, GameStarter, has_keepsake
from voice_host.session.game_session import GameSession
from voice_host.session.memory import Memory
from voice_host.session.names import check_players
from voice_host.session.setup import Setup


@cache
def built_in_deck(game: str, language: str) -> Deck:
    name = f"{game}-{language}"
    deck: Deck = load_deck(name if name in built_in_decks() else f"{game}-{FALLBACK}")
    return deck


KEEPSAKES = {name: game.keepsake for name, game in GAMES.items() if game.keepsake}
STARTER = GameStarter(GAMES, built_in_deck, deck_formats, frozenset(KEEPSAKES))
KEEPSAKE_FLAGS = ("storybook", "keepsake")
# The game that --storybook is for.
TALE_GAME = next(name for name in KEEPSAKES if GAMES[name].rules.has_free_speech)
# A host that stays takes up an older game only after asking.
_JUST_PLAYED_SECONDS = 2 * 3600


def add_option_flags(parser: argparse.ArgumentParser) -> None:
    for game in GAMES.values():
        declared = list(game.options_type.declared())
        rivals = {each for _, option, _ in declared for each in option.replaces}
        exclusive = parser.add_mutually_exclusive_group() if rivals else parser
        for name, option, default in declared:
            add = (exclusive if name in rivals else parser).add_argument
            flag, help_ = f"--{option.flag or name}".replace("_", "-"), f"{game.name}: {option.help}"
            if option.words:
                add(flag, dest=name, choices=option.words, help=help_)
            elif isinstance(default, bool):
                add(flag, dest=name, action="store_true", help=help_)
            else:
                number = flags.positive(float if isinstance(default, float) else int, option.most)
                add(flag, dest=name, type=number, metavar=option.placeholder, help=help_)


def was_just_played(seconds_since_1970: float) -> bool:
    return time.time() - seconds_since_1970 < _JUST_PLAYED_SECONDS


def first_stage(
    arguments: argparse.Namespace, config: Config, memory: Memory
) -> tuple[Setup | GameSession, str]:
    """With its language."""
    if arguments.resume == "" and arguments.stay and not arguments.save:
        last = next(STARTER.library.saves(), None)
        if last and not last.finished and was_just_played(last.played):
            # It has to come up whatever has happened to that game.
            with suppress(UserError):
                return resumed_game(arguments, config)
    elif arguments.resume is not None:
        return resumed_game(arguments, config)
    description = described_game(arguments, config, memory.now.language or "")
    return Setup(GAMES, description), description.language


def start_evening(
    arguments: argparse.Namespace, config: Config, memory: Memory, stage: Setup | GameSession, language: str
) -> Conversation:
    conversation = Conversation(config, STARTER, language, stage)
    # Flags that describe a new game leave no doubt that a new one is wanted.
    describes = arguments.save or arguments.deck or arguments.seed is not None or any(_given_flags(arguments))
    conversation.evening.recall(memory, given_settings(config, arguments.config), offer_game=not describes)
    return conversation


def described_game(arguments: argparse.Namespace, config: Config, spoken_last: str = "") -> GameDescription:
    """Checks the flags, and makes no save."""
    own_cards = (arguments.deck or "").lower() == "none"
    deck = _chosen_deck(arguments.deck) if arguments.deck is not None else None
    description = GameDescription(
        choose_language(config.game.language, deck.language if deck else spoken_last),
        game=_game(arguments, deck),
        players=_players(arguments.players),
        seed=random.SystemRandom().getrandbits(48) if arguments.seed is None else arguments.seed,
        chosen_options={
            name: game.options_type(**_chosen(game, arguments, config)) for name, game in GAMES.items()
        },
        deck=deck,
        own_cards=own_cards,
        save=arguments.save,
        keepsakes=frozenset(KEEPSAKES if arguments.keepsake else [TALE_GAME] * bool(arguments.storybook)),
    )
    if arguments.save:
        saves.check_free(arguments.save)
    _check(description, players_given=arguments.players is not None)
    return description


def resumed_game(arguments: argparse.Namespace, config: Config) -> tuple[GameSession, str]:
    """Also gives the language to go on in."""
    named = Path(arguments.resume) if arguments.resume else None
    if named and arguments.save and named.resolve() != arguments.save.resolve():
        raise UserError("--resume goes on in its own file, so --save cannot name another.")
    file = named or arguments.save or saves.latest_save(arguments.game or "")
    save, saved = saves.SaveFile.resume(file, GAMES)
    rules, game = saved.table.game, GAMES[saved.table.game.name]
    if _game(arguments, None) not in (None, game):
        raise UserError(f"{file} is a game of {game.name}.")
    if arguments.deck is not None and _chosen_deck(arguments.deck) != rules.deck:
        raise _cannot_change("deck", file)
    if arguments.seed not in (None, rules.options.seed):
        raise _cannot_change("seed", file)
    chosen = _chosen(game, arguments, config)
    options = _resumed_options(rules.options, chosen, _players(arguments.players), file)
    table = replace(saved.table, game=game.rules(rules.deck, options))
    opening = (say("table-resumed"), *table.game.recap(table.state))
    session = GameSession(table, save, opening, saved.tale)
    session.keep_tale(bool(arguments.storybook or arguments.keepsake) or has_keepsake(file))
    return session, choose_language(arguments.language or saved.language)


def _resumed_options(saved: Options, chosen: dict[str, Any], players: tuple[str, ...], file: Path) -> Options:
    fixed = {name: option.flag or name for name, option, _ in saved.declared() if not option.on_resume}
    options = replace(saved, **chosen, players=players or saved.players)
    for name, flag in (*fixed.items(), ("players", "players")):
        if getattr(options, name) != getattr(saved, name):
            raise _cannot_change(flag, file)
    return options


def _cannot_change(flag: str, file: Path) -> UserError:
    return UserError(f"--{flag} cannot change a saved game. Leave it out to go on with {file}.")


def _chosen(game: GamePackage, arguments: argparse.Namespace, config: Config) -> dict[str, Any]:
    """The options of this game that a flag or a setting chooses."""
    chosen = {}
    for name, option, _ in game.options_type.declared():
        if given := getattr(arguments, name) or getattr(config.game, option.setting, None):
            chosen[name] = bool(option.words.index(given)) if option.words else given
    return chosen


def _check(description: GameDescription, players_given: bool) -> None:
    games = [game.rules for game in ([description.game] if description.game else GAMES.values())]
    fewest = min(game.fewest_players for game in games)
    if players_given and len(description.players) + description.options.computer_players < fewest:
        option = standing_in(description)
        hint = f" --{option} makes up for one." if option else ""
        raise UserError(
            f"--players: at least {fewest} players are needed, with commas between their names.{hint}"
        )
    if description.options.needs_seats and description.own_cards:
        raise UserError("--hands phones needs a deck to deal from, so it cannot go with --deck none.")
    try:
        check_players(description.players, max(game.most_players for game in games))
        if description.game and description.players:
            STARTER.deal(description)
    except Refused as refusal:
        raise UserError(Wording("en", GAMES).plain(refusal.line)) from None


def _chosen_deck(name_or_file: str) -> Deck | None:
    if name_or_file.lower() == "none":
        return None
    source: DeckFile[Deck] = open_deck(name_or_file)
    if source.skipped:
        count = f"{len(source.skipped)} of its entries"
        sys.stderr.write(
            f"voice-host: {name_or_file}: {count} left out. `decks import` says which and why.\n"
        )
    return source.deck


def _players(names: str | None) -> tuple[str, ...]:
    return tuple(" ".join(name.split()) for name in (names or "").split(",") if name.strip())


def _game(arguments: argparse.Namespace, deck: Deck | None) -> GamePackage | None:
    """The game that is named, or that the deck or a flag belongs to."""
    of_deck = next((game for game in GAMES.values() if game.deck_type is type(deck)), None)
    game = GAMES.get(arguments.game, of_deck)
    if game and of_deck and of_deck != game:
        raise UserError(f"{arguments.deck} is a deck for {of_deck.name}, not for {game.name}.")
    for flag, its_game in _given_flags(arguments):
        if game and game != its_game:
            raise UserError(f"--{flag} is for {its_game.name}, not for {game.name}.")
        game = its_game
    return game


def _given_flags(arguments: argparse.Namespace) -> Iterator[tuple[str, GamePackage]]:
    for game in GAMES.values():
        for name, option, _ in game.options_type.declared():
            if getattr(arguments, name):
                yield option.flag or name, game
        if game.name == TALE_GAME and arguments.storybook:
            yield "storybook", game
