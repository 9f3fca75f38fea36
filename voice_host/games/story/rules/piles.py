"""The deal, the starting draw, and changes to who holds how many cards."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.engine.game import check_newcomer, check_playing
from voice_host.engine.messages import Refused, Step, say
from voice_host.games.story.options import LARGEST_PACK, StoryOptions
from voice_host.games.story.rules import turns
from voice_host.games.story.rules.state import FEWEST_PLAYERS, GENTLE_HAND, MOST_PLAYERS, StoryState
from voice_host.games.story.rules.turns import Turn


def dealt(state: StoryState, options: StoryOptions, pack: int) -> StoryState:
    seats = max(FEWEST_PLAYERS, len(state.players))
    hand = options.hand or (GENTLE_HAND if options.gentle else pack // 2 // seats)
    if not hand or hand * seats > pack:
        raise Refused("story-pack-too-small", pack=pack, fewest=(hand or 2) * seats)
    hands = dict.fromkeys(state.players, hand)
    stock = pack - sum(hands.values())
    return replace(state, phase="start", pack=pack, deal=hand, hands=hands, stock=stock)


def set_pack(state: StoryState, options: StoryOptions, pack: int) -> Turn:
    if state.phase != "pack":
        raise Refused("table-not-now")
    if pack > LARGEST_PACK:
        raise Refused("story-pack-too-large", most=LARGEST_PACK)
    return Step(dealt(state, options, pack), (say("story-pack", pack=pack),))


def show_draws(state: StoryState, players: Sequence[str], numbers: Sequence[int]) -> Turn:
    waiting = [player for player in state.drawing if player not in state.drawn]
    # A bare number answers for whoever was asked.
    players = players or waiting[:1]
    if state.phase != "start" or len(players) != len(numbers) or len(state.players) < FEWEST_PLAYERS:
        raise Refused("table-not-now")
    for player in players:
        check_playing(player, state.players)
        if player not in state.drawing:
            raise Refused("story-not-drawing", players=state.drawing)
    shown = dict(zip(players, numbers, strict=True))
    lines = (say("story-drew", player=player, number=number) for player, number in shown.items())
    return _judge_draw(replace(state, drawn=state.drawn | shown)).after(*lines)


def begin(state: StoryState, player: str) -> Turn:
    if state.phase != "start" or len(state.players) < FEWEST_PLAYERS:
        raise Refused("table-not-now")
    check_playing(player, state.players)
    state = replace(state, phase="pile", turn=player, drawing=(), drawn={})
    return Step(state, (say("story-starts", player=player), say("story-deal", cards=state.deal)))


def penalise(state: StoryState, player: str) -> Turn:
    _check_holds_cards(state, player)
    if not state.drawable:
        raise Refused("story-nothing-to-draw")
    step = turns.draw(state, player)
    return _mended(step.state).after(*step.lines, say("story-penalty", player=player))


def set_count(state: StoryState, player: str, count: int) -> Turn:
    """The table is right about a pile, and the stock makes up the difference."""
    _check_holds_cards(state, player)
    more = count - state.hands[player]
    if more > state.drawable:
        raise Refused("story-too-many", most=state.hands[player] + state.drawable)
    if count < 1 and not (player == state.turn and state.phase in ("telling", "check")):
        raise Refused("story-needs-a-card", player=player)
    return _mended(turns.draw(state, player, more).state).after(say("story-has", player=player, cards=count))


def join(state: StoryState, options: StoryOptions, player: str) -> Turn:
    check_newcomer(player, (*state.players, *state.out), MOST_PLAYERS + len(state.out))
    welcome = say("table-welcome", player=player)
    if state.phase in ("pack", "start"):
        state = replace(state.with_hand(player, 0), drawing=(*state.drawing, player))
        return Step(dealt(state, options, state.pack) if state.pack else state, (welcome,))
    if not state.drawable:
        raise Refused("story-nothing-to-draw")
    step = turns.draw(state, player, state.deal)
    takes = say("story-joins", player=player, cards=step.state.hands[player])
    return _mended(step.state).after(welcome, *step.lines, takes)


def leave(state: StoryState, options: StoryOptions, player: str) -> Turn:
    check_playing(player, state.players)
    farewell, pile = say("table-farewell", player=player), state.hands[player]
    if player == state.turn:
        following = state.following(player)
        phase = state.phase if state.phase in ("won", "waiting") else "pile"
        state = replace(state, phase=phase, turn="" if following == player else following, misses=0)
    hands = {name: cards for name, cards in state.hands.items() if name != player}
    state = replace(state, hands=hands, stock=state.stock + pile)
    if state.phase in ("pack", "start"):
        drawn = {name: number for name, number in state.drawn.items() if name != player}
        drawing = tuple(name for name in state.drawing if name != player) or state.players
        state = replace(state, drawing=drawing, drawn=drawn)
        step = _judge_draw(dealt(state, options, state.pack)) if state.pack else Step(state)
        return step.after(farewell)
    returned = (say("story-pile-returned"),) if pile else ()
    return _mended(state).after(farewell, *returned)


def _judge_draw(state: StoryState) -> Turn:
    if len(state.players) < FEWEST_PLAYERS:
        return Step(replace(state, drawing=state.players, drawn={}))
    if len(state.drawn) < len(state.drawing):
        return Step(state)
    best = max(state.drawn.values())
    tied = tuple(player for player in state.drawing if state.drawn[player] == best)
    if len(tied) == 1:
        return begin(state, tied[0])
    return Step(replace(state, drawing=tied, drawn={}), (say("story-tie", players=tied),))


def _mended(state: StoryState) -> Turn:
    """Keeps the turn playable after piles or players have changed under it."""
    if state.out and not state.active:
        return turns.finish(state)
    if not state.out and len(state.players) < FEWEST_PLAYERS:
        # A teller on their last card may still finish the tale.
        return Step(state if state.on_last_card else replace(state, phase="waiting"))
    if state.phase == "waiting":
        return Step(replace(state, phase="pile", turn=state.turn or state.active[0]))
    if state.phase == "check" and not state.on_last_card:
        return Step(turns.pass_turn(state))
    if state.phase == "stock":
        return turns.restocked(state) if state.drawable else Step(turns.pass_turn(state))
    return Step(state)


def _check_holds_cards(state: StoryState, player: str) -> None:
    if state.phase in ("pack", "start"):
        raise Refused("story-not-dealt")
    check_playing(player, state.players)
    if player in state.out:
        raise Refused("story-has-finished", player=player)
