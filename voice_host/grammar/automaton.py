"""A grammar as an automaton over letters.

A thread is a position in the template graph, and `Grammar.move` is the only rule for advancing one. A `State`
is a set of threads, made on first use and remembered, for a recogniser's search. `Grammar.analyse` follows
the same moves, and also notes which slots each thread has filled.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from voice_host.grammar.nodes import End, Fork, Letters, Node, Slot, reachable
from voice_host.grammar.spelling import BREAKS, fold_letter
from voice_host.grammar.vocabulary import FreeText, Lists, Value, Vocabulary

# Stands for every mark that parts two numbers.
BREAK = ","
_MOST_STATES = 10_000
# Dots in a row may stand for something.
_LEADING_MARKS = re.compile(r"^(?:[,:;–\s-]|\.(?!\.\.))+")

# A node, and how far into it: an index into Letters, a Vocabulary prefix, or None in free text.
_Thread = tuple[Letters | Slot | End, int | str | None]


@dataclass(frozen=True, slots=True)
class Match:
    """A meaning. Slots are sorted by name; a name that was filled several times keeps its order."""

    intent: str
    slots: tuple[tuple[str, Value], ...] = ()


class Analysis(NamedTuple):
    match: Match
    # Where free text stands in the sentence.
    free_spans: list[tuple[int, int]]
    # In how many ways the sentence's lists could have been filled.
    choices: int


# A slot's name, its value or the span of its free text, and how many values its list has.
_Filled = tuple[tuple[str, Value | tuple[int, int], int], ...]
# A thread, where its free text began, and the slots before it.
_Parse = tuple[_Thread, int, _Filled]


class Grammar:
    """A template that names a list missing from `lists` matches nothing."""

    def __init__(self, root: Node, lists: Lists) -> None:
        self.root = root
        self.lists = lists
        self._entered: dict[tuple[Node, bool], list[_Thread]] = {}
        self._states: dict[tuple[frozenset[_Thread], bool, bool], State] = {}

    @property
    def start(self) -> "State":
        if len(self._states) > _MOST_STATES:
            self._states = {}
        return self.state(self._enter(self.root, True), between_words=True, loose=False)

    def state(self, threads: Iterable[_Thread], between_words: bool, loose: bool) -> "State":
        key = (frozenset(threads), between_words, loose)
        if key not in self._states:
            self._states[key] = State(self, *key)
        return self._states[key]

    def move(self, thread: _Thread, letter: str, between_words: bool) -> tuple[_Thread | None, list[_Thread]]:
        """After a folded letter, a space or BREAK: the thread within its node, and those that leave it."""
        node, progress = thread
        filling = self.lists[node.list_name] if isinstance(node, Slot) else None
        if letter == BREAK:
            if isinstance(filling, Vocabulary) and filling.unbroken and progress:
                return None, []
            letter = " "
        if letter == " " and between_words:
            return thread, []
        if isinstance(node, End):
            return None, []
        if isinstance(node, Letters) and isinstance(progress, int):
            if node.folded[progress] != letter:
                return None, []
            progress = _past_spaces(node, progress) if letter == " " else progress + 1
            leaves = progress == len(node.folded)
            stays = not leaves
        elif isinstance(filling, Vocabulary):
            progress = f"{progress}{letter}"
            stays, leaves = filling.continues(progress), progress in filling.values
        else:
            stays, leaves = True, letter != " "
        return (node, progress) if stays else None, self._enter(node.then, letter == " ") if leaves else []

    def _enter(self, first: Node, between_words: bool) -> list[_Thread]:
        """The threads that start at a node, in the order of the templates."""
        if (first, between_words) not in self._entered:
            threads: list[_Thread] = []
            waiting, seen = [first], set()
            while waiting:
                if (node := waiting.pop()) in seen:
                    continue
                seen.add(node)
                if isinstance(node, Fork):
                    waiting += reversed(node.branches)
                elif isinstance(node, End):
                    threads.append((node, 0))
                elif isinstance(node, Slot):
                    if (filling := self.lists.get(node.list_name)) is not None:
                        threads.append((node, None if isinstance(filling, FreeText) else ""))
                elif (index := _past_spaces(node, 0) if between_words else 0) < len(node.folded):
                    threads.append((node, index))
                else:
                    waiting.append(node.then)
            self._entered[first, between_words] = threads
        return self._entered[first, between_words]

    def parse(self, text: str) -> Match | None:
        """`text` is as written, with any letter case and punctuation."""
        return analysis.match if (analysis := self.analyse(text)) else None

    def analyse(self, text: str) -> Analysis | None:
        """Where several meanings fit, the least free text wins, then the fewest slots."""
        parses: list[_Parse] = [(thread, 0, ()) for thread in self._enter(self.root, True)]
        between_words = True
        for end, written in enumerate(text + " ", 1):
            for letter in BREAK if written in BREAKS else fold_letter(written):
                if not (parses := self._extend(parses, letter, between_words, text[:end])):
                    return None
                between_words = letter in (" ", BREAK)
        ended = [(node, filled) for (node, _), _, filled in parses if isinstance(node, End)]
        if not ended:
            return None
        last, filled = min(ended, key=lambda parse: (*_looseness(parse[1]), parse[0].rank))
        slots = [(name, _as_written(value, text)) for name, value, _ in filled if name]
        return Analysis(
            Match(last.intent, tuple(sorted([*slots, *last.slots], key=lambda slot: slot[0]))),
            [value for _, value, _ in filled if isinstance(value, tuple)],
            math.prod(choices for _, _, choices in filled),
        )

    def _extend(self, parses: list[_Parse], letter: str, between_words: bool, text: str) -> list[_Parse]:
        staying: list[_Parse] = []
        leaving: list[_Parse] = []
        for thread, start, filled in parses:
            within, beyond = self.move(thread, letter, between_words)
            if not (within or beyond):
                continue
            node, progress = thread
            filling = self.lists[node.list_name] if isinstance(node, Slot) else None
            # The limit counts words as written, so that "Anna-Lena" is one. A `State` cannot know those.
            if isinstance(filling, FreeText) and len(text[start:].split()) > filling.most_words:
                continue
            if within:
                staying.append((within, start, filled))
            if beyond and isinstance(node, Slot):
                value: Value | tuple[int, int] = (start, len(text))
                choices = 1
                if isinstance(filling, Vocabulary):
                    value, choices = (
                        filling.values[f"{progress}{letter}".replace(BREAK, " ")],
                        filling.choices,
                    )
                # Parses that differ only in what is thrown away are one.
                filled += (("", "", choices) if node.name.startswith("_") else (node.name, value, choices),)
            leaving += [(new, len(text) if new[1] is None else 0, filled) for new in beyond]
        return list(dict.fromkeys(staying + leaving))


def _past_spaces(node: Letters, index: int) -> int:
    return len(node.folded) - len(node.folded[index:].lstrip())


def _looseness(filled: _Filled) -> tuple[int, int]:
    values = [value for name, value, _ in filled if name]
    return sum(value[1] - value[0] for value in values if isinstance(value, tuple)), len(values)


def _as_written(value: Value | tuple[int, int], text: str) -> Value:
    if not isinstance(value, tuple):
        return value
    # Marks at the end of the sentence, or that stick to the last word, belong to the text.
    start, end = value
    tails = (text[end:], text[end:].partition(" ")[0])
    marks = next((tail for tail in tails if not any(map(str.isalnum, tail))), "")
    return _LEADING_MARKS.sub("", text[start:end] + marks).strip()


class State:
    """Free text would take any letter, so only a `loose` state follows it. `opening` leads to one."""

    def __init__(self, grammar: Grammar, threads: frozenset[_Thread], between_words: bool, loose: bool):
        self._grammar = grammar
        self._threads = threads
        self._between_words = between_words
        self.loose = loose
        self._next: dict[str, State | None] = {}

    def step(self, letter: str) -> "State | None":
        """After a folded letter, a space or BREAK. None at a dead end."""
        if letter not in self._next:
            is_gap = letter in (" ", BREAK)
            threads: list[_Thread] = []
            for thread in self._threads:
                if thread[1] is not None or self.loose or (is_gap and self._between_words):
                    within, beyond = self._grammar.move(thread, letter, self._between_words)
                    threads += [within, *beyond] if within else beyond
            self._next[letter] = self._grammar.state(threads, is_gap, self.loose) if threads else None
        return self._next[letter]

    def after(self, folded: str) -> "State | None":
        state: State | None = self
        for letter in folded:
            state = state and state.step(letter)
        return state

    @cached_property
    def letters(self) -> frozenset[str]:
        """What fixed text or a list allows next. A loose state takes more."""
        letters = {" "} if self._between_words else set()
        for node, progress in self._threads:
            if isinstance(node, Letters) and isinstance(progress, int):
                letters.add(node.folded[progress])
            elif isinstance(node, Slot) and isinstance(
                known := self._grammar.lists[node.list_name], Vocabulary
            ):
                letters.update(known.next_letters(str(progress)))
        return frozenset(letters | {BREAK} if " " in letters else letters)

    @cached_property
    def nodes(self) -> frozenset[Node]:
        """The same for all entries of one list."""
        return frozenset(node for node, _ in self._threads)

    @cached_property
    def opening(self) -> "State | None":
        """The loose state for free text that starts with the next word."""
        state = None if self.loose else self.step(" ")
        free = [thread for thread in state._threads if thread[1] is None] if state else []
        return self._grammar.state(free, True, True) if free else None

    @cached_property
    def is_complete(self) -> bool:
        state = self.step(" ")
        return bool(state and any(isinstance(node, End) for node in state.nodes))

    @cached_property
    def may_grow(self) -> bool:
        """Whether more words could fill a slot or lead to another intent, unlike a "please"."""
        ahead = reachable(*state.nodes) if (state := self.step(" ")) else []
        has_slot = any(isinstance(node, Slot) and not node.name.startswith("_") for node in ahead)
        return has_slot or len({(node.intent, node.slots) for node in ahead if isinstance(node, End)}) > 1
