"""How fast, how loud and how much the host talks."""

from typing import get_args

from voice_host.config import RATES, VOLUMES, Config, Talk
from voice_host.engine.messages import Line, say
from voice_host.language.wording import Wording
from voice_host.session.memory import Memory

# Each step is just enough to notice.
_RATE_STEPS = {"faster": 1.15, "slower": 1 / 1.15}
_VOLUME_STEPS = {"louder": 1.4, "quieter": 1 / 1.4}
_TALK_STEPS = {"less": -1, "more": 1}
COMMANDS = (*_RATE_STEPS, *_VOLUME_STEPS, *_TALK_STEPS)


class SpeechSettings:
    def __init__(self, config: Config, wording: Wording) -> None:
        self.wording = wording
        self._config = config
        self.recall(Memory())

    def recall(self, memory: Memory, given: frozenset[str] = frozenset()) -> None:
        """`given` names the settings that the user has set, which win."""
        self._memory, config = memory, self._config
        rate, volume, talk = memory.now.rate, memory.now.volume, memory.now.talk
        self.rate = rate if rate and "rate" not in given else config.speaking.rate
        self.volume = volume if volume and "volume" not in given else config.speaking.volume
        self.wording.talk = talk if talk and "talk" not in given else config.game.talk

    def change(self, command: str) -> Line:
        before = self._values()
        self.rate = _within(self.rate * _RATE_STEPS.get(command, 1), RATES)
        self.volume = _within(self.volume * _VOLUME_STEPS.get(command, 1), VOLUMES)
        levels: tuple[Talk, ...] = get_args(Talk)
        level = levels.index(self.wording.talk) + _TALK_STEPS.get(command, 0)
        self.wording.talk = levels[int(_within(level, (0, len(levels) - 1)))]
        changed = {name: value for name, value in self._values().items() if value != before[name]}
        self._memory.update(**changed)
        return say(f"table-{command}" if changed else "table-at-limit")

    def _values(self) -> dict[str, object]:
        return {"rate": self.rate, "volume": self.volume, "talk": self.wording.talk}


def _within(value: float, limits: tuple[float, float]) -> float:
    return min(max(value, limits[0]), limits[1])
