"""Every command of the moment as a button or a form."""

from dataclasses import replace

from voice_host.engine.messages import Command, Value
from voice_host.engine.offers import Cue, Names, Numbers, Offer, Terms
from voice_host.engine.offers import Words as AnyWords
from voice_host.web.labels import Words
from voice_host.web.snapshot import Moment
from voice_host.web.widgets import Field, Part

# The folds that hold whatever is not the move of the moment. "moves" takes all that is not listed.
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
    def __init__(self, moment: Moment, player: str, words: Words) -> None:
        self._moment = moment
        self._player = player
        self._words = words
        self._offers = [offer for offer in moment.allowed.offers if self._is_mine(offer)]

    def now(self) -> list[Part]:
        offers = sorted(filter(self._is_due, self._offers), key=_urgency)
        return [part for offer in offers for part in self._control(offer, due=True)]

    def folds(self) -> list[Part]:
        held: dict[str, list[Part]] = {fold: [] for fold in _FOLDS}
        for offer in self._offers:
            if not self._is_due(offer):
                held[_FOLD_OF.get(offer.name, "moves")] += self._control(offer, due=False)
        return [
            Part("fold", f"fold-{fold}", self._words(f"fold-{fold}"), parts=tuple(parts))
            for fold, parts in held.items()
            if parts
        ]

    def _is_mine(self, offer: Offer) -> bool:
        moment, player = self._moment, self._player
        if offer.name in _NO_CONTROL:
            return False
        if offer.name == "owner" and offer.about_self:
            return player in (offer.by, *moment.view["entrants"])
        return offer.by in ("", player)

    def _is_due(self, offer: Offer) -> bool:
        moment, name = self._moment, offer.name
        if name in ("yes", "no") and not moment.started:
            # "No" would forget every name, and "yes" only repeats the button that starts the game.
            return moment.allowed.offers[0].name == "yes"
        if name in ("skip_round", "game", "continue", "again"):
            return bool({"skip_round": moment.held_up_by, "game": not moment.game}.get(name, True))
        if name in _FOLD_OF or (name == "bubble" and moment.phones):
            return False
        if name in SHORT_CUTS and not offer.asked:
            return name == "points" and not moment.deck and offer.cue is Cue.OPEN
        return offer.asked or offer.cue is Cue.OPEN

    def _control(self, offer: Offer, due: bool) -> list[Part]:
        name, words = offer.name, self._words
        if name in _SCANNED or (name == "drew" and self._moment.deck):
            return [scanner(name, words)]
        command = Command(name)
        if offer.about_self and offer.by != self._player:
            command = Command.of(name, player=self._player)
            offer = replace(offer, fields=tuple(pair for pair in offer.fields if pair[0] != "player"))
        label = words(f"do-{name}-mine" if command.slots else f"do-{name}")
        if name in _GRAVE:
            sure = Part("button", f"do-{name}", words(f"sure-{name}"), style="grave", command=command)
            return [Part("fold", f"ask-{name}", label, parts=(sure,))]
        if not offer.fields:
            leads = due and (offer.asked or name in _LEADING) and name not in ("no", "wrong_card")
            return [Part("button", f"do-{name}", label, style="main" * leads, command=command)]
        fields = self._points_fields() if name == "points" else self._fields(offer)
        if due and offer.asked and len(fields) == 1 and fields[0].options:
            return [self._buttons(name, fields[0])]
        form = Part("form", f"do-{name}", label, fields=fields, command=command)
        return [form if due and offer.asked else Part("fold", f"ask-{name}", label, parts=(form,))]

    def _buttons(self, name: str, field: Field) -> Part:
        """The answer to the host's question takes one tap."""
        buttons = (
            Part(
                "button",
                f"do-{name}-{value}",
                self._words(f"pick-{name}", choice=label),
                style="main",
                url=f"/shape/{value}.svg" if name == "colour" else "",
                command=Command.of(name, **{field.slot: value}),
            )
            for value, label in field.options
        )
        return Part("row", f"choices-{name}", style="choices", parts=tuple(buttons))

    def _fields(self, offer: Offer) -> tuple[Field, ...]:
        return tuple(self._field(offer.name, slot, source) for slot, source in offer.fields)

    def _field(self, command: str, slot: str, source: str) -> Field:
        words, choices = self._words, self._moment.allowed.lists[source]
        label = words(f"field-{source if source == 'name' else slot}", command=command)
        options: list[tuple[Value, str]]
        match choices:
            case Names(names):
                scorers = self._moment.view["entrants"] if command == "winner" else None
                options = [(n, n) for n in scorers or names if command != "owner" or n != self._moment.active]
            case Terms("colour", colours):
                options = [(colour, words.colour(colour)) for colour in colours]
            case Terms(kind, values):
                options = [(value, words(kind, value=value)) for value in values]
            case Numbers() if source == "side":
                sides = enumerate(self._moment.view["sides"], 1)
                options = [(n, words("side", side=n, text=words.filled(side))) for n, side in sides]
            case Numbers() if source == "place":
                fills = self._moment.fills.items()
                options = [(n, words("placed", place=n, text=fill.cards[0].text)) for n, fill in fills]
            case AnyWords():
                return Field(slot, label, "text", slot=slot, accepts=choices)
            case _:
                return Field(slot, label, "number", slot=slot, accepts=choices)
        return Field(slot, label, "choice", tuple(options), slot)

    def _points_fields(self) -> tuple[Field, ...]:
        """The amounts follow from how many winners are named: see `with_amounts`."""
        words, view = self._words, self._moment.view
        entrants = tuple((name, name) for name in view["entrants"])
        best = Field("best", words("field-winner"), "choice", entrants, "player")
        if view["points"] == 1:
            return (best,)
        options = (("", words("no-second")), *entrants)
        return best, Field("second", words("field-runner-up"), "choice", options, "player")


def _urgency(offer: Offer) -> tuple[bool, bool]:
    """A player who cannot see a card's colour should meet its scanner before six buttons."""
    return not offer.asked, offer.name != "card"


def with_amounts(command: Command, moment: Moment) -> Command:
    if command.name != "points":
        return command
    players = command.texts("player")
    return Command.of("points", player=players, points=(2, 1) if players[1:] else moment.view["points"])


def scanner(purpose: str, words: Words) -> Part:
    number = Field("code", words("field-code", purpose=purpose), "number", slot="code")
    command = Command.of("scan", purpose=purpose)
    text, name = words("scan", purpose=purpose), words("scan-send", purpose=purpose)
    return Part("scanner", f"scan-{purpose}", text, name, fields=(number,), command=command)
