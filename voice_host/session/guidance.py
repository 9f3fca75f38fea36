"""Help: what can be said at this moment."""

from collections.abc import Iterable

from voice_host.engine.messages import Either, Line, say
from voice_host.engine.offers import AllowedCommands, Cue, Offer

# Those that a table needs most. The docs have the rest.
_ALWAYS = ("repeat", "undo", "score", "rules", "pause", "continue", "join", "address", "slower", "end")
_NOT_SUGGESTED = ("ignore", "skip_round", "dictate_bubble", "dictate_card", "leave", "turn", "help", "stop")
_SPEECH = ("faster", "louder", "quieter", "less", "more", "quit")


def example(offer: Offer) -> Line:
    return Line(f"say-{offer.name}", offer.example)


def help_lines(allowed: AllowedCommands) -> tuple[Line, ...]:
    now = of_the_moment(allowed)
    others = [offer for offer in allowed.offers if offer not in now and offer.cue is Cue.WAKE]
    special = [offer for offer in others if offer.name not in (*_ALWAYS, *_NOT_SUGGESTED, *_SPEECH)]
    always = [offer for name in _ALWAYS if (offer := allowed.offer(name))]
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
    lines = []
    if spoken and allowed.offer("cards") and allowed.lists.get("caption"):
        lines.append(say("table-try-caption"))
    if misses > 1:
        lines += suggestions(allowed)
    if misses > 1 and spoken:
        lines.append(say("table-offer-keyboard"))
    return tuple(lines)


def of_the_moment(allowed: AllowedCommands) -> list[Offer]:
    now = [offer for offer in allowed.offers if offer.cue is Cue.OPEN or offer.name in ("yes", "no")]
    return sorted((offer for offer in now if offer.name != "ignore"), key=lambda offer: not offer.asked)


def _quoted(offers: Iterable[Offer]) -> Either:
    return Either(tuple(say("table-quoted", words=example(offer)) for offer in offers))
