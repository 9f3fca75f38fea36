import re

from tests.evening import Evening, voice_host
from voice_host.cli.games import load_deck

GAME = ("play", "story", "--text", "--players", "Anna,<b>Ben", "--hand", "2")
TALE = """Anna starts
card one
An ant went <script>rowing</script>. Next player.
yellow
A mistake.
undo
orange
A shark came, over to you
orange
It was friendly. And that's how the ant got home.
"""


def test_the_storybook_has_who_told_what_with_which_card(tmp_path):
    book = tmp_path / "book.html"
    played = voice_host(*GAME, "--storybook", book, typed=f"{TALE}read the story\n")
    page = book.read_text("utf-8")
    assert re.findall(r"<h2>(.*?)</h2>.*?<p>(.*?)</p>", page) == [
        ("1. Anna", "An ant went &lt;script&gt;rowing&lt;/script&gt;."),
        ("2. &lt;b&gt;Ben", "A shark came"),
        ("3. Anna", "It was friendly. And that&#x27;s how the ant got home."),
    ]
    assert f'role="img" aria-label="{load_deck("story-en").cards[0].text[:30]}' in page
    assert "The End" in page and not re.search(r"http|src=|href=", page)
    assert "A shark came\nIt was friendly." in played.stdout


def test_without_the_flag_no_word_of_the_story_is_kept(own_home):
    played = voice_host(*GAME, typed=f"{TALE}read the story\n")
    kept = "".join(file.read_text("utf-8") for file in own_home.rglob("*") if file.is_file())
    assert '"out":["Anna"]' in kept
    assert not any(words in kept + played.stdout for words in ("<script>", "shark came", "got home"))


def test_a_resumed_game_goes_on_with_its_storybook(tmp_path):
    book = tmp_path / "book.html"
    first, second = TALE.split("undo\n")
    voice_host(*GAME, "--storybook", book, typed=first)
    assert "To be continued" in book.read_text("utf-8")
    voice_host("play", "--text", "--resume", "--storybook", book, typed=f"undo\n{second}")
    assert all(words in book.read_text("utf-8") for words in ("An ant went", "A shark came", "The End"))


def test_a_late_transcript_goes_to_its_own_turn_without_the_commands(tmp_path):
    table = Evening(f"story --players Anna,Ben --storybook '{tmp_path / 'book.html'}'")
    table.says("Anna starts", "blue", "next player", "blue")
    for words in ("The bee slept. Next player.", "Game master, what was that?", "Game master, undo."):
        table.conversation.transcribed(1, words)
    assert table.conversation.session.tale == {1: "The bee slept."}
