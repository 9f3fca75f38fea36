"""The page of one player's seat: what to do now, the hand, the score, and then everything else."""

from typing import Any

from voice_host.engine.messages import Command
from voice_host.web.game_pages import GamePages
from voice_host.web.widgets import Page, Widget, button, fold, now_section, section, text


def seat_page(pages: GamePages[Any], player: str, claimed: bool) -> Page:
    """`claimed`: another phone is asking for this seat."""
    now, labels = pages.now, pages.labels
    title = labels("seat-of", player=player)
    release = button("release", labels("sure-release"), Command("seat-release"), "grave")
    release = fold("ask-release", labels("release"), release)
    news = [
        text("claimed", labels("claimed"), "warning"),
        button("defend", labels("defend"), Command("seat-defend"), "main"),
        button("yield", labels("yield"), Command("seat-yield")),
    ] * claimed
    if player not in now.players:
        if not now.started or now.allowed.offer("join"):
            news.append(button("rejoin", labels("rejoin"), Command.of("seat-take", player=player), "main"))
        return Page(title, (now_section(pages.heading(), labels("not-playing"), *news, release),))
    if now.finished:
        news.append(text("winners", pages.outcome(), "question"))
    elif now.held_up_by:
        news.append(text("held-up", labels("held-up", players=now.held_up_by), "warning"))
    top, folds = pages.controls_of(player)
    parts = (
        now_section(pages.heading(), now.question, *news, *pages.table(player), *top),
        *pages.hand(player),
        _score(pages),
        section("more", labels("more"), *folds, release),
    )
    return Page(title, parts, cue=next((w.text for w in news if w.style == "warning"), pages.cue(player)))


def _score(pages: GamePages[Any]) -> Widget:
    now, labels, lines = pages.now, pages.labels, []
    for player in now.players:
        count = now.view.counts.get(player)
        counted = [] if count is None else [labels(f"count-{now.game}", "count", count=count)]
        facts = ", ".join([*counted, *pages.roles(player)])
        lines.append(text(f"score-{player}", f"{player}: {facts}" if facts else player, "line"))
    if now.minutes_left:
        lines.append(text("clock", labels("minutes-left", minutes=now.minutes_left), "line"))
    return section("score", pages.standing(), *lines)
