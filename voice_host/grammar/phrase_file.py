"""A hassil YAML file as something to listen for."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import yaml

from voice_host.errors import UserError
from voice_host.files import read_text
from voice_host.grammar.automaton import Grammar
from voice_host.grammar.grammars import ListeningGrammars
from voice_host.grammar.nodes import Compiler, End, Fork, Letters, Node, Slot, TemplateError, reachable
from voice_host.grammar.numbers import number_words
from voice_host.grammar.vocabulary import FreeText, Lists, Value, Vocabulary

MOST_BYTES = 2_000_000
MOST_DEPTH = 20
# In all lists together, with each way to say a value counted.
MOST_VALUES = 100_000
MOST_RANGE = 10_000
_SKIPPED = "_skip_words"


class _Range(msgspec.Struct):
    start: int = msgspec.field(name="from")
    to: int
    step: int = 1
    multiplier: float | None = None
    fractions: str | None = None
    digits: bool = True
    words: bool = True


class _Pair(msgspec.Struct):
    said: str | int = msgspec.field(name="in")
    out: Value | None = None


class _List(msgspec.Struct):
    values: list[str | int | float | _Pair | None] | None = None
    range: _Range | None = None
    wildcard: bool = False


class _Block(msgspec.Struct):
    sentences: list[str | int | None]
    slots: dict[str, Value] | None = None
    lists: dict[str, _List] | None = None
    expansion_rules: dict[str, str] | None = None


class _Intent(msgspec.Struct):
    data: list[_Block]


class _File(msgspec.Struct):
    intents: dict[str, _Intent]
    language: str = "en"
    lists: dict[str, _List] | None = None
    expansion_rules: dict[str, str] | None = None
    skip_words: list[str] | None = None


class _Loader(yaml.SafeLoader):
    """Reads "yes", "no", "on" and "off" as the words that they are, and bounds the work."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = 0
        self._sizes: dict[int, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise TemplateError(f"it is nested more than {MOST_DEPTH} deep")
        node: Any = super().compose_node(parent, index)
        self._depth -= 1
        if id(node) not in self._sizes:
            inner = [] if isinstance(node, yaml.ScalarNode) else node.value
            parts = [part for item in inner for part in (item if isinstance(item, tuple) else [item])]
            self._sizes[id(node)] = 1 + sum(self._sizes.get(id(part), 0) for part in parts)
            if self._sizes[id(node)] > 5 * MOST_VALUES:
                raise TemplateError("its aliases repeat too much")
        return node

    def _construct_word(self, node: yaml.ScalarNode) -> str | bool:
        word: str = node.value
        return {"true": True, "false": False}.get(word.lower(), word)


_Loader.add_constructor("tag:yaml.org,2002:bool", _Loader._construct_word)


def load_phrases(file: Path) -> ListeningGrammars:
    try:
        content = yaml.load(read_text(file, MOST_BYTES), _Loader)
        phrases = msgspec.convert(content, _File, strict=False)
        language = phrases.language.replace("_", "-").partition("-")[0].strip().lower()
        return ListeningGrammars.only(language, _Builder(phrases, language).grammar())
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(f"{file}{line}: this is not valid YAML: {error.problem}.") from None
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`").replace("`object`", "a table").replace("`array`", "a list")
        raise UserError(f"{file}: this is not a hassil file of intents: {cause}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise UserError(f"{file}: {str(error).splitlines()[0]}.") from None


class _Builder:
    def __init__(self, phrases: _File, language: str) -> None:
        self._phrases = phrases
        self._language = language
        self._lists: Lists = {}
        self._values = 0

    def grammar(self) -> Grammar:
        phrases = self._phrases
        for name, listed in (phrases.lists or {}).items():
            self._lists[name] = self._list(name, listed)
        branches = []
        for intent, blocks in phrases.intents.items():
            for block in blocks.data:
                try:
                    branches.append(self._block(intent, block))
                except TemplateError as error:
                    raise TemplateError(f"intent {intent}: {error}") from None
        if not branches:
            raise TemplateError("it has no sentences")
        root = Fork(branches)
        if phrases.skip_words:
            self._lists[_SKIPPED] = Vocabulary.of((word, word) for word in phrases.skip_words)
            _allow_skip_words(root)
        return Grammar(root, self._lists)

    def _block(self, intent: str, block: _Block) -> Node:
        compiler = Compiler({**(self._phrases.expansion_rules or {}), **(block.expansion_rules or {})})
        sentences = [str(sentence) for sentence in block.sentences if sentence is not None]
        root = compiler.any_of(sentences, End(intent, tuple((block.slots or {}).items())))
        own = {name: self._list(name, listed) for name, listed in (block.lists or {}).items()}
        prefix = f"{len(self._lists)} "
        self._lists.update({prefix + name: listed for name, listed in own.items()})
        for slot in reachable(root):
            if not isinstance(slot, Slot):
                continue
            if slot.list_name in own:
                slot.list_name = prefix + slot.list_name
            elif slot.list_name not in self._lists:
                self._lists[slot.list_name] = self._list(slot.list_name, _inline_range(slot.list_name))
        return root

    def _list(self, name: str, listed: _List) -> Vocabulary | FreeText:
        if listed.wildcard:
            return FreeText()
        if listed.range:
            numbers = self._numbers(name, listed.range)
            return Vocabulary(partial(self._spell, numbers, listed.range), unbroken=True)
        if listed.values is None:
            raise TemplateError(f"the list {name} needs values, a range or wildcard: true")
        entries: list[tuple[str, Value]] = []
        for value in listed.values:
            said, out = (value.said, value.out) if isinstance(value, _Pair) else (value, None)
            if said is None:
                continue
            for spelling in self._spellings(said):
                self._count(1)
                entries.append(
                    (spelling, out if out is not None else spelling if isinstance(said, str) else said)
                )
        return Vocabulary.of(entries)

    def _spellings(self, said: str | int | float) -> Iterator[str]:
        if not isinstance(said, str) or said.isdecimal():
            yield from (str(said), *number_words(float(said), self._language))
        elif set(said).isdisjoint("([<|"):
            yield said.strip()
        else:
            waiting = [("", Compiler(self._phrases.expansion_rules or {}).before(said, End("")))]
            while waiting:
                text, node = waiting.pop()
                if isinstance(node, Fork):
                    self._count(len(node.branches) - 1 or 1)
                    waiting.extend((text, branch) for branch in reversed(node.branches))
                elif isinstance(node, Letters):
                    waiting.append((text + node.spelling, node.then))
                elif isinstance(node, End):
                    yield " ".join(text.split())
                else:
                    raise TemplateError(f"the value {said!r} cannot name a list")

    def _count(self, values: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise TemplateError(f"the lists hold more than {MOST_VALUES:,} values")

    def _numbers(self, name: str, span: _Range) -> list[float]:
        parts = {None: 1, "halves": 2, "tenths": 10}.get(span.fractions)
        if span.step < 1 or span.to < span.start or not parts:
            raise TemplateError(f"the range of {name} must rise, in whole steps, halves or tenths")
        if ((span.to - span.start) // span.step) * parts > MOST_RANGE:
            raise TemplateError(f"the range of {name} holds more than {MOST_RANGE:,} numbers")
        wholes = range(span.start, span.to + 1, span.step)
        self._count(len(wholes) * parts)
        return [
            round(whole + part / parts, 1) if part else whole for whole in wholes for part in range(parts)
        ]

    def _spell(self, numbers: list[float], span: _Range) -> Iterator[tuple[str, Value]]:
        # A minus sign is lost with the other marks, so "5" must go to the positive number.
        for number in sorted(numbers, key=lambda number: number < 0):
            digits = [str(number)] if span.digits and number >= 0 else []
            for spelling in digits + (number_words(number, self._language) if span.words else []):
                yield spelling, number * span.multiplier if span.multiplier else number


def _inline_range(name: str) -> _List:
    """As in {1..10} and {0..100,5}."""
    try:
        return _List(range=_Range(*map(int, name.replace("..", ",").split(","))))  # type: ignore[arg-type]
    except (ValueError, TypeError):
        raise TemplateError(f"there is no list {{{name}}}") from None


def _allow_skip_words(root: Fork) -> None:
    """At the start, and after every space of a template."""

    def skipping(then: Node) -> Fork:
        fork = Fork([then])
        fork.branches.append(Slot(_SKIPPED, _SKIPPED, Letters(" ", " ", fork)))
        return fork

    for node in reachable(root):
        while isinstance(node, Letters) and " " in node.folded:
            space = node.folded.index(" ") + 1
            written = node.spelling.find(" ") + 1 or len(node.spelling)
            rest = Letters(node.folded[space:], node.spelling[written:], node.then)
            node.folded, node.spelling = node.folded[:space], node.spelling[:written]
            node.then = skipping(rest if rest.folded else node.then)
            node = rest
    root.branches = [skipping(Fork(root.branches))]
