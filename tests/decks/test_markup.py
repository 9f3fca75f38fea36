import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_host.decks.importing.markup import plain_text, prompt_text


@pytest.mark.parametrize(
    "gap",
    [
        *(
            "_",
            "__",
            "___",
            "_" * 30,
            "_ _ _ _",
            r"\_\_\_\_",
            "＿＿",
            "**_**",
            "<u>____</u>",
            "[___]",
            "&#95;",
        ),
        *("...", "…", "……", "." * 12, ". . .", "[...]", "(…)", "-----", "——"),
        *("[blank]", "<BLANK>", "{blank}", "(blank)", "BLANK", "[Lücke]", "LÜCKE", "{}", "{0}", "%s", "[ ]"),
    ],
)
def test_every_way_of_writing_a_gap(gap):
    assert prompt_text(plain_text(f"I never saw {gap} dance!")) == "I never saw ___ dance!"
    assert prompt_text(plain_text(f"{gap} is late.")) == "___ is late."


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("Well... I never expected ......!", "Well... I never expected ___!"),
        ("Well... I never expected ...!", "Well... I never expected ___!"),
        ("Well... _!", "Well... ___!"),
        ("I dream of...", "I dream of ___"),
        ("I dream of ….", "I dream of ___."),
        ("Erst ..., dann ...!", "Erst ___, dann ___!"),
        ("....hat gewonnen.", "___ hat gewonnen."),
        ("I dream of____.", "I dream of ___."),
        ("_'s best friend is _.", "___'s best friend is ___."),
        ("_s are not _.", "___s are not ___."),
        ("_-flavoured _", "___-flavoured ___"),
        ("In _Hamlet_, he kills _.", "In Hamlet, he kills ___."),
        ("Name my_variable after _.", "Name my_variable after ___."),
        ("What is that smell? _.", "What is that smell?"),
        ("What is that? It is _.", "What is that? It is ___."),
        ("My mind went blank near _.", "My mind went blank near ___."),
        ("Why is the page blank?", "Why is the page blank?"),
        ("Type {} to get _.", "Type {} to get ___."),
    ],
)
def test_what_is_a_gap_and_what_is_not(written, text):
    assert prompt_text(plain_text(written)) == text


def test_dots_in_a_question_are_a_pause_where_the_deck_has_underscores():
    assert prompt_text("Hmm... what is that?", among_underscores=True) == "Hmm... what is that?"
    assert prompt_text("Who ate ...?", among_underscores=True) == "Who ate ___?"


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("A *very* **big** ***dog***.", "A very big dog."),
        ("**A *very* big** dog", "A very big dog"),
        ("A _very_ __big__ ~~cat~~ `dog`", "A very big cat dog"),
        ('<I>One</I><br/>two<span class="x">!</span>', "One two!"),
        (r"One\ntwo", "One two"),
        (r"One\nTwo", "One Two"),
        ("[A llama](https://example.org/llama)", "A llama"),
        ("Cr&egrave;me &amp; &#x263A;&nbsp;&trade;", "Crème & ☺ ™"),
        ("&lt;b&gt; is bold", "<b> is bold"),
        ("Cafe\u0301\u200b \x1b[31mnoir\x1b[0m\x07", "Café noir"),
    ],
)
def test_styling_is_stripped(written, text):
    assert plain_text(written) == text


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        '<speak><break time="9s"/></speak>',
        '#set text(size: 99pt) $x$ @label #read("x")',
        "(red|green) [maybe] {name} <rule> {{ 7*7 }}",
        "[[k'at]]",
        "2*3*4 and d*** it, d*** it",
        "R&D, cut&copy, 1 < 2 > 0",
        "snake_case_name",
        r"C:\new",
        "=SUM(A1)",
    ],
)
def test_other_markup_is_the_cards_own_text(text):
    assert plain_text(text) == text


@given(st.text("ab _.…?*<>[]{}\\&;-\n", max_size=30))
def test_a_bubble_has_gaps_of_one_length_and_no_stray_space(written):
    text = prompt_text(plain_text(written))
    assert "____" not in text
    assert text == " ".join(text.split())
