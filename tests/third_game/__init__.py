"""Matches, a game that the product has never heard of: take one to three, and the last match wins."""

from dataclasses import dataclass, replace
from pathlib import Path

from voice_host.engine.common_offers import QUESTIONS
from voice_host.engine.game import Game
from voice_host.engine.messages import Refused, Step, say
from voice_host.engine.offers import ANY_NUMBER, AllowedCommands, Cue, Numbers, Offer
from voice_host.engine.options import Option, Options
from voice_host.engine.view import View
from voice_host.games.package import GamePackage


@dataclass(frozen=True)
class MatchesOptions(Options):
    heap: int = Option("matches at the start", 99).default(15)


@dataclass(frozen=True)
class State:
    left: int
    taken: dict[str, int]
    turn: str
    winners: tuple[str, ...] = ()


class Matches(Game[State]):
    name = "matches"
    state_type = State
    deck = None
    fewest_players, most_players = 2, 4
    rules = (say("matches-summary"),)

    def __init__(self, deck, options):
        self._options = options

    @property
    def options(self):
        return self._options

    def start(self):
        players = self.options.players
        return Step(State(self.options.heap, dict.fromkeys(players, 0), players[0]))

    def apply(self, state, command):
        if command.name in ("score", "turn", "rules"):
            return Step(state, self.rules if command.name == "rules" else self.recap(state))
        if command.name == "end":
            return Step(replace(state, left=0))
        if command.name != "take" or not state.left:
            raise Refused("table-not-now")
        count, player, players = command.number("count"), state.turn, self.options.players
        if not 1 <= count <= min(3, state.left):
            raise Refused("matches-too-many", most=min(3, state.left))
        taken = state.taken | {player: state.taken[player] + count}
        if count == state.left:
            return Step(State(0, taken, "", (player,)), (say("matches-wins", player=player),))
        return Step(State(state.left - count, taken, players[(players.index(player) + 1) % len(players)]))

    def prompt(self, state):
        return (
            say("matches-ask", player=state.turn, left=state.left) if state.left else say("table-thanks"),
        )

    def recap(self, state):
        return (say("matches-left", left=state.left),)

    def allowed(self, state):
        take = Offer("take", Cue.OPEN, True, (("count", "count"),), by=state.turn)
        return AllowedCommands((take, *QUESTIONS) if state.left else QUESTIONS, {"count": Numbers((1, 2, 3))})

    def likely_lines(self, state):
        return ()

    def status(self, state):
        players, winners = list(state.taken), list(state.winners)
        return {"players": players, "finished": not state.left, "winners": winners, "left": state.left}

    def view(self, state, viewer):
        return View(active=state.turn, counts=state.taken, winners=state.winners)


MATCHES = GamePackage(
    folder=Path(__file__).parent,
    rules=Matches,
    options_type=MatchesOptions,
    widest_lists={"count": ANY_NUMBER},
)
