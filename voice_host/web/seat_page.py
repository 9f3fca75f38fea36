"""A phone's pages: the room code, the choice of a name, and then the player's seat."""

from dataclasses import replace
from typing import Any

from voice_host.engine.common_offers import MOST_NAME_WORDS
from voice_host.engine.messages import Command
from voice_host.engine.offers import Words
from voice_host.web.game_pages import GamePages
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Field, Page, Widget, button, fold, now_section, row, section, text

_NOTICES_SENT = 3


def room_code_page(labels: Labels) -> Page:
    """For anyone on the network, so it tells nothing of the game."""
    form = Widget("form", "enter", labels("enter"), fields=(Field("code", labels("room-code"), "number"),))
    return Page(labels("seat-title"), (now_section(labels("join-heading"), labels("ask-code"), form),))


def lobby_page(now: Snapshot[Any], labels: Labels) -> Page:
    def take(player: str, label: str, style: str = "") -> Widget:
        command = Command.of("seat-take", player=player)
        offered = button(f"take-{player}", labels(label, player=player), command, style)
        # Everyone picks a name at once. But whoever comes second to a name has not asked to move its seat.
        return replace(offered, never_stale=player not in now.seated)

    free = [take(name, "take", "main") for name in now.present if name not in now.seated]
    taken = [take(name, "reclaim") for name in now.present if name in now.seated]
    parts = [row("free", free, "choices")] if free else []
    welcomes = not now.started or now.allowed.offer("join")
    if welcomes:
        name = Field("name", labels("your-name"), "text", slot="player", accepts=Words(MOST_NAME_WORDS))
        form = Widget("form", "take", labels("take-new"), fields=(name,), command=Command("seat-name"))
        parts.append(replace(form, never_stale=True))
    if taken:
        parts.append(fold("taken", labels("new-phone"), text("reclaim-note", labels("reclaim-note")), *taken))
    parts.append(Widget("link", "display", labels("be-display"), url="/"))
    parts.append(_start_link(labels))
    return _joining_page(
        labels, labels("lobby" if free else "lobby-new" if welcomes else "no-newcomers"), *parts
    )


def waiting_page(player: str, seconds: int, labels: Labels) -> Page:
    cancel = button("withdraw", labels("withdraw"), Command("seat-withdraw"))
    return _joining_page(labels, labels("claim-waits", player=player, seconds=seconds), cancel)


def _start_link(labels: Labels) -> Widget:
    return Widget("link", "start", labels("start-link"), url="/start?seat")


def _joining_page(labels: Labels, question: str, *parts: Widget) -> Page:
    return Page(labels("lobby-title"), (now_section(labels("join-heading"), question, *parts),))


def seat_page(pages: GamePages[Any], player: str, claimed: bool) -> Page:
    """What to do now, the hand, the score, and the rest. `claimed`: another phone is asking for the seat."""
    now, labels = pages.now, pages.labels
    title = labels("seat-of", player=player)
    release = button("release", labels("sure-release"), Command("seat-release"), "grave")
    release = fold("ask-release", labels("release"), release)
    news = [
        text("claimed", labels("claimed"), "warning"),
        button("defend", labels("defend"), Command("seat-defend"), "main"),
        button("yield", labels("yield"), Command("seat-yield")),
    ] * claimed
    if player not in now.present:
        if not now.started or now.allowed.offer("join"):
            news.append(button("rejoin", labels("rejoin"), Command.of("seat-take", player=player), "main"))
        return Page(title, (now_section(pages.heading(), labels("not-playing"), *news, release),))
    if now.finished:
        news.append(text("winners", pages.outcome(), "question"))
        if own_title := pages.title_of(player):
            news.append(text("own-title", labels("your-title", title=own_title)))
    elif now.stuck_on and player not in now.stuck_on:
        key = "held-up" if now.held_up_by else "overdue"
        news.append(text("held-up", labels(key, players=now.stuck_on), "warning"))
    if countdown := pages.countdown():
        news.append(text("countdown", countdown, "quiet"))
    if triumph := pages.triumph(player):
        news.insert(0, text("triumph", triumph, "triumph"))
    top, folds = pages.controls_of(player)
    missing, others = _removals(pages, player)
    parts = (
        now_section(pages.heading(), now.question, *news, *pages.table(player), *top, *missing),
        *_live_captions(pages),
        *pages.hand(player),
        _score(pages),
        section("more", labels("more"), *folds, *others, _start_link(labels), release),
    )
    cue = next((part.text for part in news if part.style == "warning"), pages.cue(player))
    notices = tuple(enumerate(pages.notices.get(player, ()), 1))[-_NOTICES_SENT:]
    return Page(title, parts, cue=cue, notices=notices, figure=pages.figures.get(player), celebrates=triumph)


def _removals(pages: GamePages[Any], player: str) -> tuple[list[Widget], list[Widget]]:
    """For the top of the seat, those who seem to have gone home. For "More", everyone else."""
    now, labels = pages.now, pages.labels
    names = [name for name in now.present if name != player and now.allowed.offer("leave")]
    gone = [name for name in names if name in now.stuck_on or name in now.absent & now.seated]

    def remove(name: str, label: str) -> Widget:
        command = Command.of("seat-remove", player=name)
        return button(f"remove-{name}", labels(label, player=name), command, "grave")

    missing = [
        fold(f"gone-{name}", labels("remove", player=name), remove(name, "sure-remove")) for name in gone
    ]
    others = [remove(name, "remove") for name in names if name not in gone]
    return missing, [fold("fold-remove", labels("fold-remove"), *others)] if others else []


def _live_captions(pages: GamePages[Any]) -> list[Widget]:
    if not (pages.session and pages.session.is_captioned):
        return []
    lines = [
        text(f"told-{told.number}", f"{told.player}: {told.text}", "line") for told in pages.session.told
    ]
    return [section("told", pages.labels("told"), *lines)]


def _score(pages: GamePages[Any]) -> Widget:
    now, labels, lines = pages.now, pages.labels, []
    for player in now.players:
        facts = ", ".join(filter(None, (pages.counted(player), *pages.roles(player))))
        line = text(f"score-{player}", f"{player}: {facts}" if facts else player, "line")
        lines.append(replace(line, figure=pages.figures.get(player)))
    if now.minutes_left:
        lines.append(text("clock", labels("minutes-left", minutes=now.minutes_left), "line"))
    return section("score", pages.standing(), *lines)
