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
from voice_host.web.labels import Words
from voice_host.web.snapshot import Caption, Moment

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


def display_page(moment: Moment, talk: Talk, address: Address, code: str, words: Words) -> dict[str, Any]:
    clock = words("minutes-left", minutes=moment.minutes_left) if moment.minutes_left else ""
    return {
        "title": heading(moment, words),
        "clock": clock,
        "gap": facts_of(words.language).blank,
        "ears": {"state": talk.ears, "text": words(f"ears-{talk.ears}")},
        "stage": _stage(moment, talk, words),
        "standing": words(f"standing-{moment.game}" if moment.started else "players"),
        "players": [_player(player, moment, words) for player in moment.players],
        "phrases": {"title": words("phrases"), "list": talk.phrases[:_MOST_PHRASES]},
        "captions": {
            "title": words("captions"),
            "list": [
                {"number": c.number, "text": c.text if c.speaker == "host" else words("heard", text=c.text)}
                | {"speaker": c.speaker}
                for c in talk.captions
            ],
        },
        "invitation": {
            "title": words("join-heading"),
            "address": address.short,
            "label": words("room-code"),
            "code": code,
            "picture": _qr(address.invitation(code)),
            "description": words("qr"),
        },
    }


def _player(player: str, moment: Moment, words: Words) -> dict[str, Any]:
    count = moment.counts.get(player)
    return {
        "name": player,
        "count": "" if count is None else str(count),
        "role": role_of(player, moment, words),
        "active": player in moment.status["winners"] if moment.finished else player == moment.active,
    }


def _stage(moment: Moment, talk: Talk, words: Words) -> dict[str, Any]:
    if not moment.started:
        return {"kind": "setup", "headline": moment.question}
    if moment.paused:
        return {"kind": "notice", "icon": "☕\ufe0f", "headline": moment.question}
    winners = tuple(moment.status["winners"])
    # The last round stays up until the host comes to the winner.
    early = moment.view.get("last") and any(name in text for name in winners for text in talk.unsaid)
    if moment.finished and not early:
        headline = words("winners", players=winners, count=len(winners))
        return {
            "kind": "notice",
            "icon": "🏆" if winners else "📖",
            "headline": headline,
            "note": moment.question,
        }
    return _bubbles(moment, talk, words) if moment.game == "bubbles" else _story(moment, words)


def _bubbles(moment: Moment, talk: Talk, words: Words) -> dict[str, Any]:
    view = moment.view
    if not view["bubble"]:
        if moment.phase in ("bubble", "finished") and (lines := last_round(moment, words)):
            headline = "" if moment.finished else moment.question
            return {"kind": "result", "fills": lines[:-1], "awards": lines[-1], "headline": headline}
        sides = [_gapped(side, words) for side in view["sides"]]
        return {"kind": "bubbles", "bubbles": sides, "headline": moment.question}
    sentences = {place: words.filled(fill) for place, fill in moment.fills.items()}
    # A joke appears when it is read, and no sooner.
    unread = [place for place, text in sentences.items() if any(u.endswith(text) for u in talk.unsaid)]
    cards = {
        place: fill.cards[0] for place, fill in moment.fills.items() if view["verdict"] or place not in unread
    }
    spotlit = _spotlit({place: sentences[place] for place in cards}, moment, talk)
    return {
        "kind": "bubbles",
        "bubbles": [[spotlit] if spotlit else _gapped(view["bubble"], words)],
        "fills": [
            {"place": place, "icon": card.picture, "text": card.text, "chosen": place in view["verdict"]}
            for place, card in cards.items()
        ],
        "headline": "" if unread else moment.question,
    }


def _spotlit(sentences: dict[int, str], moment: Moment, talk: Talk) -> str:
    """The sentence that the bubble shows: the winner, the one being read, or the one named last."""
    if verdict := moment.view["verdict"]:
        return sentences[verdict[0]] if moment.view["bubble"].bubble.picks == 1 else ""
    said = talk.captions[-1].text if talk.captions else ""
    latest = list(sentences.values())[-1] if sentences and moment.phase == "cards" else ""
    return next((text for text in sentences.values() if said.endswith(text)), latest)


def _gapped(fill: Fill, words: Words) -> list[str]:
    """The text around the gaps."""
    return words.filled(fill, _GAP_MARK).split(_GAP_MARK)


def _story(moment: Moment, words: Words) -> dict[str, Any]:
    card: StoryCard | None = moment.view["card"]
    stage: dict[str, Any] = {"kind": "story", "headline": moment.question}
    if colour := moment.status["colour"]:
        stage["card"] = _colour(colour, words) | {
            "number": card.number if card else "",
            "description": card.text if card else "",
            "picture": f"/picture/{card.number}.svg" if card and card.scene else "",
        }
    if moment.phase not in ("pack", "start"):
        stage["next"] = words("fitting")
        stage["fitting"] = [_colour(fitting, words) for fitting in moment.view["fitting"]]
        stage["stock"] = words("stock", count=moment.status["stock"])
    return stage


def _colour(colour: str, words: Words) -> dict[str, object]:
    name = capitalised(words.colour(colour))
    return {"name": name, "shape": f"/shape/{colour}.svg", "paint": HEX[colour], "ink": INK[colour]}


@cache
def _qr(text: str) -> str:
    return str(segno.make_qr(text, error="M").svg_data_uri(border=3, light="#fff", omitsize=True))
