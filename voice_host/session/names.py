"""Which words can be a player's name, and which names the host may mix up."""

from collections.abc import Callable, Sequence

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.game import check_newcomer
from voice_host.engine.messages import Command, Line, Refused, say
from voice_host.engine.offers import Captions
from voice_host.grammar.sounds import alike_pairs
from voice_host.grammar.spelling import fold
from voice_host.language.facts import facts_of
from voice_host.language.phrasebook import proper_name
from voice_host.session.game_session import GameSession
from voice_host.session.name_list import is_talk, may_be_name

# The words of a text that the recogniser cannot hear.
UnknownWords = Callable[[str], list[str]]
_MOST_CAPTIONS_CHECKED = 1000


def is_name(words: str, language: str) -> bool:
    not_names = facts_of(language).not_names
    parts = words.lower().replace("’", "'").split()
    if len(parts) == 1 and words[:1].isupper() and may_be_name(words, language):
        return True
    return len(parts) <= MOST_NAME_WORDS and not all(part in not_names for part in parts)


def check_name(name: str, language: str, as_said: str = "") -> None:
    if is_talk(as_said, language) or not is_name(name, language):
        raise Refused("table-no-name-given")


def check_players(players: Sequence[str], most: int) -> None:
    for index, name in enumerate(players):
        check_newcomer(name, players[:index], most)
        # These could not be told apart even when typed.
        if twin := next((other for other in players[:index] if fold(other) == fold(name)), None):
            raise Refused("table-same-name", first=twin, second=name)


def apply_with_names(
    session: GameSession, command: Command, language: str, unknown_words: UnknownWords | None
) -> tuple[Line, ...]:
    """The rules take any name. Here one is checked against the language and the other players."""
    players = session.table.players
    if command.name == "join":
        name = command.text("player")
        twin = next((player for player in players if fold(player) == fold(name)), name)
        lines = session.apply(Command.of("join", player=twin))
        players = session.table.players
        return (*lines, *_name_warnings(players, language, unknown_words, len(players) - 1))
    if command.name == "rename":
        old, new = command.text("player"), proper_name(command.text("to"))
        check_name(new, language, as_said=command.text("to"))
        if twin := next((name for name in players if name != old and fold(name) == fold(new)), ""):
            raise Refused("table-already-playing", player=twin)
        command = Command.of("rename", player=old, to=new)
    return session.apply(command)


def warnings(session: GameSession, language: str, unknown_words: UnknownWords | None) -> list[Line]:
    """About the names and cards of this game that the host may mishear or misread."""
    table = session.table
    lines = _name_warnings(table.players, language, unknown_words)
    if table.game.deck and table.game.deck.language != language:
        lines.append(say("table-foreign-deck"))
    captions = table.allowed().lists.get("caption")
    if unknown_words and isinstance(captions, Captions):
        cards = captions.cards[:_MOST_CAPTIONS_CHECKED]
        if unheard := sum(bool(unknown_words(card.text)) for card in cards):
            lines.append(say("table-unknown-captions", count=unheard))
    return lines


def _name_warnings(
    players: Sequence[str], language: str, unknown_words: UnknownWords | None, first: int = 0
) -> list[Line]:
    """About the players from index `first` on."""
    pairs = (pair for pair in alike_pairs(players, language) if pair[1] >= first)
    lines = [say("table-sound-alike", first=players[one], second=players[other]) for one, other in pairs]
    unheard = (name for name in players[first:] if unknown_words and unknown_words(name))
    return [*lines, *(say("table-unknown-name", player=name) for name in unheard)]
