"""Tells when a scene has changed and come to rest, at almost no cost while nothing happens."""

import numpy as np

from voice_host.vision.geometry import Pixels

# A pixel has changed if it differs by this share of the picture's mean light, and by this many levels.
_STEP, _LEAST_STEP = 0.12, 5
# Less than this share of the pixels is noise. A short caption on a far card is twice as much.
_NOISE = 0.0005
_REST_SECONDS = 0.45


class Stillness:
    def __init__(self) -> None:
        self._resting: Pixels | None = None
        self._since = 0.0
        self._reported: Pixels | None = None

    def has_settled(self, thumbnail: Pixels, now: float) -> bool:
        """True once for each new scene, when it has been still for a moment."""
        if self._resting is None or _differ(self._resting, thumbnail):
            self._resting, self._since = thumbnail, now
            return False
        if now - self._since < _REST_SECONDS or not (
            self._reported is None or _differ(self._reported, thumbnail)
        ):
            return False
        self._reported = thumbnail
        return True

    def forget(self) -> None:
        """The scene counts as new, even if it has not changed."""
        self._reported = None


def _differ(one: Pixels, other: Pixels) -> bool:
    if one.shape != other.shape:
        return True
    # A camera's exposure drifts, and lamps flicker.
    light = float(one.mean())
    gain = np.float32(np.clip(light / max(float(other.mean()), 1), 0.75, 1.33))
    return bool(np.mean(abs(one - other * gain) > max(_STEP * light, _LEAST_STEP)) > _NOISE)
