"""Opens a photo, within limits."""

import math
import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from voice_host.errors import UserError
from voice_host.vision.geometry import Pixels

MOST_BYTES = 20_000_000
MOST_PIXELS = 52_000_000
_FORMATS = ("JPEG", "PNG", "WEBP")
# A larger photo is reduced to this many pixels on its longer side, or fewer.
_LONGEST_SIDE = 4100


class NotAPhoto(UserError):
    def __init__(self) -> None:
        super().__init__("this is not a JPEG, PNG or WebP picture, or it is damaged.")


class PhotoTooLarge(UserError):
    def __init__(self) -> None:
        super().__init__(
            f"a photo may have at most {MOST_PIXELS // 10**6} megapixels and {MOST_BYTES // 10**6} MB."
        )


def open_photo(content: bytes) -> Pixels:
    """The right way up. Raises `NotAPhoto` or `PhotoTooLarge`."""
    return np.asarray(_opened(content, _LONGEST_SIDE, "RGB"))


def thumbnail_of(content: bytes, side: int) -> Pixels:
    """In grey. A JPEG is hardly decoded for it."""
    return np.asarray(_opened(content, side, "L"))


def _opened(content: bytes, side: int, mode: str) -> Image.Image:
    if len(content) > MOST_BYTES:
        raise PhotoTooLarge
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=_FORMATS) as photo,
        ):
            if photo.width * photo.height > MOST_PIXELS:
                raise PhotoTooLarge
            times = math.ceil(max(photo.size) / side)
            photo.draft(mode, (max(1, photo.width // times), max(1, photo.height // times)))
            ImageOps.exif_transpose(photo, in_place=True)
            return _opaque(photo).convert(mode).reduce(math.ceil(max(photo.size) / side))
    except Image.DecompressionBombError:
        raise PhotoTooLarge from None
    except (OSError, ValueError, SyntaxError):
        raise NotAPhoto from None


def _opaque(photo: Image.Image) -> Image.Image:
    if photo.mode.startswith("I"):
        # Pillow would clip sixteen bits of grey, not scale them.
        photo = Image.fromarray((np.asarray(photo) >> 8).astype("uint8"))
    if photo.has_transparency_data:
        photo = Image.alpha_composite(Image.new("RGBA", photo.size, "white"), photo.convert("RGBA"))
    return photo
