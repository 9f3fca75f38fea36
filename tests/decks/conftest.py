from typing import NamedTuple

import pytest

from voice_host.cli import main
from voice_host.cli.games import load_deck


class Outcome(NamedTuple):
    status: int
    out: str
    error: str


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def save(folder):
    def save(name, content):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def decks(folder, capsys):
    """Runs `voice-host decks …`."""

    def decks(*words):
        try:
            status = main(["decks", *map(str, words)])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return decks


@pytest.fixture
def imported(decks):
    """The deck that an import writes."""

    def imported(*words):
        outcome = decks("import", *words, "--output", "out.toml", "--force")
        assert outcome.status == 0, outcome.error
        return load_deck("out.toml")

    return imported


@pytest.fixture
def refusal(decks, folder):
    """The one line with which an import is refused."""

    def refusal(*words):
        outcome = decks("import", *words, "--output", "refused.toml")
        assert outcome.status != 0, outcome.out
        assert not (folder / "refused.toml").exists()
        assert outcome.error.count("\n") == 1
        return outcome.error

    return refusal
