"""What every game shares: undo, mending the last move, pause, the clock and ending early."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Generic

from voice_host.engine.common_offers import CONTINUE, END, PAUSE, QUESTIONS, TALK_OFFERS, UNDO, YES_OR_NO
from voice_host.engine.game import Game, Mendable
from voice_host.engine.messages import Command, Line, Refused, State, Step, Value, say
from voice_host.engine.offers import AllowedCommands, Cue, Offer, Telling

_WHILE_PAUSED = [offer.name for offer in QUESTIONS]


@dataclass(frozen=True)
class Move(Generic[State]):
    name: str
    state: State


@dataclass(frozen=True)
class Table(Generic[State]):
    game: Game[State]
    # The start, then each move that is in force.
    positions: tuple[Move[State], ...]
    paused: bool = False
    # The host has asked whether to end the game.
    ending: bool = False
    # Time played. Undo does not turn it back.
    seconds: float = 0.0

    @classmethod
    def start(cls, game: Game[State]) -> "Step[Table[State]]":
        step = game.start()
        return Step(cls(game, (Move("start", step.state),)), step.lines)

    @property
    def state(self) -> State:
        return self.positions[-1].state

    @property
    def moves(self) -> int:
        return len(self.positions) - 1

    @property
    def finished(self) -> bool:
        return bool(self.game.status(self.state)["finished"])

    @property
    def players(self) -> list[str]:
        players = self.game.status(self.state)["players"]
        assert isinstance(players, list)
        return players

    @property
    def seconds_left(self) -> float | None:
        limit = self.game.options.time_limit
        return max(0.0, limit - self.seconds) if limit else None

    def status(self) -> dict[str, object]:
        status = self.game.status(self.state)
        head = {"game": self.game.name, "players": status["players"], "moves": self.moves}
        return head | status | {"paused": self.paused}

    def tellings(self) -> list[Telling]:
        turns = (self.game.allowed(move.state).telling for move in self.positions)
        return list(dict.fromkeys(turn for turn in turns if turn))

    def prompt(self) -> tuple[Line, ...]:
        if self.ending:
            return (say("table-ask-end"),)
        return (say("table-is-paused"),) if self.paused else self.game.prompt(self.state)

    def allowed(self) -> AllowedCommands:
        allowed = self._with_correction(self.game.allowed(self.state))
        if self.paused or self.ending:
            # While the table has a break, nothing counts without the wake word.
            offers = tuple(replace(offer, cue=Cue.WAKE, asked=False) for offer in allowed.offers)
            kept = tuple(offer for offer in offers if offer.name in _WHILE_PAUSED or not self.paused)
            seat_only = {offer.name for offer in allowed.offers if offer.cue is Cue.SEAT}
            allowed = AllowedCommands(
                tuple(offer for offer in kept if offer.name not in seat_only), allowed.lists
            )
        if self.ending:
            allowed = AllowedCommands(YES_OR_NO, allowed.lists).plus(*allowed.offers)
        controls = [CONTINUE] if self.paused else [UNDO] if self.finished else [UNDO, PAUSE]
        return allowed.plus(*(controls if self.finished else [*controls, END]), *TALK_OFFERS)

    def apply(self, command: Command) -> "Step[Table[State]]":
        table = replace(self, ending=False)
        match command.name:
            case "yes" if self.ending:
                return replace(table, paused=False)._move(Command("end"))
            case "no" | "continue" if self.ending:
                return Step(table, (say("table-not-ended"),))
            case "end" | "pause" if self.finished:
                raise Refused("table-game-over")
            case "end":
                return Step(replace(self, ending=True))
            case "pause":
                return Step(replace(table, paused=True))
            case "continue" if self.paused:
                return Step(replace(table, paused=False), (say("table-continued"),))
            case "continue":
                raise Refused("table-not-paused")
            case name if self.paused and name not in _WHILE_PAUSED:
                raise Refused("table-not-while-paused")
            case "undo":
                return table._undo()
            case "correct":
                return table._correct(command)
            case "score" | "rounds_left" if self.seconds_left and not self.finished:
                step = table._move(command)
                left = say("table-minutes-left", minutes=max(1, round(self.seconds_left / 60)))
                return Step(step.state, (*step.lines, left))
        return table._move(command)

    def after(self, seconds: float) -> "Step[Table[State]]":
        """Time running out is no move, so it cannot be undone."""
        if self.paused or self.finished or not self.seconds_left:
            return Step(self)
        return replace(self, seconds=self.seconds + seconds)._with_time_checked()

    def amended(self, command: Command) -> "Step[Table[State]]":
        """A change that is no move, and so cannot be undone."""
        step = self.game.apply(self.state, command)
        positions = (*self.positions[:-1], replace(self.positions[-1], state=step.state))
        return Step(replace(self, positions=positions), step.lines)

    def _with_time_checked(self) -> "Step[Table[State]]":
        return self.amended(Command("time_up")) if self.seconds_left == 0 else Step(self)

    def _move(self, command: Command) -> "Step[Table[State]]":
        step = self.game.apply(self.state, command)
        if step.state == self.state:
            return Step(self, step.lines)
        return Step(replace(self, positions=(*self.positions, Move(command.name, step.state))), step.lines)

    def _mendable(self) -> tuple[State, Mendable] | None:
        """With the state before that move. A correction can itself be corrected."""
        index = next(i for i in range(self.moves, -1, -1) if self.positions[i].name != "correct")
        before = self.positions[index - 1].state
        mendable = self.game.mendable(self.positions[index].name, before, self.state) if index else None
        return (before, mendable) if mendable else None

    def _with_correction(self, allowed: AllowedCommands) -> AllowedCommands:
        if not (found := self._mendable()):
            return allowed
        then, mendable = self.game.allowed(found[0]), found[1]
        lists = {f"said_{name}": then.lists[name] for name in mendable.lists if name in then.lists}
        original = then.offer(mendable.command.name)
        offer = Offer(
            "correct",
            asked=True,
            fields=((mendable.slot, f"said_{mendable.lists[0]}"),),
            example={"value": mendable.example},
            by=original.by if original else "",
            has_control=False,
            suggested=False,
        )
        return replace(allowed, lists={**allowed.lists, **lists}).plus(offer)

    def _correct(self, correction: Command) -> "Step[Table[State]]":
        """The last move again with one value changed. It is a move of its own, so undo takes it back."""
        found = self._mendable()
        right = [value for slot, value in correction.slots if found and slot == found[1].slot]
        if not found or not right:
            raise Refused("table-nothing-to-correct")
        before, (command, slot) = found[0], (found[1].command, found[1].slot)
        values = [value for _, value in command.slots]
        wrong = dict(correction.slots).get("wrong")
        if is_redone := wrong is None or wrong in values:
            values[_likeliest_slip(values, right[0]) if wrong is None else values.index(wrong)] = right[0]
            step = self.game.apply(before, Command.of(command.name, **{slot: values}))
        else:
            # It was named in an earlier move, which only the game can mend.
            step = self.game.apply(self.state, correction)
        moved = () if step.state == self.state else (Move("correct" if is_redone else "mend", step.state),)
        table = replace(self, positions=(*self.positions, *moved))._with_time_checked().state
        return Step(table, (say("table-corrected"), *step.lines))

    def _undo(self) -> "Step[Table[State]]":
        if not self.moves:
            raise Refused("table-nothing-to-undo")
        table = replace(self, positions=self.positions[:-1])._with_time_checked().state
        move = Line(f"undone-{self.positions[-1].name}", otherwise="undone-move")
        return Step(table, (say("table-undone", move=move),))


def _likeliest_slip(values: list[Value], right: Value) -> int:
    """The index of the number that is most like the right one, or else of the last value."""
    likeness = [SequenceMatcher(None, str(one), str(right)).ratio() * isinstance(one, int) for one in values]
    return max(reversed(range(len(values))), key=likeness.__getitem__)
