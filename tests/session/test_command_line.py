import json

import pytest

from tests.evening import Evening, voice_host
from voice_host.cli import main

PLAY = "play bubbles --text --players Anna,Ben,Cleo"


def test_a_typed_game_is_saved_and_status_reads_it(tmp_path):
    save = tmp_path / "game"
    lines = "\ufeffbubble one\r\ncard 42: a grumpy llama\n\ncard seven\nnumber two wins\nBen"
    played = voice_host(*PLAY.split(), "--save", save, typed=lines)
    assert (played.returncode, played.stderr, "\x1b" in played.stdout) == (0, "", False)
    assert json.loads(voice_host("status", save, "--json").stdout) == {
        "game": "bubbles",
        "players": ["Anna", "Ben", "Cleo"],
        "moves": 5,
        "round": 2,
        "judge": "Ben",
        "scores": {"Anna": 0, "Ben": 1, "Cleo": 0},
        "finished": False,
        "winners": [],
        "paused": False,
    }
    assert "The score: Ben 1" in voice_host("status", save).stdout


def test_typed_play_loads_nothing_for_sound_or_the_web(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = {
        line.rpartition("| ")[2].strip()
        for line in voice_host(*PLAY.split(), typed="help\n").stderr.splitlines()
    }
    assert "hassil" in imported
    assert not imported & {"numpy", "sounddevice", "requests", "uvicorn", "typst"}


def test_hear_shows_meanings_and_changes_nothing(tmp_path):
    save = tmp_path / "game"
    Evening(f"bubbles --players Anna,Ben,Cleo --save '{save}'").says("bubble one")
    before = save.read_bytes()
    lines = "card forty two\nwhat a day\na grumpy llama\ngame master\na grumpy lama\nkard forty two\n"
    heard = [
        json.loads(line)
        for line in voice_host("hear", "--at", save, "--text", typed=lines).stdout.splitlines()
    ]
    assert [(line["source"], line["command"], line["slots"], line["sure"]) for line in heard] == [
        ("card forty two", "cards", {"card": 42}, True),
        ("a grumpy llama", "cards", {"card": 42}, True),
        ("a grumpy lama", "cards", {"card": 42}, True),
        ("kard forty two", "cards", {"card": 42}, False),
    ]
    assert save.read_bytes() == before


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("play chess", "invalid choice"),
        ("play bubbles --text --players Anna,Ben", "at least 3"),
        ("play bubbles --text --players Anna,Ben,anna", "already playing"),
        ("play bubbles --text --players Zoe,Ben,Zoë", "the same name"),
        ("play bubbles --text --players " + ",".join("ABCDEFGHIJKLM"), "12 players at most"),
        ("play story --text --players Anna,Ben --hand 30", "at least 60 cards"),
        (f"{PLAY} --laps 0", "above 0"),
        (f"{PLAY} --minutes nan", "above 0"),
        (f"{PLAY} --laps 1 --minutes 5", "not allowed with"),
        (f"{PLAY} --gentle", "--gentle is for story"),
        (f"{PLAY} --deck story-en", "a deck for story"),
        (f"{PLAY} --deck nowhere", "no such deck"),
        (f"{PLAY} --language klingon", "no language 'klingon'"),
        (f"{PLAY} --save taken", "already exists"),
        (f"{PLAY} --save no/folder", "no folder"),
        (f"{PLAY} --audio-out x.wav", "--text uses no audio"),
        (f"{PLAY} --config taken", "taken, line 2: speaking.rate"),
        ("play story --text --storybook taken", "already exists"),
        ("play story --text --storybook same --save same", "the same file"),
        ("play --audio-out audio_1 --save audio_1", "--audio-out and --save name the same file, audio_1."),
        ("play --text --resume", "no saved game"),
        ("play --text --resume taken", "not a Voice Host save"),
        ("status nowhere", "cannot be read"),
        ("hear --at taken", "either recordings or --text"),
        ("demo --save taken", "already exists"),
    ],
)
def test_a_wrong_flag_or_file_gets_one_plain_line(flags, message, tmp_path, monkeypatch, capsys, own_home):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").write_text('[speaking]\nrate = "fast"\n')
    try:
        status = main(flags.split())
    except SystemExit as stopped:
        status = stopped.code
    printed = capsys.readouterr()
    assert status and not printed.out
    assert message in printed.err and printed.err.count("\n") == 1
    assert [file.name for file in (*tmp_path.iterdir(), *own_home.rglob("*.jsonl"))] == ["taken"]


def test_text_from_players_cannot_steer_the_terminal():
    played = voice_host(*PLAY.split(), "--deck", "none", typed="the bubble says I {$wake} \x1b[2J blank\n")
    assert "{$wake}  [2J blank." in played.stdout
