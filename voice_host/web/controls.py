"""Every command that a player may give now, as a button or a form. A game may subclass `Controls`."""

from dataclasses import replace
from typing import Generic, Literal, cast

from voice_host.engine.messages import Command, Line, Value, say
from voice_host.engine.offers import Cue, Group, Names, Offer, Terms, Words
from voice_host.language.wording import capitalised
from voice_host.session import guidance
from voice_host.web.labels import Labels
from voice_host.web.snapshot import GameView, Snapshot
from voice_host.web.widgets import Field, Widget, button, fold, row

# "main" stands out at the top of the seat, "top" stands there too, and "more" is folded away at its foot.
Prominence = Literal["main", "top", "more"]


class Controls(Generic[GameView]):
    def __init__(self, now: Snapshot[GameView], player: str, labels: Labels) -> None:
        self.now, self.player, self.labels = now, player, labels

    def top(self) -> list[Widget]:
        due = (offer for offer in self.offers() if self.prominence(offer) != "more")
        return [self._shared(offer) for offer in sorted(due, key=lambda offer: not offer.asked)]

    def folds(self) -> list[Widget]:
        held: dict[str, list[Widget]] = {group.value: [] for group in Group}
        for offer in self.offers():
            if self.prominence(offer) == "more":
                held[offer.group.value].append(self._shared(offer))
        return [
            fold(f"fold-{key}", self.labels(f"fold-{key}"), *parts) for key, parts in held.items() if parts
        ]

    def offers(self) -> list[Offer]:
        return [offer for offer in self.now.allowed.offers if self.has_control(offer)]

    def has_control(self, offer: Offer) -> bool:
        # A table that is dealt to its phones has no cards for another game.
        if offer.name == "game" and self.now.phones:
            return False
        return offer.has_control and offer.by in ("", self.player)

    def prominence(self, offer: Offer) -> Prominence:
        now = self.now
        # In set-up, "no" would forget every name, and "yes" only repeats the button that starts the game.
        if offer.name in ("yes", "no") and not now.started and now.allowed.offers[0].name != "yes":
            return "more"
        if offer.name in ("continue", "again") or (offer.name == "game" and offer.asked):
            return "main"
        # The host's question is then who joins.
        if offer.name == "join" and now.too_few_players:
            return "main"
        if offer.group is not Group.MOVE:
            return "more"
        if offer.asked and offer.name != "no":
            return "main"
        due = offer.asked or offer.cue is not Cue.WAKE or (offer.unblocks and now.stuck_on)
        return "top" if due else "more"

    def control(self, offer: Offer) -> Widget:
        name, labels, main = offer.name, self.labels, self.prominence(offer) == "main"
        command, key = Command(name), f"do-{name}"
        if offer.about_self and offer.by != self.player:
            command, key = Command.of(name, player=self.player), f"do-{name}-mine"
            offer = replace(offer, fields=tuple(pair for pair in offer.fields if pair[0] != "player"))
        label = labels(key) if labels.wording.knows(f"web-{key}") else labels.plain(guidance.example(offer))
        if name == "undo" and self.now.last_move:
            move = labels.plain(Line(f"undone-{self.now.last_move}", otherwise="undone-move"))
            label = capitalised(labels("undo-move", move=move))
        if offer.confirm:
            sure = button(f"do-{name}", labels(f"sure-{name}", "sure"), command, "grave")
            return fold(f"ask-{name}", label, sure)
        if not offer.fields:
            return button(f"do-{name}", label, command, "main" * main)
        fields = self.fields(offer)
        if main and len(fields) == 1 and fields[0].options:
            # The answer to the host's question takes one tap.
            buttons = (self.choice(name, fields[0].slot, *option) for option in fields[0].options)
            return row(f"choices-{name}", buttons, "choices")
        form = Widget("form", f"do-{name}", label, fields=fields, command=command)
        return form if main else fold(f"ask-{name}", label, form)

    def choice(self, name: str, slot: str, value: Value, label: str) -> Widget:
        label = self.labels(f"pick-{name}", "pick", choice=label)
        return button(f"do-{name}-{value}", label, Command(name, ((slot, value),)), "main")

    def fields(self, offer: Offer) -> tuple[Field, ...]:
        fields = [self._field(offer.name, slot, source) for slot, source in offer.fields]
        # Two choices from one list are hardly meant to be the same.
        if len(fields) == 2 and fields[0].options == fields[1].options and fields[1].options[1:]:
            fields[1] = replace(fields[1], initial=str(fields[1].options[1][0]))
        return tuple(fields)

    def options(self, command: str, source: str) -> list[tuple[Value, str]] | None:
        """What a field can be chosen from, with labels. None: it is typed."""
        match self.now.allowed.lists[source]:
            case Names(names):
                return [(name, name) for name in names]
            case Terms("game", games):
                return [(game, self.labels.plain(say(f"{game}-title"))) for game in games]
            case Terms(kind, values):
                return [(value, self.labels(kind, "term", value=value)) for value in values]
        return None

    def _shared(self, offer: Offer) -> Widget:
        """Only a move about oneself differs from seat to seat."""
        made, key = self.now.shared_widgets, (type(self), offer.name, offer.about_self and self.player)
        if key not in made:
            made[key] = self.control(offer)
        return cast(Widget, made[key])

    def _field(self, command: str, slot: str, source: str) -> Field:
        name = source if source == "name" else slot
        label = self.labels(f"field-{command}-{name}", f"field-{name}", "field")
        if (options := self.options(command, source)) is not None:
            return Field(slot, label, "choice", tuple(options), slot)
        accepts = self.now.allowed.lists[source]
        return Field(slot, label, "text" if isinstance(accepts, Words) else "number", (), slot, accepts)
