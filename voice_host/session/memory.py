"""What the host remembers from one evening to the next. docs/evening.md describes the file."""

import logging
from collections.abc import Iterable
from typing import Annotated

import msgspec
from msgspec import Meta

from voice_host import files, paths
from voice_host.config import RATES, VOLUMES, Talk
from voice_host.engine.messages import Refused
from voice_host.errors import UserError
from voice_host.session.names import check_players

FORMAT = 1
_MARK = "voice-host memory"
_MOST_BYTES = 100_000
_MOST_PLAYERS = 100
_log = logging.getLogger(__name__)


class _Version(msgspec.Struct, frozen=True):
    kind: str = _MARK
    format: int = FORMAT


class Remembered(_Version, frozen=True):
    # Each of these four is there only once the table has asked for it.
    rate: Annotated[float, Meta(ge=RATES[0], le=RATES[1])] | None = None
    volume: Annotated[float, Meta(ge=VOLUMES[0], le=VOLUMES[1])] | None = None
    talk: Talk | None = None
    language: str | None = None
    players: tuple[str, ...] = ()
    # The messages whose teaching wording those players have heard.
    taught: tuple[str, ...] = ()


class Memory:
    """No fault of its file stops a game: the host then knows nothing, as on its first evening."""

    def __init__(self, now: Remembered | None = None, stored: bool = False) -> None:
        self.now = now or Remembered()
        self._stored = stored

    @classmethod
    def load(cls) -> "Memory":
        file = paths.memory_file()
        try:
            if not file.exists():
                return cls(stored=True)
            text = files.read_text(file, _MOST_BYTES)
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                _log.warning("voice-host: %s needs a newer Voice Host, and is left as it is.", file)
                return cls()
            remembered = msgspec.json.decode(text, type=Remembered)
            check_players(remembered.players, _MOST_PLAYERS)
        except (UserError, OSError, Refused, msgspec.DecodeError, RecursionError) as error:
            _log.warning("voice-host: %s is damaged (%s), so I start without it.", file, error)
            return cls(stored=True)
        return cls(remembered, stored=True)

    def update(self, **changes: object) -> None:
        before, self.now = self.now, msgspec.structs.replace(self.now, **changes)
        if self._stored and self.now != before:
            content = msgspec.json.format(msgspec.json.encode(self.now), indent=1) + b"\n"
            try:
                files.make_folder(paths.data_folder())
                files.write_whole(paths.memory_file(), content)
            except UserError as error:
                _log.debug("nothing is remembered: %s", error)

    def meet(self, players: tuple[str, ...], taught: set[str]) -> set[str]:
        """A game begins. Gives what its players have been taught, which is nothing if one of them is new."""
        known = self.now
        if set(players) <= set(known.players):
            self.update(players=players)
            return taught.union(known.taught)
        self.update(players=players, taught=())
        return set() if known.players else taught

    def learn(self, taught: Iterable[str]) -> None:
        # After "forget us" there is nobody to remember it for.
        if self.now.players:
            self.update(taught=tuple(sorted({*self.now.taught, *taught})))

    def clear(self) -> None:
        """Raises `Refused` if the file stays."""
        self.now = Remembered()
        try:
            paths.memory_file().unlink(missing_ok=True)
        except OSError as error:
            raise Refused("evening-not-forgotten", reason=error.strerror or "") from None
