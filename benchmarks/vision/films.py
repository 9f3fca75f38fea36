"""Video files that stand in for a webcam."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np


def film(file: Path, scenes: Sequence[tuple[bytes, float]], rate: int = 30, codec: str = "MJPG") -> Path:
    """Each photo for its number of seconds, with a sensor's noise."""
    writer, noise = None, np.random.default_rng(1)
    for photo, seconds in scenes:
        picture = cv2.imdecode(np.frombuffer(photo, "uint8"), cv2.IMREAD_COLOR)
        writer = writer or cv2.VideoWriter(
            str(file), cv2.VideoWriter.fourcc(*codec), rate, picture.shape[1::-1]
        )
        frames = [cv2.add(picture, noise.integers(0, 9, picture.shape, "uint8")) for _ in range(2)]
        for index in range(round(seconds * rate)):
            writer.write(frames[noise.integers(2) if index else 0])
    writer.release()
    return file
