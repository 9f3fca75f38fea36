"""A seat's scanners, and what the code or number that comes from one means."""

import re
import tomllib
from functools import cache
from pathlib import Path

from voice_host.engine.messages import Command, Refused
from voice_host.web.labels import Labels
from voice_host.web.widgets import Field, Widget

_CODE = re.compile(r"([^\W\d]+)?\s*(\d{1,9})\s*(?::.*)?")


def scanner(purpose: str, labels: Labels, never_stale: bool = False) -> Widget:
    """Gives the command "scan", with the slots "purpose" and "code", for the game's pages to interpret."""
    fields = (Field("code", labels(f"field-code-{purpose}"), "number", slot="code"),)
    command, key = Command.of("scan", purpose=purpose), f"scan-{purpose}"
    send = labels(f"scan-send-{purpose}", "scan-send")
    return Widget("scanner", key, labels(key), send, fields=fields, command=command, never_stale=never_stale)


def read_code(code: str, game_folder: Path, *kinds: str) -> tuple[str, int]:
    """Which of these kinds of card it is, and its number. A bare number is of the first kind."""
    parsed = _CODE.fullmatch(code)
    kind = parsed and (_kinds_by_word(game_folder, kinds).get(parsed[1].lower()) if parsed[1] else kinds[0])
    if not parsed or not kind:
        raise Refused("web-not-a-card")
    return kind, int(parsed[2])


@cache
def _kinds_by_word(game_folder: Path, kinds: tuple[str, ...]) -> dict[str, str]:
    """The first word of a printed code, in any language."""
    files = game_folder.glob("*/print.toml")
    printed = [tomllib.loads(file.read_text("utf-8")) for file in files]
    return {words[kind].lower(): kind for words in printed for kind in kinds}
