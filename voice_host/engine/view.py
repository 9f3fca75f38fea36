"""What a page may show of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class View:
    """A game adds its own fields. A tap that was made on another view than the present one is refused."""

    # Whose turn it is.
    active: str = ""
    # The number beside each player's name, such as points.
    counts: Mapping[str, int] = field(default_factory=dict)
    winners: tuple[str, ...] = ()
    # Those who have yet to make a secret move. All move at once, so none makes another's tap stale.
    awaited: tuple[str, ...] = field(default=(), compare=False)
