"""Fetching models, from a hub of our own on the loopback interface."""

import hashlib
import io
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from voice_host.cli import main
from voice_host.errors import UserError
from voice_host.models import catalogue as models

VOICE = "de_DE-thorsten-medium"
VOSK = "vosk-model-small-de-0.15"


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        hub.requests.append((self.command, self.path.rpartition("/")[2]))
        self.send_response(hub.status)
        self.send_header("ETag", f'"{hashlib.sha256(hub.content).hexdigest()}"')
        self.send_header("Content-Length", str(len(hub.content)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        faults = self.server.faults
        self.wfile.write(faults.pop(0) if faults else self.server.content)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.content, server.faults, server.requests = 200, b"the weights", [], []
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("VOICE_HOST_MODELS", str(tmp_path))
        monkeypatch.setattr(models, "VOSK_SITE", address)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_a_model_is_fetched_once_however_many_ask(hub):
    with ThreadPoolExecutor(3) as pool:
        files = set(pool.map(models.ensure_model, [VOICE] * 3))
    assert [file.read_bytes() for file in files] == [b"the weights"]
    assert hub.requests.count(("GET", f"{VOICE}.onnx")) == 1


def test_a_download_that_breaks_off_is_tried_again(hub):
    hub.faults = [b"the", b"the wei"]
    assert models.ensure_model(VOICE).with_suffix(".onnx.json").read_bytes() == b"the weights"


def test_a_wrong_checksum_installs_nothing(hub, tmp_path):
    hub.faults = [b"the weights", b"THE WEIGHTS"]
    with pytest.raises(UserError, match="does not match its checksum"):
        models.ensure_model(VOICE)
    assert [file.name for file in tmp_path.iterdir() if file.suffix != ".lock"] == []


@pytest.mark.parametrize("status", [404, 503])
def test_a_voice_that_cannot_be_had_is_not_asked_for_at_every_start(hub, status):
    hub.status = status
    assert [models.try_model(VOICE), models.try_model(VOICE)] == [None, None]
    assert len(hub.requests) == 1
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
    monkeypatch.setitem(models.VOSK_SHA256, VOSK, hashlib.sha256(hub.content).hexdigest())
    assert (models.ensure_model(VOSK) / "am" / "final.mdl").read_text() == "weights"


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
