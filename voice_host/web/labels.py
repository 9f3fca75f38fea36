"""The pages' words: the messages that begin with "web-", of the host and of the games."""

from functools import lru_cache
from pathlib import Path

from voice_host.engine.messages import Argument, Line, Value
from voice_host.language.wording import Wording

# Lists the keys of what a page has to say by itself, without asking the host.
_FOR_SCRIPTS = Path(__file__).with_name("static") / "words.txt"


class Labels:
    """Remembers its words, so each game and language needs its own."""

    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.plain = wording.plain
        self.filled = wording.filled
        # Every seat asks for the same few dozen labels after every move.
        self._worded = lru_cache(maxsize=4096)(self._word)

    def __call__(self, *keys: str, **arguments: Value | tuple[str, ...]) -> str:
        """By the first of these keys that has a message."""
        return self._worded(keys, tuple(arguments.items()))

    def phrases(self, key: str, *things: str | int) -> tuple[str, ...]:
        """Ways to say something. The message parts them with "|", and has "@" where each thing may stand."""
        ways = self(key).split("|")
        return tuple(way.strip().replace("@", str(thing)) for way in ways for thing in things or ("",))

    def for_scripts(self) -> dict[str, str]:
        return {key: self(key) for key in _FOR_SCRIPTS.read_text("utf-8").split()}

    def _word(self, keys: tuple[str, ...], arguments: tuple[tuple[str, Argument], ...]) -> str:
        key = next((key for key in keys if self.wording.knows(f"web-{key}")), keys[-1])
        return self.plain(Line(f"web-{key}", dict(arguments)))
