"""A webcam, and a video file that stands in for one."""

import os
import re
import time
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from voice_host.errors import UserError
from voice_host.vision.frames import PAUSE_SECONDS, THUMBNAIL_WIDTH, Camera, Frame, frame_of_photo
from voice_host.vision.geometry import Pixels
from voice_host.vision.photo import MOST_PIXELS

_JPEG = cv2.VideoWriter.fourcc(*"MJPG")
_DEVICES = Path("/sys/class/video4linux")


def open_camera(name: str) -> Camera:
    """A video file, or a webcam's number, device or part of its name. Empty: the first webcam."""
    # FFmpeg would follow a playlist to the network, and both libraries write warnings of their own.
    os.environ["OPENCV_FFMPEG_CAPTURE_OPTIONS"] = "protocol_whitelist;file"
    os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    if os.path.isfile(name):  # noqa: PTH113
        return VideoFile(Path(name))
    return Webcam(_number_of(name))


class Webcam:
    def __init__(self, number: int) -> None:
        self._number = number
        self._capture: Any = None
        self._switch_on()
        self.switch_off()

    def next_frame(self) -> Frame:
        capture, until = self._capture or self._switch_on(), time.monotonic() + PAUSE_SECONDS
        # Frames that are not taken would queue up, and the one that is decoded would be old.
        while (working := capture.grab()) and time.monotonic() < until:
            pass
        working, pixels = capture.retrieve() if working else (False, None)
        if not working or pixels is None:
            self.switch_off()
            raise UserError("the webcam gives no picture")
        return _frame_of(pixels)

    def switch_off(self) -> None:
        if self._capture:
            self._capture.release()
        self._capture = None

    def _switch_on(self) -> Any:
        capture = cv2.VideoCapture(self._number)
        if not capture.isOpened():
            raise UserError("no webcam answers. It may be unplugged, in use, or not allowed for this program")
        # USB 2 carries 1080p only as JPEG.
        capture.set(cv2.CAP_PROP_FOURCC, _JPEG)
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)
        self._capture = capture
        return capture


class VideoFile:
    """It plays in real time whether or not anyone looks, and then its last picture stays."""

    def __init__(self, file: Path) -> None:
        self._capture = capture = cv2.VideoCapture(str(file.absolute()), cv2.CAP_FFMPEG)
        pixels = capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        # JPEG frames need not be decoded to be skipped.
        if capture.get(cv2.CAP_PROP_FOURCC) == _JPEG:
            capture.set(cv2.CAP_PROP_FORMAT, -1)
        if not 0 < pixels <= MOST_PIXELS or not capture.grab():
            raise UserError(f"{file} is not a video that can be read")
        self._rate = min(max(capture.get(cv2.CAP_PROP_FPS), 0.1), 240)
        self._length = capture.get(cv2.CAP_PROP_FRAME_COUNT)
        self._frame = _frame_of(capture.retrieve()[1])
        self._position, self._start = 0, time.monotonic()

    def next_frame(self) -> Frame:
        time.sleep(PAUSE_SECONDS)
        due = int((time.monotonic() - self._start) * self._rate)
        while self._position < due and self._capture.grab():
            self._position += 1
            # A file may be a little shorter than it says.
            if self._position == due or self._position > self._length - 3:
                working, pixels = self._capture.retrieve()
                self._frame = _frame_of(pixels) if working else self._frame
        return self._frame

    def switch_off(self) -> None:
        pass


def _frame_of(pixels: Pixels) -> Frame:
    if pixels.ndim < 3:
        return frame_of_photo(pixels.tobytes())
    # Every second pixel of the green plane is plenty.
    green = np.ascontiguousarray(pixels[::2, ::2, 1])
    scale = min(1, THUMBNAIL_WIDTH / green.shape[1])
    thumbnail = cv2.resize(green, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return Frame(thumbnail, lambda: cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB))


def _number_of(name: str) -> int:
    if number := re.fullmatch(r"(?:/dev/video)?([0-9]{1,2})", name or "0"):
        return int(number[1])
    labels = sorted(
        (int(file.parent.name[5:]), file.read_text().strip()) for file in _DEVICES.glob("video*/name")
    )
    for each, label in labels:
        if name.casefold() in label.casefold():
            return each
    known = "".join(f". {each} is {label}" for each, label in labels)
    raise UserError(f"there is no webcam or video file called {name}{known}")
