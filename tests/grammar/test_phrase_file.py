import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_host.errors import UserError
from voice_host.grammar.automaton import Match
from voice_host.grammar.phrase_file import load_phrases

HOUSE = """
language: en-GB
intents:
  light:
    data:
      - sentences: ["<turn> {state} the {room:place} light[s]"]
        slots: {kind: light}
      - sentences: ["dim the {room} to {level}"]
        lists:
          room: {values: [attic]}
  timer:
    data:
      - sentences: ["wait {1..20:minutes} minutes"]
  note:
    data:
      - sentences: ["write down {text}"]
  agree:
    data:
      - sentences: [yes]
expansion_rules:
  turn: (turn|switch)
skip_words: [could you, kindly]
lists:
  state: {values: [on, off]}
  room:
    values:
      - Café
      - {in: "(living|sitting) room", out: lounge}
      - 101
  level: {range: {from: 0, to: 100, step: 5}}
  text: {wildcard: true}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (file := tmp_path / "phrases.yaml").write_bytes(text.encode(encoding))
        return load_phrases(file)

    return load


@pytest.mark.parametrize(
    ("line", "intent", "slots"),
    [
        ("Turn on the cafe light.", "light", {"kind": "light", "place": "Café", "state": "on"}),
        ("switch off the sitting room lights", "light", {"kind": "light", "place": "lounge", "state": "off"}),
        ("turn on the one hundred one light", "light", {"kind": "light", "place": 101, "state": "on"}),
        ("could you kindly dim the attic kindly to forty five", "light", {"level": 45, "room": "attic"}),
        ("wait 12 minutes", "timer", {"minutes": 12}),
        ("write down Buy eggs", "note", {"text": "Buy eggs"}),
        ("yes", "agree", {}),
    ],
)
def test_sentences(load, line, intent, slots):
    assert load(HOUSE).phrases.parse(line) == Match(intent, tuple(slots.items()))


@pytest.mark.parametrize(
    "line", ["dim the attic to 46", "dim the cafe to 45", "turn on the attic light", "kindly"]
)
def test_other_sentences_mean_nothing(load, line):
    assert load(HOUSE).phrases.parse(line) is None


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig", "cp1252"])
def test_files_as_windows_saves_them(load, encoding):
    grammars = load(HOUSE.replace("\n", "\r\n"), encoding)
    assert grammars.language == "en"
    assert ("place", "Café") in grammars.phrases.parse("turn on the café light").slots


def test_numbers_are_in_the_files_language(load):
    grammars = load("language: de\nintents: {card: {data: [{sentences: ['Karte {1..50:n}']}]}}")
    assert grammars.phrases.parse("Karte zweiundvierzig") == Match("card", (("n", 42),))


def sentence(text, rest=""):
    return f"intents: {{a: {{data: [{{sentences: ['{text}']}}]}}}}\n{rest}"


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a hassil file"),
        ("intents: {}", "no sentences"),
        ("intents:\n  a: [\n", "line 3: this is not valid YAML"),
        ("intents: {a: {data: [{sentences: 3}]}}", "sentences"),
        (sentence("{missing}"), "intent a: there is no list {missing}"),
        (sentence("<missing>"), "intent a: there is no rule <missing>"),
        (sentence("(open"), "brackets"),
        (sentence("<loop>", "expansion_rules: {loop: '<loop> x'}"), "names itself"),
        (sentence("{x}", "lists: {x: {}}"), "needs values"),
        (sentence("{x}", "lists: {x: {range: {from: 9, to: 1}}}"), "must rise"),
        (sentence("{0..999999999:x}"), "more than 10,000 numbers"),
        (sentence("(" + ";".join("abcdefghijklmnopqrstuvwxyz") + ")"), "any order"),
        (sentence("{x}", f"lists: {{x: {{values: ['{'(a|b)' * 30}']}}}}"), "more than 100,000 values"),
        ("[" * 1000, "nested more than"),
        (ALIASES, "aliases"),
        ("#" * 2_000_001, "larger than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_file_is_named_with_the_cause(load, text, cause):
    with pytest.raises(UserError, match=r"phrases\.yaml") as refusal:
        load(text)
    assert cause in str(refusal.value)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab ()[]{}<>|;:.1\\", max_size=12))
def test_any_template_is_loaded_or_refused_in_words(tmp_path_factory, template):
    file = tmp_path_factory.getbasetemp() / "any.yaml"
    file.write_text(sentence(f"go|{template}", "lists: {a: {values: [x]}}\nexpansion_rules: {b: y}"))
    with contextlib.suppress(UserError):
        assert load_phrases(file).phrases.parse("something else") is None
