"""How fast, how loud and how much the host talks."""

from typing import get_args

from voice_host.config import RATES, VOLUMES, SpeakingSettings, Talk
from voice_host.engine.messages import Line, say
from voice_host.language.wording import Wording

# Each step is just enough to notice.
_RATE_STEPS = {"faster": 1.15, "slower": 1 / 1.15}
_VOLUME_STEPS = {"louder": 1.4, "quieter": 1 / 1.4}
_TALK_STEPS = {"less": -1, "more": 1}
COMMANDS = (*_RATE_STEPS, *_VOLUME_STEPS, *_TALK_STEPS)


class SpeechSettings:
    def __init__(self, settings: SpeakingSettings, wording: Wording) -> None:
        self.rate = settings.rate
        self.volume = settings.volume
        self._wording = wording

    def change(self, command: str) -> Line:
        before = self.rate, self.volume, self._wording.talk
        self.rate = _within(self.rate * _RATE_STEPS.get(command, 1), RATES)
        self.volume = _within(self.volume * _VOLUME_STEPS.get(command, 1), VOLUMES)
        levels: tuple[Talk, ...] = get_args(Talk)
        level = levels.index(self._wording.talk) + _TALK_STEPS.get(command, 0)
        self._wording.talk = levels[int(_within(level, (0, len(levels) - 1)))]
        changed = before != (self.rate, self.volume, self._wording.talk)
        return say(f"table-{command}" if changed else "table-at-limit")


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])
