"""What a game adds to the seats and the display.

As it is, `GamePages` shows the host's question, a control for each command, and each player's count. That
serves set-up and a simple game. A game that shows more subclasses it, in its own folder.
"""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from voice_host.engine.messages import Command, Line, say
from voice_host.engine.offers import Offer
from voice_host.session.game_session import GameSession
from voice_host.web.controls import Controls
from voice_host.web.figures import Figure
from voice_host.web.labels import Labels
from voice_host.web.photos import Sightings
from voice_host.web.seat_registry import Seat
from voice_host.web.snapshot import GameView, Snapshot
from voice_host.web.subtitles import Subtitles
from voice_host.web.widgets import Widget

# The middle of the display, as display.js draws it by its "kind".
Stage = dict[str, Any]


@dataclass
class GamePages(Generic[GameView]):
    """Lasts for one game in one language. `now` is kept up to date."""

    now: Snapshot[GameView]
    labels: Labels
    seats: dict[str, Seat]
    # None during set-up.
    session: GameSession | None
    # What has been told to each player alone, oldest first. It lasts from game to game.
    notices: dict[str, list[str]] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)
    # What was read in the seats' latest photos. The server's thread adds to it.
    sightings: Sightings = field(default_factory=Sightings)
    controls: ClassVar[type[Controls[Any]]] = Controls
    # Whether the game's static/ folder has a stage.js and a stage.css, which draw its own kinds of stage.
    draws_stage: ClassVar[bool] = False

    @property
    def view(self) -> GameView:
        return self.now.view

    @property
    def rules(self) -> Any:
        """The game's own `Game`, which has its deck and options."""
        return self.session and self.session.table.game

    def view_of(self, player: str) -> GameView:
        """With that player's secrets, so only for their own seat."""
        return self.rules.view(self.session.table.state, player) if self.session else self.view

    # For the seats and the display alike

    def heading(self) -> str:
        now = self.now
        game = self.labels.plain(say(f"{now.game}-title")) if now.game else self.labels("welcome")
        state = "paused" if now.paused else "finished" if now.finished else ""
        return self.labels(state, game=game) if state else game

    def standing(self) -> str:
        """The heading of the players' counts."""
        keys = (f"standing-{self.now.game}", "standing") if self.now.started else ("players",)
        return self.labels(*keys)

    def roles(self, player: str) -> list[str]:
        now, labels = self.now, self.labels
        if now.finished:
            return [labels("role-winner")] if player in self.view.winners else []
        roles = [labels(f"role-{now.game}", "role-active")] if player == self.view.active else []
        if player in now.absent or player in now.awaited:
            roles.append(labels("role-away" if player in now.absent else "role-choosing"))
        return roles

    def outcome(self) -> str:
        return self.labels("winners", players=self.view.winners, count=len(self.view.winners))

    def people(self) -> tuple[str, ...]:
        """The players who could take a seat."""
        return self.now.players

    def counted(self, player: str) -> str:
        count = self.view.counts.get(player)
        return "" if count is None else self.labels(f"count-{self.now.game}", "count", count=count)

    def ranking(self) -> dict[str, int]:
        """Each player's place at the end, the best first."""
        winners = self.view.winners
        return dict.fromkeys(winners, 1) | {p: len(winners) + 1 for p in self.now.players if p not in winners}

    def title_of(self, player: str) -> str:
        """What the host calls them at the end."""
        return ""

    def countdown(self) -> str:
        now = self.now
        return (
            self.labels("countdown", players=now.held_up_by, seconds=now.seconds_left)
            if now.seconds_left
            else ""
        )

    # For the display

    def stage(self, subtitles: Subtitles) -> Stage:
        return {"kind": "notice", "headline": self.now.question}

    def final_stage(self, subtitles: Subtitles) -> Stage:
        """A place on the podium is shown when the host comes to it."""
        if not self.view.winners:
            return {"kind": "notice", "icon": "📖", "headline": self.outcome(), "note": self.now.question}
        unsaid, ranking = " ".join(caption.text for caption in subtitles.unsaid), []
        for player, place in self.ranking().items():
            title = self.title_of(player)
            rank = {"name": player, "place": place, "title": title, "count": self.counted(player)}
            figure = self.figures.get(player, Figure("", ""))
            ranking.append(rank | {"figure": figure, "revealed": not title or title not in unsaid})
        won = all(rank["revealed"] for rank in ranking)
        return {"kind": "podium", "headline": self.outcome() if won else "", "won": won, "ranking": ranking}

    def suggests(self, offer: Offer) -> bool:
        """Whether it is among the phrases that can be said now."""
        return True

    def picture(self, name: str) -> str | None:
        """The SVG at /picture/NAME.svg, for those at the table. Called on the server's thread."""
        return None

    @staticmethod
    def shape(name: str) -> str | None:
        """The SVG at /shape/NAME.svg, which is public."""
        return None

    # For a seat, from top to bottom

    def cue(self, player: str) -> str:
        """What the seat announces when it is this player's move."""
        return self.labels("cue-move") if player in self.now.awaited or self.is_up(player) else ""

    def triumph(self, player: str) -> str:
        """What the seat celebrates just now, if anything."""
        return self.labels("you-win") if self.now.finished and player in self.view.winners else ""

    def is_up(self, player: str) -> bool:
        return player == self.view.active and not self.now.paused

    def table(self, player: str) -> list[Widget]:
        """What lies on the table."""
        return []

    def controls_of(self, player: str) -> tuple[list[Widget], list[Widget]]:
        """Those for the top of the seat, and those under "More"."""
        controls = self.controls(self.now, player, self.labels)
        return controls.top(), controls.folds()

    def hand(self, player: str) -> list[Widget]:
        return []

    # What happens on the seats

    def tell(self, player: str, *lines: Line) -> None:
        """That player's seat shows and announces it."""
        if lines:
            self.notices.setdefault(player, []).append(" ".join(map(self.labels.plain, lines)))

    def interpret(self, command: Command, player: str) -> tuple[str, Command | None]:
        """A control's command, as what to tell that seat alone and the move to submit. Raises `Refused`."""
        return "", command

    def follow(self, before: Snapshot[GameView]) -> None:
        """Brings the seats' slots up to date with the game."""

    def seat_replaced(self, player: str, seat: Seat) -> None:
        """Another phone is about to get the seat, and must not learn what the earlier one has seen."""

    def move_without_absent(self, gone_for_good: bool) -> Command | None:
        """What the host may do by itself once it has waited long enough for `now.held_up_by`.

        `gone_for_good`: it has gone on without them before, and has not heard from them since.
        """
        return None
