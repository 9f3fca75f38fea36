"""Sentences that take every turn of a grammar once, from which Vosk learns which word may follow which."""

import re
from collections import deque
from collections.abc import Callable, Iterator

from voice_host.grammar.automaton import Grammar
from voice_host.grammar.nodes import Fork, Letters, Node, Slot, successors
from voice_host.grammar.vocabulary import Vocabulary

# A list is given whole where it is first named, and only so much of it elsewhere.
_MOST_REPEATED = 200
_WORD = re.compile(r"\w+(?:'\w+)*")

# A word as the model's words, or None if it has none for it.
Pronounce = Callable[[str], str | None]


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.replace("’", "'"))


def phrase_list(grammar: Grammar, pronounce: Pronounce) -> list[str]:
    spoken = (
        " ".join(filter(None, map(pronounce, words_of(sentence))))
        for sentence in _Tour(grammar, pronounce).sentences()
    )
    return [sentence for sentence in dict.fromkeys(spoken) if sentence]


class _Tour:
    def __init__(self, grammar: Grammar, pronounce: Pronounce) -> None:
        self._grammar = grammar
        self._pronounce = pronounce
        self._entries: dict[str, list[str]] = {}

    def sentences(self) -> Iterator[str]:
        before = self._ways_in()
        after = self._ways_out(list(before))
        listed = set()
        for node, start in before.items():
            texts = self._texts(node)
            if isinstance(node, Slot):
                texts = texts[:_MOST_REPEATED] if node.list_name in listed else texts
                listed.add(node.list_name)
            for following in successors(node):
                if following in after:
                    yield from (start + text + after[following] for text in texts)

    def _texts(self, node: Node) -> list[str]:
        if isinstance(node, Letters):
            return [node.spelling]
        if not isinstance(node, Slot):
            return [""] if isinstance(node, Fork) else []
        if node.list_name not in self._entries:
            filling = self._grammar.lists.get(node.list_name)
            # Free text is left to the recogniser that has no grammar.
            entries = filling.entries() if isinstance(filling, Vocabulary) else ()
            self._entries[node.list_name] = [
                spelling for spelling, _ in entries if all(map(self._pronounce, words_of(spelling)))
            ]
        return self._entries[node.list_name]

    def _ways_in(self) -> dict[Node, str]:
        before = {self._grammar.root: ""}
        waiting = deque(before)
        while waiting:
            node = waiting.popleft()
            for text in self._texts(node)[:1]:
                for following in successors(node):
                    if following not in before:
                        before[following] = before[node] + text
                        waiting.append(following)
        return before

    def _ways_out(self, nodes: list[Node]) -> dict[Node, str]:
        earlier: dict[Node, list[Node]] = {node: [] for node in nodes}
        for node in nodes:
            for following in successors(node) if self._texts(node) else ():
                earlier[following].append(node)
        after = {node: "" for node in nodes if not successors(node)}
        waiting = deque(after)
        while waiting:
            following = waiting.popleft()
            for node in earlier[following]:
                if node not in after:
                    after[node] = self._texts(node)[0] + after[following]
                    waiting.append(node)
        return after
