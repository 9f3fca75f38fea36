"""The start page: a form made from the games' own options, and what the data folder holds."""

import hashlib
import math
import os
import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from voice_host import paths
from voice_host.decks.limits import MOST_BYTES
from voice_host.engine.definition import GameDefinition
from voice_host.engine.messages import Line, Refused, say
from voice_host.engine.options import Option
from voice_host.language.facts import facts_of, languages
from voice_host.session import library
from voice_host.session.description import GameDescription, GameStarter
from voice_host.session.evening import Evening
from voice_host.session.names import check_name, check_players
from voice_host.web.forms import cleaned
from voice_host.web.labels import Labels

BUILT_IN, OWN_CARDS = "built-in", "own"
# A deck that the command line has named, and that is not in the data folder.
_CURRENT = "current"
_MOST_KEEPSAKES = 100
_MOST_DIGITS = 12
_LABELS = (
    *("new", "game", "players", "players-note", "language", "deck", "keepsake", "begin", "back"),
    *("earlier", "no-earlier", "keepsakes", "no-keepsakes", "decks", "paper", "large"),
    *("file", "upload", "uploading", "no-file", "too-large", "printing", "printed", "memory", "forget"),
)


class Choice(msgspec.Struct, forbid_unknown_fields=True):
    """The form, as a browser sends it. An option that is left empty has its default."""

    game: str
    language: str
    players: str = ""
    deck: str = BUILT_IN
    options: dict[str, str | bool] = {}
    keepsake: bool = False
    # The game in progress that the page has warned of.
    leaves: str = ""


@dataclass(frozen=True)
class Situation:
    """Taken on the game's thread, so that files can be read on another."""

    plan: GameDescription
    # The save of a game in which moves have been made and that is not over.
    playing: Path | None
    current: Path | None

    @classmethod
    def of(cls, evening: Evening) -> "Situation":
        plan, session = evening.plan, evening.session
        shown = replace(plan.description, players=plan.description.players or plan.regulars)
        file = session.save.file if session else None
        return cls(
            shown, file if session and session.table.moves and not session.table.finished else None, file
        )


def id_of(file: Path | None) -> str:
    """No path reaches a browser, and it can ask only for what it was shown."""
    return hashlib.sha256(os.fsencode(file)).hexdigest()[:20] if file else ""


def keepsakes() -> list[Path]:
    return library.newest_first(paths.keepsakes_folder(), "*.html")[:_MOST_KEEPSAKES]


def start_page(now: Situation, starter: GameStarter, labels: Labels) -> dict[str, Any]:
    decks, plan = starter.decks(), now.plan
    saves = list(starter.library.saves())
    players_of = {save.file.stem: save.players for save in saves}
    return {
        "labels": {key: labels(f"start-{key}") for key in _LABELS},
        "warning": labels("start-in-progress") if now.playing else "",
        "leaves": id_of(now.playing),
        "most_bytes": MOST_BYTES,
        "first_game": plan.game.name if plan.game else next(iter(starter.games)),
        "games": [_game(game, plan, starter, decks, labels) for game in starter.games.values()],
        "players": ", ".join(plan.players),
        "language": plan.language,
        "languages": [(code, facts_of(code).name) for code in languages()],
        "keepsake": bool(plan.keepsakes),
        "earlier": [
            (
                id_of(save.file),
                labels("start-resume", game=_occasion(save.game, save.players, save.played, labels)),
            )
            for save in saves
            if not save.finished and save.file != now.current
        ],
        "keepsakes": [
            _keepsake(file, players_of.get(file.stem, ()), starter, labels) for file in keepsakes()
        ],
        "decks": [
            (
                id_of(deck.file),
                labels("start-print", deck=_deck_label(deck, labels), game=_title(deck.game, labels)),
            )
            for deck in decks
        ],
    }


