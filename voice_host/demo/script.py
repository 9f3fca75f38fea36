"""What the synthetic players decide to say. Like people, they go by what the host offers."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from voice_host.engine.messages import Argument, say
from voice_host.engine.options import Options
from voice_host.engine.table import Table
from voice_host.language.wording import Wording


@dataclass(frozen=True, slots=True)
class Utterance:
    player: str
    command: str
    # Told before the command, and not meant for the host.
    tale: str = ""


class Script(ABC):
    # The players, and whatever keeps the game short.
    options: Options

    def __init__(self, wording: Wording, seed: int) -> None:
        self.wording = wording
        self.chance = random.Random(seed)
        self.used_cards: set[int] = set()

    @abstractmethod
    def next_utterance(self, table: Table[Any]) -> Utterance: ...

    def example(self, speaker: str, command: str, /, **slots: Argument) -> Utterance:
        """The command in the words that help gives for it."""
        return Utterance(speaker, self.wording.plain(say(f"say-{command}", **slots)))
