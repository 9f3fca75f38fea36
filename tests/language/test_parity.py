"""Every language folder holds what the English one holds, and what the source code asks for."""

import ast
import re
import tomllib
from functools import cache

import msgspec
import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from tests.language.every_list import EVERY_LIST
from voice_host.cli.games import GAMES
from voice_host.engine.messages import Line
from voice_host.engine.offers import IGNORE, Offer
from voice_host.games.story.cards import CHARACTERS, COLOURS
from voice_host.grammar.nodes import Compiler, End
from voice_host.grammar.spelling import fold
from voice_host.language.facts import FOLDER, facts_of, folders_of, languages
from voice_host.language.phrasebook import Phrasebook, commands_in
from voice_host.language.wording import Wording

OTHERS = [language for language in languages() if language != "en"]
MARKS = ("ends_speech", "starts_sentence", "interrupts", "goes_on", "has_gaps", "mends", "yields", "is_told")
# German keeps the capitals of its nouns, so it needs no list of words that lose theirs.
# A new language does without the classifier until it has rows.
OPTIONAL_FILES = ("common_words.toml", "classifier.json.gz", "word-pairs.json.gz", "word-classes.toml")
KEYED = ("say", "ask", "aside", "Line", "Refused", "Notice")
LIST_ENDINGS = re.compile(r"_(digits|th|count|listed|numbered|then_number|part|minutes|times)$")


class Uses(Visitor):
    """The variables of a pattern, and the named cases that it selects on."""

    def __init__(self, pattern):
        self.variables, self.cases = set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_Variant(self, node):
        if isinstance(node.key, ftl.Identifier):
            self.cases.add(node.key.name)
        self.generic_visit(node)


def commands_file(language):
    return commands_in(folders_of(language, GAMES))


def files_of(language, pattern="*.*"):
    return [file for folder in folders_of(language, GAMES) for file in sorted(folder.glob(pattern))]


@cache
def entries_of(language):
    parser = FluentParser(with_spans=False)
    return [
        entry
        for file in files_of(language, "*.ftl")
        for entry in parser.parse(file.read_text("utf-8")).body
        if not isinstance(entry, ftl.BaseComment | ftl.Term)
    ]


def messages_of(language):
    return {entry.id.name: entry for entry in entries_of(language) if isinstance(entry, ftl.Message)}


def variables_of(pattern):
    return Uses(pattern).variables - {"wake", "keyboard"}


def shape_of(message):
    attributes = sorted(each.id.name for each in message.attributes if not each.id.name.startswith("alt"))
    return attributes, variables_of(message.value), variables_of(message)


def slots_of(templates, rules):
    """The lists that the templates draw on, and the slots that they fill."""
    text, seen = " ".join(templates), set()
    while waiting := set(re.findall(r"<(\w+)>", text)) - seen:
        text = " ".join([text, *(rules[name] for name in waiting)])
        seen |= waiting
    references = re.findall(r"\{(\w+)(?::(\w+))?\}", text)
    slots = {slot or name for name, slot in references} - {"unkept"}
    return {LIST_ENDINGS.sub("", name) for name, _ in references}, {s for s in slots if not s.startswith("_")}


def commands_of(language):
    file = commands_file(language)
    return {
        (scope, name): {
            "slots": slots_of((*ways.say, *ways.answer, *ways.typed), file.rules)[1],
            "marks": [getattr(ways, mark) for mark in MARKS],
        }
        for scope, commands in file.commands.items()
        for name, ways in commands.items()
    }


def keys_in(expression):
    """The keys that an argument can be, with ".+" for the open parts of an f-string."""
    match expression:
        case ast.Constant(str(key)):
            return [re.escape(key)]
        case ast.IfExp():
            return keys_in(expression.body) + keys_in(expression.orelse)
        case ast.JoinedStr():
            return ["".join(next(iter(keys_in(part)), ".+") for part in expression.values)]
    return []


@cache
def keys_in_source():
    """Whatever is handed to `say` and its like, directly or through a variable."""
    keys = set()
    for file in FOLDER.parent.rglob("*.py"):
        source = file.read_text("utf-8")
        nodes = list(ast.walk(ast.parse(source))) if re.search(rf"\b({'|'.join(KEYED)})\(", source) else []
        handed, assigned = [], []
        for node in nodes:
            match node:
                case ast.Call(ast.Name(name), [first, *_]) if name in KEYED:
                    handed.append(first)
                case ast.Assign([ast.Name(name)], value):
                    assigned.append((name, value))
        variables = {each.id for each in handed if isinstance(each, ast.Name)}
        for expression in (*handed, *(value for name, value in assigned if name in variables)):
            keys.update(keys_in(expression))
    return keys


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_files(language):
    theirs, english = (
        [(f.parent.parent, f.name) for f in files_of(code) if f.name not in OPTIONAL_FILES]
        for code in (language, "en")
    )
    assert theirs == english


