"""Sizes of paper, cards and label sheets, in millimetres."""

from typing import NamedTuple


class SheetLayout(NamedTuple):
    """Equal cells, centred on the page so that they line up with those on its back."""

    width: float
    height: float
    columns: int
    rows: int
    column_gap: float = 0.0
    product: str = ""

    @property
    def cells(self) -> int:
        return self.columns * self.rows


PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

# Both fit either paper, and sleeves are sold for both.
STANDARD_CARDS = SheetLayout(63.0, 88.0, 3, 3)
LARGE_CARDS = SheetLayout(89.0, 127.0, 2, 2)

LABELS = {
    "a4": SheetLayout(45.7, 25.4, 4, 10, column_gap=2.7, product="Avery L7654"),
    "letter": SheetLayout(44.45, 31.75, 4, 8, column_gap=4.775, product="Avery 6570"),
}
