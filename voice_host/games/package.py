"""All that a game's folder hands to `cli`. Each part is imported when it is needed, for a quick start."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voice_host.engine.definition import GameDefinition

if TYPE_CHECKING:
    from voice_host.demo.script import Script
    from voice_host.session.keepsake import KeepsakePage


@dataclass(frozen=True, eq=False, kw_only=True)
class GamePackage(GameDefinition):
    demo: "Callable[[], type[Script]] | None" = None
    keepsake: "Callable[[], KeepsakePage] | None" = None
