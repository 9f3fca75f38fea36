"""Keeps a game's page of the evening up to date, so that it is whole whenever the evening stops."""

import html
import logging
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from voice_host import files, paths
from voice_host.engine.messages import say
from voice_host.engine.table import Table
from voice_host.errors import UserError
from voice_host.language.wording import Wording
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply
from voice_host.session.description import stop_mark
from voice_host.session.game_session import GameSession

_MOST_BYTES = 100_000_000
# The page ends with the fingerprint of the save that it was made from.
_FINGERPRINT = re.compile(r"<!-- save (\d{1,12}) (\w+) -->\s*$")
# What was told in a turn, in the first pages, which had no fingerprint.
_OLD_TEXT = re.compile(r"<p>([^<]*)</p></div></section>")
# A long page is written less often, so that it takes at most this share of the time.
_SHARE_OF_TIME = 0.05
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class KeepsakePage:
    # Gives the HTML, from the game and from what was told in each turn.
    render: Callable[[Table[Any], Mapping[int, str], Wording], str]
    # Tells a page of ours from any other file.
    mark: str

    def may_write(self, file: Path, session: GameSession) -> bool:
        """Whether the file is free, or is an earlier page of this very game."""
        if not file.exists():
            return True
        text = files.read_bytes(file, _MOST_BYTES).decode(errors="replace")
        if self.mark not in text:
            return False
        if found := _FINGERPRINT.search(text[-200:]):
            return session.save.fingerprint(int(found[1])) == (int(found[1]), found[2])
        tale = (session.tale or {}).values()
        return all(
            any(told.startswith(html.unescape(old)) for told in tale) for old in _OLD_TEXT.findall(text)
        )


class KeepsakeWriter:
    """Call `close` at the end. `named` has the files that the command line chose, by game.

    A second such game gets a number after the name. Any other page goes to the data folder.
    """

    def __init__(
        self,
        pages: Mapping[str, Callable[[], KeepsakePage]],
        named: Mapping[str, Path],
        conversation: Conversation,
        captions: Captions,
    ) -> None:
        self._pages = pages
        self._named = named
        self._file: Path | None = None
        self._conversation = conversation
        self._captions = captions
        self._session: GameSession | None = None
        self._written: object = None
        self._next_write = 0.0
        self._is_wanted = False

    def changed(self, heard: str, reply: Reply) -> None:
        if (session := self._conversation.session) is not self._session:
            self.close()
            self._session, self._file, self._written, self._is_wanted = session, None, None, False
        if session and self._is_wanted != (session.tale is not None):
            self._follow_wish(session)
        if time.monotonic() >= self._next_write or (session and session.table.finished):
            self._write()

    def ticked(self) -> None:
        self.changed("", Reply())

    def close(self) -> None:
        if not (self._session and self._session.is_discarded):
            self._write()
        elif self._file:
            with suppress(OSError):
                self._file.unlink()

    def _follow_wish(self, session: GameSession) -> None:
        """A table that has stopped the writing must not find it going on after a restart."""
        self._write()
        self._is_wanted = session.tale is not None
        with suppress(OSError):
            mark = stop_mark(session.save.file)
            mark.unlink() if self._is_wanted else mark.touch()

    def _write(self) -> None:
        session, start = self._session, time.monotonic()
        if not session or not self._is_wanted or (session.table.state, session.saved_tale) == self._written:
            return
        self._written = session.table.state, dict(session.saved_tale)
        try:
            kind = self._pages[session.scope]()
            self._file = self._file or self._choose_file(kind, session)
            page = kind.render(session.table, session.saved_tale, self._conversation.wording)
            length, digest = session.save.fingerprint()
            files.write_whole(self._file, f"{page}<!-- save {length} {digest} -->\n".encode(errors="replace"))
        except Exception as error:
            # The tale is safe in the save, so no fault of the page may end the game.
            _log.debug("the page was not written", exc_info=True)
            reason = str(error) if isinstance(error, UserError) else f"{type(error).__name__}."
            self._captions.note(say("table-tale-not-saved", reason=reason))
        self._next_write = start + (time.monotonic() - start) / _SHARE_OF_TIME

    def _choose_file(self, kind: KeepsakePage, session: GameSession) -> Path:
        named = self._named.get(session.scope)
        if not named:
            files.make_folder(paths.keepsakes_folder())
        chosen = named or paths.keepsake_file(session.save.file)
        names = (chosen.with_stem(f"{chosen.stem}-{number}") if number > 1 else chosen for number in count(1))
        file = next(name for name in names if kind.may_write(name, session))
        if file != named:
            self._captions.note(say("table-caption-keepsake", file=str(file)))
        return file
