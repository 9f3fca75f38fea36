"""How long a game on the phones waits for its players."""

import math
from collections.abc import Callable, Collection

# Once only phones that have gone quiet are missing. A screen may just have locked.
PATIENCE_SECONDS = 45
# With no move for this long, the seats offer ways to go on even though every phone answers.
OVERDUE_SECONDS = 60
# The countdown moves in steps, because each sends every phone a new page.
_STEP_SECONDS = 5


class Waiting:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        # The host has gone on without these, and does not wait for them again until they are back.
        self.given_up: set[str] = set()
        self._progress: object = None
        self._last_progress = clock()
        self._deadline = math.inf

    def note_progress(self, progress: object) -> None:
        if progress != self._progress:
            self._progress, self._last_progress = progress, self._clock()

    def wait_for(self, absent: Collection[str]) -> None:
        """Starts the countdown, unless it is running. With nobody absent, stops it."""
        patience = 0 if self.given_up.issuperset(absent) else PATIENCE_SECONDS
        self._deadline = min(self._deadline, self._clock() + patience) if absent else math.inf

    def stop(self) -> None:
        self._deadline = math.inf

    @property
    def overdue(self) -> bool:
        return self._clock() - self._last_progress > OVERDUE_SECONDS

    @property
    def seconds_left(self) -> int:
        """0 if no countdown is running."""
        left = self._deadline - self._clock()
        return math.ceil(left / _STEP_SECONDS) * _STEP_SECONDS if 0 < left < math.inf else 0

    @property
    def has_run_out(self) -> bool:
        return self._clock() >= self._deadline
