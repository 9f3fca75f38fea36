"""A game in progress, with its save. Nothing changes that is not on disk first."""

import os
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from voice_host.engine.messages import Command, Line, Refused, say
from voice_host.engine.offers import AllowedCommands, Group, Offer
from voice_host.engine.options import Options
from voice_host.engine.table import Table
from voice_host.errors import UserError
from voice_host.session.saves import SaveFile

# At most this much of a timed game's clock is lost in a crash.
_CLOCK_SAVED_EVERY = 30.0
_CAPTIONS_KEPT = 6
_TOLD_NUMBERS = count(1)


@dataclass(frozen=True, slots=True)
class Told:
    """A live caption of free speech. Each has a higher number than those before it."""

    number: int
    player: str
    text: str


class GameSession:
    """`tale` is what was told in each turn. It is None unless the table has asked to have it written down."""

    def __init__(
        self,
        table: Table[Any],
        save: SaveFile,
        opening: tuple[Line, ...],
        saved_tale: dict[int, str] | None = None,
    ) -> None:
        self.table = table
        self.save = save
        self.opening = opening
        self.tale: dict[int, str] | None = None
        self.is_captioned = False
        # In memory only.
        self.told: deque[Told] = deque(maxlen=_CAPTIONS_KEPT)
        self.is_discarded = False
        # What is in the save of the tale, also while nothing is added to it.
        self.saved_tale = saved_tale or {}
        self._seconds_saved = table.seconds
        self._unsaved_tellings: set[int] = set()

    @property
    def scope(self) -> str:
        return self.table.game.name

    @property
    def wants_transcripts(self) -> bool:
        return self.tale is not None or self.is_captioned

    def allowed(self) -> AllowedCommands:
        allowed = self.table.allowed()
        if self.table.game.has_free_speech and not self.table.finished:
            switch = "captions_off" if self.is_captioned else "captions_on"
            allowed = allowed.plus(Offer(switch, group=Group.VOICE, suggested=False))
        if self.tale is not None and self.table.game.has_free_speech:
            allowed = allowed.plus(Offer("read_tale", group=Group.QUESTION))
        return allowed.plus(Offer("again")) if self.table.finished else allowed

    def prompt(self) -> tuple[Line, ...]:
        return self.table.prompt()

    def apply(self, command: Command) -> tuple[Line, ...]:
        if command.name == "read_tale":
            return self._tale_aloud()
        if command.name in ("captions_on", "captions_off"):
            self.is_captioned = command.name == "captions_on"
            self.told.clear()
            return (say(f"table-{command.name}"),)
        before, step = self.table, self.table.apply(command)
        try:
            if step.state != before:
                self._keep(step.state)
            self._forget_undone_telling(before)
        except UserError as error:
            raise Refused("table-not-saved", reason=str(error)) from None
        if self.table.finished and not before.finished:
            return (*step.lines, *[say("table-offer-tale")] * bool(self.tale), say("table-offer-again"))
        return step.lines

    def amend(self, command: Command) -> None:
        try:
            self._keep(self.table.amended(command).state)
        except UserError as error:
            raise Refused("table-not-saved", reason=str(error)) from None

    def pass_time(self, seconds: float) -> tuple[Line, ...]:
        step = self.table.after(seconds)
        self.table = step.state
        if step.lines or self.table.seconds - self._seconds_saved > _CLOCK_SAVED_EVERY:
            self._keep_clock()
        return step.lines

    def add_to_tale(self, telling: int, words: str) -> None:
        if self.is_captioned and words.strip():
            teller = next((turn.player for turn in self.table.tellings() if turn.number == telling), "")
            self.told.append(Told(next(_TOLD_NUMBERS), teller, words.strip()))
        if self.tale is None or not (words := words.strip()):
            return
        before = self.tale.get(telling)
        self.tale[telling] = f"{before} {words}" if before else words
        # If a write fails, the next one of that turn carries all its words.
        is_saved = before and telling not in self._unsaved_tellings
        self._unsaved_tellings.add(telling)
        if is_saved:
            self.save.add_to_tale(telling, words)
        else:
            self.save.keep_tale(telling, self.tale[telling])
        self._unsaved_tellings.remove(telling)

    def recap(self) -> tuple[Line, ...]:
        return say("table-resumed"), *self.table.game.recap(self.table.state)

    def keep_tale(self, wanted: bool) -> None:
        """From now on. What is written down already stays."""
        self.tale = self.saved_tale if wanted else None

    def use_options(self, options: Options) -> None:
        """Only those may differ that change no rule."""
        rules = self.table.game
        if options != rules.options:
            self.table = replace(self.table, game=type(rules)(rules.deck, options))

    def unpause(self) -> None:
        if self.table.paused:
            self.apply(Command("continue"))

    def mark_played(self) -> None:
        """It is the latest game, though the one before may have been written a moment ago."""
        with suppress(OSError):
            os.utime(self.save.file, ns=(time.time_ns(),) * 2)

    def discard(self) -> None:
        """For a game in which nothing has been played: its save goes, and the files beside it."""
        self.close()
        self.is_discarded, file = True, self.save.file
        for own in (file, file.with_name(f"{file.name}.seats")):
            with suppress(OSError):
                own.unlink()

    def close(self) -> None:
        if self.is_discarded:
            return
        if self.table.seconds != self._seconds_saved:
            self._keep_clock()
        self.save.close()

    def _keep(self, table: Table[Any]) -> None:
        self.save.keep(table)
        self.table, self._seconds_saved = table, table.seconds

    def _keep_clock(self) -> None:
        try:
            self._keep(self.table)
        except UserError:
            # The next move says that the disk is full, and carries the clock with it.
            self._seconds_saved = self.table.seconds

    def _forget_undone_telling(self, before: Table[Any]) -> None:
        telling = self.table.game.allowed(self.table.state).telling
        if self.tale and telling and telling.number in self.tale and telling not in before.tellings():
            del self.tale[telling.number]
            self.save.keep_tale(telling.number, "")

    def _tale_aloud(self) -> tuple[Line, ...]:
        if self.tale is None:
            raise Refused("table-tale-not-kept" if self.table.game.has_free_speech else "table-not-now")
        texts = [text for turn in self.table.tellings() if (text := self.tale.get(turn.number))]
        return tuple(say("table-verbatim", text=text) for text in texts) or (say("table-no-tale"),)
