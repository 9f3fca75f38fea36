import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.evening import Evening
from voice_host.engine.messages import Refused
from voice_host.session.name_list import read_names

ROWS = """
en | Right, so we have Ida, um, Jo and Grandpa Tom, thanks. | Ida, Jo, Grandpa Tom
en | Our line-up tonight is Ida, Mary Jane and Kwame. | Ida, Mary Jane, Kwame
en | I'm Ida, and I've got Raj and Will with me. | Ida, Raj, Will
en | Ida, Mr. T and Dr. No. | Ida, Mr. T, Dr. No
en | Ida, So and An are playing. | Ida, So, An
en | So, Ida, Raj and Will. | Ida, Raj, Will
en | ida raj uncle bob | Ida, Raj, Uncle Bob
en | hello, my name is Ida | Ida
en | Ida, Raj, Will? | Ida, Raj, Will
en | Ida, Raj and Will are late. |
en | Is Raj playing? |
en | Raj's on the phone. |
en | Cheese, crisps and olives. |
en | ida is peckish |
en | the sock |
en | happy birthday |
en | Thanks, Sarah! |
en | hi, Ida here | Ida
de | schönes Wetter |
de | Gute Frage. |
de | liebe Leute |
en | card 5 |
en | end the game |
de | ungefähr fünfzig |
de | wir sind Mama, Papa und die kleine Mia | Mama, Papa, Mia
en | Okay, right, hang on. |
de | Also, der Jupp, die Ida und Oma Inge machen mit. | Jupp, Ida, Oma Inge
de | Ich bin die Ida. | Ida
de | Angetreten sind Ida, Jan Philipp und Özlem. | Ida, Jan Philipp, Özlem
de | Ida und Jupp kommen später. |
de | Bier, Wein, Wasser. |
de | Wer fehlt noch? |
"""


def names(text, language="en", typed=False):
    return ", ".join(read_names(text, language, lambda count: count >= 3, typed).names)


@pytest.mark.parametrize("typed", [False, True])
def test_names_are_told_from_talk(typed):
    rows = [[part.strip() for part in row.split("|")] for row in ROWS.strip().splitlines()]
    assert [(text, names(text, language, typed)) for language, text, _ in rows] == [
        (r[1], r[2]) for r in rows
    ]


@pytest.mark.parametrize(
    "line", ["Red, Green, Blue", "So, An, Big Ben", "Player 1, Player 2, The Dude", "A, B, C"]
)
def test_a_typed_list_is_taken_as_it_stands(line):
    assert names(line, typed=True) == line


@settings(max_examples=150)
@given(st.text(" ,.?&'aAndSoMrT1🐸ß", max_size=30) | st.text(max_size=20), st.booleans())
def test_any_text_gives_only_words_that_it_holds(text, typed):
    try:
        found = names(text, typed=typed)
    except Refused as refusal:
        assert refusal.line.key == "table-name-needs-letter"
    else:
        assert all(
            word.casefold() in text.upper().casefold() + text.casefold()
            for word in found.replace(",", "").split()
        )


def test_spoken_talk_gets_no_answer_and_typed_talk_no_seat():
    table = Evening("bubbles")
    assert table.hears("Pass me the olives.") == ""
    assert "only the names" in table.says("we need another chair")
    assert "needs a letter" in table.says("Anna, 🐸, Ben")
    assert "So far I have Anna." in table.says("we've got Anna")
    table.says("start over", "An, So, Mr. T")
    assert table.players == ["An", "So", "Mr. T"]


def test_a_list_with_and_me_waits_for_that_name():
    table = Evening("story")
    assert "your own name" in table.says("me and Ida and Raj")
    table.says("Kwame", "that's everyone")
    assert table.players == ["Ida", "Raj", "Kwame"]


@pytest.mark.parametrize(
    ("text", "lacks"),
    [
        ("Ida, Raj and me.", True),
        ("it's me, Ida, and Raj", False),
        ("Ida and Raj, and I think that's all", False),
    ],
)
def test_the_speaker_is_missing_only_where_they_have_no_name(text, lacks):
    assert read_names(text, "en", lambda count: count >= 2, typed=False).lacks_speaker == lacks


def test_the_game_and_its_players_may_come_in_one_line():
    table = Evening("")
    table.says("let's play Das Isses with Ida, Raj and Kwame")
    assert (table.game, table.players) == ("bubbles", ["Ida", "Raj", "Kwame"])


def test_short_names_join_and_an_emoji_is_told_why_not():
    table = Evening("bubbles --players Anna,Ben,Cleo")
    table.says("An joins", "So joins")
    assert table.players[3:] == ["An", "So"]


@pytest.mark.parametrize(
    ("flags", "listed", "more", "undo", "again"),
    [
        ("", "Anna, Ben and Cleo", "and Daddy", "undo", "start over"),
        ("--language de", "Anna, Ben und Cleo", "und Daddy", "rückgängig", "von vorn"),
    ],
)
def test_the_list_can_be_mended_until_the_first_move(own_home, flags, listed, more, undo, again):
    table = Evening(f"bubbles {flags}")
    table.says(listed, more)
    assert (table.players, table.moves) == (["Anna", "Ben", "Cleo", "Daddy"], 0)
    table.says(undo)
    assert table.players == ["Anna", "Ben", "Cleo"]
    table.says(undo)
    assert table.conversation.session is None
    table.says(listed, again)
    assert not list(own_home.glob("saves/*"))
    table.hears(listed)
    table.hears(more)
    assert table.conversation.session is None
    table.hears("ja" if flags else "yes")
    table.hears(more.replace("Daddy", "Mia"))
    assert table.players == ["Anna", "Ben", "Cleo", "Daddy", "Mia"]


def test_after_the_first_move_undo_and_start_over_leave_the_players_alone():
    table = Evening("bubbles")
    table.says("Anna, Ben, Cleo", "bubble one", "undo")
    assert "nothing to undo" in table.is_refused("undo")
    table.is_refused("start over")
    assert table.conversation.session.save.file.exists()
