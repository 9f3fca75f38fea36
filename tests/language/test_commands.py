import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evening import Evening
from voice_host.engine.messages import Command
from voice_host.language import numbers
from voice_host.language.typed import read_line, read_out_of_turn

MOMENTS = {
    "bubble": ("bubbles",),
    "cards": ("bubbles", "bubble one"),
    "verdict": ("bubbles", "bubble one", "cards five, forty two and seven"),
    "owner": ("bubbles", "bubble one", "cards five, six and seven", "number two wins"),
    "turn": ("story", "Anna starts"),
    "telling": ("story", "Anna starts", "blue"),
}


def at(moment, flags=""):
    game, *lines = MOMENTS[moment]
    evening = Evening(f'{game} --players "Anna,Ben,Zoë,Mary Jane" {flags}')
    evening.says("repeat", *lines)
    return evening.conversation


def meaning(conversation, line):
    reading = read_line(line, conversation.allowed(), conversation.book)
    return reading and reading.command


@pytest.mark.parametrize(
    ("moment", "command", "lines"),
    [
        (
            "bubble",
            Command.of("bubble", bubble=23),
            ["bubble twenty three", "Bubble twenty-three.", "bubble 23: I like it", "23"],
        ),
        (
            "bubble",
            Command.of("points", points=3, player="Zoë"),
            ["3 points to zoe", "Okay, Zoë gets three points, please"],
        ),
        (
            "bubble",
            Command.of("points", points=3, player="Mary Jane"),
            ["three points to Ben, no, Mary Jane"],
        ),
        ("bubble", Command.of("join", player="Dora"), ["dora joins", "Game master, Dora joins us."]),
        (
            "cards",
            Command.of("cards", card=42),
            [
                "A grumpy llama.",
                "grumpy llama",
                "card 42, a grumpy llama",
                "a grumpy llama, card forty two",
                "card 42: undo",
            ],
        ),
        (
            "cards",
            Command.of("cards", card=113),
            [
                "card one one three",
                "card one thirteen",
                "card a hundred and thirteen",
                "card one hundred thirteen",
            ],
        ),
        ("cards", Command.of("cards", card=105), ["card one oh five", "card one zero five"]),
        (
            "cards",
            Command.of("cards", card=[12, 90, 7]),
            [
                "cards twelve, ninety and seven",
                "cards 12 90 7",
                "cards twelve, ninety, seven",
                "card 12, card 90 and card 7",
            ],
        ),
        (
            "verdict",
            Command.of("verdict", best=2),
            [
                "the winner is number two",
                "number 2 wins",
                "the winner is a grumpy llama",
                "card 42 wins",
                "two",
                "the second one",
                "number three, no, two wins",
            ],
        ),
        (
            "verdict",
            Command.of("split", best=2, second=1),
            ["best is number two, second is number one", "the winners are number 2 and number 1"],
        ),
        ("owner", Command.of("owner", player="Ben"), ["it's Ben's card", "It’s Ben’s.", "ben"]),
        ("turn", Command.of("colour", colour="blue"), ["it's blue", "BLUE", "it's red, no, blue"]),
        (
            "telling",
            Command("hand_over"),
            ["next player", "over to you", "your turn, Ben", "game master, next player"],
        ),
    ],
)
def test_one_meaning_has_many_wordings(moment, command, lines):
    conversation = at(moment)
    assert [meaning(conversation, line) for line in lines] == [command] * len(lines)


@pytest.mark.parametrize(
    "line", ["I don't think number two wins", "she said number two wins", "number two wins nothing", "no"]
)
def test_talk_about_a_command_is_not_one(line):
    assert not meaning(at("verdict"), line)


@pytest.mark.parametrize(
    ("moment", "line", "needs"),
    [
        ("verdict", "number two wins", "nothing"),
        ("verdict", "three points to Ben", "nothing"),
        ("verdict", "two", "question"),
        ("owner", "Ben", "question"),
        ("turn", "blue", "question"),
        ("verdict", "undo", "wake word"),
        ("cards", "bubble two", "wake word"),
        ("turn", "penalty for Ben", "wake word"),
        ("turn", "Ben has three cards", "wake word"),
        ("turn", "which colours can I play", "wake word"),
        ("telling", "stop", "wake word"),
        ("telling", "I'm stuck", "nothing"),
    ],
)
def test_the_listening_policy(moment, line, needs):
    listening = at(moment).grammars()
    assert bool(listening.phrases.parse(line)) == (needs == "nothing")
    assert bool(listening.answers.parse(line)) == (needs != "wake word")
    assert listening.phrases.parse(f"game master, {line}") == listening.woken.parse(line) is not None


def test_the_wake_word_is_a_setting_and_stays_text(tmp_path):
    config = tmp_path / "config.toml"
    config.write_text('[listening]\nwake_word = "Old (Owl) {x}"')
    phrases = at("bubble", f"--config '{config}'").grammars().phrases
    assert phrases.parse("old owl x undo").intent == "undo"
    assert not phrases.parse("game master undo")


def test_a_slip_of_the_finger_is_asked_about():
    table = Evening("bubbles --players Anna,Ben,Cleo,Oscar")
    assert 'Did you mean "three points to cleo"' in table.is_refused("thre points to Celo")
    table.says("yes")
    assert table.scores["Cleo"] == 3


@pytest.mark.parametrize(
    ("number", "language", "words"),
    [
        (170, "en", "one hundred and seventy"),
        (24_017, "en", "twenty-four thousand and seventeen"),
        (170, "de", "hundertsiebzig"),
        (2, "de", "zwo"),
    ],
)
def test_numbers_are_spelt_as_people_say_them(number, language, words):
    assert words in numbers.cardinals(number, language)


def test_any_typed_line_is_read_without_a_fault():
    conversations = [at(moment) for moment in MOMENTS]
    words = st.sampled_from(sorted(conversations[0].book.words | {"Ben", "42", ",", ":", "___"}))

    @settings(max_examples=150)
    @given(st.sampled_from(conversations), st.text(max_size=40) | st.lists(words, max_size=6).map(" ".join))
    def check(conversation, line):
        allowed = conversation.allowed()
        reading = read_line(line, allowed, conversation.book)
        assert not reading or reading.command.name == "wake" or allowed.offer(reading.command.name)
        stray = read_out_of_turn(line, allowed, conversation.book)
        assert not stray or stray.command.name in (*conversation.book.commands, "wake")

    check()


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("the bubble says I love blank", "I love ___"),
        ("The bubble says, Blank is my life.", "___ is my life."),
        ("the bubble says I love _.", "I love ___."),
        ('the bubble says "I love ..."', "I love ___"),
        ("the bubble says: ... ruined it", "___ ruined it"),
        ("the bubble says Well... I need blank, please", "Well... I need ___, please"),
        ("the bubble says my blanket is blank", "My blanket is ___"),
    ],
)
def test_a_dictated_gap_is_found_however_it_is_written(line, text):
    assert meaning(at("bubble", "--deck none"), line) == Command.of("dictate_bubble", text=text)
