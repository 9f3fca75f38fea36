"""Finds the cards in a seat's photo, or else says how to take a better one. No picture is kept."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from voice_host.engine.messages import Refused
from voice_host.vision.advice import advice
from voice_host.vision.codes import Code, find_codes
from voice_host.vision.extra import can_read_words
from voice_host.vision.faces import Face
from voice_host.vision.geometry import Pixels, Points, depth_inside, size_of
from voice_host.vision.look import look
from voice_host.vision.matching import plain
from voice_host.vision.photo import MOST_BYTES, MOST_PIXELS, NotAPhoto, PhotoTooLarge, open_photo

__all__ = ["MOST_BYTES", "Sighting", "Sightings", "look_at"]
# Nobody who aims at one card gets this many into the picture.
_MANY = 4
_MOST_KEPT = 64


@dataclass(frozen=True, slots=True)
class Sighting:
    # The text of one card's code.
    code: str = ""
    # What would make a better picture: a word of `advice`, or "two" if it is unclear which card is meant.
    aim: str = ""
    # The cards, unless it is one card with a code.
    faces: tuple[Face, ...] = field(default=(), compare=False)


class Sightings:
    """What was read in the latest photos. A page gets a name for each, which it sends in place of a code."""

    def __init__(self) -> None:
        self._key = secrets.token_bytes(16)
        self._kept: dict[str, Sighting] = {}

    def code_for(self, sighting: Sighting) -> str:
        """The same cards get the same name, so a live camera tells them once. Nobody else can guess it."""
        if not sighting.faces:
            return sighting.code
        words = sorted(plain(str(face.code or face.numeral or face.text)) for face in sighting.faces)
        name = f"photo-{hmac.digest(self._key, ' '.join(words).encode(), 'sha256')[:12].hex()}"
        others = [each for each in self._kept.items() if each[0] != name]
        # A new dict, since the game's thread may be reading the old one.
        self._kept = dict([*others[-_MOST_KEPT:], (name, sighting)])
        return name

    def get(self, code: str) -> Sighting | None:
        return self._kept.get(code)


def look_at(photo: bytes, all_cards: bool = False) -> Sighting:
    """Unless `all_cards`, the one in the middle counts. Raises `Refused`."""
    picture = _opened(photo)
    middle = np.array([picture.shape[1::-1]]) / 2
    codes = [] if all_cards else find_codes(picture)
    # This is the usual case, and takes a twentieth of the time.
    if len(codes) == 1 and _is_aimed_at(codes[0], middle):
        return Sighting(str(codes[0]))
    faces = look(picture)
    cards = [face for face in faces if face.code or face.like_a_card or face.is_prompt or face.numeral]
    if not all_cards and len(cards) < _MANY:
        faces = cards = _in_the_middle([face for face in faces if face in cards or not face.words], middle)
        if len(cards) > 1:
            return Sighting(aim="two")
        if cards and cards[0].code:
            return Sighting(str(cards[0].code))
    legible = tuple(face for face in faces if face.is_legible)
    poor = [face for face in faces if not (face.code or face.sure) and (face in cards or not face.words)]
    if legible and not poor:
        return Sighting(faces=legible)
    aim = advice(picture, poor if legible else ())
    if not legible and poor and aim == "nothing":
        aim = advice(picture, poor).replace("still", "nothing")
    return Sighting(aim=aim, faces=legible if can_read_words() else ())


def _opened(photo: bytes) -> Pixels:
    try:
        return open_photo(photo)
    except PhotoTooLarge:
        limits = {"megapixels": MOST_PIXELS // 10**6, "megabytes": MOST_BYTES // 10**6}
        raise Refused("web-photo-too-large", **limits) from None
    except NotAPhoto:
        raise Refused("web-not-a-photo") from None


def _is_aimed_at(code: Code, middle: Points) -> bool:
    side = size_of(code.quad)[0]
    return bool(depth_inside(code.card, middle)[0] > 0.3 * side or depth_inside(code.quad, middle)[0] > 0)


def _in_the_middle(faces: Sequence[Face], middle: Points) -> list[Face]:
    """One, or two if the aim lies between them."""
    depths = {face: depth_inside(face.quad, middle)[0] / min(size_of(face.quad)) for face in faces}
    nearest = sorted(faces, key=lambda face: -depths[face])[:2]
    if len(nearest) < 2:
        return nearest
    first, second = (depths[face] for face in nearest)
    return nearest[:1] if first - second > (0.12 if first > 0 else 0.6) else nearest
