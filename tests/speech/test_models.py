"""Fetching models, from a hub of our own on the loopback interface."""

import contextlib
import hashlib
import io
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from voice_host.cli import main
from voice_host.config import ListeningSettings
from voice_host.errors import UserError
from voice_host.models import catalogue as models
from voice_host.models import downloads
from voice_host.recognition.engines import choose_engine, wanted_engine

VOICE = "de_DE-thorsten-medium"
VOSK = "vosk-model-small-de-0.15"


WEIGHTS = bytes(range(256)) * 1024


class Hub(BaseHTTPRequestHandler):
    """Each of its `faults` spoils one request for weights: a status, or a function of the bytes due."""

    def do_HEAD(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        is_weights = not name.endswith(".json")
        content = hub.content if is_weights else b"{}"
        fault = hub.faults.pop(0) if is_weights and hub.faults else None
        first = int(self.headers.get("Range", "bytes=0-")[6:-1]) * hub.takes_ranges
        hub.requests.append((self.command, name, first))
        status = (
            fault
            if isinstance(fault, int)
            else 416
            if first >= len(content)
            else 206
            if first
            else hub.status
        )
        self.send_response(status)
        self.send_header("Retry-After", hub.retry_after)
        self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        self.send_header("Content-Length", str(len(content[first:])))
        self.end_headers()
        return fault(content[first:]) if callable(fault) else content[first:]

    def do_GET(self):
        with contextlib.suppress(OSError):
            self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


def cut_off(content):
    return content[: 1 << 16]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.content, server.faults, server.requests = 200, WEIGHTS, [], []
        server.takes_ranges, server.retry_after, server.waits = True, "", []
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
        monkeypatch.setattr(models, "VOSK_SITE", address)
        monkeypatch.setattr(downloads, "time", SimpleNamespace(sleep=server.waits.append))
        for name in (VOICE, "whisper-tiny", "whisper-base"):
            monkeypatch.setitem(models.SHA256, name, hashlib.sha256(WEIGHTS).hexdigest())
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def offsets(hub):
    return [first for method, name, first in hub.requests if (method, name) == ("GET", f"{VOICE}.onnx")]


def test_every_listed_model_has_a_pinned_digest():
    assert {len(bytes.fromhex(model.sha256)) for model in models.CATALOGUE} == {32}


def test_a_model_is_fetched_once_however_many_ask(hub):
    with ThreadPoolExecutor(3) as pool:
        files = set(pool.map(models.ensure_model, [VOICE] * 3))
    assert [file.read_bytes() for file in files] == [WEIGHTS]
    assert offsets(hub) == [0]


@pytest.mark.parametrize(("takes_ranges", "expected"), [(True, [0, 1 << 16, 2 << 16]), (False, [0, 0, 0])])
def test_a_download_that_breaks_off_goes_on_from_there(hub, takes_ranges, expected):
    hub.faults, hub.takes_ranges = [cut_off, cut_off], takes_ranges
    assert models.ensure_model(VOICE).read_bytes() == WEIGHTS
    assert offsets(hub) == expected


@pytest.mark.parametrize(("retry_after", "waits"), [("", [1, 2, 4]), ("3", [3, 3, 4])])
def test_a_busy_hub_is_asked_again_after_a_wait(hub, retry_after, waits):
    hub.faults, hub.retry_after = [429, 503, 408], retry_after
    assert models.ensure_model(VOICE).read_bytes() == WEIGHTS
    assert hub.waits == waits


@pytest.mark.parametrize("kept", [None, b"rotten", bytes(len(WEIGHTS))], ids=["good", "rotten", "too long"])
def test_the_next_run_goes_on_from_what_was_kept(hub, tmp_path, kept):
    hub.faults, hub.retry_after = [cut_off, 429], "3600"
    with pytest.raises(UserError, match="answered 429"):
        models.ensure_model(VOICE)
    assert not models.installed_model(VOICE)
    if kept:
        next(tmp_path.glob(".*.part/*/*.onnx")).write_bytes(kept)
    assert models.ensure_model(VOICE).read_bytes() == WEIGHTS
    assert offsets(hub)[-1] == (0 if kept else 1 << 16)
    assert not list(tmp_path.glob("*.part"))


def test_a_failure_to_fetch_whisper_is_said_and_brings_no_vosk(hub):
    hub.faults = [429] * 5
    with pytest.raises(UserError, match=r"whisper-base cannot be fetched: .* answered 429"):
        choose_engine(ListeningSettings(), "de")
    assert not any("vosk" in name for _, name, _ in hub.requests)
    assert choose_engine(ListeningSettings(), "de").model == "whisper-base"


def test_weights_that_the_hub_vouches_for_must_still_match_the_pinned_digest(hub, tmp_path):
    hub.content = b"other weights"
    with pytest.raises(UserError, match="does not match its checksum"):
        models.ensure_model(VOICE)
    assert [file.name for file in tmp_path.iterdir() if file.suffix != ".lock"] == []


@pytest.mark.parametrize("status", [404, 503])
def test_a_voice_that_cannot_be_had_is_not_asked_for_at_every_start(hub, status):
    hub.status = status
    assert [models.try_model(VOICE), models.try_model(VOICE)] == [None, None]
    assert len(hub.requests) == (1 if status == 404 else 5)
    hub.status = 200
    assert main(["models", "fetch", VOICE.lower()]) == 0
    assert models.try_model(VOICE)


def test_a_voice_gets_another_try_once_the_network_is_back(hub):
    hub.status = 503
    models.try_model(VOICE)
    hub.status = 200
    models.ensure_model("whisper-tiny")
    assert models.try_model(VOICE)


def test_a_vosk_model_is_checked_against_its_pinned_checksum_and_unpacked(hub, monkeypatch):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr(f"{VOSK}/am/final.mdl", "weights")
    hub.content = archive.getvalue()
    with pytest.raises(UserError, match="checksum"):
        models.ensure_model(VOSK)
    monkeypatch.setitem(models.SHA256, VOSK, hashlib.sha256(hub.content).hexdigest())
    assert choose_engine(ListeningSettings(engine="vosk"), "de").model == VOSK
    assert (models.installed_model(VOSK) / "am" / "final.mdl").read_text() == "weights"
    # Trying Vosk once does not displace Whisper. Fetching it by name does.
    assert wanted_engine(ListeningSettings(), "de").model == "whisper-base"
    assert main(["models", "fetch", VOSK]) == 0
    assert wanted_engine(ListeningSettings(), "de").model == VOSK


def test_models_placed_by_hand_are_listed(hub, tmp_path, capsys):
    (folder := tmp_path / "vosk-model-de-0.21" / "vosk-model-de-0.21" / "am").mkdir(parents=True)
    for file in (folder / "final.mdl", tmp_path / "de_DE-eva-low.onnx", tmp_path / "de_DE-eva-low.onnx.json"):
        file.write_text("weights")
    assert models.installed_for("vosk", "de") == ["vosk-model-de-0.21"]
    assert main(["models"]) == 0
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["de_DE-eva-low", "voice", "de", "installed"] in lines
    assert ["whisper-base", "hearing", "all", "293", "MB", "not", "fetched"] in lines


def test_an_unknown_model_is_refused_without_the_network(hub, capsys):
    assert main(["models", "fetch", "../whisper-huge"]) == 1
    assert "no model of that name" in capsys.readouterr().err
    assert hub.requests == []
