"""Tells the terminal where a game is saved, whenever that is not the file that the user named."""

import shlex
from pathlib import Path

from voice_host.engine.messages import say
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply


class SaveNotice:
    def __init__(self, named: Path | None, conversation: Conversation, captions: Captions) -> None:
        self._named = self._last = named
        self._conversation = conversation
        self._captions = captions

    def changed(self, heard: str, reply: Reply) -> None:
        session = self._conversation.session
        if self._named and session and session.save.file != self._last:
            self._last = session.save.file
            self._captions.note(say("table-caption-new-save", file=str(self._last)))

    def ticked(self) -> None:
        pass

    def close(self) -> None:
        session = self._conversation.session
        if session and not session.table.finished and session.save.file != self._named:
            self._captions.note(say("table-caption-resume", file=shlex.quote(str(session.save.file))))
