"""The second half of a round: the verdict, the owners and the points."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.engine.game import check_playing
from voice_host.engine.messages import Line, Refused, Step, ask, say
from voice_host.games.bubbles.cards import Fill
from voice_host.games.bubbles.rules import remarks
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.laying import changed, go_on_if_complete
from voice_host.games.bubbles.rules.rounds import Turn, end_round, void_round
from voice_host.games.bubbles.rules.state import BubblesState, Result, Round

_SPLIT = (2, 1)


def give_verdict(box: Box, state: BubblesState, places: Sequence[int]) -> Turn:
    round_ = state.round
    if not round_.cards:
        raise Refused("bubbles-no-cards-yet")
    if state.phase not in ("verdict", "owner"):
        raise Refused("bubbles-cards-missing", count=len(round_.cards))
    if round_.owners:
        raise Refused("bubbles-verdict-stands")
    for place in places:
        if place in round_.struck:
            raise Refused("bubbles-struck", place=place)
        if place not in round_.places:
            raise Refused("bubbles-no-such-place", place=place, highest=len(round_.cards))
    _check_count(round_, len(places))
    if len(set(places)) < len(places):
        raise Refused("bubbles-two-different-cards")
    state = changed(state, "owner", verdict=tuple(places))
    if len(places) == 1:
        lines = [winning_line(state, places[0])]
    else:
        lines = [say("bubbles-split", best=places[0], second=places[1])]
        if round_.must_split:
            lines.append(say("bubbles-text", text=round_.filled(*places)))
    if not round_.laid:
        return Step(state, tuple(lines))
    # A round that an earlier release saved has no pile.
    owner_of = {card: player for player, card in round_.laid.items()}
    pile = round_.pile or [owner_of[card.number] for card in round_.cards]
    owners = [pile[place - 1] for place in places]
    return name_owners(box, state, owners).after(*lines)


def winning_line(state: BubblesState, place: int) -> Line:
    key = "bubbles-wins" if state.lap == 1 else "bubbles-wins-settled"
    return say(key, place=place, caption=state.round.cards[place - 1].text.rstrip(".!?"))


def place_of(state: BubblesState, named: list[int]) -> int:
    """The place of the one card whose number is named, or 0 if that card is not on the table."""
    return next((place for place, card in enumerate(state.round.cards, 1) if named == [card.number]), 0)


def name_owners(box: Box, state: BubblesState, players: Sequence[str]) -> Turn:
    round_ = state.round
    # "Mine!" from a voice that the host cannot place.
    if not players and (state.phase == "owner" or not (box.deck or round_.cards)):
        return Step(state, (ask("bubbles-ask-who"),))
    if state.phase != "owner":
        # With the players' own cards, the host may have heard none of them.
        if box.deck or round_.cards:
            raise Refused("bubbles-verdict-first")
        return name_winners(box, state, players)
    owners = (*round_.owners, *players)
    if len(owners) > len(round_.verdict):
        raise Refused("bubbles-one-owner-each")
    _check_scorers(state, owners)
    return settle(box, changed(state, "owner", owners=owners))


def settle(box: Box, state: BubblesState) -> Turn:
    """Goes on as far as the round can, after an owner was named or a player has left."""
    round_ = state.round
    for place, owner in zip(round_.verdict, round_.owners, strict=False):
        if owner not in state.scores:
            state = changed(state, "verdict", struck=(*round_.struck, place), verdict=(), owners=())
            gone = say("bubbles-owner-left", player=owner)
            if len(state.round.places) < (2 if round_.must_split else 1):
                return void_round(box, state).after(gone)
            return Step(state, (gone,))
    if state.phase == "owner" and len(round_.owners) == len(round_.verdict):
        return _score(box, state, round_.owners)
    return go_on_if_complete(box, state)


def name_winners(box: Box, state: BubblesState, players: Sequence[str]) -> Turn:
    _check_count(state.round, len(players))
    _check_scorers(state, players)
    for player in players:
        if player not in state.scores:
            raise Refused("bubbles-owner-left", player=player)
    return _score(box, state, players)


def give_points(box: Box, state: BubblesState, players: Sequence[str], points: Sequence[int]) -> Turn:
    if len(players) != len(points):
        raise Refused("table-not-now")
    round_ = state.round
    # A table that tells the host only the points may have been in mid-round when the fourth player came.
    if state.phase == "bubble" and round_.newcomer and list(points) == [1] and len(round_.entrants) == 3:
        state = changed(state, "bubble", entrants=tuple(p for p in round_.entrants if p != round_.newcomer))
    awards = sorted(zip(points, players, strict=True), key=lambda award: -award[0])
    _check_scorers(state, players)
    _check_count(state.round, len(awards))
    if tuple(amount for amount, _ in awards) != _amounts(state.round, len(awards)):
        raise Refused("bubbles-wrong-points", points=state.round.full_points, player=awards[0][1])
    return name_winners(box, state, [player for _, player in awards])


def _amounts(round_: Round, winners: int) -> tuple[int, ...]:
    return _SPLIT if winners == 2 else (round_.full_points,)


def _score(box: Box, state: BubblesState, winners: Sequence[str]) -> Turn:
    round_ = state.round
    points = dict(zip(winners, _amounts(round_, len(winners)), strict=True))
    fills: tuple[Fill, ...] = tuple(round_.filled(place) for place in round_.verdict)
    if round_.verdict and round_.must_split:
        fills = (round_.filled(*round_.verdict),)
    awards = tuple(say("bubbles-points-to", points=n, player=player) for player, n in points.items())
    result = Result(points, fills)
    remarked = remarks.remark(state, remarks.tallied(state, result), winners[0])
    step, scored = (
        end_round(box, remarked.state, result),
        replace(say("bubbles-scored", awards=awards), sound="win"),
    )
    if step.state.phase == "finished":
        return step.after(scored)
    return step.after(scored, *remarked.lines, *([] if box.options.phones else [say("bubbles-refill")]))


def _check_count(round_: Round, winners: int) -> None:
    if winners > 1 and not round_.may_split:
        raise Refused("bubbles-no-split-with-three")
    if winners not in (1, 2):
        raise Refused("bubbles-one-or-two-winners")
    if winners == 1 and round_.must_split:
        raise Refused("bubbles-must-split")


def _check_scorers(state: BubblesState, players: Sequence[str]) -> None:
    for player in players:
        if player == state.round.judge:
            raise Refused("bubbles-judge-cannot-score", judge=player)
        if player not in state.round.entrants:
            check_playing(player, state.players)
            raise Refused("bubbles-not-in-round", player=player)
    if len(set(players)) < len(players):
        raise Refused("bubbles-two-different-players")
