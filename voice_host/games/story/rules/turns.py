"""A turn of Story: turning cards, telling, getting stuck and ending the tale."""

from dataclasses import replace

from voice_host.engine.messages import Line, Refused, Step, say
from voice_host.games.story.cards import COLOURS
from voice_host.games.story.rules.state import StoryState, Turned

Turn = Step[StoryState]

# The teller of a last card has this many tries at the closing phrase.
_TRIES = 2


def colour_name(colour: str) -> Line:
    return say("story-colour", colour=colour)


def pass_turn(state: StoryState) -> StoryState:
    return replace(state, phase="pile", turn=state.following(state.turn), misses=0)


def restocked(state: StoryState, needed: int = 1) -> Turn:
    """The played cards, all but the top one, become the stock."""
    if state.stock >= needed or state.played <= 1:
        return Step(state)
    return Step(replace(state, stock=state.drawable, played=1), (say("story-restock"),))


def draw(state: StoryState, player: str, count: int = 1) -> Turn:
    step = restocked(state, count)
    taken = min(count, step.state.stock)
    return Step(replace(step.state, stock=step.state.stock - taken).with_hand(player, taken), step.lines)


def turn_card(state: StoryState, card: Turned | None) -> Turn:
    """None is a card of which the player has only said that it does not fit."""
    if state.phase == "telling":
        raise Refused("story-still-telling", player=state.turn)
    if state.phase not in ("pile", "stock"):
        raise Refused("table-not-now")
    if not card and state.fitting == COLOURS:
        raise Refused("story-any-colour-fits")
    player, colour = state.turn, colour_name(card.colour) if card else say("story-that-card")
    state = replace(state, shown=card)
    if card and card.colour in state.fitting:
        from_pile = state.phase == "pile"
        state = state.with_hand(player, -1) if from_pile else replace(state, stock=state.stock - 1)
        state = replace(state, phase="telling", top=card, beneath=state.top, idle=0, misses=0)
        state = replace(state, played=state.played + 1, tellings=state.tellings + 1)
        if state.tellings == 1:
            return Step(state, (say("story-opens", colour=colour),))
        return Step(state, (say("story-fits" if from_pile else "story-stock-fits", colour=colour),))
    if state.phase == "stock":
        state = replace(state, stock=state.stock - 1, idle=0).with_hand(player, 1)
        return Step(pass_turn(state), (say("story-keeps-both", colour=colour, player=player),))
    misfit = say("story-misfit", colour=colour)
    if state.drawable:
        return restocked(replace(state, phase="stock")).after(misfit)
    return Step(
        pass_turn(replace(state, idle=state.idle + 1)), (misfit, say("story-no-stock", player=player))
    )


def hand_over(state: StoryState) -> Turn:
    if state.phase != "telling":
        raise Refused("story-nobody-telling")
    return Step(replace(state, phase="check") if state.on_last_card else pass_turn(state))


def stuck(state: StoryState) -> Turn:
    player = state.turn
    return _taken_back(state, draws=1).after(say("story-stuck", player=player, draws=min(1, state.drawable)))


def close(state: StoryState) -> Turn:
    if not state.on_last_card:
        raise Refused("story-not-last-card")
    player = state.turn
    state = replace(state, out=(*state.out, player))
    line = say("story-wins" if len(state.out) == 1 else "story-finishes", player=player, place=len(state.out))
    line = replace(line, sound="finale" if len(state.out) == 1 else "win")
    if not state.active:
        return finish(state).after(line)
    return Step(replace(state, phase="won", turn=state.following(player), misses=0), (line,))


def phrase_not_said(state: StoryState, gentle: bool) -> Turn:
    player = state.turn
    if gentle or state.misses + 1 < _TRIES:
        return Step(replace(state, phase="telling", misses=state.misses + 1))
    if not state.drawable:
        return _taken_back(state, draws=0).after(say("story-stuck", player=player, draws=0))
    step = draw(state, player)
    return Step(pass_turn(step.state), (*step.lines, say("story-no-ending", player=player)))


def finish(state: StoryState) -> Turn:
    return Step(replace(state, phase="finished"), outcome(state))


def outcome(state: StoryState) -> tuple[Line, ...]:
    if not state.out:
        return (say("story-no-winner"),)
    winner = say("story-winner", player=state.out[0])
    return (winner, say("story-order", players=state.out[1:])) if state.out[1:] else (winner,)


def _taken_back(state: StoryState, draws: int) -> Turn:
    # If the played cards have become the stock, the earlier colour stands all the same.
    back = replace(state, top=state.beneath, beneath=None, played=state.played - 1)
    step = draw(back.with_hand(state.turn, 1), state.turn, draws)
    return Step(pass_turn(step.state), step.lines)
