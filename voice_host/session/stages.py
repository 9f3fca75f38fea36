"""A set-up or a game, one after another.

What is known of the next game is its plan, a `Setup`. Between games the table changes the plan, and the
final result stays. Until a game's first move it changes the plan too, and the game is dealt again.
"""

from contextlib import suppress
from dataclasses import replace

from voice_host.engine.messages import Command, Line, Refused, ask, say
from voice_host.errors import UserError
from voice_host.session import choices
from voice_host.session.description import GameDescription, GameStarter
from voice_host.session.game_session import GameSession
from voice_host.session.setup import NAMING, Setup

PEOPLE = ("join", "leave", "rename")
_CARDS = ("deck", "built_in_deck", "no_phones", "usual_options")
# In place of a finished game's state: its plan outlasts a corrected score.
_FINISHED = object()


class Stages:
    def __init__(self, starter: GameStarter, language: str, first: Setup | GameSession) -> None:
        self._starter = starter
        self._games = starter.games
        self._plan = first if isinstance(first, Setup) else Setup(self._games, GameDescription(language))
        # The game's state that the plan was made from.
        self._planned_from: object = None
        # Each list of players that the table has replaced since the set-up, for "undo".
        self._earlier_players: list[tuple[str, ...]] = []
        # The game was dealt in this run, and only its players and options have changed since.
        self.is_unplayed = isinstance(first, Setup) and first.ready
        self.current = starter.start(self._plan.description) if self.is_unplayed else first

    @property
    def session(self) -> GameSession | None:
        return self.current if isinstance(self.current, GameSession) else None

    @property
    def plan(self) -> Setup:
        """After a final score, its players are those who are still here."""
        if session := self.session:
            state = _FINISHED if session.table.finished else session.table.state
            if state is not self._planned_from:
                self._plan = Setup(self._games, self._starter.next_after(session, self._plan.description))
                self._planned_from = state
        return self._plan

    @property
    def is_between_games(self) -> bool:
        """A game is on the table, before its first move or after its last."""
        table = self.session.table if self.session else None
        return bool(table and (table.finished or (self.is_unplayed and not (table.paused or table.ending))))

    @property
    def just_named(self) -> bool:
        """The game has begun with a list of names, and nothing has happened since."""
        return bool(self._earlier_players and self.session and not self.session.table.moves)

    def note_move(self, name: str) -> None:
        options = (command for command, *_ in choices.spoken_options(self._games.values()))
        if name not in (*PEOPLE, *options):
            self.is_unplayed, self._earlier_players = False, []

    def change_plan(self, command: Command, could_be_misheard: bool) -> tuple[Line, ...]:
        """It may start a game, deal one again, or go back to the set-up."""
        if not (session := self.session):
            lines = self._edit(self._plan, command, could_be_misheard)
            named = self._plan.ready and command.name != "game"
            self._follow(self._plan)
            self._earlier_players = [()] if named else []
            return lines
        return self._change_next_game(command) if session.table.finished else self._deal_again(command)

    def begin(self, description: GameDescription) -> None:
        """With whatever is missing still to be asked for. A game in progress stays saved."""
        is_save_free = self.is_unplayed or not self.session
        self._follow(Setup(self._games, description if is_save_free else replace(description, save=None)))
        self._earlier_players = []

    def resume(self, session: GameSession) -> None:
        self._plan.description = replace(self.plan.description, save=None)
        self._discard_unplayed()
        self._enter(session)
        self._earlier_players = []

    def _deal_again(self, command: Command) -> tuple[Line, ...]:
        before = self.plan.description
        if command.name == "undo":
            self._follow(Setup(self._games, replace(before, players=self._earlier_players[-1])))
            self._earlier_players.pop()
            return ()
        plan = Setup(self._games, before)
        # The game's opening reads the names back.
        lines = self._edit(plan, command, could_be_misheard=False)
        if plan.description != before:
            self._follow(plan)
            self._earlier_players += [before.players] * (command.name in NAMING)
        return lines

    def _change_next_game(self, command: Command) -> tuple[Line, ...]:
        players = self.plan.description.players
        lines = () if command.name == "again" else self._edit(self.plan, command, could_be_misheard=False)
        # Whoever is on the list now is agreed.
        plan = self._plan = Setup(self._games, self._plan.description)
        if command.name == "again" and not plan.ready:
            raise plan.too_few()
        if command.name in ("again", "game"):
            self._follow(plan)
            return ()
        if (now := plan.description.players) != players:
            lines = (*lines, say("evening-next-players", players=now, count=len(now)))
        return (*lines, ask("evening-what-next"))

    def _edit(self, plan: Setup, command: Command, could_be_misheard: bool) -> tuple[Line, ...]:
        if command.name not in _CARDS:
            return plan.apply(command, could_be_misheard)
        plan.description, line = choices.with_cards(plan.description, self._starter, command)
        return (line,)

    def _follow(self, plan: Setup) -> None:
        """Starts the game if all is known, and otherwise goes to its set-up."""
        try:
            # A game that cannot be dealt must not cost the one before it.
            if plan.ready:
                self._starter.deal(plan.description)
        except Refused:
            if plan is self.current:
                plan.forget_players()
            raise
        self._discard_unplayed()
        if not plan.ready:
            self._plan = plan
            self._enter(plan)
            return
        try:
            session = self._starter.start(plan.description)
        except UserError as error:
            if not self.session or self.session.is_discarded:
                self._plan = self.current = plan
            raise Refused("evening-not-started", reason=str(error)) from None
        self._plan = plan
        self._enter(session)
        self.is_unplayed = True

    def _discard_unplayed(self) -> None:
        if self.session and self.is_unplayed:
            self.session.discard()
        self.is_unplayed = False

    def _enter(self, stage: Setup | GameSession) -> None:
        if self.session:
            self.session.close()
        self.current, self._planned_from = stage, None
        if self.session:
            self.session.mark_played()


def carry_over(session: GameSession, before: tuple[str, ...], now: tuple[str, ...]) -> tuple[Line, ...]:
    """A finished game goes on after all, so those who have come or gone since its end do so in it."""
    changes = [("join", name) for name in now if name not in before]
    changes += [("leave", name) for name in before if name not in now]
    lines: list[Line] = []
    for command, name in changes:
        with suppress(Refused):
            lines += session.apply(Command.of(command, player=name))
    return tuple(lines)
