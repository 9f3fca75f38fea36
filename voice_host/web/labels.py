"""The pages' labels, from the language's web.ftl."""

from functools import lru_cache

from voice_host.engine.messages import Argument, Line, Value, say
from voice_host.language.wording import Wording

# What a page has to say by itself, without asking the host.
_FOR_SCRIPTS = (
    "offline", "back", "closed", "not-sent", "captions",
    "photo", "reading-photo", "no-code", "photo-refused",
    "camera", "camera-off", "camera-started", "camera-stopped", "no-camera",
    "settings", "self-voicing", "self-voicing-on", "no-voice", "echo", "speed", "slow", "normal", "fast",
    "curtain", "ticked", "unticked", "opened", "folded",
)  # fmt: skip


class Labels:
    def __init__(self, wording: Wording) -> None:
        self.language = wording.language
        self.plain = wording.plain
        self.filled = wording.filled
        # Every seat asks for the same few dozen labels after every move.
        self._worded = lru_cache(maxsize=4096)(self._word)

    def __call__(self, key: str, /, **arguments: Value | tuple[str, ...]) -> str:
        return self._worded(key, tuple(arguments.items()))

    def colour(self, colour: str) -> str:
        return self.plain(say("story-colour", colour=colour))

    def for_scripts(self) -> dict[str, str]:
        return {key: self(key) for key in _FOR_SCRIPTS}

    def _word(self, key: str, arguments: tuple[tuple[str, Argument], ...]) -> str:
        return self.plain(Line(f"web-{key}", dict(arguments)))
