"""The graph's nodes, and their compilation from hassil templates."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from voice_host.grammar.spelling import fold_letter
from voice_host.grammar.vocabulary import Value

if TYPE_CHECKING:
    from hassil.expression import Expression

# The graph doubles with each one.
_MOST_IN_ANY_ORDER = 8


@dataclass(eq=False, slots=True)
class Fork:
    branches: "list[Node]" = field(default_factory=list)
    # Its last branch leaves the others out.
    optional: bool = False


@dataclass(eq=False, slots=True)
class Letters:
    """Fixed text. A space in `folded` is passed over where a word has just ended anyway."""

    folded: str
    spelling: str
    then: "Node"


@dataclass(eq=False, slots=True)
class Slot:
    """One entry of a list. A slot whose name starts with "_" is heard and thrown away."""

    list_name: str
    name: str
    then: "Node"


@dataclass(eq=False, slots=True)
class End:
    intent: str
    slots: tuple[tuple[str, Value], ...] = ()
    # Of two readings that fit equally well, the lower rank wins.
    rank: int = 0


Node = Fork | Letters | Slot | End


def successors(node: Node) -> list[Node]:
    return node.branches if isinstance(node, Fork) else [] if isinstance(node, End) else [node.then]


def reachable(*starts: Node) -> list[Node]:
    found, waiting = dict.fromkeys(starts), list(starts)
    while waiting:
        new = [node for node in successors(waiting.pop()) if node not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return list(found)


class TemplateError(ValueError):
    pass


class Compiler:
    """Templates use hassil's syntax. A rule may also end by naming itself, which repeats it."""

    def __init__(self, rules: Mapping[str, str]) -> None:
        self._rules = rules
        self._parsed: dict[str, Expression] = {}
        # Parts that lead to the same node are compiled once, which also closes a repeating rule's loop.
        self._shared: dict[tuple[object, Node], Fork] = {}

    def before(self, template: str, then: Node) -> Node:
        """The template as whole words, followed by `then`."""
        try:
            return self._compile(self._parse(template), Letters(" ", " ", then))
        except RecursionError:
            raise TemplateError(f"a rule of {template!r} names itself before its end") from None

    def any_of(self, templates: Iterable[str], then: Node) -> Node:
        return Fork([self.before(template, then) for template in templates])

    def _parse(self, template: str) -> "Expression":
        from hassil.parse_expression import ParseExpressionError, parse_sentence
        from hassil.parser import ParseError

        if template not in self._parsed:
            try:
                self._parsed[template] = parse_sentence(template).expression
            except (ParseError, ParseExpressionError, AssertionError):
                raise TemplateError(f"the brackets of {template!r} do not match") from None
        return self._parsed[template]

    def _compile(self, part: "Expression", then: Node) -> Node:
        from hassil import expression

        match part:
            case expression.TextChunk():
                folded = "".join(map(fold_letter, part.original_text))
                return Letters(folded, part.original_text, then) if folded else then
            case expression.ListReference():
                return Slot(part.list_name, part.slot_name, then)
            case expression.RuleReference():
                return self._rule(part.rule_name, then)
            case expression.Alternative():
                return Fork([self._compile(item, then) for item in part.items], part.is_optional)
            case expression.Permutation():
                if len(part.items) > _MOST_IN_ANY_ORDER:
                    raise TemplateError(f"at most {_MOST_IN_ANY_ORDER} parts can stand in any order")
                return self._in_any_order(part.items, then)
            case expression.Group():
                for item in reversed(part.items):
                    then = self._compile(item, then)
                return then
        raise TemplateError(f"{part} is not supported")

    def _rule(self, name: str, then: Node) -> Node:
        if name not in self._rules:
            raise TemplateError(f"there is no rule <{name}>")
        if (name, then) not in self._shared:
            fork = self._shared[name, then] = Fork()
            fork.branches.append(self._compile(self._parse(self._rules[name]), then))
        return self._shared[name, then]

    def _in_any_order(self, items: "list[Expression]", then: Node) -> Node:
        if not items:
            return then
        key = (tuple(map(id, items)), then)
        if key not in self._shared:
            rests = ((item, [other for other in items if other is not item]) for item in items)
            self._shared[key] = Fork(
                [self._compile(item, self._in_any_order(rest, then)) for item, rest in rests]
            )
        return self._shared[key]
