"""The page of one player's seat: what to do now, the hand, the score, and then everything else."""

from dataclasses import dataclass

from voice_host.engine.messages import Command
from voice_host.games.bubbles.cards import Bubble, Fill, PictureCard
from voice_host.games.story.cards import StoryCard
from voice_host.web import card_codes
from voice_host.web.controls import Controls, scanner
from voice_host.web.game_pages import heading, last_round, role_of
from voice_host.web.labels import Words
from voice_host.web.snapshot import Moment
from voice_host.web.widgets import Page, Part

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


def seat_page(moment: Moment, private: Private, words: Words) -> Page:
    return _SeatPage(moment, private, words).page()


class _SeatPage:
    def __init__(self, moment: Moment, private: Private, words: Words) -> None:
        self._moment = moment
        self._private = private
        self._player = private.player
        self._words = words

    def page(self) -> Page:
        moment, player, words = self._moment, self._player, self._words
        title = words("seat-of", player=player)
        release = Part("button", "release", words("sure-release"), style="grave", command=Command("release"))
        leaving = Part("fold", "ask-release", words("release"), parts=(release,))
        if player not in moment.players:
            return Page(title, (self._now(words("not-playing"), *self._claim(), *self._rejoin(), leaving),))
        controls = Controls(moment, player, words)
        table = self._bubbles() if moment.game == "bubbles" else self._story()
        now = self._now(
            moment.question, *self._claim(), *self._news(), *table, *controls.now(), *self._sides()
        )
        more = Part("section", "more", words("more"), parts=(*self._look(), *controls.folds(), leaving))
        return Page(title, (now, *self._hand(), self._score(), more), cue=self._cue())

    def _now(self, question: str, *parts: Part) -> Part:
        asked = Part("text", "question", question, style="question")
        return Part("section", "now", heading(self._moment, self._words), style="now", parts=(asked, *parts))

    def _cue(self) -> str:
        moment, player, words = self._moment, self._player, self._words
        if self._private.claimed:
            return words("claimed")
        if moment.held_up_by:
            return words("held-up", players=moment.held_up_by)
        # Nobody is hurried while the judge may still swap words.
        if player in moment.awaited and moment.phase != "swap":
            return words("cue-play")
        if player != moment.active or moment.paused:
            return ""
        return words("cue-judge" if moment.game == "bubbles" else "cue-turn", phase=moment.phase)

    def _claim(self) -> list[Part]:
        if not self._private.claimed:
            return []
        words = self._words
        return [
            Part("text", "claimed", words("claimed"), style="warning"),
            Part("button", "defend", words("defend"), style="main", command=Command("defend")),
            Part("button", "yield", words("yield"), command=Command("yield")),
        ]

    def _news(self) -> list[Part]:
        moment, words = self._moment, self._words
        if moment.finished:
            winners = tuple(moment.status["winners"])
            return [
                Part(
                    "text", "winners", words("winners", players=winners, count=len(winners)), style="question"
                )
            ]
        absent = moment.held_up_by
        return [Part("text", "held-up", words("held-up", players=absent), style="warning")] if absent else []

    def _rejoin(self) -> list[Part]:
        if self._moment.started and not self._moment.allowed.offer("join"):
            return []
        command = Command.of("take", player=self._player)
        return [Part("button", "rejoin", self._words("rejoin"), style="main", command=command)]

    def _bubbles(self) -> list[Part]:
        moment, words = self._moment, self._words
        if not (bubble := moment.view.get("bubble")):
            lines = last_round(moment, words) if moment.phase in ("bubble", "finished") else []
            return [Part("text", "last", " ".join([words("last-round"), *lines]), style="quiet")] * bool(
                lines
            )
        text, seen = words.filled(bubble), words.filled(bubble, _GAP)
        rows = [self._fill(place, fill) for place, fill in moment.fills.items()]
        return [Part("reader", "bubble", seen, words("bubble", text=text), "bubble", text), *rows]

    def _fill(self, place: int, fill: Fill) -> Part:
        moment, words, card = self._moment, self._words, fill.cards[0]
        label = words("placed", place=place, text=card.text)
        says = words("placed", place=place, text=words.filled(fill))
        style = "card chosen" if place in moment.view["verdict"] else "card"
        parts = [Part("reader", f"fill-{place}", label, style=style, says=says, icon=card.picture)]
        if moment.offer_to(self._player, "verdict"):
            name, command = words("wins-name", place=place, text=card.text), Command.of("verdict", best=place)
            parts.append(Part("button", f"do-verdict-{place}", words("wins"), name, "main", command=command))
        return Part("row", f"row-fill-{place}", parts=tuple(parts))

    def _sides(self) -> list[Part]:
        if not self._moment.offer_to(self._player, "bubble"):
            return []
        return [
            Part(
                "button",
                f"do-bubble-{side.number}",
                self._words("use-side", number=side.number, text=self._words.filled(Fill(side))),
                style="main",
                command=Command.of("bubble", bubble=side.number),
            )
            for side in self._private.sides
        ]

    def _story(self) -> list[Part]:
        moment, words = self._moment, self._words
        card: StoryCard | None = moment.view.get("card")
        if not card:
            colour = moment.status.get("colour")
            return [Part("text", "top", words("top-colour", colour=words.colour(colour)))] if colour else []
        label = words("top-card", number=card.number, colour=words.colour(card.colour))
        says, shape = card_codes.described(card, words), f"/shape/{card.colour}.svg"
        picture = [Part("picture", "picture", card.text, url=f"/picture/{card.number}.svg")] * bool(
            card.scene
        )
        return [*picture, Part("reader", "top", label, style="card", says=says, url=shape)]

    def _look(self) -> list[Part]:
        if self._moment.game != "story" or not self._moment.deck:
            return []
        return [Part("fold", "fold-look", self._words("look"), parts=(scanner("look", self._words),))]

    def _hand(self) -> list[Part]:
        moment, words = self._moment, self._words
        if not moment.started or moment.finished or moment.game == "story":
            return []
        if not moment.deck:
            return [Part("section", "hand", words("hand"), parts=(Part("text", "own", words("own-box")),))]
        slots = list(enumerate(self._private.slots, 1))
        parts = [self._slot(slot, card) for slot, card in slots if card or not moment.phones]
        if not moment.phones:
            parts.append(scanner("hand", words))
        elif not parts:
            parts.append(Part("text", "no-hand", words("no-hand")))
        return [Part("section", "hand", words("hand"), parts=tuple(parts))]

    def _slot(self, slot: int, card: PictureCard | None) -> Part:
        moment, words, key = self._moment, self._words, f"slot-{slot}"
        if not card:
            empty = words("slot-empty", slot=slot)
            return Part("row", f"row-{key}", parts=(Part("reader", key, empty, "", "card empty", empty),))
        laid = card == self._private.laid
        label = words("slot-laid" if laid else "slot", slot=slot, text=card.text)
        says, style = card_codes.in_bubble(card, moment, words), "card chosen" if laid else "card"
        parts = [Part("reader", key, label, style=style, says=says, icon=card.picture)]
        if not moment.phones:
            name, command = (
                words("free-name", slot=slot, text=card.text),
                Command.of("free", card=card.number),
            )
            parts.append(Part("button", f"free-{slot}", words("free"), name, command=command))
        elif moment.allowed.offer("lay") and self._player in moment.view["entrants"]:
            verb = "laid" if laid else "lay"
            name, command = (
                words(f"{verb}-name", text=card.text),
                Command.of("lay", card=card.number, player=self._player),
            )
            style = "" if self._private.laid or moment.phase == "swap" else "main"
            parts.append(Part("button", f"lay-{slot}", words(verb), name, style, command=command))
        return Part("row", f"row-{key}", parts=tuple(parts))

    def _score(self) -> Part:
        moment, words = self._moment, self._words
        lines = []
        for player in moment.players:
            count = (words(f"count-{moment.game}", count=moment.counts[player]),) if moment.started else ()
            facts = ", ".join(filter(None, (*count, role_of(player, moment, words))))
            lines.append(
                Part("text", f"score-{player}", f"{player}: {facts}" if facts else player, style="line")
            )
        if moment.minutes_left:
            lines.append(
                Part("text", "clock", words("minutes-left", minutes=moment.minutes_left), style="line")
            )
        title = words(f"standing-{moment.game}" if moment.started else "players")
        return Part("section", "score", title, parts=tuple(lines))
