"""What the rulebook's game does not have, and a table may choose: skipping, trading and blank cards."""

from dataclasses import replace

from voice_host.engine.game import check_playing
from voice_host.engine.messages import Line, Refused, Step, say
from voice_host.games.bubbles.rules import laying
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.laying import changed
from voice_host.games.bubbles.rules.rounds import Turn
from voice_host.games.bubbles.rules.state import BubblesState

# Each is also the name of its option, and of the command that switches it on during a game.
OPTIONAL = ("trading", "blanks")
MOST_BLANK_WORDS = 12


def allow(box: Box, state: BubblesState, rule: str) -> Turn:
    rules = tuple(dict.fromkeys((*state.house_rules, rule)))
    return Step(replace(state, house_rules=rules), (explanation(box, state, rule),))


def explanation(box: Box, state: BubblesState, rule: str) -> Line:
    player = next(iter(state.players), "")
    return say(f"bubbles-{rule}-{'phones' if box.options.phones else 'paper'}", player=player)


def skip_bubble(box: Box, state: BubblesState) -> Turn:
    round_ = state.round
    if state.phase not in ("sides", "swap", "cards", "verdict"):
        raise Refused("bubbles-nothing-to-skip")
    if box.options.phones and round_.cards:
        raise Refused("bubbles-cards-are-down")
    for player in round_.laid:
        state = laying.take_back_laid(state, player)
    state = changed(state, "bubble", sides=(), bubble=None, swap="", cards=(), struck=())
    return Step(state, (say("bubbles-skipped-with-cards" if round_.cards else "bubbles-skipped-bubble"),))


def trade(box: Box, state: BubblesState, player: str, card: int) -> Turn:
    """`card` is given only from a phone, where the host deals."""
    if "trading" not in state.house_rules:
        raise Refused("bubbles-no-trading")
    check_playing(player, state.players)
    if player in state.round.traded:
        raise Refused("bubbles-has-traded", player=player)
    state = changed(state, state.phase, traded=(*state.round.traded, player))
    if not box.options.phones:
        return Step(state, (say("bubbles-trades", player=player),))
    if not card:
        raise Refused("bubbles-play-by-phone")
    if card not in state.hands.get(player, ()):
        raise Refused("bubbles-not-in-hand")
    return Step(box.exchange(state, player, card))


def write_blank(box: Box, state: BubblesState, player: str, text: str) -> Turn:
    """From a phone, in place of a card of the hand."""
    if "blanks" not in state.house_rules or state.phase != "cards" or player not in state.entrants:
        raise Refused("table-not-now")
    if player in state.wrote:
        raise Refused("bubbles-blank-used")
    if not any(map(str.isalnum, text)):
        raise Refused("table-not-now")
    state = laying.take_back_laid(state, player)
    round_ = state.round
    state = changed(state, "cards", laid={**round_.laid, player: 0}, written={**round_.written, player: text})
    return laying.go_on_if_complete(box, state)