def described(choice: Choice, plan: GameDescription, starter: GameStarter, labels: Labels) -> GameDescription:
    """Raises `Refused`."""
    if not (game := starter.games.get(choice.game)) or choice.language not in languages():
        raise Refused("web-stale")
    players = tuple(name for name in map(cleaned, choice.players.replace(";", ",").split(",")) if name)
    check_players(players, game.rules.most_players)
    for name in players:
        check_name(name, choice.language)
    deck = None
    if choice.deck not in (BUILT_IN, OWN_CARDS):
        fitting = (deck for deck in starter.decks() if deck.game == game.name)
        if entry := next((deck for deck in fitting if id_of(deck.file) == choice.deck), None):
            deck = library.load(entry, starter.deck_formats())
        elif choice.deck != _CURRENT or not plan.deck:
            raise Refused("web-stale")
        else:
            deck = plan.deck
    declared = {name: (option, default) for name, option, default in game.options_type.declared()}
    if not choice.options.keys() <= declared.keys():
        raise Refused("web-stale")
    values = {
        name: _value(choice.options.get(name, ""), option, default, _option_label(name, option, labels))
        for name, (option, default) in declared.items()
    }
    chosen = replace(
        plan.with_options(game, **values),
        language=choice.language,
        game=game,
        players=players,
        seed=secrets.randbits(48),
        deck=deck,
        own_cards=choice.deck == OWN_CARDS,
        keepsakes=starter.keepsakes & {game.name} if choice.keepsake else frozenset(),
    )
    if chosen.own_cards and chosen.options.needs_seats:
        raise Refused("web-start-cannot-deal")
    return chosen


def _game(
    game: GameDefinition,
    plan: GameDescription,
    starter: GameStarter,
    decks: list[library.DeckEntry],
    labels: Labels,
) -> dict[str, Any]:
    own = [deck for deck in decks if deck.game == game.name and not deck.built_in]
    choices = [(BUILT_IN, labels("start-built-in")), *((id_of(deck.file), deck.name) for deck in own)]
    chosen = OWN_CARDS if plan.own_cards else BUILT_IN
    if plan.deck and not plan.own_cards and game.deck_type is type(plan.deck):
        chosen = next((id_of(deck.file) for deck in own if deck.name == plan.deck.name), _CURRENT)
        choices += [(_CURRENT, plan.deck.name)] * (chosen == _CURRENT)
    options = plan.options_of(game)
    return {
        "name": game.name,
        "title": _title(game.name, labels),
        "decks": [*choices, (OWN_CARDS, labels("start-own-cards"))] if game.deck_type else [],
        "deck": chosen,
        "has_keepsake": game.name in starter.keepsakes,
        "options": [
            {"name": name, "label": _option_label(name, option, labels)}
            | {
                "value": value
                if isinstance(value := getattr(options, name), bool)
                else f"{value:g}"
                if value
                else ""
            }
            for name, option, _ in options.declared()
        ],
    }


def _value(sent: str | bool, option: Option, default: object, label: str) -> object:
    if isinstance(default, bool) or isinstance(sent, bool):
        return sent is True if isinstance(default, bool) else default
    if not (text := cleaned(sent).replace(",", ".")):
        return default
    try:
        number = (float if isinstance(default, float) else int)(text[: _MOST_DIGITS + 1])
    except ValueError:
        number = math.nan
    if not 0 < number <= option.most or len(text) > _MOST_DIGITS:
        raise Refused("web-start-bad-number", label=label, most=option.most)
    return number


def _keepsake(file: Path, players: tuple[str, ...], starter: GameStarter, labels: Labels) -> dict[str, str]:
    game = file.stem.partition("-")[0]
    try:
        written = file.stat().st_mtime
    except OSError:
        written = 0.0
    title = _occasion(game if game in starter.games else "", players, written, labels)
    return {"id": id_of(file)} | {key: labels(f"start-{key}", game=title) for key in ("read", "download")}


def _occasion(game: str, players: tuple[str, ...], seconds: float, labels: Labels) -> str:
    when = f"{datetime.fromtimestamp(seconds):%Y-%m-%d, %H:%M}"
    title = _title(game, labels) if game else labels("start-some-game")
    return labels("start-occasion", game=title, players=players, count=len(players), when=when)


def _option_label(name: str, option: Option, labels: Labels) -> str:
    return labels.plain(Line(f"web-option-{name}", {"text": option.help}, otherwise="table-verbatim"))


def _deck_label(deck: library.DeckEntry, labels: Labels) -> str:
    return (
        labels("start-built-in-deck", language=facts_of(deck.language).name) if deck.built_in else deck.name
    )


def _title(game: str, labels: Labels) -> str:
    return labels.plain(say(f"{game}-title"))
