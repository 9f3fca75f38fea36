"""What a table may choose about its next game, besides the players: its options and its cards."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from voice_host.engine.definition import GameDefinition, Games
from voice_host.engine.messages import Command, Either, Line, Refused, say
from voice_host.engine.offers import Cue, Offer
from voice_host.engine.options import Option
from voice_host.session import library
from voice_host.session.description import GameDescription, GameStarter

_MOST_DECKS_NAMED = 8


def spoken_options(games: Iterable[GameDefinition]) -> Iterator[tuple[str, GameDefinition, str, Option]]:
    """Each one's command, game, name and declaration."""
    for game in games:
        for name, option, _ in game.options_type.declared():
            if option.spoken:
                yield option.command or name, game, name, option


def changing_no_rule(game: GameDefinition) -> list[str]:
    """The commands of the options that may be switched on in mid-game."""
    return [command for command, _, _, option in spoken_options([game]) if option.on_resume]


def standing_in(description: GameDescription) -> str:
    """The option that would make up the players who are missing, if there is one."""
    game, options = description.game, description.options
    for name, _, default in options.declared():
        if game and default is False and not getattr(options, name):
            more = description.with_options(game, **{name: True}).options.computer_players
            if more > options.computer_players and len(options.players) + more >= game.rules.fewest_players:
                return name
    return ""


def option_offers(games: Iterable[GameDefinition]) -> list[Offer]:
    return [
        Offer(command, Cue.OPEN, fields=(("amount", "amount"),) if option.most else ())
        for command, _, _, option in spoken_options(games)
    ]


def with_option(description: GameDescription, games: Games, command: Command) -> GameDescription:
    """In each game that has the option, so that it may be said before the game is chosen."""
    amount = command.number("amount")
    for its_command, game, name, option in spoken_options(games.values()):
        if its_command == command.name:
            if amount > option.most:
                raise Refused("setup-too-many", most=option.most)
            reset = {rival: getattr(game.options_type(), rival) for rival in option.replaces}
            description = description.with_options(game, **reset | {name: amount or True})
    return description


def with_cards(
    description: GameDescription, starter: GameStarter, command: Command
) -> tuple[GameDescription, Line]:
    """For the commands that choose a deck, or that take an earlier choice back."""
    match command.name:
        case "deck":
            return with_deck(description, starter, command.text("deck"))
        case "built_in_deck":
            return replace(description, deck=None, own_cards=False), say("evening-built-in-deck")
        case "no_phones":
            return with_dealing(description, starter.games, to_phones=False), say("evening-no-phones")
    for _, game, name, _ in spoken_options(starter.games.values()):
        description = description.with_options(game, **{name: getattr(game.options_type(), name)})
    return description, say("evening-usual-options")


def with_dealing(description: GameDescription, games: Games, to_phones: bool) -> GameDescription:
    """In each game whose cards the host can deal."""
    for game in games.values():
        for name, _, default in game.options_type.declared():
            if default is False and game.options_type(**{name: True}).needs_seats:  # type: ignore[arg-type]
                description = description.with_options(game, **{name: to_phones})
    return description


def with_deck(description: GameDescription, starter: GameStarter, words: str) -> tuple[GameDescription, Line]:
    """A deck brings its game with it."""
    decks = starter.decks()
    fitting = [deck for deck in decks if not description.game or deck.game == description.game.name]
    native = [deck for deck in fitting if deck.language == description.language]
    found = (library.deck_called(words, some) for some in (decks, fitting, native))
    if not (entry := next(filter(None, found), None)):
        raise Refused("evening-no-such-deck", deck=words.strip(" ,.!?"), decks=deck_list(starter))
    deck, game = library.load(entry, starter.deck_formats()), starter.games[entry.game]
    chosen = replace(description, game=game, deck=deck, own_cards=False)
    return chosen, say("evening-deck", deck=entry.name, game=say(f"{game.name}-title"))


def deck_list(starter: GameStarter) -> Line:
    own = [deck.name for deck in starter.decks() if not deck.built_in]
    if not own:
        return say("evening-built-in-decks")
    named = Either(tuple(say("table-quoted", words=name) for name in own[:_MOST_DECKS_NAMED]))
    return say("evening-decks", decks=named, first=own[0], more=max(0, len(own) - _MOST_DECKS_NAMED))
