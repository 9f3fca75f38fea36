"""Evens out a picture's light, and cuts straight pieces from it."""

import cv2
import numpy as np

from voice_host.vision.geometry import Pixels, Quad, rectangle, size_of

_MOST_GAIN = 6


def evened(picture: Pixels) -> Pixels:
    """Brightens each part until the lightest thing near it is nearly white."""
    height, width = picture.shape[:2]
    scale = 96 / max(height, width)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA).max(axis=2).astype("float32")
    lightest = cv2.GaussianBlur(cv2.dilate(small, np.ones((13, 13), "uint8")), (0, 0), 4)
    gain = cv2.resize(np.clip(235 / (lightest + 1), 1, _MOST_GAIN), (width, height))
    return cv2.multiply(picture, cv2.merge([gain] * 3), dtype=cv2.CV_8U)


def unshadowed(picture: Pixels) -> Pixels:
    """Grey, and divided by the light on its paper. Unlike `evened`, this follows a shadow's hard edge."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    reach = np.ones((max(grey.shape) // 20 | 1,) * 2, "uint8")
    return cv2.divide(grey, cv2.morphologyEx(cv2.blur(grey, (3, 3)), cv2.MORPH_CLOSE, reach), scale=230)


def straightened(picture: Pixels, quad: Quad, width: int, height: int) -> Pixels:
    # Warping takes no averages, so a large piece is warped at its own size and then reduced.
    times = max(1, round(float(size_of(quad)[1]) / height))
    size = (width * times, height * times)
    view = cv2.getPerspectiveTransform(quad.astype("float32") - 0.5, rectangle(*size) - 0.5)
    piece = cv2.warpPerspective(picture, view, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(piece, (width, height), interpolation=cv2.INTER_AREA) if times > 1 else piece


def sharpened(piece: Pixels, blur: float) -> Pixels:
    return cv2.addWeighted(piece, 2.2, cv2.GaussianBlur(piece, (0, 0), blur), -1.2, 0)


def stretched(piece: Pixels) -> Pixels:
    """At full contrast, which undoes glare and shadow on a small piece."""
    darkest, lightest = np.percentile(piece[::2, ::2], (1, 99))
    gain = 235 / max(float(lightest - darkest), 25)
    return cv2.addWeighted(piece, gain, piece, 0, 10 - gain * float(darkest))
