"""Putting right what the host has got wrong: the last move, a played card, a score or a name."""

from dataclasses import replace

from voice_host.engine.game import Mendable, check_playing, check_renaming, renamed
from voice_host.engine.messages import Command, Refused, Step, say
from voice_host.games.bubbles.cards import PictureCard
from voice_host.games.bubbles.rules.ending import final_score
from voice_host.games.bubbles.rules.laying import changed, reading
from voice_host.games.bubbles.rules.state import BubblesState


def mendable(move: str, before: BubblesState, after: BubblesState) -> Mendable | None:
    old, new = before.round, after.round
    if move == "bubble" and new.bubble:
        return Mendable(Command.of(move, bubble=new.bubble.number), "bubble", ("bubble",), new.bubble.number)
    if move == "cards" and (numbers := [card.number for card in new.cards[len(old.cards) :]]):
        return Mendable(Command.of(move, card=numbers), "card", ("card", "caption"), numbers[-1])
    if move == "verdict" and new.verdict:
        return Mendable(Command.of(move, best=new.verdict), "best", ("place", "played"), new.verdict[0])
    if move not in ("owner", "winner", "points"):
        return None
    scored = tuple(after.last.points) if after.last and after.scores != before.scores else new.owners
    named = scored[len(old.owners) :] if move == "owner" else scored
    command = Command.of("owner" if move == "owner" else "winner", player=named)
    return Mendable(command, "player", ("player",), named[-1]) if named else None


def replace_card(state: BubblesState, place: int, card: PictureCard) -> Step[BubblesState]:
    round_ = state.round
    if round_.laid or round_.verdict or place not in round_.places:
        raise Refused("table-nothing-to-correct")
    if card in round_.cards:
        raise Refused("bubbles-card-twice", number=card.number)
    state = changed(state, state.phase, cards=(*round_.cards[: place - 1], card, *round_.cards[place:]))
    return Step(state, (reading(state, place),))


def add_points(state: BubblesState, player: str, points: int) -> Step[BubblesState]:
    check_playing(player, state.players)
    return set_score(state, player, max(state.scores[player] + points, 0))


def set_score(state: BubblesState, player: str, points: int) -> Step[BubblesState]:
    check_playing(player, state.players)
    state = replace(state, scores={**state.scores, player: points})
    result = final_score(state) if state.phase == "finished" else ()
    return Step(state, (say("bubbles-has-points", player=player, points=points), *result))


def rename(state: BubblesState, old: str, new: str) -> Step[BubblesState]:
    check_renaming(old, new, state.players, taken=(*state.round.entrants, *state.scores_of_leavers))
    named = ("judge", "entrants", "gone", "swap", "owners", "laid", "written", "pile", "traded", "newcomer")
    state = replace(
        renamed(state, old, new, "scores", "judged_this_lap", "hands", "computer", "wrote", "tallies"),
        round=renamed(state.round, old, new, *named),
        last=state.last and renamed(state.last, old, new, "points"),
    )
    tallies = {player: renamed(tally, old, new, "picked") for player, tally in state.tallies.items()}
    return Step(replace(state, tallies=tallies), (say("table-renamed", player=old, to=new),))
