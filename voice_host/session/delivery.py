"""How a line is delivered: its words, its sound, a beat before the punchline, and time for the laugh."""

from itertools import takewhile
from typing import cast

from voice_host.audio.types import Effect, Speech
from voice_host.engine.messages import Line, Quotation
from voice_host.language.wording import Wording


def delivered(line: Line, text: str, wording: Wording, laugh_seconds: float) -> Speech:
    """`text` is the line in words."""
    # A table that wants less talk wants no fanfares either.
    effect = cast(Effect, line.sound) if line.sound and wording.talk != "brief" else None
    joke = next(
        (what for what in line.arguments.values() if isinstance(what, Quotation) and what.is_joke), None
    )
    if not joke:
        return Speech(text, effect=effect)
    whole = wording.filled(joke)
    pairs = zip(whole.split(), wording.filled(joke.lead_in(), "\0").split(), strict=False)
    lead_in = " ".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    beats = (text.index(whole) + len(lead_in) + 1,) if 0 < len(lead_in) < len(whole) and whole in text else ()
    return Speech(text, laugh_seconds, effect, beats)
