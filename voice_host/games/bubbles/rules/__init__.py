"""The rules of Bubbles: pure functions on a frozen state."""

from dataclasses import replace

from voice_host.engine.game import Game, Mendable
from voice_host.engine.messages import Command, Line, Refused, Step, say
from voice_host.engine.offers import AllowedCommands
from voice_host.games.bubbles.cards import BubblesDeck, PictureCard
from voice_host.games.bubbles.options import BubblesOptions
from voice_host.games.bubbles.rules import (
    ending,
    house_rules,
    judging,
    laying,
    length,
    mending,
    offers,
    rounds,
)
from voice_host.games.bubbles.rules.box import Box
from voice_host.games.bubbles.rules.rounds import Turn
from voice_host.games.bubbles.rules.state import (
    COMPUTER,
    FEWEST_PLAYERS,
    HAND_SIZE,
    MOST_PLAYERS,
    BubblesState,
)
from voice_host.games.bubbles.view import BubblesView


class Bubbles(Game[BubblesState]):
    name = "bubbles"
    state_type = BubblesState
    fewest_players = FEWEST_PLAYERS
    most_players = MOST_PLAYERS
    rules = tuple(say(f"bubbles-rules-{step}") for step in ("deal", "round", "verdict", "points", "end"))

    def __init__(self, deck: BubblesDeck | None, options: BubblesOptions) -> None:
        self._box = Box(deck, options)

    @property
    def deck(self) -> BubblesDeck | None:
        return self._box.deck

    @property
    def options(self) -> BubblesOptions:
        return self._box.options

    def start(self) -> Turn:
        options, cards = self.options, len(self._box.cards)
        players = tuple(dict.fromkeys((*options.players, *[COMPUTER] * options.computer)))
        if options.phones and cards < len(players):
            raise Refused("bubbles-nothing-to-deal")
        if len(players) > MOST_PLAYERS:
            raise Refused("table-full", most=MOST_PLAYERS)
        state = BubblesState(
            dict.fromkeys(players, 0),
            read=options.seen,
            seed=options.seed,
            computer=COMPUTER * options.computer,
            house_rules=tuple(rule for rule in house_rules.OPTIONAL if getattr(options, rule)),
            score_limit=options.score_limit,
        )
        step = rounds.begin_round(self._box, state)
        lines = [say("bubbles-welcome", players=players)]
        if options.minutes:
            lines.append(say("bubbles-timed", minutes=max(1, round(options.minutes))))
        if options.score_limit:
            lines.append(say("bubbles-score-limit", points=options.score_limit))
        elif not options.minutes:
            lines.append(say("bubbles-laps", laps=options.laps))
        lines += [house_rules.explanation(self._box, state, rule) for rule in state.house_rules]
        if not step.state.round.may_split:
            lines.append(say("bubbles-scoring", points=1))
        if self.deck and cards < len(players) * HAND_SIZE:
            lines.append(say("bubbles-small-deck", cards=cards))
        elif not options.phones:
            lines.append(say("bubbles-deal"))
        return step.after(*lines, *([say("bubbles-dealt")] if options.phones else []))

    def apply(self, state: BubblesState, command: Command) -> Turn:
        if (answer := self._answer(state, command)) is not None:
            return Step(state, answer)
        box, player = self._box, command.text("player")
        match command.name:
            case "set_score":
                return mending.set_score(state, player, command.number("points"))
            case "add_points" | "take_points":
                sign = 1 if command.name == "add_points" else -1
                return mending.add_points(state, player, sign * (command.number("amount") or 1))
            case "rename":
                return mending.rename(state, player, command.text("to"))
            case "extra_lap" if state.phase == "finished":
                return rounds.reopen(box, state)
            # "One more lap" has named the last lap, so the clock no longer does.
            case "time_up" if state.phase == "finished" or state.last_lap:
                return Step(state)
            case _ if state.phase == "finished":
                raise Refused("table-game-over")
            case "time_up":
                return Step(replace(state, time_up=True), (say("bubbles-time-up"),))
            case "score_limit":
                return length.set_score_limit(state, command.number("amount"))
            case "last_round":
                return length.make_last_round(state)
            case "extra_lap":
                return length.add_lap(box.options, state)
            case "computer":
                return rounds.add_computer(box, state)
            case "trading" | "blanks":
                return house_rules.allow(box, state, command.name)
            case "redeal":
                return Step(laying.redeal(box, state, player))
            case "end":
                return ending.finish(state)
            case "join" if player.casefold() == COMPUTER.casefold():
                return rounds.add_computer(box, state)
            case "join":
                return rounds.join(box, state, player)
            case "leave":
                left = rounds.leave(box, state, player)
                return judging.settle(box, left.state).after(*left.lines)
        if state.phase == "waiting":
            raise Refused("table-not-now")
        return self._play(state, command)

    def _play(self, state: BubblesState, command: Command) -> Turn:
        box, player = self._box, command.text("player")
        match command.name:
            case "draw":
                return laying.draw(box, state)
            case "side":
                return laying.pick_side(state, command.number("side"))
            case "bubble":
                return laying.name_bubble(box, state, command.number("bubble"))
            case "dictate_bubble":
                return laying.dictate_bubble(state, command.text("text"))
            case "swap":
                return laying.swap(state, command.text("words"))
            case "keep":
                return laying.keep(box, state)
            case "cards" | "dictate_card" | "blank_card" if self.options.phones:
                raise Refused("bubbles-play-by-phone")
            case "cards" if state.phase == "verdict" and (
                place := judging.place_of(state, command.numbers("card"))
            ):
                return judging.give_verdict(box, state, [place])
            case "cards":
                return laying.name_cards(state, [box.card(number) for number in command.numbers("card")])
            case "dictate_card" | "blank_card":
                return laying.name_cards(state, [PictureCard(0, text) for text in command.texts("text")])
            case "lay":
                return laying.lay(box, state, player, command.number("card"))
            case "all_cards":
                return laying.close_cards(box, state)
            case "wrong_card":
                return laying.take_back_card(state)
            case "replace_card" | "correct":
                place = command.number("place") or judging.place_of(state, command.numbers("wrong"))
                return mending.replace_card(state, place, box.card(command.number("card")))
            case "verdict" | "split":
                return judging.give_verdict(box, state, command.numbers("best") + command.numbers("second"))
            case "runner_up" if state.phase == "owner":
                return judging.give_verdict(box, state, [state.round.verdict[0], command.number("second")])
            case "owner":
                return judging.name_owners(box, state, command.texts("player"))
            case "winner":
                return judging.name_winners(box, state, command.texts("player"))
            case "points":
                return judging.give_points(box, state, command.texts("player"), command.numbers("points"))
            case "skip_bubble":
                return house_rules.skip_bubble(box, state)
            case "trade" | "trade_card":
                return house_rules.trade(box, state, player, command.number("card"))
            case "write_blank":
                return house_rules.write_blank(box, state, player, command.text("caption"))
            case "skip_round":
                return rounds.end_round(box, state, None).after(say("bubbles-skipped"))
        raise Refused("table-not-now")

    def _answer(self, state: BubblesState, command: Command) -> tuple[Line, ...] | None:
        round_ = state.round
        match command.name:
            case "score":
                return ending.final_score(state) if state.phase == "finished" else (ending.standings(state),)
            case "turn" if round_.judge:
                return (say("bubbles-turn", judge=round_.judge, round=state.number),)
            case "turn":
                return ()
            case "rounds_left" if state.phase != "finished":
                return length.outlook(self.options, state)
            case "rules":
                return self.rules
            case "read_all" if not round_.cards and (round_.bubble or round_.sides):
                return self._answer(state, Command("read_bubble"))
            case "read_all" | "read_one" if not round_.cards:
                raise Refused("bubbles-no-cards-yet")
            case "read_all":
                return tuple(laying.reading(state, place) for place in round_.places)
            case "read_one":
                if not 1 <= (place := command.number("place")) <= len(round_.cards):
                    raise Refused("bubbles-no-such-place", place=place, highest=len(round_.cards))
                return (laying.reading(state, place),)
            case "read_bubble" if round_.bubble:
                return (say("bubbles-text", text=round_.filled()),)
            case "read_bubble" if round_.sides:
                return laying.both_sides(round_)
        return None

    def prompt(self, state: BubblesState) -> tuple[Line, ...]:
        more = (say("bubbles-leavers-card"),) if state.may_have_leavers_card else ()
        return (*more, offers.prompt(self._box, state))

    def recap(self, state: BubblesState) -> tuple[Line, ...]:
        round_ = state.round
        # Between rounds, the prompt names the round and the judge.
        questions = ("score",) if state.phase == "bubble" else ("score", "turn", "read_bubble")
        lines = [line for name in questions for line in self._answer(state, Command(name)) or ()]
        lines += [laying.reading(state, place) for place in round_.places]
        if round_.verdict:
            lines.append(say("bubbles-picked", places=round_.verdict))
        return tuple(lines)

    def allowed(self, state: BubblesState) -> AllowedCommands:
        return offers.allowed(self._box, state)

    def likely_lines(self, state: BubblesState) -> tuple[Line, ...]:
        return offers.likely_lines(state)

    def mendable(self, move: str, before: BubblesState, after: BubblesState) -> Mendable | None:
        # With phones a verdict shows at once whose card it was, so it cannot be taken for a slip.
        return None if self.options.phones else mending.mendable(move, before, after)

    def next_options(self, state: BubblesState) -> BubblesOptions:
        return replace(
            self.options,
            players=state.judges,
            seed=self.options.seed + 1,
            computer=bool(state.computer),
            trading="trading" in state.house_rules,
            blanks="blanks" in state.house_rules,
            score_limit=state.score_limit,
            seen=state.read,
        )

    def status(self, state: BubblesState) -> dict[str, object]:
        finished = state.phase == "finished"
        return {
            "players": list(state.players),
            "round": state.number,
            "judge": state.round.judge or None,
            "scores": dict(state.scores),
            "finished": finished,
            "winners": list(state.winners) if finished else [],
        }

    def view(self, state: BubblesState, viewer: str) -> BubblesView:
        return BubblesView.of(state, viewer)
