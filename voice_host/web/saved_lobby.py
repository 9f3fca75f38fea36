"""The set-up that phones are joining, kept until its game has a save. docs/phones.md has the format."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from voice_host import files
from voice_host.engine.definition import Games
from voice_host.errors import UserError
from voice_host.paths import lobby_file
from voice_host.session.description import GameDescription
from voice_host.session.journal import MOST_BYTES
from voice_host.session.setup import Setup
from voice_host.web.seat_registry import SeatRegistry

FORMAT = 1
_MARK = "voice-host lobby"


class _Lobby(files.Version):
    seats: SeatRegistry
    language: str
    players: tuple[str, ...]
    seed: int
    # Empty until it has been chosen.
    game: str
    options: dict[str, msgspec.Raw]
    # At most one, under the name of its game.
    decks: dict[str, msgspec.Raw]
    own_cards: bool
    save: str


def keep(chosen: GameDescription, registry: SeatRegistry, games: Games) -> None:
    """Raises `UserError`."""
    lobby = _Lobby(
        _MARK,
        FORMAT,
        registry,
        chosen.language,
        chosen.players,
        chosen.seed,
        chosen.game.name if chosen.game else "",
        {name: _raw(options) for name, options in chosen.chosen_options.items()},
        {name: _raw(chosen.deck) for name, game in games.items() if game.deck_type is type(chosen.deck)},
        chosen.own_cards,
        str(chosen.save.absolute()) if chosen.save else "",
    )
    files.make_folder(lobby_file().parent)
    files.write_whole(lobby_file(), msgspec.json.encode(lobby) + b"\n", private=True)


def forget(registry: SeatRegistry) -> None:
    """Another host's lobby stays."""
    with suppress(UserError, OSError, msgspec.DecodeError):
        if _read().seats.room == registry.room:
            lobby_file().unlink()


def reopen(games: Games) -> tuple[Setup, SeatRegistry]:
    """Raises `UserError`."""
    try:
        lobby = _read()
        options = {
            name: msgspec.json.decode(raw, type=games[name].options_type)
            for name, raw in lobby.options.items()
        }
        decks = (msgspec.json.decode(raw, type=games[name].deck_type) for name, raw in lobby.decks.items())
        game = games[lobby.game] if lobby.game else None
        chosen = GameDescription(
            lobby.language, game, (), lobby.seed, options, next(decks, None), lobby.own_cards
        )
    except (msgspec.DecodeError, KeyError) as error:
        raise UserError(
            f"{lobby_file()}: is damaged ({error}). Delete it, and start the game again."
        ) from None
    setup = Setup(games, replace(chosen, save=Path(lobby.save) if lobby.save else None))
    # As if they had just joined, so that the game waits for somebody to start it.
    for player in lobby.players:
        setup.add_player(player)
    return setup, lobby.seats


def _read() -> _Lobby:
    text = files.read_text(lobby_file(), MOST_BYTES)
    version = msgspec.json.decode(text, type=files.Version)
    if version.kind != _MARK:
        raise msgspec.DecodeError("it is not a lobby")
    if version.format > FORMAT:
        raise UserError(f"{lobby_file()}: was written by a newer Voice Host. Please update.")
    return msgspec.json.decode(text, type=_Lobby)


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))
