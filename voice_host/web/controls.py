"""Every command of the moment as a button or a form."""

from dataclasses import replace

from voice_host.engine.messages import Command, Value
from voice_host.engine.offers import Cue, Names, Numbers, Offer, Terms, Words
from voice_host.web.labels import Labels
from voice_host.web.snapshot import Snapshot
from voice_host.web.widgets import Field, Widget

# The folds that hold whatever is not the move of the now. "moves" takes all that is not listed.
_FOLDS = {
    "ask": (
        "repeat", "help", "score", "turn", "rules", "read_bubble", "read_all", "read_one", "describe",
        "colours", "character", "tip", "hint", "read_tale", "address",
    ),
    "moves": (),
    "voice": ("stop", "faster", "slower", "louder", "quieter", "less", "more"),
    "game": ("undo", "pause", "join", "leave", "end", "quit", "game", "players", "rename", "start_over"),
}  # fmt: skip
_FOLD_OF = {name: fold for fold, names in _FOLDS.items() for name in names}
# The hand and the fills have buttons of their own, and "ignore" only exists to be overheard.
_NO_CONTROL = ("lay", "verdict", "ignore")
# A slip of the finger would upset the table, so these take a second tap.
_GRAVE = ("leave", "quit", "skip_round", "start_over")
_SCANNED = ("bubble", "cards", "card")
# Ways past the usual steps of a round. With the players' own box, giving the points is the usual step.
SHORT_CUTS = ("points", "winner", "owner")
_LEADING = ("hand_over", "close", "continue", "again")


