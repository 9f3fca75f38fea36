"""Help: what can be said at this moment."""

from collections.abc import Iterable

from voice_host.engine.messages import Either, Line, say
from voice_host.engine.offers import AllowedCommands, Cue, Offer


def example(offer: Offer) -> Line:
    return Line(f"say-{offer.name}", offer.example)


def help_lines(allowed: AllowedCommands) -> tuple[Line, ...]:
    now = of_the_moment(allowed)
    others = [offer for offer in allowed.offers if offer not in now and offer.cue is Cue.WAKE]
    special = [offer for offer in others if offer.suggested and not offer.help_rank]
    always = sorted((offer for offer in allowed.offers if offer.help_rank), key=lambda offer: offer.help_rank)
    lines = [say("table-help-now", examples=_quoted(now))] if now else []
    if allowed.key:
        lines.append(say("table-help-key"))
    lines.append(say("table-help-wake", examples=_quoted(special or always)))
    return (*lines, say("table-help-always", examples=_quoted(always))) if special else tuple(lines)


def suggestions(allowed: AllowedCommands) -> tuple[Line, ...]:
    now = of_the_moment(allowed)
    return (say("table-try-this", examples=_quoted(now[:2])),) if now else ()


def after_misses(allowed: AllowedCommands, misses: int, spoken: bool) -> tuple[Line, ...]:
    """The first miss only gets the question again. Later ones narrow it."""
    lines = [offer.hearing_tip for offer in allowed.offers if spoken and offer.hearing_tip]
    if misses > 1:
        lines += suggestions(allowed)
    if misses > 1 and spoken:
        lines.append(say("table-offer-keyboard"))
    return tuple(lines)


def of_the_moment(allowed: AllowedCommands) -> list[Offer]:
    now = [offer for offer in allowed.offers if offer.cue is Cue.OPEN or offer.name in ("yes", "no")]
    return sorted((offer for offer in now if offer.has_control), key=lambda offer: not offer.asked)


def _quoted(offers: Iterable[Offer]) -> Either:
    return Either(tuple(say("table-quoted", words=example(offer)) for offer in offers))
