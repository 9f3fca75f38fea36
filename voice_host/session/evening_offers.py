"""The commands that concern the evening rather than one game, and their phrases."""

from dataclasses import replace
from functools import partial
from typing import Any

from voice_host.engine.common_offers import people_offers
from voice_host.engine.definition import Games
from voice_host.engine.offers import AllowedCommands, Cue, Group, Offer, Terms
from voice_host.engine.table import Table
from voice_host.language.facts import folders_of, languages
from voice_host.language.phrasebook import commands_in
from voice_host.session import choices
from voice_host.session.game_session import GameSession
from voice_host.session.setup import ADD_PLAYERS, START_OVER, Setup

# The start page has the controls for these.
_unlisted = partial(Offer, group=Group.TABLE, has_control=False, suggested=False)
_ANY_TIME = (
    _unlisted("language", fields=(("language", "language"),)),
    _unlisted("game", fields=(("game", "game"),)),
    *map(_unlisted, ("resume_last", "pages", "phones", "keepsake", "no_keepsake", "forget", "choices")),
)
_BEFORE_A_GAME = (
    _unlisted("deck", fields=(("deck", "names"),)),
    *map(_unlisted, ("list_decks", "built_in_deck", "own_cards", "no_phones", "usual_options")),
)
_NEEDS_WAKE_WORD = ("forget",)


def language_list(language: str, games: Games) -> Terms:
    named = commands_in(folders_of(language, games)).terms["language"]
    return Terms("language", tuple(code for code in languages() if code in named))


def in_setup(setup: Setup) -> AllowedCommands:
    offers = [offer for offer in (*_ANY_TIME, *_BEFORE_A_GAME) if offer.name != "own_cards"]
    opened = (offer if offer.name in _NEEDS_WAKE_WORD else replace(offer, cue=Cue.OPEN) for offer in offers)
    return setup.allowed().plus(*opened)


def in_game(session: GameSession, games: Games) -> AllowedCommands:
    return _with_any_time(session.allowed(), session.scope, games)


def _with_any_time(allowed: AllowedCommands, game: str, games: Games) -> AllowedCommands:
    allowed = allowed.plus(*_ANY_TIME, *map(_unlisted, choices.changing_no_rule(games[game])))
    if games[game].rules.has_free_speech:
        # If the tale is not kept, the host says how to have it kept.
        allowed = allowed.plus(_unlisted("read_tale", group=Group.QUESTION))
    return replace(allowed, lists={"game": Terms("game", tuple(games)), **allowed.lists})


def with_languages(allowed: AllowedCommands, language: str, games: Games) -> AllowedCommands:
    return replace(allowed, lists={**allowed.lists, "language": language_list(language, games)})


def at_table(table: Table[Any], language: str, games: Games) -> AllowedCommands:
    """For a game that is only looked at, and has no session."""
    return with_languages(_with_any_time(table.allowed(), table.game.name, games), language, games)


def before_first_move(session: GameSession, plan: Setup, games: Games, just_named: bool) -> AllowedCommands:
    """`just_named`: the table has given its names a moment ago, and may go on with no wake word."""
    mending = [replace(offer, asked=just_named, suggested=False) for offer in (ADD_PLAYERS, START_OVER)]
    allowed = _with_choices(in_game(session, games), plan, {session.scope: games[session.scope]})
    offers = (replace(one, asked=just_named) if one.name == "rename" else one for one in allowed.offers)
    return replace(allowed, offers=tuple(offers)).plus(*(replace(one, has_control=False) for one in mending))


def after_last_move(session: GameSession, plan: Setup, games: Games) -> AllowedCommands:
    allowed = session.allowed()
    another = Offer("game", Cue.OPEN, fields=(("game", "game"),), group=Group.TABLE)
    allowed = allowed.plus(another, *people_offers(plan.description.players), *_ANY_TIME)
    allowed = _with_choices(allowed, plan, games)
    return replace(allowed, lists={**allowed.lists, "player": plan.lists()["player"]})


def _with_choices(allowed: AllowedCommands, plan: Setup, games: Games) -> AllowedCommands:
    options = (_unlisted(offer.name, fields=offer.fields) for offer in choices.option_offers(games.values()))
    allowed = allowed.plus(*_BEFORE_A_GAME, _unlisted("players", fields=ADD_PLAYERS.fields), *options)
    return replace(allowed, lists={**plan.lists(), **allowed.lists})
