"""Who gives a command, and by which way."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Actor:
    source: Literal["voice", "keyboard", "seat", "camera", "host"]
    # Only a seat knows who uses it. Any other command is the whole table's, which may act for any player.
    player: str = ""

    def __str__(self) -> str:
        return f"{self.player or 'the table'} ({self.source})"


VOICE, KEYBOARD, HOST = Actor("voice"), Actor("keyboard"), Actor("host")
