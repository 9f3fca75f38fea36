"""Bubbles on a seat: the bubble, the cards on the table, the player's hand, and scanning."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from voice_host.engine.messages import Command, Refused, say
from voice_host.engine.offers import Offer
from voice_host.games.bubbles import slots
from voice_host.games.bubbles.cards import Fill, PictureCard, other_side
from voice_host.games.bubbles.controls import BubblesControls, is_usual
from voice_host.games.bubbles.printing import BubblesPrinter
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.state import BubblesState
from voice_host.games.bubbles.stage import last_round, rank_of, stage_of
from voice_host.games.bubbles.view import BubblesView
from voice_host.language.wording import capitalised
from voice_host.web.card_codes import Piles, read_code, scanner
from voice_host.web.game_pages import GamePages, Stage
from voice_host.web.seat_registry import Seat
from voice_host.web.snapshot import Snapshot
from voice_host.web.subtitles import Subtitles
from voice_host.web.widgets import Widget, button, row, section, text

_SHOWN_GAP = "_____"


@dataclass
class BubblesPages(GamePages[BubblesView]):
    controls = BubblesControls
    draws_stage = True
    # By judge: the sides of the bubble card that they have scanned, each as a button that plays it.
    _scanned_sides: dict[str, list[Widget]] = field(default_factory=dict)
    _slot_rows: dict[tuple[str, int], tuple[object, Widget]] = field(default_factory=dict)
    # The state that the seats were last brought up to date with.
    _followed: BubblesState | None = None

    @cached_property
    def _box(self) -> Box:
        return Box(self.rules.deck, self.rules.options)

    @cached_property
    def _printer(self) -> BubblesPrinter:
        return BubblesPrinter(self.rules.deck)

    def heading(self) -> str:
        if self.now.paused or self.now.finished:
            return super().heading()
        return self.labels("round", game=super().heading(), round=self.view.round)

    def roles(self, player: str) -> list[str]:
        has_played = self.now.awaited and player in self.view.have_laid and player not in self.now.absent
        return [self.labels("role-played")] if has_played else super().roles(player)

    def outcome(self) -> str:
        return super().outcome() if self.view.winners else self.labels("no-winner")

    def people(self) -> tuple[str, ...]:
        return tuple(player for player in self.now.players if player != self.view.computer)

    def ranking(self) -> dict[str, int]:
        return dict(self.view.places)

    def title_of(self, player: str) -> str:
        return (
            self.labels.plain(self.view.titles[player])
            if player in self.view.titles and self.view.winners
            else ""
        )

    def triumph(self, player: str) -> str:
        view = self.view
        if view.phase == "bubble" and view.last and (points := view.last.points.get(player)):
            return self.labels("you-score", points=points)
        return super().triumph(player)

    def stage(self, subtitles: Subtitles) -> Stage:
        stage = stage_of(self.now, subtitles, self.labels)
        if self.view.last and stage["kind"] == "result":
            stage["figures"] = [self.figures[name] for name in self.view.last.points if name in self.figures]
        return stage

    def final_stage(self, subtitles: Subtitles) -> Stage:
        """Until the host comes to the ranking: the last round, and then each joke that is read again."""
        podium = super().final_stage(subtitles)
        if any(rank["revealed"] for rank in podium.get("ranking", ())) or not self.view.winners:
            return podium
        said = subtitles.said[-1].text if subtitles.said else ""
        if said in map(self.labels.filled, self.view.jokes):
            return {"kind": "bubbles", "bubbles": [[said]]}
        return self.stage(subtitles) if self.view.last else podium

    def suggests(self, offer: Offer) -> bool:
        return is_usual(offer, self.now)

    def cue(self, player: str) -> str:
        if player in self.now.awaited:
            return self.labels("cue-play")
        view, seat = self.view, self.seats[player]
        if player in view.entrants and not (self.now.phones or self.now.paused):
            if view.phase == "cards":
                return self.labels("cue-lay")
            chosen = (seat.slot_of(card) for card, place in view.played.items() if place in view.verdict)
            if view.phase == "owner" and (slot := max(chosen, default=0)):
                return self.labels("cue-chosen", slot=slot)
        return self.labels("cue-judge", phase=self.view.phase) if self.is_up(player) else ""

    def table(self, player: str) -> list[Widget]:
        view, labels = self.view, self.labels
        if not view.bubble:
            lines = last_round(view, labels)
            return [text("last", " ".join([labels("last-round"), *lines]), "quiet")] if lines else []
        said, seen = labels.filled(view.bubble), labels.filled(view.bubble, _SHOWN_GAP)
        rows = [self._fill(place, fill, player) for place, fill in view.fills.items()]
        return [Widget("reader", "bubble", seen, labels("bubble", text=said), "bubble", said), *rows]

    def controls_of(self, player: str) -> tuple[list[Widget], list[Widget]]:
        top, folds = super().controls_of(player)
        return top + self._scanned_sides.get(player, []) * bool(self.now.offer_to(player, "bubble")), folds

    def hand(self, player: str) -> list[Widget]:
        now, labels = self.now, self.labels
        if now.finished:
            return []
        cards, laid = map(self._card, self.seats[player].slots), self.view_of(player).laid
        parts = [
            self._slot(n, card, player, laid) for n, card in enumerate(cards, 1) if card or not now.phones
        ]
        if not now.phones:
            parts.append(scanner("hand", labels, never_stale=True))
        hand = section("hand", labels("hand"), *parts or [text("no-hand", labels("no-hand"))])
        slots = " ".join(f"{part.parts[0].text}." for part in parts if part.kind == "row")
        return [replace(hand, says=slots or labels("no-hand"), phrases=labels.phrases("say-hand"))]

    def interpret(self, command: Command, player: str) -> tuple[str, Command | None]:
        match command.name:
            case "scan":
                return self._scan(command.text("purpose"), command.text("code"), player)
            case "free":
                slot = self.seats[player].slot_of(command.number("card"))
                self.seats[player].free(command.numbers("card"))
                return self.labels("slot-freed", slot=slot), None
            case "lay":
                return self.labels("you-played", text=self._box.card(command.number("card")).text), command
            case "write_blank":
                return self.labels("you-played", text=command.text("caption")), command
            case "trade_card":
                return self.labels("you-traded", text=self._box.card(command.number("card")).text), command
            case "points":
                winners = command.texts("player")
                points = (2, 1) if winners[1:] else self.view.points
                return "", Command.of("points", player=winners, points=points)
        return "", command

    def follow(self, before: Snapshot[BubblesView]) -> None:
        if (self.view.round, self.view.bubble) != (before.view.round, before.view.bubble):
            self._scanned_sides.clear()
        assert self.session
        for player, seat in self.seats.items():
            self._tell_of_moves(player, seat, before.moves)
            if self.now.phones:
                seat.match(self._dealt(player, seat))
        self._followed = self.session.table.state

    def seat_replaced(self, player: str, seat: Seat) -> None:
        self._scanned_sides.pop(player, None)
        if self.session and self.now.phones:
            if not self.now.finished:
                self.session.amend(Command.of("redeal", player=player))
            seat.since = self.session.table.moves

    def move_without_absent(self, gone_for_good: bool) -> Command | None:
        view = self.view
        if self.now.awaited and view.bubble and len(view.have_laid) >= view.bubble.bubble.picks:
            return Command("all_cards")
        # A judge who has never had a phone, or whose screen has only locked, may be judging aloud.
        has_gone = gone_for_good and view.active in self.now.away and not self.now.awaited
        return Command("skip_round") if has_gone else None

    def _tell_of_moves(self, player: str, seat: Seat, moves_before: int) -> None:
        assert self.session
        positions, moves, caption = self.session.table.positions, self.now.moves, self._caption
        self.tell(player, *slots.after_undo(seat, moves, caption))
        # What was laid before the seat changed phones is the earlier phone's secret.
        if moves < moves_before and self._followed and moves_before > seat.since:
            self.tell(player, *slots.after_undoing_lay(player, self._followed, positions[-1].state, caption))
        for move in range(moves_before + 1, moves + 1):
            before, after = positions[move - 1].state, positions[move].state
            if slots.was_scored(before, after) and (points := after.last.points.get(player)):
                self.tell(player, say("web-you-scored", points=points))
            if not self.now.phones:
                self.tell(player, *slots.after_move(player, seat, move, before, after, caption))

    def _card(self, number: int) -> PictureCard | None:
        """By what its slot holds."""
        return self._box.cards.get(number)

    def _caption(self, number: int) -> str:
        card = self._card(number)
        return card.text if card else ""

    def _dealt(self, player: str, seat: Seat) -> list[int]:
        # Undo has brought back the hand of the seat's earlier phone.
        if self.session and self.session.table.moves < seat.since:
            try:
                self.seat_replaced(player, seat)
            except Refused:
                return []
        own = self.view_of(player)
        return [card for card in (*own.hand, own.laid) if card]

    def _fill(self, place: int, fill: Fill, player: str) -> Widget:
        labels, card = self.labels, fill.cards[0]
        label = labels("placed", place=place, text=card.text)
        says = labels("placed", place=place, text=labels.filled(fill))
        # The judge weighs the finished jokes. A text with two gaps is not finished by one card.
        if player == self.view.active and fill.bubble.picks == 1:
            label = says
        style = "card chosen" if place in self.view.verdict else "card"
        if rank := rank_of(place, self.view.verdict, labels):
            label = f"{label} ({rank})"
        parts = [Widget("reader", f"fill-{place}", label, style=style, says=says, icon=card.picture)]
        if self.now.offer_to(player, "verdict"):
            name = labels("wins-name", place=place, text=card.text)
            command = Command.of("verdict", best=place)
            parts.append(button(f"do-verdict-{place}", labels("wins"), command, "main", name))
        return row(f"row-fill-{place}", parts)

    def _slot(self, slot: int, card: PictureCard | None, player: str, laid: int) -> Widget:
        """Made anew only if it may have changed, which it has not when someone else plays a card."""
        allowed = self.now.allowed
        may_trade = allowed.offer("trade_card") and self.view_of(player).may_trade
        inputs = card, laid, self.view.bubble, self.view.entrants, allowed.offer("lay"), may_trade
        made = self._slot_rows.get((player, slot))
        if not made or made[0] != inputs:
            made = self._slot_rows[player, slot] = inputs, self._slot_row(slot, card, player, laid)
        return made[1]

    def _slot_row(self, slot: int, card: PictureCard | None, player: str, laid: int) -> Widget:
        labels, key = self.labels, f"slot-{slot}"
        if not card:
            empty = labels("slot-empty", slot=slot)
            return row(f"row-{key}", [Widget("reader", key, empty, "", "card empty", empty)])
        is_laid = card.number == laid
        label = labels("slot-laid" if is_laid else "slot", slot=slot, text=card.text)
        style = "card chosen" if is_laid else "card"
        parts = [Widget("reader", key, label, style=style, says=self._in_bubble(card), icon=card.picture)]
        if not self.now.phones:
            name = labels("free-name", slot=slot, text=card.text)
            command = Command.of("free", card=card.number)
            gone = button(f"free-{slot}", labels("free"), command, name=name)
            parts.append(replace(gone, then="scan-hand-code"))
        elif self.now.allowed.offer("lay") and player in self.view.entrants:
            verb, command = "laid" if is_laid else "lay", Command.of("lay", card=card.number, player=player)
            name = labels(f"{verb}-name", text=card.text)
            parts.append(button(f"lay-{slot}", labels(verb), command, "" if laid else "main", name))
        if self.now.allowed.offer("trade_card") and self.view_of(player).may_trade and not is_laid:
            trade = Command.of("trade_card", card=card.number, player=player)
            name = labels("trade-name", text=card.text)
            parts.append(button(f"trade-{slot}", labels("trade"), trade, name=name))
        # Each can be spoken too. Naming the slot keeps the card a secret from the table.
        ways = (labels.phrases(f"say-{part.key.partition('-')[0]}", slot, card.text) for part in parts)
        return row(f"row-{key}", (replace(part, phrases=way) for part, way in zip(parts, ways, strict=True)))

    def _in_bubble(self, card: PictureCard) -> str:
        """One sentence. Between bubbles, the caption alone."""
        if bubble := self.view.bubble:
            return self.labels.filled(Fill(bubble.bubble, (card,), bubble.swap))
        return capitalised(card.text)

    def _scan(self, purpose: str, code: str, player: str) -> tuple[str, Command | None]:
        bubbles: Piles = {"bubble": self._box.bubbles}
        cards: Piles = {"card": self._box.cards}
        kind, number = read_code(
            code, self._printer, bubbles | cards if purpose == "bubble" else cards | bubbles
        )
        if kind == "bubble":
            return self._scan_bubble(number, player if purpose == "bubble" else ""), None
        card, seat, labels = self._box.card(number), self.seats[player], self.labels
        if purpose == "bubble":
            raise Refused("web-not-a-bubble", text=card.text)
        if purpose == "hand":
            return self._take_into_hand(card, player), None
        if slot := seat.slot_of(number):
            raise Refused("web-own-card", slot=slot, text=card.text)
        if place := self.view.played.get(number):
            return labels("played-already", place=place, text=labels.filled(self.view.fills[place])), None
        return "", Command.of("cards", card=number)

    def _scan_bubble(self, number: int, judge: str) -> str:
        """Reads both sides, and lets a judge choose between them."""
        labels, both = self.labels, (self._box.bubble(number), self._box.bubbles.get(other_side(number)))
        sides = {side.number: labels.filled(Fill(side)) for side in both if side}
        buttons = self._scanned_sides[judge] = []
        for n, side in sides.items():
            label = labels("use-side", number=n, text=side)
            buttons.append(button(f"do-bubble-{n}", label, Command.of("bubble", bubble=n), "main"))
        return " ".join(labels("bubble-side", number=n, text=side) for n, side in sides.items())

    def _take_into_hand(self, card: PictureCard, player: str) -> str:
        seat = self.seats[player]
        if not (known := card.number in seat.slots):
            if place := self.view.played.get(card.number):
                raise Refused("web-on-table", place=place, text=card.text)
            if 0 not in seat.slots and player in self.view.entrants:
                # The new card has been drawn in place of the one that is on the table.
                seat.free([held for held in seat.slots if held in self.view.played][:1])
            if 0 not in seat.slots:
                raise Refused("web-hand-full", text=card.text)
            seat.hold(card.number)
        key = "slot-known" if known else "slot-filled"
        return self.labels(key, slot=seat.slot_of(card.number), text=self._in_bubble(card))
