"""The table display. It is made from the moment alone, so it has no secret to give away."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import segno

from voice_host.games.bubbles.cards import Fill
from voice_host.games.story.art.colours import HEX, INK
from voice_host.games.story.cards import StoryCard
from voice_host.language.facts import facts_of
from voice_host.language.wording import capitalised
from voice_host.web.address import Address
from voice_host.web.game_pages import heading, last_round, role_of
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Caption, Snapshot

ListeningState = Literal["listening", "speaking", "deaf"]
# Stands for the gap until the text is split there. No card can print it.
_GAP_MARK = "\ue000"
_MOST_PHRASES = 3


@dataclass(frozen=True, slots=True)
class Talk:
    """What is being said at the table."""

    captions: Sequence[Caption]
    # Sentences that the host has yet to come to.
    unsaid: Sequence[str]
    phrases: Sequence[str]
    ears: ListeningState


def display_page(now: Snapshot, talk: Talk, address: Address, code: str, labels: Labels) -> dict[str, Any]:
    clock = labels("minutes-left", minutes=now.minutes_left) if now.minutes_left else ""
    return {
        "title": heading(now, labels),
        "clock": clock,
        "gap": facts_of(labels.language).blank,
        "ears": {"state": talk.ears, "text": labels(f"ears-{talk.ears}")},
        "stage": _stage(now, talk, labels),
        "standing": labels(f"standing-{now.game}" if now.started else "players"),
        "players": [_player(player, now, labels) for player in now.players],
        "phrases": {"title": labels("phrases"), "list": talk.phrases[:_MOST_PHRASES]},
        "captions": {
            "title": labels("captions"),
            "list": [
                {"number": c.number, "text": c.text if c.speaker == "host" else labels("heard", text=c.text)}
                | {"speaker": c.speaker}
                for c in talk.captions
            ],
        },
        "invitation": {
            "title": labels("join-heading"),
            "address": address.short,
            "label": labels("room-code"),
            "code": code,
            "picture": _qr(address.invitation(code)),
            "description": labels("qr"),
        },
    }


def _player(player: str, now: Snapshot, labels: Labels) -> dict[str, Any]:
    count = now.counts.get(player)
    return {
        "name": player,
        "count": "" if count is None else str(count),
        "role": role_of(player, now, labels),
        "active": player in now.status["winners"] if now.finished else player == now.active,
    }


def _stage(now: Snapshot, talk: Talk, labels: Labels) -> dict[str, Any]:
    if not now.started:
        return {"kind": "setup", "headline": now.question}
    if now.paused:
        return {"kind": "notice", "icon": "☕\ufe0f", "headline": now.question}
    winners = tuple(now.status["winners"])
    # The last round stays up until the host comes to the winner.
    early = now.view.get("last") and any(name in text for name in winners for text in talk.unsaid)
    if now.finished and not early:
        headline = labels("winners", players=winners, count=len(winners))
        return {
            "kind": "notice",
            "icon": "🏆" if winners else "📖",
            "headline": headline,
            "note": now.question,
        }
    return _bubbles(now, talk, labels) if now.game == "bubbles" else _story(now, labels)


def _bubbles(now: Snapshot, talk: Talk, labels: Labels) -> dict[str, Any]:
    view = now.view
    if not view["bubble"]:
        if now.phase in ("bubble", "finished") and (lines := last_round(now, labels)):
            headline = "" if now.finished else now.question
            return {"kind": "result", "fills": lines[:-1], "awards": lines[-1], "headline": headline}
        sides = [_gapped(side, labels) for side in view["sides"]]
        return {"kind": "bubbles", "bubbles": sides, "headline": now.question}
    sentences = {place: labels.filled(fill) for place, fill in now.fills.items()}
    # A joke appears when it is read, and no sooner.
    unread = [place for place, text in sentences.items() if any(u.endswith(text) for u in talk.unsaid)]
    cards = {
        place: fill.cards[0] for place, fill in now.fills.items() if view["verdict"] or place not in unread
    }
    spotlit = _spotlit({place: sentences[place] for place in cards}, now, talk)
    return {
        "kind": "bubbles",
        "bubbles": [[spotlit] if spotlit else _gapped(view["bubble"], labels)],
        "fills": [
            {"place": place, "icon": card.picture, "text": card.text, "chosen": place in view["verdict"]}
            for place, card in cards.items()
        ],
        "headline": "" if unread else now.question,
    }


def _spotlit(sentences: dict[int, str], now: Snapshot, talk: Talk) -> str:
    """The sentence that the bubble shows: the winner, the one being read, or the one named last."""
    if verdict := now.view["verdict"]:
        return sentences[verdict[0]] if now.view["bubble"].bubble.picks == 1 else ""
    said = talk.captions[-1].text if talk.captions else ""
    latest = list(sentences.values())[-1] if sentences and now.phase == "cards" else ""
    return next((text for text in sentences.values() if said.endswith(text)), latest)


def _gapped(fill: Fill, labels: Labels) -> list[str]:
    """The text around the gaps."""
    return labels.filled(fill, _GAP_MARK).split(_GAP_MARK)


def _story(now: Snapshot, labels: Labels) -> dict[str, Any]:
    card: StoryCard | None = now.view["card"]
    stage: dict[str, Any] = {"kind": "story", "headline": now.question}
    if colour := now.status["colour"]:
        stage["card"] = _colour(colour, labels) | {
            "number": card.number if card else "",
            "description": card.text if card else "",
            "picture": f"/picture/{card.number}.svg" if card and card.scene else "",
        }
    if now.phase not in ("pack", "start"):
        stage["next"] = labels("fitting")
        stage["fitting"] = [_colour(fitting, labels) for fitting in now.view["fitting"]]
        stage["stock"] = labels("stock", count=now.status["stock"])
    return stage


def _colour(colour: str, labels: Labels) -> dict[str, object]:
    name = capitalised(labels.colour(colour))
    return {"name": name, "shape": f"/shape/{colour}.svg", "paint": HEX[colour], "ink": INK[colour]}


@cache
def _qr(text: str) -> str:
    return str(segno.make_qr(text, error="M").svg_data_uri(border=3, light="#fff", omitsize=True))
