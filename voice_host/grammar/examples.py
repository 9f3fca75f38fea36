"""A few plain sentences and words of a grammar, to tell a recogniser what the talk is about."""

from itertools import takewhile

from voice_host.grammar.automaton import Grammar
from voice_host.grammar.nodes import End, Fork, Letters, Node
from voice_host.grammar.vocabulary import Value, Vocabulary

_SHORT_LIST = 16


def examples(grammar: Grammar) -> tuple[list[str], list[str]]:
    """Each intent's first wording without its optional parts, and the entries of the short lists of words."""
    sentences: dict[str, str] = {}
    words: list[str] = []
    seen: set[Node] = set()
    waiting: list[tuple[Node, str]] = [(grammar.root, "")]
    while waiting:
        node, text = waiting.pop()
        if node in seen:
            continue
        seen.add(node)
        if isinstance(node, End):
            sentences.setdefault(node.intent, " ".join(text.split()))
        elif isinstance(node, Fork):
            waiting += [
                (branch, text) for branch in (node.branches if node.optional else node.branches[::-1])
            ]
        elif isinstance(node, Letters):
            waiting.append((node.then, text + node.spelling))
        elif isinstance(filling := grammar.lists.get(node.list_name), Vocabulary) and filling.choices:
            entries = _one_spelling_each(filling)
            waiting.append((node.then, text + entries[len(seen) % len(entries)]))
            if filling.choices <= _SHORT_LIST and not filling.unbroken:
                words += entries
    return [*filter(None, sentences.values())], [*dict.fromkeys(words)]


def _one_spelling_each(vocabulary: Vocabulary) -> list[str]:
    """Of the first few values."""
    spellings: dict[Value, str] = {}
    for spelling, value in takewhile(lambda _: len(spellings) < 4 * _SHORT_LIST, vocabulary.entries()):
        spellings.setdefault(value, spelling)
    return list(spellings.values())
