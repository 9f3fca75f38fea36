"""What a photo does on a seat in Bubbles: the played cards, a bubble, or a hand, from any box.

A card of the players' own box has no number. In a slot it goes by a negative one, made from its caption.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from voice_host.engine.messages import Command, Refused, say
from voice_host.games.bubbles import slots
from voice_host.games.bubbles.cards import Bubble, Fill, PictureCard
from voice_host.games.bubbles.pages import BubblesPages
from voice_host.games.bubbles.seeing import BubblesFinder
from voice_host.games.bubbles.view import BubblesView
from voice_host.vision.cards import SeenCard
from voice_host.vision.extra import can_read_words
from voice_host.vision.faces import CUT_OFF
from voice_host.vision.matching import plain, same_words
from voice_host.web.card_codes import photo_scanner
from voice_host.web.photos import Sighting
from voice_host.web.seat_registry import SLOTS, Seat
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Widget, button, section, text


@dataclass
class BubblesPhotoPages(BubblesPages):
    # By player: buttons that confirm what a photo has shown, on the table and in the hand.
    _for_table: dict[str, list[Widget]] = field(default_factory=dict)
    _for_hand: dict[str, list[Widget]] = field(default_factory=dict)

    @cached_property
    def _finder(self) -> BubblesFinder:
        return BubblesFinder(self.rules.deck, self.labels.wording.language)

    def controls_of(self, player: str) -> tuple[list[Widget], list[Widget]]:
        top, folds = super().controls_of(player)
        offered = [
            w
            for w in self._for_table.get(player, ())
            if w.command and self.now.offer_to(player, w.command.name)
        ]
        if self.now.has_deck or can_read_words():
            if self.now.offer_to(player, "dictate_card"):
                offered.append(photo_scanner("table", self.labels))
            elif self.now.offer_to(player, "dictate_bubble") and not self.now.has_deck:
                offered.append(photo_scanner("unknown-bubble", self.labels))
        return offered + top, folds

    def hand(self, player: str) -> list[Widget]:
        now, labels, seat = self.now, self.labels, self.seats[player]
        if now.finished or now.phones:
            return super().hand(player)
        if not now.has_deck and not can_read_words():
            return [section("hand", labels("hand"), text("own", labels("no-reader")))]
        [hand] = super().hand(player)
        # An unknown box has no numbers to type, and most of its players never need the slots.
        rows = [part for part in hand.parts if part.kind == "row" and seat.captions]
        photo = photo_scanner("whole-hand" if now.has_deck else "unknown-hand", labels, never_stale=True)
        parts = (*(hand.parts if now.has_deck else rows), *self._for_hand.get(player, ()), photo)
        return [replace(hand, parts=parts)]

    def interpret(self, command: Command, player: str) -> tuple[str, Command | None]:
        if command.name == "hold":
            self._for_hand[player] = [w for w in self._for_hand[player] if w.command != command]
            return self._hold(self.seats[player], command.number("card"), command.text("text")), None
        if command.name != "scan":
            self._for_table[player] = [w for w in self._for_table.get(player, ()) if w.command != command]
            return super().interpret(command, player)
        purpose, code = command.text("purpose"), command.text("code")
        if not (sighting := self.sightings.get(code)):
            if not self.now.has_deck:
                raise Refused("web-not-a-card")
            purpose = {"table": "cards", "whole-hand": "hand"}.get(purpose, purpose)
            return super().interpret(Command.of("scan", purpose=purpose, code=code), player)
        if purpose.endswith("bubble"):
            return self._read_bubble(sighting, player), None
        if purpose.endswith("hand"):
            return self._read_hand(sighting, player), None
        return self._read_table(sighting, player)

    def follow(self, before: Snapshot[BubblesView]) -> None:
        if self.view.round != before.view.round:
            self._for_table.clear()
        super().follow(before)

    def seat_replaced(self, player: str, seat: Seat) -> None:
        self._for_table.pop(player, None)
        self._for_hand.pop(player, None)
        super().seat_replaced(player, seat)

    def _tell_of_moves(self, player: str, seat: Seat, moves_before: int) -> None:
        super()._tell_of_moves(player, seat, moves_before)
        assert self.session
        positions = self.session.table.positions
        for move in range(moves_before + 1, self.now.moves + 1):
            before, after = positions[move - 1].state, positions[move].state
            if player in before.round.entrants and slots.was_scored(before, after):
                for card in filter(None, (self._held(seat, 0, each.text) for each in before.round.cards)):
                    self.tell(
                        player, say("web-slot-spent", slot=seat.spend(card, move), text=self._caption(card))
                    )

    def _card(self, number: int) -> PictureCard | None:
        unknown = (seat.captions[number] for seat in self.seats.values() if number in seat.captions)
        return next((PictureCard(number, caption) for caption in unknown), super()._card(number))

    def _cards_in(self, sighting: Sighting) -> list[SeenCard]:
        """Words that run out of the picture are not worth a question, and neither is another deck's code."""
        seen = self._finder.cards_in(sighting.faces)
        cards = [card for card in seen if card.sure or not (card.face.doubt == CUT_OFF or card.face.code)]
        if cards:
            return cards
        if any(card.face.code for card in seen):
            raise Refused("web-other-deck")
        if not seen and self._finder.prompts_in(sighting.faces):
            raise Refused("web-not-a-picture-card")
        raise Refused("web-no-card-read", advice=self._advice(sighting))

    def _advice(self, sighting: Sighting) -> str:
        return self.labels("aim", aim=sighting.aim or "nothing")

    def _doubt(self, card: SeenCard) -> str:
        words = () if card.number else card.face.unsure_words
        return self.labels(
            "unsure-words" if words else "unsure-card", text=self._finder.spoken(card), words=words
        )

    def _confirmation(self, label: str, card: SeenCard, command: Command) -> Widget:
        words = self._finder.spoken(card)
        words = self.labels.filled(Fill(Bubble(0, words))) if card.is_prompt else words
        return button(
            f"do-{label}-{zlib.crc32(words.encode())}", self.labels(label, text=words), command, "main"
        )

    def _read_bubble(self, sighting: Sighting, player: str) -> str:
        finder, labels = self._finder, self.labels
        sides = finder.prompts_in(sighting.faces)[:2]
        if not sides and not self.now.has_deck:
            # Its dots may be too faint to see, or it may have none.
            wordy = [face for face in sighting.faces if len(face.words) > 4 and face.doubt != CUT_OFF]
            sides = [SeenCard(face, 0, face.text, False, True) for face in wordy[:1]]
        if not sides:
            if cards := finder.cards_in(sighting.faces):
                raise Refused("web-not-a-bubble", text=cards[0].text)
            raise Refused("web-no-card-read", advice=self._advice(sighting))
        if sides[0].number:
            return self._scan_bubble(sides[0].number, player)
        # The side before stays on offer, since a judge looks at both.
        buttons = [
            *self._for_table.get(player, [])[:1],
            *(self._confirmation("use-unknown-side", side, finder.move_for(side)) for side in sides),
        ]
        buttons = list({each.key: each for each in reversed(buttons)}.values())
        if cards := [card for card in finder.cards_in(sighting.faces) if card.sure]:
            buttons.append(
                button(
                    "do-photo-cards",
                    labels("use-photo-cards", count=len(cards)),
                    finder.move_for(*cards),
                    "main",
                )
            )
        self._for_table[player] = buttons
        said = [labels("bubble", text=labels.filled(Fill(Bubble(0, finder.spoken(side))))) for side in sides]
        return " ".join([*said, *([] if all(side.sure for side in sides) else [labels("unsure-bubble")])])

    def _read_table(self, sighting: Sighting, player: str) -> tuple[str, Command | None]:
        finder, labels, seat = self._finder, self.labels, self.seats[player]
        played = {place: fill.cards[0] for place, fill in self.view.fills.items()}
        said, cards = [], []
        for card in self._cards_in(sighting):
            place = next((n for n, each in played.items() if _is(each, card.number, card.text)), 0)
            if own := self._held(seat, card.number, card.text):
                said.append(labels("own-card", slot=seat.slot_of(own), text=self._caption(own)))
            elif place:
                said.append(labels("played-already", place=place, text=labels.filled(self.view.fills[place])))
            else:
                cards.append(card)
        wanted = len(self.view.entrants) - len(played)
        sure = [card for card in cards if card.sure]
        unsure = [card for card in cards if not card.sure] if len(sure) != wanted else []
        self._for_table[player] = [
            self._confirmation("use-unsure", card, finder.move_for(card)) for card in unsure
        ]
        # A second photo for the missing cards may well show the others again.
        said = [*(() if cards else said), *map(self._doubt, unsure)]
        if len(sighting.faces) > 1 and 0 < len(cards) < wanted:
            said.append(labels("cards-missing", count=wanted - len(cards)))
            said += [self._advice(sighting)] if sighting.aim else []
        return " ".join(said), finder.move_for(*sure) if sure else None

    def _read_hand(self, sighting: Sighting, player: str) -> str:
        seat, labels = self.seats[player], self.labels
        cards = self._cards_in(sighting)
        if len(cards) > SLOTS:
            cards = [card for card in cards if card.sure]
        if len(cards) > SLOTS:
            raise Refused("web-more-than-a-hand", count=len(cards))
        held = [self._held(seat, card.number, card.text) for card in cards]
        # A photo of the whole hand shows which cards have gone.
        gone = [card for card in seat.slots if card and card not in held] if len(cards) == SLOTS else []
        said = [labels("slot-freed", slot=seat.slot_of(card)) for card in gone]
        seat.free(gone)
        self._for_hand[player] = []
        # The slot of an unsure card stays free, so that slots follow the order of the cards on the table.
        skipped: list[int] = []
        for card, known in zip(cards, held, strict=True):
            words = self._finder.spoken(card)
            if card.sure or known:
                said.append(
                    self._hold(seat, card.number, words if card.sure else self._caption(known), skipped)
                )
                continue
            skipped += [n for n, each in enumerate(seat.slots) if not each and n not in skipped][:1]
            said.append(self._doubt(card))
            confirm = self._confirmation(
                "hold-unsure", card, Command.of("hold", card=card.number, text=words)
            )
            self._for_hand[player].append(replace(confirm, never_stale=True))
        cut = any(face.doubt == CUT_OFF for face in sighting.faces)
        return " ".join([*said, *([self._advice(sighting)] if sighting.aim and (cut or skipped) else ())])

    def _held(self, seat: Seat, number: int, words: str) -> int:
        """What the slot holds that has this card, or 0."""
        cards = filter(None, map(self._card, seat.slots))
        return next((card.number for card in cards if _is(card, number, words)), 0)

    def _hold(self, seat: Seat, number: int, words: str, skipped: Sequence[int] = ()) -> str:
        known = self._held(seat, number, words)
        number = known or number or -1 - zlib.crc32(plain(words).encode()) // 2
        if not known:
            on_table = {n: fill.cards[0] for n, fill in self.view.fills.items()}
            if place := next((n for n, card in on_table.items() if _is(card, max(number, 0), words)), 0):
                return self.labels("on-table", place=place, text=words)
            if 0 not in seat.slots:
                # The new card has been drawn in place of the one that is on the table.
                seat.free([self._held(seat, card.number, card.text) for card in on_table.values()])
            free = [n for n, card in enumerate(seat.slots) if not card and n not in skipped]
            if not free:
                return self.labels("hand-full", text=words)
            seat.slots[free[0]] = number
        if number < 0:
            needed = {*seat.slots, *(spent.card for spent in seat.spent)}
            seat.captions = {card: old for card, old in seat.captions.items() if card in needed} | {
                number: words
            }
        key = "slot-known" if known else "slot-filled"
        return self.labels(
            key, slot=seat.slot_of(number), text=self._in_bubble(self._card(number) or PictureCard(0, words))
        )


def _is(card: PictureCard, number: int, words: str) -> bool:
    return card.number == number if number else card.number <= 0 and same_words(card.text, words)
