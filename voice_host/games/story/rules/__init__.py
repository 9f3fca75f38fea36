"""The rules of Story: pure functions on a frozen state."""

from dataclasses import replace

from voice_host.engine.game import Game, Mendable, check_renaming, renamed
from voice_host.engine.messages import Command, Line, Refused, Step, say
from voice_host.engine.offers import AllowedCommands
from voice_host.games.story.cards import CHARACTERS, COLOURS, StoryDeck
from voice_host.games.story.options import StoryOptions
from voice_host.games.story.rules import offers, piles, turns
from voice_host.games.story.rules.state import FEWEST_PLAYERS, MOST_PLAYERS, StoryState, Turned
from voice_host.games.story.rules.turns import Turn
from voice_host.games.story.view import StoryView


class Story(Game[StoryState]):
    name = "story"
    state_type = StoryState
    fewest_players = FEWEST_PLAYERS
    most_players = MOST_PLAYERS
    has_free_speech = True
    rules = tuple(say(f"story-rules-{step}") for step in ("deal", "turn", "colours", "penalties", "end"))

    def __init__(self, deck: StoryDeck | None, options: StoryOptions) -> None:
        self._deck = deck
        self._options = options
        self._cards = {card.number: card for card in deck.cards} if deck else {}
        self._numbers = tuple(self._cards)

    @property
    def deck(self) -> StoryDeck | None:
        return self._deck

    @property
    def options(self) -> StoryOptions:
        return self._options

    def start(self) -> Turn:
        players = self.options.players
        state = StoryState(dict.fromkeys(players, 0), drawing=players)
        if pack := self.options.pack or len(self._cards):
            state = piles.dealt(state, self.options, pack)
        return Step(state, (say("story-welcome", players=players),))

    def apply(self, state: StoryState, command: Command) -> Turn:
        if (answer := self._answer(state, command)) is not None:
            return Step(state, answer)
        if command.name == "rename":
            old, new = command.text("player"), command.text("to")
            check_renaming(old, new, state.players, taken=state.out)
            state = renamed(state, old, new, "hands", "drawing", "drawn", "turn", "out")
            return Step(state, (say("table-renamed", player=old, to=new),))
        if state.phase == "won" and command.name == "twist":
            return Step(replace(state, phase="pile"), (say("story-twist"),))
        if state.phase in ("won", "finished"):
            raise Refused("table-game-over")
        return self._play(state, command)

    def _play(self, state: StoryState, command: Command) -> Turn:
        options, player = self.options, command.text("player")
        match command.name:
            case "pack":
                return piles.set_pack(state, options, command.number("pack"))
            case "drew":
                return piles.show_draws(state, command.texts("player"), command.numbers("number"))
            case "starts":
                return piles.begin(state, player)
            case "colour" if command.text("colour") in COLOURS:
                return turns.turn_card(state, Turned(command.text("colour")))
            case "misfit":
                return turns.turn_card(state, None)
            case "card":
                return self._turn_numbered(state, command.number("card"))
            case "hand_over":
                return turns.hand_over(state)
            case "stuck" if state.phase == "telling":
                return Step(state, self._hint(state)) if options.gentle else turns.stuck(state)
            case "stuck":
                raise Refused("story-nobody-telling")
            case "has_won" if player != state.turn:
                raise Refused("story-not-their-last-card", player=player)
            case "close" | "has_won":
                return turns.close(state)
            case "yes" if state.phase == "check":
                return turns.close(state)
            case "no" if state.phase == "check":
                return turns.phrase_not_said(state, options.gentle)
            case "penalty" if options.gentle:
                raise Refused("story-no-penalties")
            case "penalty":
                return piles.penalise(state, player)
            case "count":
                return piles.set_count(state, player, command.number("count"))
            case "join":
                return piles.join(state, options, player)
            case "leave":
                return piles.leave(state, options, player)
            case "end":
                return turns.finish(state)
        raise Refused("table-not-now")

    def _answer(self, state: StoryState, command: Command) -> tuple[Line, ...] | None:
        over = state.phase in ("won", "finished")
        match command.name:
            case "score":
                return turns.outcome(state) if over else self._piles(state)
            case "turn":
                return (say("story-turn", player=state.turn),) if state.turn and not over else ()
            case "rules":
                return self.rules
            case "colours":
                return (say("story-may-play", colours=offers.fitting(state)),)
            case "other_ending" if state.on_last_card:
                return (Line("story-other-ending", {"player": state.turn}, kind="question"),)
            case "tip":
                return (say("story-tip"),)
            case "hint":
                return self._hint(state)
            case "character" if command.text("character") in CHARACTERS:
                return (say("story-character", character=command.text("character")),)
            case "character":
                return tuple(say("story-character", character=name) for name in CHARACTERS)
            case "describe":
                named = command.numbers("card")
                return (self._described(self._numbered(named[0]) if named else state.shown),)
        return None

    def _turn_numbered(self, state: StoryState, number: int) -> Turn:
        card = self._numbered(number)
        # With a reshuffled stock, only the top card is sure to be on the table.
        if card == state.top and state.phase in ("pile", "stock") and state.played:
            raise Refused("story-on-table-already")
        step = turns.turn_card(state, card)
        if self.options.describe and step.state.phase == "telling" and (text := self._cards[number].text):
            return Step(step.state, (*step.lines, say("story-picture", text=text)))
        return step

    def _numbered(self, number: int) -> Turned:
        if not self.deck:
            raise Refused("story-unknown-cards")
        if number not in self._cards:
            raise Refused("table-no-such-card", number=number, highest=max(self._numbers, default=0))
        return Turned(self._cards[number].colour, number)

    def _described(self, turned: Turned | None) -> Line:
        if not self.deck:
            raise Refused("story-unknown-cards")
        if not turned or not turned.number:
            raise Refused("story-which-card")
        if not (text := self._cards[turned.number].text):
            raise Refused("story-no-description")
        return say("story-picture", text=text)

    def _hint(self, state: StoryState) -> tuple[Line, ...]:
        card = self._cards.get(state.top.number) if state.top else None
        picture = [say("story-picture", text=card.text)] if card and card.text else []
        return (*picture, say("story-hint"))

    def _piles(self, state: StoryState) -> tuple[Line, ...]:
        if not state.pack or not state.active:
            return (say("story-not-dealt"),)
        piles = tuple(say("story-pile-of", player=name, cards=state.hands[name]) for name in state.active)
        finishers = turns.outcome(state) if state.out else ()
        return (*finishers, say("story-piles", piles=piles, stock=state.stock))

    def prompt(self, state: StoryState) -> tuple[Line, ...]:
        return (offers.prompt(state, by_number=bool(self.deck)),)

    def recap(self, state: StoryState) -> tuple[Line, ...]:
        lines = self._answer(state, Command("score")) or ()
        top = [say("story-on-table", colour=turns.colour_name(state.top.colour))] if state.top else []
        return (*lines, *top)

    def allowed(self, state: StoryState) -> AllowedCommands:
        return offers.allowed(state, self._numbers, self.options.gentle)

    def likely_lines(self, state: StoryState) -> tuple[Line, ...]:
        if state.phase == "telling":
            return self.prompt(turns.hand_over(state).state)
        if state.phase in ("pile", "stock"):
            return tuple(turns.turn_card(state, Turned(colour)).lines[0] for colour in COLOURS)
        return ()

    def mendable(self, move: str, before: StoryState, after: StoryState) -> Mendable | None:
        if not (card := after.shown):
            return None
        if move == "card":
            return Mendable(Command.of(move, card=card.number), "card", ("card",), card.number)
        if move == "colour":
            return Mendable(
                Command.of(move, colour=card.colour), "colour", ("colour",), turns.colour_name(card.colour)
            )
        return None

    def status(self, state: StoryState) -> dict[str, object]:
        finished = state.phase in ("won", "finished")
        return {
            "players": list(state.players),
            "turn": None if finished else state.turn or None,
            "hands": dict(state.hands),
            "stock": state.stock,
            "colour": state.top.colour if state.top else None,
            "finished": finished,
            "winners": list(state.out[:1]),
            "finishers": list(state.out),
        }

    def view(self, state: StoryState, viewer: str) -> StoryView:
        return StoryView.of(state, self._cards)
