"""The middle of the display in Bubbles, which keeps in step with the host's voice."""

from voice_host.games.bubbles.cards import Fill
from voice_host.games.bubbles.view import BubblesView
from voice_host.web.game_pages import Stage
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot
from voice_host.web.subtitles import Subtitles

# Stands for the gap until the text is split there. No card can print it.
_GAP_MARK = "\ue000"


def stage_of(now: Snapshot[BubblesView], subtitles: Subtitles, labels: Labels) -> Stage:
    view = now.view
    if lines := last_round(view, labels):
        headline = "" if now.finished else now.question
        ranks = [labels("rank", rank=rank) for rank in (1, 2)] if lines[2:] else []
        return {
            "kind": "result",
            "fills": lines[:-1],
            "ranks": ranks,
            "awards": lines[-1],
            "headline": headline,
        }
    if not view.bubble:
        sides = [_around_gaps(side, labels) for side in view.sides]
        return {"kind": "bubbles", "bubbles": sides, "headline": now.question}
    # A text with two gaps is not read until both its cards are known.
    sentences = {
        place: labels.filled(fill) if fill.bubble.picks == 1 else f"{fill.cards[0].text.rstrip('.')}."
        for place, fill in view.fills.items()
    }
    # A joke appears when it is read, and no sooner.
    coming = [*subtitles.unsaid, *list(subtitles.said)[-1:] * subtitles.before_beat]
    unread = [place for place, text in sentences.items() if any(c.text.endswith(text) for c in coming)]
    cards = {
        place: fill.cards[0] for place, fill in view.fills.items() if view.verdict or place not in unread
    }
    featured = _featured({place: sentences[place] for place in cards}, view, subtitles)
    return {
        "kind": "bubbles",
        "bubbles": [[sentences[featured]] if featured else _around_gaps(view.bubble, labels)],
        "punchline": cards[featured].text.rstrip(".") if featured else "",
        "fills": [
            {"place": place, "icon": card.picture, "text": card.text, "chosen": place in view.verdict}
            | {"rank": rank_of(place, view.verdict, labels), "second": place in view.verdict[1:]}
            for place, card in cards.items()
        ],
        "headline": "" if unread else now.question,
    }


def last_round(view: BubblesView, labels: Labels) -> list[str]:
    """Between rounds: the winning sentences, and then who scored."""
    if not view.last or view.bubble or view.phase not in ("bubble", "finished"):
        return []
    awards = tuple(labels("award", player=name, points=n) for name, n in view.last.points.items())
    return [*map(labels.filled, view.last.fills), labels("awards", awards=awards)]


def rank_of(place: int, verdict: tuple[int, ...], labels: Labels) -> str:
    """Tells the two cards of a split verdict apart."""
    return labels("rank", rank=verdict.index(place) + 1) if verdict[1:] and place in verdict else ""


def _featured(sentences: dict[int, str], view: BubblesView, subtitles: Subtitles) -> int:
    """The place whose sentence the bubble shows: the winner, the one being read, or the one named last."""
    if not view.bubble or view.bubble.bubble.picks == 2:
        return 0
    if view.verdict:
        return view.verdict[0]
    said = subtitles.said[-1].text if subtitles.said else ""
    latest = max(sentences, default=0) if view.phase == "cards" and not subtitles.before_beat else 0
    return next((place for place, text in sentences.items() if said.endswith(text)), latest)


def _around_gaps(fill: Fill, labels: Labels) -> list[str]:
    return labels.filled(fill, _GAP_MARK).split(_GAP_MARK)
