"""A host that never leaves, and the service that starts it."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.evening import Evening, spoken, voice_host
from voice_host import paths
from voice_host.recognition.events import Heard
from voice_host.session import saves
from voice_host.session.standby import Standby


def test_in_standby_only_the_wake_word_counts_and_nothing_is_written_down():
    table = Evening("story --players Anna,Ben")
    table.says("make a storybook", "Anna starts", "card 1")
    standby = Standby(table.conversation)
    assert table.conversation.grammars().transcript_tag is not None
    assert (standby.is_due(600), standby.is_due(2000)) == (False, True)
    assert 'say "game master"' in spoken(standby.begin())
    grammars = standby.grammars
    assert (grammars.transcript_tag, grammars.endings) == (None, None)
    assert not grammars.answers.parse("next player") and grammars.phrases.parse("game master, next player")
    assert not standby.heard(Heard(0, 1, "what a day", None, True)).speech
    assert standby.grammars
    woken = standby.heard(Heard(0, 1, "game master", grammars.phrases.parse("game master"), True))
    assert "Welcome back" in spoken(woken)
    assert not standby.grammars


def test_goodbye_does_not_end_a_host_that_stays_and_it_comes_back_into_its_game():
    stay = ("play", "--text", "--stay", "--resume")
    assert voice_host(*stay, typed="story\nAnna and Ben\ngoodbye\nBen starts\n").returncode == 0
    assert voice_host(*stay).stdout.startswith("Welcome back")
    os.utime(saves.latest_save(), (0, 0))
    assert "Shall we go on" in voice_host(*stay).stdout
    saves.latest_save().write_text("damaged")
    paths.lobby_file().write_text("damaged")
    assert "Which game" in voice_host(*stay).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_the_service_is_shown_installed_and_removed(tmp_path, monkeypatch):
    verifier, tools, calls = shutil.which("systemd-analyze"), tmp_path / "bin", tmp_path / "calls"
    assert verifier, "This test needs systemd-analyze."
    tools.mkdir()
    # The test must not start a real service.
    for tool in ("systemctl", "loginctl"):
        (tools / tool).write_text(f'#!/bin/sh\necho {tool} "$@" >> {calls}\n')
        (tools / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    (config := tmp_path / 'my "100%" $HOME.toml').touch()
    flags, unit = (
        ("--language", "de", "--config", config),
        tmp_path / "settings/systemd/user/voice-host.service",
    )

    shown = voice_host("service", "show", *flags).stdout
    assert "play --stay --resume --language de" in shown and r'my \"100%%\" $$HOME.toml"' in shown
    assert not unit.parent.exists() and not calls.exists()
    assert voice_host("service", "install", *flags).returncode == 0
    assert (unit.parent / "default.target.wants" / unit.name).read_text() == shown
    assert "restart voice-host.service" in calls.read_text() and "enable-linger" in calls.read_text()
    environment = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)}
    verified = subprocess.run(
        [verifier, "--user", "verify", unit], capture_output=True, text=True, env=environment
    )
    assert (verified.returncode, unit.name in verified.stderr) == (0, False), verified.stderr
    assert voice_host("service", "remove").returncode == 0
    assert [file for file in unit.parent.rglob("*") if not file.is_dir()] == []

    unit.write_text("[Service]\nExecStart=/bin/true\n")
    assert "was not written by Voice Host" in voice_host("service", "install").stderr
