"""The page of one player's seat: what to do now, the hand, the score, and then everything else."""

from dataclasses import dataclass

from voice_host.engine.messages import Command
from voice_host.games.bubbles.cards import Bubble, Fill, PictureCard
from voice_host.games.story.cards import StoryCard
from voice_host.web import card_codes
from voice_host.web.controls import Controls, scanner
from voice_host.web.game_pages import heading, last_round, role_of
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Page, Widget

_GAP = "_____"


@dataclass(frozen=True, slots=True)
class Private:
    """What only this seat knows."""

    player: str
    slots: tuple[PictureCard | None, ...] = ()
    # The card that was played from the phone, for as long as it can be changed.
    laid: PictureCard | None = None
    # The bubble card that the judge has scanned.
    sides: tuple[Bubble, ...] = ()
    # Another phone is asking for this seat.
    claimed: bool = False


def seat_page(now: Snapshot, private: Private, labels: Labels) -> Page:
    return _SeatPage(now, private, labels).page()


class _SeatPage:
    def __init__(self, now: Snapshot, private: Private, labels: Labels) -> None:
        self._now = now
        self._private = private
        self._player = private.player
        self._labels = labels

    def page(self) -> Page:
        now, player, labels = self._now, self._player, self._labels
        title = labels("seat-of", player=player)
        release = Widget(
            "button", "release", labels("sure-release"), style="grave", command=Command("release")
        )
        leaving = Widget("fold", "ask-release", labels("release"), parts=(release,))
        if player not in now.players:
            return Page(
                title, (self._now_section(labels("not-playing"), *self._claim(), *self._rejoin(), leaving),)
            )
        controls = Controls(now, player, labels)
        table = self._bubbles() if now.game == "bubbles" else self._story()
        first = self._now_section(
            now.question, *self._claim(), *self._news(), *table, *controls.now(), *self._sides()
        )
        more = Widget("section", "more", labels("more"), parts=(*self._look(), *controls.folds(), leaving))
        return Page(title, (first, *self._hand(), self._score(), more), cue=self._cue())

    def _now_section(self, question: str, *parts: Widget) -> Widget:
        asked = Widget("text", "question", question, style="question")
        return Widget("section", "now", heading(self._now, self._labels), style="now", parts=(asked, *parts))

    def _cue(self) -> str:
        now, player, labels = self._now, self._player, self._labels
        if self._private.claimed:
            return labels("claimed")
        if now.held_up_by:
            return labels("held-up", players=now.held_up_by)
        # Nobody is hurried while the judge may still swap labels.
        if player in now.awaited and now.phase != "swap":
            return labels("cue-play")
        if player != now.active or now.paused:
            return ""
        return labels("cue-judge" if now.game == "bubbles" else "cue-turn", phase=now.phase)

    def _claim(self) -> list[Widget]:
        if not self._private.claimed:
            return []
        labels = self._labels
        return [
            Widget("text", "claimed", labels("claimed"), style="warning"),
            Widget("button", "defend", labels("defend"), style="main", command=Command("defend")),
            Widget("button", "yield", labels("yield"), command=Command("yield")),
        ]

    def _news(self) -> list[Widget]:
        now, labels = self._now, self._labels
        if now.finished:
            winners = tuple(now.status["winners"])
            return [
                Widget(
                    "text",
                    "winners",
                    labels("winners", players=winners, count=len(winners)),
                    style="question",
                )
            ]
        absent = now.held_up_by
        return (
            [Widget("text", "held-up", labels("held-up", players=absent), style="warning")] if absent else []
        )

    def _rejoin(self) -> list[Widget]:
        if self._now.started and not self._now.allowed.offer("join"):
            return []
        command = Command.of("take", player=self._player)
        return [Widget("button", "rejoin", self._labels("rejoin"), style="main", command=command)]

    def _bubbles(self) -> list[Widget]:
        now, labels = self._now, self._labels
        if not (bubble := now.view.get("bubble")):
            lines = last_round(now, labels) if now.phase in ("bubble", "finished") else []
            return [Widget("text", "last", " ".join([labels("last-round"), *lines]), style="quiet")] * bool(
                lines
            )
        text, seen = labels.filled(bubble), labels.filled(bubble, _GAP)
        rows = [self._fill(place, fill) for place, fill in now.fills.items()]
        return [Widget("reader", "bubble", seen, labels("bubble", text=text), "bubble", text), *rows]

    def _fill(self, place: int, fill: Fill) -> Widget:
        now, labels, card = self._now, self._labels, fill.cards[0]
        label = labels("placed", place=place, text=card.text)
        says = labels("placed", place=place, text=labels.filled(fill))
        style = "card chosen" if place in now.view["verdict"] else "card"
        parts = [Widget("reader", f"fill-{place}", label, style=style, says=says, icon=card.picture)]
        if now.offer_to(self._player, "verdict"):
            name, command = (
                labels("wins-name", place=place, text=card.text),
                Command.of("verdict", best=place),
            )
            parts.append(
                Widget("button", f"do-verdict-{place}", labels("wins"), name, "main", command=command)
            )
        return Widget("row", f"row-fill-{place}", parts=tuple(parts))

    def _sides(self) -> list[Widget]:
        if not self._now.offer_to(self._player, "bubble"):
            return []
        return [
            Widget(
                "button",
                f"do-bubble-{side.number}",
                self._labels("use-side", number=side.number, text=self._labels.filled(Fill(side))),
                style="main",
                command=Command.of("bubble", bubble=side.number),
            )
            for side in self._private.sides
        ]

    def _story(self) -> list[Widget]:
        now, labels = self._now, self._labels
        card: StoryCard | None = now.view.get("card")
        if not card:
            colour = now.status.get("colour")
            return (
                [Widget("text", "top", labels("top-colour", colour=labels.colour(colour)))] if colour else []
            )
        label = labels("top-card", number=card.number, colour=labels.colour(card.colour))
        says, shape = card_codes.described(card, labels), f"/shape/{card.colour}.svg"
        picture = [Widget("picture", "picture", card.text, url=f"/picture/{card.number}.svg")] * bool(
            card.scene
        )
        return [*picture, Widget("reader", "top", label, style="card", says=says, url=shape)]

    def _look(self) -> list[Widget]:
        if self._now.game != "story" or not self._now.deck:
            return []
        return [Widget("fold", "fold-look", self._labels("look"), parts=(scanner("look", self._labels),))]

    def _hand(self) -> list[Widget]:
        now, labels = self._now, self._labels
        if not now.started or now.finished or now.game == "story":
            return []
        if not now.deck:
            return [
                Widget("section", "hand", labels("hand"), parts=(Widget("text", "own", labels("own-box")),))
            ]
        slots = list(enumerate(self._private.slots, 1))
        parts = [self._slot(slot, card) for slot, card in slots if card or not now.phones]
        if not now.phones:
            parts.append(scanner("hand", labels))
        elif not parts:
            parts.append(Widget("text", "no-hand", labels("no-hand")))
        return [Widget("section", "hand", labels("hand"), parts=tuple(parts))]

    def _slot(self, slot: int, card: PictureCard | None) -> Widget:
        now, labels, key = self._now, self._labels, f"slot-{slot}"
        if not card:
            empty = labels("slot-empty", slot=slot)
            return Widget("row", f"row-{key}", parts=(Widget("reader", key, empty, "", "card empty", empty),))
        laid = card == self._private.laid
        label = labels("slot-laid" if laid else "slot", slot=slot, text=card.text)
        says, style = card_codes.in_bubble(card, now, labels), "card chosen" if laid else "card"
        parts = [Widget("reader", key, label, style=style, says=says, icon=card.picture)]
        if not now.phones:
            name, command = (
                labels("free-name", slot=slot, text=card.text),
                Command.of("free", card=card.number),
            )
            parts.append(Widget("button", f"free-{slot}", labels("free"), name, command=command))
        elif now.allowed.offer("lay") and self._player in now.view["entrants"]:
            verb = "laid" if laid else "lay"
            name, command = (
                labels(f"{verb}-name", text=card.text),
                Command.of("lay", card=card.number, player=self._player),
            )
            style = "" if self._private.laid or now.phase == "swap" else "main"
            parts.append(Widget("button", f"lay-{slot}", labels(verb), name, style, command=command))
        return Widget("row", f"row-{key}", parts=tuple(parts))

    def _score(self) -> Widget:
        now, labels = self._now, self._labels
        lines = []
        for player in now.players:
            count = (labels(f"count-{now.game}", count=now.counts[player]),) if now.started else ()
            facts = ", ".join(filter(None, (*count, role_of(player, now, labels))))
            lines.append(
                Widget("text", f"score-{player}", f"{player}: {facts}" if facts else player, style="line")
            )
        if now.minutes_left:
            lines.append(
                Widget("text", "clock", labels("minutes-left", minutes=now.minutes_left), style="line")
            )
        title = labels(f"standing-{now.game}" if now.started else "players")
        return Widget("section", "score", title, parts=tuple(lines))
