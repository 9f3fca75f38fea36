"""The table display. It is made from the table's view alone, so it has no secret to give away."""

from functools import cache
from typing import Any, Literal

import segno

from voice_host.language.facts import facts_of
from voice_host.session import guidance
from voice_host.web.address import Address
from voice_host.web.game_pages import GamePages, Stage
from voice_host.web.subtitles import Subtitles

AudioState = Literal["listening", "speaking", "deaf"]
_MOST_PHRASES = 3


def display_page(
    pages: GamePages[Any], subtitles: Subtitles, audio: AudioState, address: Address, code: str
) -> dict[str, Any]:
    now, labels = pages.now, pages.labels
    return {
        "title": pages.heading(),
        "language": labels.wording.language,
        "clock": labels("minutes-left", minutes=now.minutes_left) if now.minutes_left else "",
        "waiting": pages.countdown(),
        "gap": facts_of(labels.wording.language).blank,
        "ears": {"state": audio, "text": labels(f"audio-{audio}")},
        "stage": _stage(pages, subtitles),
        "drawing": f"/games/{now.game}/stage" if pages.draws_stage else "",
        "start": labels("start-title") if now.finished or not now.moves else "",
        "standing": pages.standing(),
        "players": [
            {
                "name": player,
                "count": str(now.view.counts.get(player, "")),
                "figure": pages.figures.get(player),
                "role": ", ".join(pages.roles(player)),
                "active": player in now.view.winners if now.finished else player == now.view.active,
            }
            for player in now.players
        ],
        "phrases": {"title": labels("phrases"), "list": _phrases(pages)[:_MOST_PHRASES]},
        "captions": {
            "title": labels("captions"),
            "list": [
                {"number": c.number, "text": labels("heard", text=c.text) if c.speaker == "heard" else c.text}
                | {"speaker": c.speaker}
                for c in subtitles.said
            ],
        },
        "invitation": {
            "title": labels("join-heading"),
            "address": address.short,
            "label": labels("room-code"),
            "code": code,
            "picture": _qr(address.invitation(code)),
            "description": labels("qr"),
            "small": now.started and now.seated.issuperset(pages.people()),
        },
    }


def _stage(pages: GamePages[Any], subtitles: Subtitles) -> Stage:
    now = pages.now
    if not now.started:
        return {"kind": "setup", "headline": now.question}
    if now.paused:
        return {"kind": "notice", "icon": "☕\ufe0f", "headline": now.question}
    return pages.final_stage(subtitles) if now.finished else pages.stage(subtitles)


def _phrases(pages: GamePages[Any]) -> list[str]:
    now, labels, allowed = pages.now, pages.labels, pages.now.allowed
    due = list(filter(pages.suggests, guidance.of_the_moment(allowed)))
    if not now.started and now.players and allowed.offers[0].name != "yes":
        due = [offer for offer in due if offer.name not in ("yes", "no", "players")]
    ways_on = [offer for offer in allowed.offers if offer.unblocks and now.stuck_on]
    woken = (*ways_on, *filter(None, map(allowed.offer, ("continue", "again", "help"))))
    return [
        *(labels.plain(guidance.example(offer)) for offer in due),
        *(labels("woken", words=labels.plain(guidance.example(offer))) for offer in woken),
    ]


@cache
def _qr(text: str) -> str:
    return str(segno.make_qr(text, error="M").svg_data_uri(border=3, light="#fff", omitsize=True))
