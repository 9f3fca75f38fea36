"""Which device has which seat, and the cards in its slots. docs/phones.md describes the file."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from voice_host import files
from voice_host.errors import UserError

FORMAT = 1
CODE_DIGITS = 6
SLOTS = 7
# Past this, the oldest device that has no seat has to give the room code again.
MOST_DEVICES = 64
_MARK = "voice-host seats"
_MOST_BYTES = 1_000_000


class Spent(msgspec.Struct, array_like=True):
    """A card that a move has taken out of its slot, and that undo puts back."""

    move: int
    slot: Annotated[int, msgspec.Meta(ge=1, le=SLOTS)]
    card: int


class Seat(msgspec.Struct):
    # Empty once its phone has given it up.
    device: str = ""
    # A card's number, or 0 for a free slot.
    slots: Annotated[list[int], msgspec.Meta(min_length=SLOTS, max_length=SLOTS)] = msgspec.field(
        default_factory=lambda: [0] * SLOTS
    )
    # When the seat changed phones, in moves. A hand from before then is never shown to the new phone.
    since: int = 0
    spent: list[Spent] = []
    # The words on the cards of a box that the host does not know, by the negative numbers that they go by.
    captions: dict[int, str] = {}

    def slot_of(self, card: int) -> int:
        """From 1, or 0 if the card is in none."""
        return self.slots.index(card) + 1 if card in self.slots else 0

    def hold(self, card: int) -> None:
        self.slots[self.slots.index(0)] = card

    def free(self, cards: Collection[int]) -> None:
        self.slots = [0 if card in cards else card for card in self.slots]

    def spend(self, card: int, move: int) -> int:
        """Frees its slot until that move is undone. Gives the slot, or 0 if the card is in none."""
        if slot := self.slot_of(card):
            self.free([card])
            self.spent.append(Spent(move, slot, card))
        return slot

    def restore(self, moves: int) -> list[int]:
        """Undoes what later moves have spent, and gives those cards. A newer card keeps its slot."""
        undone = [
            spent for spent in reversed(self.spent) if spent.move > moves and spent.card not in self.slots
        ]
        self.spent = [spent for spent in self.spent if spent.move <= moves]
        for spent in undone:
            if not self.slots[spent.slot - 1]:
                self.slots[spent.slot - 1] = spent.card
        for spent in undone:
            if spent.card not in self.slots and 0 in self.slots:
                self.hold(spent.card)
        return [spent.card for spent in undone]

    def match(self, hand: Sequence[int]) -> None:
        """Cards stay in their slots, and new ones take the free slots."""
        self.free(set(self.slots) - set(hand))
        for card in hand:
            if card not in self.slots:
                self.hold(card)


class _Version(msgspec.Struct):
    kind: str
    format: int


class SeatRegistry(_Version):
    # Names the cookie, so that one phone can have a seat in several saved games.
    room: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{8}$")]
    code: Annotated[str, msgspec.Meta(pattern=f"^[0-9]{{{CODE_DIGITS}}}$")]
    # Those that have given the room code, oldest first. Each is the hash of its token.
    devices: list[str] = []
    seats: dict[str, Seat] = {}

    @classmethod
    def new(cls) -> "SeatRegistry":
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        return cls(_MARK, FORMAT, secrets.token_hex(4), code)

    @classmethod
    def beside(cls, save: Path) -> "SeatRegistry":
        file = file_beside(save)
        if not file.exists():
            return cls.new()
        text = files.read_text(file, _MOST_BYTES)
        try:
            version = msgspec.json.decode(text, type=_Version)
            if version.kind != _MARK:
                raise UserError(f"{file}: is not a file of seats. Move it away, and take your seats again.")
            if version.format > FORMAT:
                raise UserError(f"{file}: was written by a newer Voice Host. Please update.")
            return msgspec.json.decode(text, type=cls)
        except msgspec.DecodeError as error:
            raise UserError(f"{file}: is damaged ({error}). Delete it, and take your seats again.") from None

    def admit(self) -> str:
        """The new device's token."""
        token = secrets.token_urlsafe(32)
        if len(self.devices) >= MOST_DEVICES:
            unseated = (old for old in self.devices if not self.player_of(old))
            self.devices.remove(next(unseated, self.devices[0]))
        self.devices.append(device_of(token))
        return token

    def player_of(self, device: str) -> str:
        return next((player for player, seat in self.seats.items() if seat.device == device), "")

    def encoded(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def device_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def file_beside(save: Path) -> Path:
    return save.with_name(f"{save.name}.seats")