@pytest.mark.parametrize("language", languages())
def test_each_message_is_well_formed_and_stands_once(language):
    entries = entries_of(language)
    assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []
    assert len(messages_of(language)) == len(entries)


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_messages_with_the_same_attributes_and_variables(language):
    theirs, english = messages_of(language), messages_of("en")
    assert theirs.keys() == english.keys()
    assert [key for key in english if shape_of(theirs[key]) != shape_of(english[key])] == []


@pytest.mark.parametrize("language", OTHERS)
def test_no_case_is_forgotten(language):
    theirs, english = messages_of(language), messages_of("en")
    forgotten = {key: Uses(english[key]).cases - Uses(theirs[key]).cases for key in english.keys() & theirs}
    assert {key: cases for key, cases in forgotten.items() if cases - {"one", "other"}} == {}


@pytest.mark.parametrize("language", languages())
def test_every_key_that_the_source_names_has_a_message(language):
    keys, messages = keys_in_source(), "\n".join(messages_of(language))
    assert {re.escape("story-wins"), re.escape("bubbles-ask-draw"), re.escape("table-full")} <= keys
    assert [key for key in sorted(keys) if not re.search(f"^{key}$", messages, re.MULTILINE)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_the_same_commands_with_the_same_slots_and_marks(language):
    assert commands_of(language) == commands_of("en")


@pytest.mark.parametrize("language", OTHERS)
def test_what_english_listens_for_can_be_said(language):
    theirs = commands_file(language).commands
    silent = [
        (name, kind)
        for scope, commands in commands_file("en").commands.items()
        for name, ways in commands.items()
        for kind in ("say", "answer")
        if getattr(ways, kind) and not getattr(theirs[scope][name], kind)
    ]
    assert silent == []


@pytest.mark.parametrize("language", OTHERS)
def test_templates_compile_and_name_only_lists_that_exist(language):
    def templates(code):
        file = commands_file(code)
        commands = (ways for scope in file.commands.values() for ways in scope.values())
        return [text for ways in commands for text in (*ways.say, *ways.answer, *ways.typed)], file.rules

    theirs, rules = templates(language)
    Compiler(rules).any_of([*theirs, "<before> <after_wake> <after>"], End(""))
    assert slots_of(theirs, rules)[0] <= slots_of(*templates("en"))[0]


@pytest.mark.parametrize("language", languages())
def test_every_term_has_words_of_its_own(language):
    terms = commands_file(language).terms
    meant = {
        "game": set(GAMES),
        "language": set(languages()),
        "colour": set(COLOURS),
        "character": set(CHARACTERS),
    }
    assert {kind: {value for value, words in terms[kind].items() if words} for kind in terms} == meant
    for kind in terms.values():
        words = [word.casefold() for words in kind.values() for word in words]
        assert len(set(words)) == len(words)


@pytest.mark.parametrize("language", languages())
def test_the_facts_are_known_ones(language):
    written = tomllib.loads((FOLDER / language / "language.toml").read_text("utf-8"))
    assert written.keys() <= msgspec.to_builtins(facts_of("en")).keys()
    assert facts_of(language).wake_word == written["wake_word"]


@pytest.mark.parametrize("scope", ["setup", *GAMES])
@pytest.mark.parametrize("language", languages())
def test_the_example_of_each_command_means_that_command(language, scope):
    book, wording = Phrasebook(language, GAMES, scope), Wording(language, GAMES)
    names = [name for name in book.commands if name != IGNORE]
    grammar = book.typed([Offer(name) for name in names], book.lists(EVERY_LIST))
    meant = {}
    for name in names:
        second = "Anna" if name == "points" else 1
        example = {
            "player": "Ben",
            "number": 12,
            "points": 0,
            "value": 12,
            "newcomer": "Dora",
            "best": 2,
            "second": second,
        }
        match = grammar.parse(wording.plain(Line(f"say-{name}", example | {"colour": "red"})))
        meant[name] = match and match.intent
    assert meant == {name: name for name in names}


@pytest.mark.parametrize("language", languages())
def test_the_host_names_each_colour_as_a_player_may(language):
    wording, terms = Wording(language, GAMES), commands_file(language).terms["colour"]
    named = {colour: wording.plain(Line("story-colour", {"colour": colour})) for colour in COLOURS}
    assert [colour for colour in COLOURS if fold(named[colour]) not in map(fold, terms[colour])] == []
