import json
import re

import pytest
import soundfile

from tests.evening import voice_host


@pytest.mark.parametrize(("game", "language"), [("bubbles", "en"), ("story", "de")])
def test_synthetic_players_finish_a_game_by_ear(game, language, tmp_path):
    save, recording = tmp_path / "game.jsonl", tmp_path / "evening.wav"
    flags = ("--language", language, "--voice", "system", "--save", save, "--audio-out", recording)
    demo = voice_host("demo", game, *flags)
    assert demo.returncode == 0, demo.stderr
    understood, lines = map(int, re.findall(r"\d+", demo.stdout.splitlines()[-1]))
    status = json.loads(voice_host("status", save, "--json").stdout)
    assert status["finished"] and status["moves"] >= lines
    # The German players have only eSpeak's voices.
    assert understood >= lines * (0.8 if language == "en" else 0.4)
    assert soundfile.info(recording).duration > 60
