"""The buttons and forms of a seat in Bubbles."""

from voice_host.engine.messages import Value
from voice_host.engine.offers import Offer
from voice_host.games.bubbles.view import BubblesView
from voice_host.web.card_codes import scanner
from voice_host.web.controls import Controls, Prominence
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Field, Widget

# These score a round without its usual steps.
SHORT_CUTS = ("points", "winner", "owner")


def is_usual(offer: Offer, now: Snapshot[BubblesView]) -> bool:
    if offer.name == "bubble":
        return not now.phones
    return offer.asked or offer.name not in SHORT_CUTS or not now.has_deck


class BubblesControls(Controls[BubblesView]):
    def has_control(self, offer: Offer) -> bool:
        if offer.name == "owner" and offer.about_self:
            return self.player in (offer.by, *self.now.view.entrants)
        # It has a button beside each card.
        return offer.name != "verdict" and super().has_control(offer)

    def prominence(self, offer: Offer) -> Prominence:
        # With the players' own box, the form for points does the work of the other short cuts.
        if not is_usual(offer, self.now) or (offer.name in ("winner", "owner") and not offer.asked):
            return "more"
        return "top" if offer.name == "wrong_card" and offer.asked else super().prominence(offer)

    def control(self, offer: Offer) -> Widget:
        scanned = offer.name in ("bubble", "cards")
        return scanner(offer.name, self.labels) if scanned else super().control(offer)

    def fields(self, offer: Offer) -> tuple[Field, ...]:
        if offer.name != "points":
            return super().fields(offer)
        # The amounts follow from how many winners are named.
        labels, entrants = self.labels, tuple((name, name) for name in self.now.view.entrants)
        nobody = "", labels("no-second")
        best = Field("best", labels("field-winner"), "choice", entrants, "player")
        second = Field("second", labels("field-runner-up"), "choice", (nobody, *entrants), "player")
        return (best,) if self.now.view.points == 1 else (best, second)

    def options(self, command: str, source: str) -> list[tuple[Value, str]] | None:
        view, labels, options = self.now.view, self.labels, super().options(command, source)
        if source == "side":
            return [
                (n, labels("side", side=n, text=labels.filled(side))) for n, side in enumerate(view.sides, 1)
            ]
        if source == "place":
            return [(n, labels("placed", place=n, text=fill.cards[0].text)) for n, fill in view.fills.items()]
        if command in ("winner", "owner"):
            names = view.entrants if command == "winner" else [name for name, _ in options or ()]
            return [(name, str(name)) for name in names if name != view.active]
        return options
