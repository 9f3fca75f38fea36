import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.evening import Evening, voice_host
from voice_host.cli.games import GAMES
from voice_host.errors import UserError
from voice_host.session.saves import read_save

FIXTURES = Path(__file__).parent / "fixtures"
PLAYERS = "--players Anna,Ben,Zoë,Oscar"


@pytest.fixture
def save(tmp_path):
    file = tmp_path / "evening.jsonl"
    table = Evening(f"bubbles {PLAYERS} --save '{file}'")
    table.says("three points to Zoë", "bubble one", "card forty two")
    table.close()
    return file


def test_a_resumed_game_says_where_it_stood_and_undoes_across_rounds(save):
    table = Evening(f"--resume '{save}'")
    assert all(words in table.greeting for words in ("round 2", "Zoë 3", "a grumpy llama", "Next card"))
    table.says("undo", "undo", "undo")
    assert read_save(save, GAMES).table.status() == table.table.status()
    assert (table.moves, table.scores["Zoë"]) == (0, 0)


def test_a_line_torn_at_any_byte_loses_only_itself(save):
    whole = save.read_bytes()
    last_line = whole.rindex(b"\n", 0, -1) + 1
    for length in [*range(last_line, len(whole) - 1, 37), whole.index("ë".encode(), last_line) + 1]:
        save.write_bytes(whole[:length])
        assert read_save(save, GAMES).table.moves == 2
    table = Evening(f"--resume '{save}'")
    table.says("card seven")
    assert (read_save(save, GAMES).table.moves, table.players[2]) == (3, "Zoë")


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: text.encode() + bytes(500),
    ],
)
def test_a_save_that_an_editor_or_a_power_cut_has_touched_goes_on(save, resave):
    save.write_bytes(resave(save.read_text("utf-8")))
    Evening(f"--resume '{save}'").says("card seven")
    assert read_save(save, GAMES).table.moves == 4


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda lines: [], "line 1: this is not a Voice Host save"),
        (lambda lines: ['{"a": 1}'], "line 1: this is not a Voice Host save"),
        (lambda lines: [lines[0].replace('"format":2', '"format":3'), *lines[1:]], "needs a newer"),
        (lambda lines: [*lines[:2], "oops", *lines[3:]], "line 3: the save is damaged"),
        (lambda lines: [*lines[:2], *lines[3:]], "line 3: .* is missing"),
        (lambda lines: [*lines[:-1], lines[-1].replace('"cards",', '"party",')], "line 5: .*party"),
    ],
)
def test_a_damaged_save_names_the_line_and_is_left_alone(save, damage, message):
    text = "".join(f"{line}\n" for line in damage(save.read_text("utf-8").splitlines()))
    save.write_text(text, "utf-8")
    with pytest.raises(UserError, match=f"evening.jsonl.*{message}"):
        Evening(f"--resume '{save}'")
    assert save.read_text("utf-8") == text


def test_a_second_host_is_turned_away(save):
    first = Evening(f"--resume '{save}'")
    second = voice_host("play", "--text", "--resume", save)
    assert (second.returncode, "in use by another Voice Host" in second.stderr) == (1, True)
    first.close()
    assert voice_host("play", "--text", "--resume", save).returncode == 0


def test_a_move_is_on_disk_before_the_answer_and_survives_a_kill(save):
    command = [sys.executable, "-m", "voice_host", "play", "--text", "--resume", str(save)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as host:
        print("three points to Oscar", file=host.stdin, flush=True)
        next(line for line in host.stdout if "Three points to Oscar" in line)
        host.kill()
    assert Evening(f"--resume '{save}'").scores["Oscar"] == 3


def test_a_full_disk_refuses_the_move_and_keeps_the_game(save):
    resource = pytest.importorskip("resource")
    before = save.read_bytes()

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 50,) * 2)

    played = voice_host(
        "play", "--text", "--resume", save, typed="three points to Oscar\nscore\n", preexec_fn=limit_file_size
    )
    assert "couldn't save that move" in played.stdout
    assert "Oscar 3" not in played.stdout
    assert (played.returncode, save.read_bytes()) == (0, before)


def test_the_pause_and_the_clock_are_kept(tmp_path):
    file = tmp_path / "timed.jsonl"
    table = Evening(f"bubbles {PLAYERS} --minutes 45 --save '{file}'")
    table.conversation.time_passed(15 * 60)
    table.says("pause")
    table.close()
    table = Evening(f"--resume '{file}'")
    assert "paused" in table.greeting
    assert "30 minutes" in table.says("what's the score")


def test_without_a_name_the_latest_game_is_resumed():
    voice_host("play", "bubbles", "--players", "Anna,Ben,Cleo", "--text", typed="one point to Ben\n")
    voice_host("play", "--resume", "--text", typed="one point to Anna\n")
    assert json.loads(voice_host("status", "--json").stdout)["scores"] == {"Anna": 1, "Ben": 1, "Cleo": 0}


@pytest.mark.parametrize(
    ("name", "line", "expected"),
    [
        (
            "format-1-bubbles.jsonl",
            "Anna",
            {"moves": 7, "scores": {"Anna": 1, "Ben": 3, "Zoë": 2, "Oscar": 0}},
        ),
        ("format-1-story.jsonl", "And that's how it ended.", {"moves": 7, "winners": ["Anna"], "stock": 50}),
        ("format-2-story.jsonl", "next player", {"moves": 5}),
    ],
)
def test_a_save_of_each_format_can_be_played_on(tmp_path, name, line, expected):
    table = Evening(f"--resume '{shutil.copy(FIXTURES / name, tmp_path)}'")
    table.says(line)
    assert expected.items() <= table.table.status().items()
    table.says(*["undo"] * table.moves)
    assert table.moves == 0


def test_a_settings_file_of_each_format_is_read():
    table = Evening(f"story --players Anna,Ben --config '{FIXTURES / 'format-1-config.toml'}'")
    assert (table.conversation.evening.speech_settings.rate, table.conversation.book.wake_word) == (
        1.2,
        "old owl",
    )
