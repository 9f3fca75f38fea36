"""What is to be done about some speech."""

import math
from dataclasses import dataclass
from enum import Enum

from voice_host.grammar.automaton import Match

Action = Enum("Action", "ACT ASK IGNORE")


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    reason: str
    text: str = ""
    # With none, `text` is the free transcript of speech that fits no grammar.
    match: Match | None = None
    odds: float = -math.inf
    # The seconds of silence that must follow.
    wait: float = 0.0
    may_grow: bool = False
    has_free_text: bool = False
    # It calls the host, so the next sentence needs no wake word.
    wakes: bool = False
    # The share of the speech that was other talk, which came first.
    talk_share: float = 0.0
    # It is free speech as well as a command, as a closing sentence is.
    is_transcribed: bool = False
    then: tuple[Match, ...] = ()
    interpreted: bool = False

    @property
    def counts(self) -> bool:
        return self.action is not Action.IGNORE

    @property
    def sure(self) -> bool:
        return self.action is Action.ACT

    @property
    def is_settled(self) -> bool:
        """A command that accounts for all of the speech in fixed words."""
        return self.sure and not (self.talk_share or self.has_free_text or self.wakes)
