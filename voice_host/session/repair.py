"""What the host says when it is unsure, has missed an answer, or has waited long. It never nags."""

import logging
from dataclasses import dataclass, replace

from voice_host.engine.common_offers import YES_OR_NO
from voice_host.engine.messages import Argument, Command, Line, say
from voice_host.engine.offers import AllowedCommands, Captions, Cue, Terms
from voice_host.grammar.spelling import fold
from voice_host.language.moment import Moment
from voice_host.session import guidance

# The seconds of silence before the host nudges. Someone who has to choose or to tell may be thinking.
_LONG_SILENCE_IN_FREE_SPEECH = 25.0
_LONG_SILENCE = 40.0
# After this many questions in a row about speech that may have been talk, the host lets people talk.
_MOST_UNINVITED_QUESTIONS = 3
_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Confirmation:
    """What the host has asked about, and will obey after a "yes"."""

    commands: tuple[Command, ...]
    question: Line
    # The words that were taken for the commands, and the chance that they meant them.
    words: str = ""
    chance: float = 1.0


class Repair:
    def __init__(self) -> None:
        self.pending: Confirmation | None = None
        self._misses = self._uninvited = 0
        self._nudged: object = None

    def allowed(self, allowed: AllowedCommands) -> AllowedCommands:
        """While a question is open, its "yes" and "no" belong to the player whose move it is about."""
        if not self.pending:
            return allowed
        doubted = allowed.offer(self.pending.commands[0].name)
        answers = tuple(replace(answer, by=doubted.by if doubted else "") for answer in YES_OR_NO)
        return replace(allowed, offers=answers).plus(*allowed.offers)

    def adds_up(self, again: Confirmation, allowed: AllowedCommands) -> bool:
        """Two unclear tries at the same answer do. Two remarks about the same card or player do not."""
        if not (first := self.pending) or first.commands != again.commands:
            return False
        offer = allowed.offer(again.commands[0].name)
        if not (offer and offer.asked):
            return again.chance == 1
        return first.chance + again.chance >= 1 or fold(first.words) == fold(again.words)

    def understood(self) -> None:
        self._misses = self._uninvited = 0

    def may_interrupt(self) -> bool:
        """With a question about speech that did not call the host."""
        self._uninvited += 1
        if self._uninvited > _MOST_UNINVITED_QUESTIONS:
            _log.debug("no question, because the last %d led nowhere", _MOST_UNINVITED_QUESTIONS)
        return self._uninvited <= _MOST_UNINVITED_QUESTIONS

    def missed(self, allowed: AllowedCommands, spoken: bool) -> tuple[Line, ...]:
        self.pending = None
        self._misses += 1
        return guidance.after_misses(allowed, self._misses, spoken)

    def is_nudge_due(self, allowed: AllowedCommands, position: object, silence: float) -> bool:
        """Once for each `position`, and only where the game waits for words."""
        long = _LONG_SILENCE_IN_FREE_SPEECH if allowed.telling else _LONG_SILENCE
        waits = allowed.telling or any(offer.asked and offer.cue is Cue.OPEN for offer in allowed.offers)
        if silence < long or not waits or position == self._nudged:
            return False
        self._nudged = position
        return True


def question_about(commands: tuple[Command, ...], words: str, moment: Moment) -> Line:
    """In the host's own words, as "A grumpy llama, Anna?", so that a "yes" confirms the meaning."""
    parts: list[Argument] = []
    at: Moment | None = moment
    for command in commands:
        parts.append(_described(command, words, at or moment))
        at = at and at.after(command)
    offer = moment.allowed.offer(commands[0].name)
    if offer and offer.by and offer.asked and commands[0].slots:
        return say("table-ask-player", what=tuple(parts), player=offer.by)
    return say("table-ask", what=tuple(parts))


def _described(command: Command, words: str, moment: Moment) -> Line:
    """By the message `ask-<command>-<its slots>`. Without one, the words that were heard will do."""
    slots = list(dict.fromkeys(slot for slot, _ in command.slots))
    arguments: dict[str, Argument] = {"words": words.strip(" .?!")}
    for slot in slots:
        values = [_named(value, command.name, slot, moment) for name, value in command.slots if name == slot]
        arguments[slot] = values[0] if len(values) == 1 else tuple(values)
    otherwise = "table-ask-words" if slots else f"say-{command.name}"
    offer = moment.allowed.offer(command.name)
    return Line(
        "-".join(["ask", command.name, *slots]), {**(offer.example if offer else {}), **arguments}, otherwise
    )


def _named(value: str | int, command: str, slot: str, moment: Moment) -> str | int:
    """A card by its caption, and a term by its first word."""
    for name in moment.book.slots(command).get(slot, ()):
        choices = moment.allowed.lists.get(name)
        if isinstance(choices, Captions):
            meanings = choices.means or [card.number for card in choices.cards]
            captions = (
                card.text for card, meant in zip(choices.cards, meanings, strict=True) if meant == value
            )
            return next(captions, value)
        if isinstance(choices, Terms):
            return moment.book.term(choices.kind, str(value))
    return value
