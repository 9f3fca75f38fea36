"""Which words can be a player's name, and which names the host may mix up."""

from collections.abc import Callable, Sequence

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.game import check_newcomer
from voice_host.engine.messages import Line, Refused, say
from voice_host.grammar.sounds import alike_pairs
from voice_host.grammar.spelling import fold
from voice_host.language.facts import facts_of

# The words of a text that the recogniser cannot hear.
UnknownWords = Callable[[str], list[str]]


def is_name(words: str, language: str) -> bool:
    not_names = facts_of(language).not_names
    parts = words.lower().replace("’", "'").split()
    return len(parts) <= MOST_NAME_WORDS and not all(part in not_names for part in parts)


def check_players(players: Sequence[str], most: int) -> None:
    for index, name in enumerate(players):
        check_newcomer(name, players[:index], most)
        # These could not be told apart even when typed.
        if twin := next((other for other in players[:index] if fold(other) == fold(name)), None):
            raise Refused("table-same-name", first=twin, second=name)


def name_warnings(
    players: Sequence[str], language: str, unknown_words: UnknownWords | None, first: int = 0
) -> list[Line]:
    """About the players from index `first` on."""
    pairs = (pair for pair in alike_pairs(players, language) if pair[1] >= first)
    lines = [say("table-sound-alike", first=players[one], second=players[other]) for one, other in pairs]
    unheard = (name for name in players[first:] if unknown_words and unknown_words(name))
    return [*lines, *(say("table-unknown-name", player=name) for name in unheard)]
