"""Keeps a game's page of the evening up to date, so that it is whole whenever the evening stops."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voice_host import files
from voice_host.engine.messages import say
from voice_host.engine.table import Table
from voice_host.errors import UserError
from voice_host.language.wording import Wording
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply

_MOST_BYTES = 100_000_000


@dataclass(frozen=True)
class KeepsakePage:
    # Gives the HTML, from the game and from what was told in each turn.
    render: Callable[[Table[Any], Mapping[int, str], Wording], str]
    # Tells a page of ours, which a resumed game may write again, from any other file.
    mark: str

    def is_in(self, file: Path) -> bool:
        return self.mark.encode() in files.read_bytes(file, _MOST_BYTES)


class KeepsakeWriter:
    def __init__(
        self, page: KeepsakePage, file: Path, conversation: Conversation, captions: Captions
    ) -> None:
        self._page = page
        self._file = file
        self._conversation = conversation
        self._captions = captions
        self._written: object = None

    def changed(self, heard: str, reply: Reply) -> None:
        session = self._conversation.session
        if not session or session.tale is None:
            return
        content = session.table.state, dict(session.tale)
        if content == self._written:
            return
        self._written = content
        page = self._page.render(session.table, session.tale, self._conversation.wording)
        try:
            files.write_whole(self._file, page.encode())
        except UserError as error:
            self._captions.note(say("table-tale-not-saved", reason=str(error)))

    def ticked(self) -> None:
        pass
