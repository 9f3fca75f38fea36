"""Everything said and heard, on the terminal. Always whole lines, for screen readers."""

import logging
import os
import sys

from voice_host import files
from voice_host.engine.messages import Line, say
from voice_host.language.wording import Wording

_BOLD, _CYAN, _DIM, _PLAIN = "\x1b[1m", "\x1b[36m", "\x1b[2m", "\x1b[0m"
_log = logging.getLogger(__name__)


class Captions:
    """With `bare`, the host's words stand alone, with no speaker's name and no colour."""

    def __init__(self, wording: Wording, bare: bool) -> None:
        self.wording = wording
        self._bare = bare
        # Older Windows consoles show the codes themselves.
        shows_colour = os.environ.get("TERM", "dumb") != "dumb" or "WT_SESSION" in os.environ
        self._colour = not bare and shows_colour and sys.stdout.isatty() and not os.environ.get("NO_COLOR")

    def host(self, text: str) -> None:
        self._show(text if self._bare else f"{self.wording.plain(say('table-caption-host'))}: {text}", _BOLD)

    def heard(self, text: str, sure: bool = True) -> None:
        self.player(self.wording.plain(say("table-caption-heard")), text if sure else f"{text} (?)")

    def player(self, name: str, text: str) -> None:
        self._show(f"{name}: {text}", _CYAN)

    def note(self, line: Line) -> None:
        self._show(self.wording.plain(line), _DIM)

    def _show(self, text: str, style: str) -> None:
        # A card's text must not steer the terminal.
        text = "".join(" " if letter < " " or "\x7f" <= letter <= "\x9f" else letter for letter in text)
        try:
            print(f"{style}{text}{_PLAIN}" if self._colour else text, flush=True)
        except OSError as error:
            if self._bare:
                raise
            # A host with a voice can do without its captions.
            files.discard_output()
            _log.warning("voice-host: the captions cannot be written: %s. The game goes on.", error.strerror)
