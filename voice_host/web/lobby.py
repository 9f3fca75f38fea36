"""The pages of a phone that has no seat yet."""

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.messages import Command
from voice_host.engine.offers import Words
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Field, Page, Widget


def room_code_page(labels: Labels) -> Page:
    """For anyone on the network, so it tells nothing of the game."""
    form = Widget("form", "enter", labels("enter"), fields=(Field("code", labels("room-code"), "number"),))
    return _page(labels, labels("ask-code-title"), labels("ask-code"), form)


def lobby_page(now: Snapshot, labels: Labels) -> Page:
    free = [_take(name, "take", "main", labels) for name in now.players if name not in now.seated]
    taken = [_take(name, "reclaim", "", labels) for name in now.players if name in now.seated]
    parts = [Widget("row", "free", style="choices", parts=tuple(free))] if free else []
    welcomes = not now.started or now.allowed.offer("join")
    if welcomes:
        name = Field("name", labels("your-name"), "text", slot="player", accepts=Words(MOST_NAME_WORDS))
        parts.append(Widget("form", "take", labels("take-new"), fields=(name,), command=Command("take")))
    if taken:
        note = Widget("text", "reclaim-note", labels("reclaim-note"))
        parts.append(Widget("fold", "taken", labels("new-phone"), parts=(note, *taken)))
    parts.append(Widget("link", "display", labels("be-display"), url="/"))
    question = "lobby" if free else "lobby-new" if welcomes else "no-newcomers"
    return _page(labels, labels("lobby-title"), labels(question), *parts)


def waiting_page(player: str, seconds: int, labels: Labels) -> Page:
    cancel = Widget("button", "withdraw", labels("withdraw"), command=Command("withdraw"))
    return _page(labels, labels("lobby-title"), labels("claim-waits", player=player, seconds=seconds), cancel)


def _take(player: str, key: str, style: str, labels: Labels) -> Widget:
    command = Command.of("take", player=player)
    return Widget("button", f"take-{player}", labels(key, player=player), style=style, command=command)


def _page(labels: Labels, title: str, question: str, *parts: Widget) -> Page:
    asked = Widget("text", "question", question, style="question")
    return Page(
        title, (Widget("section", "now", labels("join-heading"), style="now", parts=(asked, *parts)),)
    )
