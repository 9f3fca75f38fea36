"""How much the host says in a settled round of Bubbles, against a person who reads the bubble and the fills.

python -m benchmarks.pace [--language de] [--games 5] [--no-voice]
"""

import argparse
import random
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from voice_host.audio.voices.host_voice import VOICE_RATE, HostVoice
from voice_host.cli.games import GAMES
from voice_host.cli.starting import STARTER
from voice_host.config import Config
from voice_host.engine.actor import VOICE
from voice_host.engine.messages import Command
from voice_host.session.conversation import Conversation
from voice_host.session.description import GameDescription

PLAYERS = ("Anna", "Ben", "Cleo", "Oscar", "Priya", "Tom", "Greta", "Hugo")


@dataclass
class Round:
    host: list[str] = field(default_factory=list)
    reader: list[str] = field(default_factory=list)


def settled_rounds(players: int, language: str, seed: int, folder: Path) -> Iterator[Round]:
    """The rounds after the first lap, but for the last, which has the ending."""
    description = GameDescription(
        language, GAMES["bubbles"], PLAYERS[:players], seed, save=folder / str(seed)
    )
    session, chance = STARTER.start(description), random.Random(seed)
    conversation = Conversation(Config(), STARTER, language, session)
    conversation.greet()
    deck = session.table.game.deck
    for bubble in chance.sample(deck.bubbles, 3 * players - 1):
        played, settled = Round(), session.table.state.lap > 1
        cards = [card.number for card in chance.sample(deck.cards, players - 1)]
        owners = chance.sample(session.table.state.entrants, bubble.picks)
        verdict = (
            Command.of("split", best=2, second=1) if bubble.picks == 2 else Command.of("verdict", best=2)
        )
        for command in (Command.of("bubble", bubble=bubble.number), Command.of("cards", card=cards)):
            played.host += [speech.text for speech in conversation.submit(command, VOICE).speech]
        round_ = session.table.state.round
        fills = [round_.filled(2, 1)] if bubble.picks == 2 else list(map(round_.filled, round_.places))
        played.reader = list(map(conversation.wording.filled, (round_.filled(), *fills)))
        played.reader += [card.text for card in round_.cards if bubble.picks == 2]
        # The verdict and its owner come in one breath, so the host does not ask in between.
        played.host += [speech.text for speech in conversation.submit(verdict, VOICE).speech[:-1]]
        owned = conversation.submit(Command.of("owner", player=owners), VOICE)
        played.host += [speech.text for speech in owned.speech]
        if settled:
            yield played
    session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--games", type=int, default=5)
    parser.add_argument("--no-voice", action="store_true", help="count only the words")
    arguments = parser.parse_args()
    voice = None if arguments.no_voice else HostVoice(Config().speaking, arguments.language, print)
    for players in (4, 8):
        with tempfile.TemporaryDirectory() as folder:
            games = (
                settled_rounds(players, arguments.language, n, Path(folder)) for n in range(arguments.games)
            )
            rounds = [played for game in games for played in game]
        report(f"{players} players, words", rounds, lambda text: len(text.split()))
        if voice:
            # Speaking is slow, so one lap stands for all.
            report(
                f"{players} players, seconds",
                rounds[:players],
                lambda text: len(voice.synthesise(text, 1.0)) / VOICE_RATE,
            )


def report(what: str, rounds: list[Round], measure) -> None:
    host = sum(measure(text) for played in rounds for text in played.host) / len(rounds)
    reader = sum(measure(text) for played in rounds for text in played.reader) / len(rounds)
    print(f"{what}: host {host:.1f}, reader {reader:.1f}, {host / reader:.2f} times, in {len(rounds)} rounds")


if __name__ == "__main__":
    main()
