"""Walking a grammar: which letters may come next, and what the text so far means."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from voice_host.grammar.automaton import Automaton
from voice_host.grammar.nodes import End, Fork, Letters, Node, Slot
from voice_host.grammar.spelling import BREAKS, fold_letter
from voice_host.grammar.vocabulary import FreeText, Lists, Value, Vocabulary

# Dots in a row may stand for something.
_LEADING_MARKS = re.compile(r"^(?:[,:;–\s-]|\.(?!\.\.))+")


@dataclass(frozen=True, slots=True)
class Match:
    """A meaning. Slots are sorted by name; a name that was filled several times keeps its order."""

    intent: str
    slots: tuple[tuple[str, Value], ...] = ()


class _Span(NamedTuple):
    start: int
    end: int


class _Filled(NamedTuple):
    name: str
    value: Value | _Span
    # How many values its list has.
    choices: int


_Slots = tuple[_Filled, ...]


class _Thread(NamedTuple):
    """One way of reading the text so far."""

    node: Letters | Slot | End
    # How far into the node: an index into Letters, a Vocabulary prefix, or where free text began.
    progress: int | str
    slots: _Slots


class Grammar:
    """A template that names a list missing from `lists` matches nothing."""

    def __init__(self, root: Node, lists: Lists) -> None:
        self.root = root
        self.lists = lists

    @cached_property
    def start(self) -> "Position":
        return Position(self, "", True, [(self.root, ())], [])

    @cached_property
    def automaton(self) -> Automaton:
        return Automaton(self.root, self.lists)

    def parse(self, text: str) -> Match | None:
        position = self.start.after(text)
        return position.match() if position else None


class Position:
    """Every reading of some text that may still become a sentence."""

    __slots__ = ("_between_words", "_grammar", "_threads", "text")

    def __init__(
        self,
        grammar: Grammar,
        text: str,
        between_words: bool,
        entering: list[tuple[Node, _Slots]],
        staying: list[_Thread],
    ) -> None:
        self._grammar = grammar
        self.text = text
        self._between_words = between_words
        threads = dict.fromkeys(staying)
        seen = set()
        entering.reverse()
        while entering:
            node, slots = entry = entering.pop()
            if entry in seen:
                continue
            seen.add(entry)
            if isinstance(node, Fork):
                entering.extend((branch, slots) for branch in reversed(node.branches))
            elif isinstance(node, Letters):
                index = len(node.folded) - len(node.folded.lstrip()) if between_words else 0
                if index == len(node.folded):
                    entering.append((node.then, slots))
                else:
                    threads[_Thread(node, index, slots)] = None
            elif isinstance(node, End):
                threads[_Thread(node, 0, slots)] = None
            elif (filling := grammar.lists.get(node.list_name)) is not None:
                threads[_Thread(node, len(text) if isinstance(filling, FreeText) else "", slots)] = None
        self._threads = list(threads)

    def after(self, text: str) -> "Position | None":
        """The position after more text, as written: any letter case and punctuation. None at a dead end."""
        position = self
        for written in text:
            whole = position.text + written
            for letter in fold_letter(written) or [""]:
                position = position._step(letter, whole, written in BREAKS)
            if not position._threads:
                return None
        return position

    def _step(self, letter: str, text: str, is_break: bool) -> "Position":
        lists = self._grammar.lists
        threads = self._threads
        if is_break:
            threads = [thread for thread in threads if not self._is_inside_unbroken(thread)]
        if not letter or (letter == " " and self._between_words):
            return Position(self._grammar, text, self._between_words, [], threads)
        entering: list[tuple[Node, _Slots]] = []
        staying = []
        for thread in threads:
            node, progress, slots = thread
            if isinstance(node, Letters):
                assert isinstance(progress, int)
                if node.folded[progress] == letter:
                    progress += 1
                    while letter == " " == node.folded[progress : progress + 1]:
                        progress += 1
                    if progress == len(node.folded):
                        entering.append((node.then, slots))
                    else:
                        staying.append(_Thread(node, progress, slots))
            elif isinstance(node, Slot):
                filling = lists[node.list_name]
                value: Value | _Span | None = None
                if isinstance(filling, Vocabulary):
                    prefix = f"{progress}{letter}"
                    value = filling.values.get(prefix)
                    if filling.continues(prefix):
                        staying.append(_Thread(node, prefix, slots))
                elif isinstance(progress, int) and len(text[progress:].split()) <= filling.most_words:
                    staying.append(thread)
                    value = None if letter == " " else _Span(progress, len(text))
                if value is not None:
                    choices = filling.choices if isinstance(filling, Vocabulary) else 1
                    # Readings that differ only in what is thrown away are one.
                    filled = _Filled(node.name, "" if node.name.startswith("_") else value, choices)
                    entering.append((node.then, (*slots, filled)))
        return Position(self._grammar, text, letter == " ", entering, staying)

    def _is_inside_unbroken(self, thread: _Thread) -> bool:
        if not (isinstance(thread.node, Slot) and thread.progress):
            return False
        filling = self._grammar.lists[thread.node.list_name]
        return isinstance(filling, Vocabulary) and filling.unbroken

    def match(self) -> Match | None:
        """What the text means if it ends here. The least free text wins, then the fewest slots."""
        if not (reading := self._reading()):
            return None
        end, slots = reading
        filled = [(name, self._written(value)) for name, value, _ in _kept(slots)]
        return Match(end.intent, tuple(sorted([*filled, *end.slots], key=lambda slot: slot[0])))

    def free_spans(self) -> list[tuple[int, int]]:
        """Where the free text of `match` stands in `text`."""
        reading = self._reading()
        return [value for _, value, _ in reading[1] if isinstance(value, _Span)] if reading else []

    def choices(self) -> int:
        """In how many ways the lists of `match` could have been filled."""
        reading = self._reading()
        return math.prod(slot.choices for slot in reading[1]) if reading else 1

    def _reading(self) -> tuple[End, _Slots] | None:
        closed = self._step(" ", self.text, False)
        ended = [(node, slots) for node, _, slots in closed._threads if isinstance(node, End)]
        return min(ended, key=lambda reading: (*_looseness(reading[1]), reading[0].rank), default=None)

    def _written(self, value: Value | _Span) -> Value:
        if not isinstance(value, _Span):
            return value
        # Marks at the end of the sentence, or that stick to the last word, belong to the text.
        rest = self.text[value.end :]
        marks = next((tail for tail in (rest, rest.partition(" ")[0]) if not any(map(str.isalnum, tail))), "")
        return _LEADING_MARKS.sub("", self.text[value.start : value.end] + marks).strip()


def _kept(slots: _Slots) -> list[_Filled]:
    return [slot for slot in slots if not slot.name.startswith("_")]


def _looseness(slots: _Slots) -> tuple[int, int]:
    listed = [slot.value for slot in _kept(slots)]
    return sum(value.end - value.start for value in listed if isinstance(value, _Span)), len(listed)
