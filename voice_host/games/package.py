"""All that a game's folder hands to `cli`. Each part is imported when it is needed, for a quick start."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from voice_host.engine.definition import GameDefinition

if TYPE_CHECKING:
    from voice_host.decks.format import DeckFormat
    from voice_host.demo.script import Script
    from voice_host.printing.printer import Printer
    from voice_host.session.camera import CameraRules
    from voice_host.session.keepsake import KeepsakePage
    from voice_host.vision.cards import CardFinder
    from voice_host.web.game_pages import GamePages


@dataclass(frozen=True, eq=False, kw_only=True)
class GamePackage(GameDefinition):
    deck_format: "Callable[[], DeckFormat[Any]] | None" = None
    printer: "Callable[[], type[Printer[Any]]] | None" = None
    demo: "Callable[[], type[Script]] | None" = None
    keepsake: "Callable[[], KeepsakePage] | None" = None
    pages: "Callable[[], type[GamePages[Any]]] | None" = None
    card_finder: "Callable[[], type[CardFinder]] | None" = None
    camera: "Callable[[], type[CameraRules]] | None" = None
