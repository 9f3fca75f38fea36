"""The pages of a phone that has no seat yet."""

from typing import Any

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.messages import Command
from voice_host.engine.offers import Words
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Field, Page, Widget, button, fold, now_section, row, text


def room_code_page(labels: Labels) -> Page:
    """For anyone on the network, so it tells nothing of the game."""
    form = Widget("form", "enter", labels("enter"), fields=(Field("code", labels("room-code"), "number"),))
    return Page(labels("seat-title"), (now_section(labels("join-heading"), labels("ask-code"), form),))


def lobby_page(now: Snapshot[Any], labels: Labels) -> Page:
    def take(player: str, label: str, style: str = "") -> Widget:
        return button(
            f"take-{player}", labels(label, player=player), Command.of("seat-take", player=player), style
        )

    free = [take(name, "take", "main") for name in now.players if name not in now.seated]
    taken = [take(name, "reclaim") for name in now.players if name in now.seated]
    parts = [row("free", free, "choices")] if free else []
    welcomes = not now.started or now.allowed.offer("join")
    if welcomes:
        name = Field("name", labels("your-name"), "text", slot="player", accepts=Words(MOST_NAME_WORDS))
        parts.append(Widget("form", "take", labels("take-new"), fields=(name,), command=Command("seat-take")))
    if taken:
        parts.append(fold("taken", labels("new-phone"), text("reclaim-note", labels("reclaim-note")), *taken))
    parts.append(Widget("link", "display", labels("be-display"), url="/"))
    return _page(labels, labels("lobby" if free else "lobby-new" if welcomes else "no-newcomers"), *parts)


def waiting_page(player: str, seconds: int, labels: Labels) -> Page:
    cancel = button("withdraw", labels("withdraw"), Command("seat-withdraw"))
    return _page(labels, labels("claim-waits", player=player, seconds=seconds), cancel)


def _page(labels: Labels, question: str, *parts: Widget) -> Page:
    return Page(labels("lobby-title"), (now_section(labels("join-heading"), question, *parts),))