class Controls:
    def __init__(self, now: Snapshot, player: str, labels: Labels) -> None:
        self._now = now
        self._player = player
        self._labels = labels
        self._offers = [offer for offer in now.allowed.offers if self._is_mine(offer)]

    def now(self) -> list[Widget]:
        offers = sorted(filter(self._is_due, self._offers), key=_urgency)
        return [part for offer in offers for part in self._control(offer, due=True)]

    def folds(self) -> list[Widget]:
        held: dict[str, list[Widget]] = {fold: [] for fold in _FOLDS}
        for offer in self._offers:
            if not self._is_due(offer):
                held[_FOLD_OF.get(offer.name, "moves")] += self._control(offer, due=False)
        return [
            Widget("fold", f"fold-{fold}", self._labels(f"fold-{fold}"), parts=tuple(parts))
            for fold, parts in held.items()
            if parts
        ]

    def _is_mine(self, offer: Offer) -> bool:
        now, player = self._now, self._player
        if offer.name in _NO_CONTROL:
            return False
        if offer.name == "owner" and offer.about_self:
            return player in (offer.by, *now.view["entrants"])
        return offer.by in ("", player)

    def _is_due(self, offer: Offer) -> bool:
        now, name = self._now, offer.name
        if name in ("yes", "no") and not now.started:
            # "No" would forget every name, and "yes" only repeats the button that starts the game.
            return now.allowed.offers[0].name == "yes"
        if name in ("skip_round", "game", "continue", "again"):
            return bool({"skip_round": now.held_up_by, "game": not now.game}.get(name, True))
        if name in _FOLD_OF or (name == "bubble" and now.phones):
            return False
        if name in SHORT_CUTS and not offer.asked:
            return name == "points" and not now.deck and offer.cue is Cue.OPEN
        return offer.asked or offer.cue is Cue.OPEN

    def _control(self, offer: Offer, due: bool) -> list[Widget]:
        name, labels = offer.name, self._labels
        if name in _SCANNED or (name == "drew" and self._now.deck):
            return [scanner(name, labels)]
        command = Command(name)
        if offer.about_self and offer.by != self._player:
            command = Command.of(name, player=self._player)
            offer = replace(offer, fields=tuple(pair for pair in offer.fields if pair[0] != "player"))
        label = labels(f"do-{name}-mine" if command.slots else f"do-{name}")
        if name in _GRAVE:
            sure = Widget("button", f"do-{name}", labels(f"sure-{name}"), style="grave", command=command)
            return [Widget("fold", f"ask-{name}", label, parts=(sure,))]
        if not offer.fields:
            leads = due and (offer.asked or name in _LEADING) and name not in ("no", "wrong_card")
            return [Widget("button", f"do-{name}", label, style="main" * leads, command=command)]
        fields = self._points_fields() if name == "points" else self._fields(offer)
        if due and offer.asked and len(fields) == 1 and fields[0].options:
            return [self._buttons(name, fields[0])]
        form = Widget("form", f"do-{name}", label, fields=fields, command=command)
        return [form if due and offer.asked else Widget("fold", f"ask-{name}", label, parts=(form,))]

    def _buttons(self, name: str, field: Field) -> Widget:
        """The answer to the host's question takes one tap."""
        buttons = (
            Widget(
                "button",
                f"do-{name}-{value}",
                self._labels(f"pick-{name}", choice=label),
                style="main",
                url=f"/shape/{value}.svg" if name == "colour" else "",
                command=Command.of(name, **{field.slot: value}),
            )
            for value, label in field.options
        )
        return Widget("row", f"choices-{name}", style="choices", parts=tuple(buttons))

    def _fields(self, offer: Offer) -> tuple[Field, ...]:
        return tuple(self._field(offer.name, slot, source) for slot, source in offer.fields)

    def _field(self, command: str, slot: str, source: str) -> Field:
        labels, choices = self._labels, self._now.allowed.lists[source]
        label = labels(f"field-{source if source == 'name' else slot}", command=command)
        options: list[tuple[Value, str]]
        match choices:
            case Names(names):
                scorers = self._now.view["entrants"] if command == "winner" else None
                options = [(n, n) for n in scorers or names if command != "owner" or n != self._now.active]
            case Terms("colour", colours):
                options = [(colour, labels.colour(colour)) for colour in colours]
            case Terms(kind, values):
                options = [(value, labels(kind, value=value)) for value in values]
            case Numbers() if source == "side":
                sides = enumerate(self._now.view["sides"], 1)
                options = [(n, labels("side", side=n, text=labels.filled(side))) for n, side in sides]
            case Numbers() if source == "place":
                fills = self._now.fills.items()
                options = [(n, labels("placed", place=n, text=fill.cards[0].text)) for n, fill in fills]
            case Words():
                return Field(slot, label, "text", slot=slot, accepts=choices)
            case _:
                return Field(slot, label, "number", slot=slot, accepts=choices)
        return Field(slot, label, "choice", tuple(options), slot)

    def _points_fields(self) -> tuple[Field, ...]:
        """The amounts follow from how many winners are named: see `with_amounts`."""
        labels, view = self._labels, self._now.view
        entrants = tuple((name, name) for name in view["entrants"])
        best = Field("best", labels("field-winner"), "choice", entrants, "player")
        if view["points"] == 1:
            return (best,)
        options = (("", labels("no-second")), *entrants)
        return best, Field("second", labels("field-runner-up"), "choice", options, "player")


def _urgency(offer: Offer) -> tuple[bool, bool]:
    """A player who cannot see a card's colour should meet its scanner before six buttons."""
    return not offer.asked, offer.name != "card"


def with_amounts(command: Command, now: Snapshot) -> Command:
    if command.name != "points":
        return command
    players = command.texts("player")
    return Command.of("points", player=players, points=(2, 1) if players[1:] else now.view["points"])


def scanner(purpose: str, labels: Labels) -> Widget:
    number = Field("code", labels("field-code", purpose=purpose), "number", slot="code")
    command = Command.of("scan", purpose=purpose)
    text, name = labels("scan", purpose=purpose), labels("scan-send", purpose=purpose)
    return Widget("scanner", f"scan-{purpose}", text, name, fields=(number,), command=command)
