"""Choices by voice, the time between games, and what is remembered."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.evening import Evening, voice_host
from voice_host.cli.games import GAMES
from voice_host.cli.starting import STARTER
from voice_host.language.facts import folders_of, languages
from voice_host.session import saves
from voice_host.session.description import GameDescription

THREE = "bubbles --players Anna,Ben,Cleo"
END = ("end the game", "yes")
MEMORY = Path(__file__).parent / "fixtures" / "memory-1.json"
FAMILY = """format = 1
game = "bubbles"
name = "Sunday Lunch"
language = "en"
bubbles = [{number = 1, text = "Granny hides ___."}, {number = 2, text = "Look, ___!"}]
cards = [{number = 1, text = "a sock"}, {number = 2, text = "soup"}, {number = 3, text = "the cat"}]
"""


def test_people_come_and_go_between_games_and_the_result_stays():
    table = Evening(THREE)
    table.says("one point to Ben", *END)
    first, result = table.conversation.session.save.file, table.table.status()
    assert "Anna, Cleo and Dora" in table.says("Dora joins", "Ben leaves")
    assert table.table.status() == result
    assert "at least 3" in table.says("Cleo leaves", "play again")
    table.hears("let's play Story")
    assert (table.game, table.players, table.moves) == ("story", ["Anna", "Dora"], 0)
    assert saves.latest_save() != first
    assert saves.read_save(first, GAMES).table.status() == result
    assert "Who else?" in table.says("Anna starts", *END, "let's play Bubbles")


def test_a_newcomer_plays_the_extra_lap_and_two_people_are_offered_the_computer():
    table = Evening(f"{THREE} --laps 1")
    table.says("one point to Ben", "one point to Cleo", "one point to Ben", "Dora joins", "one more lap")
    assert (table.players[-1], table.finished) == ("Dora", False)
    assert "add a computer player" in Evening("bubbles").says("Anna and Ben")


def test_the_storybook_flag_asks_for_no_page_of_another_game(tmp_path):
    table = Evening(f"--players Anna,Ben,Cleo --storybook {tmp_path}/book.html")
    table.says(*END, "let's play Bubbles")
    assert table.conversation.session.tale is None
    table.says("let's play Story")
    assert table.conversation.session.tale == {}


def test_options_are_said_before_the_game_is_chosen_before_the_first_move_and_between_games(tmp_path):
    table = Evening(f"--save {tmp_path}/game.jsonl")
    table.says("gentle rules", "thirty minutes", "bubbles", "Anna, Ben, Cleo", "allow trading", "Dora joins")
    assert "at most" in table.says("200 laps")
    table.says("one lap")
    options = saves.read_save(tmp_path / "game.jsonl", GAMES).table.game.options
    assert (options.laps, options.minutes, options.trading, len(options.players)) == (1, 0, True, 4)
    table.says("bubble one")
    table.is_refused("two laps")
    table.says(*END, "describe the cards", "let's play story")
    assert (table.table.game.options.gentle, table.table.game.options.describe) == (True, True)
    table.says("the usual rules", "two cards each", "a pack of thirty cards", "Anna starts")
    assert (table.hands["Anna"], table.stock) == (2, 22)
    assert "teacup" not in table.says("card 1")
    assert "teacup" in table.says("undo", "describe the cards", "card 1")


def test_the_language_changes_with_its_deck_and_back():
    table = Evening(THREE)
    assert "Sprechblasen" in table.hears("game master, speak German")
    assert table.table.game.deck.name == "bubbles-de"
    table.says("ein Punkt für Ben", "Spiel beenden", "ja", "sprich Englisch", "play again")
    assert (table.conversation.language, table.table.game.deck.name) == ("en", "bubbles-en")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("", "use the family deck"),
        ("story", "can we play with the Sunday lunch deck"),
        ("", "use the deck famly"),
        ("--language de", "nimm den Kartensatz Family"),
    ],
)
def test_a_deck_is_named_by_its_name_or_its_file(own_home, flags, words):
    (own_home / "decks").mkdir()
    (own_home / "decks" / "family.toml").write_text(FAMILY)
    (own_home / "decks" / "broken.toml").write_text("format = 1\ngame = ")
    table = Evening(flags)
    table.says(words, "Anna, Ben, Cleo")
    assert table.table.game.deck.name == "Sunday Lunch"
    table.says("speak English")
    assert '"Sunday Lunch"' in table.says("which decks do you have")
    assert "can't tell which deck" in table.is_refused("use the office deck")
    table.says("use your deck")
    assert table.table.game.deck.name == "bubbles-en"


def test_an_unfinished_game_and_its_players_are_offered_and_can_be_passed_over():
    first = Evening(THREE, remembers=True)
    assert "no unfinished game" in first.says("continue the last game")
    first.says("one point to Ben")
    assert "another host" in Evening("").says("yes")
    first.close()
    for words in ("yes", "continue the last game"):
        table = Evening("", remembers=True)
        assert "go on with your last game of Bubbles" in table.greeting
        table.hears(words)
        assert table.scores["Ben"] == 1
        table.close()
    assert "go on" not in Evening("story").greeting + Evening("--laps 1").greeting
    table = Evening("", remembers=True)
    assert "Is it Anna, Ben and Cleo again?" in table.says("no", "story")
    table.says("yes")
    assert (table.game, table.players) == ("story", ["Anna", "Ben", "Cleo"])
    table.says("continue the last game")
    assert table.scores["Ben"] == 1
    table.close()
    table = Evening("", remembers=True)
    table.says("bubbles", "Ida, Jo, Kim")
    assert (table.players, table.moves) == (["Ida", "Jo", "Kim"], 0)


def test_a_game_in_progress_is_left_only_after_a_yes_and_stays_saved():
    table = Evening(THREE)
    assert "isn't over" in table.says("one point to Ben", "let's play story")
    table.says("no")
    assert table.game == "bubbles"
    table.says("let's play story", "yes")
    assert table.game == "story"
    table.says("continue the last game")
    assert table.scores["Ben"] == 1


def test_two_hosts_that_start_in_the_same_second_get_a_save_each(monkeypatch):
    description, choose = GameDescription("en", GAMES["story"], ("Anna", "Ben")), saves.new_save_path
    taken = STARTER.start(description).save.file
    names = iter([taken])
    monkeypatch.setattr(saves, "new_save_path", lambda game: next(names, None) or choose(game))
    assert STARTER.start(description).save.file != taken


def test_a_keepsake_by_voice_goes_on_after_a_restart_and_is_never_made_unasked(own_home):
    tale = "Anna starts\ncard 1\nThe ant rowed. Next player.\n"
    voice_host("play", "--text", typed=f"story\nAnna and Ben\n{tale}")
    assert not (own_home / "keepsakes").exists() and "rowed" not in saves.latest_save().read_text()
    voice_host("play", "--text", typed=f"make a storybook\nstory\nyes\ngentle rules\n{tale}")
    again = voice_host("play", "--text", typed="yes\nyellow\nIt rained.\nno storybook\nA secret.\n")
    voice_host("play", "--text", typed="yes\nAnother secret.\n")
    (page,) = own_home.glob("keepsakes/*.html")
    assert [words in page.read_text() for words in ("rowed", "rained", "secret")] == [True, True, False]
    assert "still making your keepsake" in again.stdout


def test_it_remembers_what_was_said_and_taught_until_it_is_told_to_forget(own_home):
    game = ("play", "--text", "bubbles", "--players", "Anna,Ben,Cleo")
    assert "face down" in voice_host(*game, typed="bubble one\nfaster\nlouder\n").stdout
    assert not (own_home / "config.toml").exists()
    table = Evening(THREE, remembers=True)
    assert "face down" not in table.says("bubble one")
    speech = table.conversation.evening.speech_settings
    assert (speech.rate, speech.volume) == (1.15, 1.4)
    assert "face down" in Evening("bubbles --players Anna,Ben,Dora", remembers=True).says("bubble one")
    table.says("forget us")
    assert (speech.rate, (own_home / "memory.json").exists()) == (1, False)


def test_the_first_format_of_the_memory_opens_and_what_the_user_has_set_wins(own_home):
    shutil.copy(MEMORY, own_home / "memory.json")
    table = Evening("story", remembers=True)
    assert "Wieder Anna, Jörg und Cleo?" in table.greeting
    assert table.conversation.wording.talk == "brief"
    (own_home / "config.toml").write_text("[speaking]\nrate = 1.0")
    conversation = Evening("--language en", remembers=True).conversation
    speech = conversation.evening.speech_settings
    assert (conversation.language, speech.rate, speech.volume) == ("en", 1.0, 1.4)
    assert (own_home / "memory.json").read_bytes() == MEMORY.read_bytes()


@pytest.mark.parametrize(
    "content", [b"", b"\0" * 90, b"[]", b'{"rate": 99}', b'{"players": ["A", "a"]}', MEMORY.read_bytes()[:70]]
)
def test_a_damaged_memory_costs_only_what_was_in_it(own_home, caplog, content):
    (own_home / "memory.json").write_bytes(content)
    Evening(THREE, remembers=True)
    assert "memory.json is damaged" in caplog.text
    assert json.loads((own_home / "memory.json").read_text())["players"] == ["Anna", "Ben", "Cleo"]


def test_a_newer_memory_is_left_alone(own_home):
    (own_home / "memory.json").write_text(newer := '{"kind": "voice-host memory", "format": 2, "rate": "x"}')
    Evening(THREE, remembers=True).says("faster")
    assert (own_home / "memory.json").read_text() == newer


def test_a_port_is_opened_only_when_the_table_asks():
    typed = "bubbles\nAnna, Ben, Cleo\nwhat's the address\nuse our phones\n"
    played = voice_host(
        "play", "--text", "--stay", "--bind", "127.0.0.1", "--port", 0, typed=typed.rpartition("use")[0]
    )
    assert (played.returncode, "127.0.0.1" in played.stdout) == (0, False)
    command = [sys.executable, "-m", "voice_host", "--text", "--stay", "--bind", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as host:
        try:
            host.stdin.write(typed)
            host.stdin.close()
            assert any("opened my web pages" in line for line in host.stdout)
            assert saves.read_save(saves.latest_save(), GAMES).table.game.options.phones
            assert host.poll() is None
        finally:
            host.kill()


@pytest.mark.parametrize("language", languages())
def test_with_no_keyboard_no_line_names_a_key_or_a_flag(language):
    """The pages are left out: a phone has a keyboard of its own."""
    files = (file for folder in folders_of(language, GAMES) for file in folder.glob("*.ftl"))
    text = "\n".join(file.read_text("utf-8") for file in files)
    pages = r"^(web|demo)-.*(\n[ }].*)*"
    spoken = re.sub(rf"\$keyboard ->\s+\[yes\].*|^#.*|{pages}|^[\w-]+ =", "", text, flags=re.MULTILINE)
    keys = r"\b(typ(e|ed|ing)|keys?|keyboard|Enter|[Tt]ippe?[nt]|\w+taste|Tastatur)\b|--\w|voice-host"
    assert [line for line in spoken.splitlines() if re.search(keys, line) and "Handy" not in line] == []


def test_a_child_wins_by_an_adults_word():
    table = Evening("story --players Mia,Ben --hand 1")
    table.conversation.wording.has_keyboard = False
    assert 'say "Mia has won"' in table.says("Mia starts", "card 1")
    assert "Enter" not in table.says("help")
    table.is_refused("Ben has won")
    table.hears("Mia has won")
    assert table.winners == ["Mia"]
