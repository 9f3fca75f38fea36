"""A grammar as states that are made on first use and remembered, for a recogniser's search.

A state knows which letters may follow, but not what the text means: `Grammar.parse` tells that.
"""

from collections.abc import Iterable
from functools import cached_property

from voice_host.grammar.nodes import End, Fork, Letters, Node, Slot
from voice_host.grammar.vocabulary import FreeText, Lists, Vocabulary

# Stands for every mark that parts two numbers.
BREAK = ","
_MOST_STATES = 10_000

# A node, and how far into it: an index into Letters, a Vocabulary prefix, or None in free text.
_Thread = tuple[Letters | Slot | End, int | str | None]


class Automaton:
    def __init__(self, root: Node, lists: Lists) -> None:
        self._root = root
        self.lists = lists
        self._states: dict[tuple[frozenset[_Thread], bool, bool], State] = {}
        self._start: State | None = None

    @property
    def start(self) -> "State":
        if self._start is None or len(self._states) > _MOST_STATES:
            self._states = {}
            self._start = self.state([self._root], [], between_words=True, loose=False)
        return self._start

    def state(
        self, entering: list[Node], staying: Iterable[_Thread], between_words: bool, loose: bool
    ) -> "State":
        threads = set(staying)
        seen = set()
        while entering:
            if (node := entering.pop()) in seen:
                continue
            seen.add(node)
            if isinstance(node, Fork):
                entering.extend(node.branches)
            elif isinstance(node, Letters):
                index = len(node.folded) - len(node.folded.lstrip()) if between_words else 0
                if index == len(node.folded):
                    entering.append(node.then)
                else:
                    threads.add((node, index))
            elif isinstance(node, End):
                threads.add((node, 0))
            elif (filling := self.lists.get(node.list_name)) is not None:
                threads.add((node, None if isinstance(filling, FreeText) else ""))
        key = (frozenset(threads), between_words, loose)
        if key not in self._states:
            self._states[key] = State(self, *key)
        return self._states[key]


class State:
    """Free text would take any letter, so only a `loose` state follows it. `opening` leads to one."""

    def __init__(self, automaton: Automaton, threads: frozenset[_Thread], between_words: bool, loose: bool):
        self._automaton = automaton
        self._threads = threads
        self.between_words = between_words
        self.loose = loose
        self._next: dict[str, State | None] = {}

    def step(self, letter: str) -> "State | None":
        """After a folded letter, a space or BREAK. None at a dead end."""
        if letter not in self._next:
            state = self._part(letter) if letter in (" ", BREAK) else self._take(letter, self._threads)
            self._next[letter] = state if state._threads else None
        return self._next[letter]

    def after(self, folded: str) -> "State | None":
        state: State | None = self
        for letter in folded:
            if not state:
                break
            state = state.step(letter)
        return state

    def _part(self, mark: str) -> "State":
        threads = [thread for thread in self._threads if mark == " " or not self._is_inside_unbroken(thread)]
        if self.between_words:
            return self._automaton.state([], threads, True, self.loose)
        return self._take(" ", threads)

    def _is_inside_unbroken(self, thread: _Thread) -> bool:
        node, progress = thread
        return isinstance(node, Slot) and bool(progress) and self._vocabulary(node).unbroken

    def _vocabulary(self, slot: Slot) -> Vocabulary:
        vocabulary = self._automaton.lists[slot.list_name]
        assert isinstance(vocabulary, Vocabulary)
        return vocabulary

    def _take(self, letter: str, threads: Iterable[_Thread]) -> "State":
        entering: list[Node] = []
        staying: list[_Thread] = []
        for node, progress in threads:
            if isinstance(node, Letters) and isinstance(progress, int):
                if node.folded[progress] == letter:
                    progress += 1
                    while letter == " " == node.folded[progress : progress + 1]:
                        progress += 1
                    if progress == len(node.folded):
                        entering.append(node.then)
                    else:
                        staying.append((node, progress))
            elif isinstance(node, Slot) and progress is not None:
                vocabulary, prefix = self._vocabulary(node), f"{progress}{letter}"
                if vocabulary.continues(prefix):
                    staying.append((node, prefix))
                if prefix in vocabulary.values:
                    entering.append(node.then)
            elif isinstance(node, Slot) and self.loose:
                staying.append((node, None))
                if letter != " ":
                    entering.append(node.then)
        return self._automaton.state(entering, staying, letter == " ", self.loose)

    @cached_property
    def letters(self) -> frozenset[str]:
        """What fixed text or a list allows next. A loose state takes more."""
        letters = {" "} if self.between_words else set()
        for node, progress in self._threads:
            if isinstance(node, Letters) and isinstance(progress, int):
                letters.add(node.folded[progress])
            elif isinstance(node, Slot) and isinstance(progress, str):
                letters.update(self._vocabulary(node).next_letters(progress))
        return frozenset(letters | {BREAK} if " " in letters else letters)

    @cached_property
    def vocabularies(self) -> list[Vocabulary]:
        """The lists that may fill the next slot."""
        names = {node.list_name for node, _ in self._threads if isinstance(node, Slot)}
        fillings = (self._automaton.lists[name] for name in sorted(names))
        return [filling for filling in fillings if isinstance(filling, Vocabulary)]

    @cached_property
    def place(self) -> frozenset[Node]:
        """The same for all entries of one list."""
        return frozenset(node for node, _ in self._threads)

    @cached_property
    def opening(self) -> "State | None":
        """The loose state for free text that starts with the next word."""
        state = None if self.loose else self.step(" ")
        free = [thread for thread in state._threads if thread[1] is None] if state else []
        return self._automaton.state([], free, True, True) if free else None

    @cached_property
    def is_complete(self) -> bool:
        state = self.step(" ")
        return bool(state and any(isinstance(node, End) for node, _ in state._threads))

    @cached_property
    def may_grow(self) -> bool:
        """Whether more words could fill a slot or lead to another intent, unlike a "please"."""
        state = self.step(" ")
        waiting: list[Node] = [node for node, _ in state._threads] if state else []
        seen = set()
        meanings = set()
        while waiting:
            if (node := waiting.pop()) in seen:
                continue
            seen.add(node)
            if isinstance(node, End):
                meanings.add((node.intent, node.slots))
            elif isinstance(node, Slot) and not node.name.startswith("_"):
                return True
            else:
                waiting.extend(node.branches if isinstance(node, Fork) else [node.then])
        return len(meanings) > 1
