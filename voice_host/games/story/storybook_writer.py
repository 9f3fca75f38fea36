"""Keeps the storybook's page up to date, so that it is whole whenever the evening stops."""

from pathlib import Path

from voice_host import files
from voice_host.engine.messages import say
from voice_host.errors import UserError
from voice_host.games.story.storybook import storybook_page
from voice_host.session.captions import Captions
from voice_host.session.conversation import Conversation, Reply


class StorybookWriter:
    def __init__(self, file: Path, conversation: Conversation, captions: Captions) -> None:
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
        page = storybook_page(session.table, session.tale, self._conversation.wording)
        try:
            files.write_whole(self._file, page.encode())
        except UserError as error:
            self._captions.note(say("table-tale-not-saved", reason=str(error)))

    def ticked(self) -> None:
        pass
