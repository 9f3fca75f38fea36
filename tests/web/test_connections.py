"""One device cannot shut the others out, and a host that is killed in the lobby comes back to it."""

import asyncio
import select
import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.evening import voice_host
from tests.web.cards import photo
from tests.web.party import Party
from tests.web.running import PATIENCE, Caller, RunningHost
from voice_host import paths
from voice_host.cli.games import GAMES
from voice_host.errors import UserError
from voice_host.web import connections, guards, saved_lobby
from voice_host.web.seat_registry import SeatRegistry, device_of
from voice_host.web.server import Server

CARELESS = "127.0.0.3"
LOBBY = Path(__file__).with_name("fixtures") / "format-1.lobby.json"


@pytest.fixture
def host(closing):
    """The real server on loopback, around a game in this process."""
    party, registry = Party("bubbles --players Anna,Ben,Cleo"), SeatRegistry.new()
    party.host.watchers.clear()
    server = Server("127.0.0.1", 0, False, registry)
    closing.enter_context(server.serving(party.host, {}, print_qr=False))
    port = server._address.port
    return SimpleNamespace(port=port, code=registry.code, url=f"http://127.0.0.1:{port}/")


@pytest.fixture
def connect(host, closing):
    address = ("127.0.0.1", host.port)
    return lambda: closing.enter_context(socket.create_connection(address, PATIENCE, (CARELESS, 0)))


def begin_upload(connection, caller, host):
    headers = f"Host: 127.0.0.1:{host.port}\r\nOrigin: {host.url[:-1]}\r\nCookie: {caller.cookie}"
    connection.sendall(f"POST /api/photo HTTP/1.1\r\n{headers}\r\nContent-Length: 9000\r\n\r\nstart".encode())
    return connection


def test_idle_connections_and_unfinished_uploads_of_one_device_hinder_nobody(host, connect):
    anna, ben = Caller(host).sit("Anna"), Caller(host, CARELESS).sit("Ben")
    for _ in range(connections.MOST_IN_ALL + 10):
        connect()
    assert anna.tap("do-score")[0] == ben.tap("do-score")[0] == 200
    uploads = [begin_upload(connect(), ben, host) for _ in range(12)]
    assert b" 429 " in select.select(uploads, [], [], PATIENCE)[0][0].recv(100)
    assert anna.post("/api/photo", photo(card=42))[0] == 200


def test_a_request_that_stalls_is_closed_and_a_stream_is_not(host, connect, monkeypatch):
    ben = Caller(host, CARELESS).sit("Ben")
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.5)
    monkeypatch.setattr(guards, "STALL_SECONDS", 0.5)
    with ben.open("GET", "/api/seat") as stream:
        silent, halting, upload = connect(), connect(), begin_upload(connect(), ben, host)
        halting.sendall(b"GET / HT")
        assert silent.recv(1) == halting.recv(1) == b""
        assert b" 408 " in upload.recv(100)
        assert ben.tap("do-pause")[0] == 200
        assert any(b"paused" in line for line in stream)


def test_the_server_does_not_run_on_the_platforms_usual_loop(monkeypatch):
    """A stand-in for Windows, where the usual one is the Proactor."""
    monkeypatch.setattr(
        asyncio.events, "new_event_loop", lambda: pytest.fail("The usual loop was asked for.")
    )
    loops = []

    async def serve(listeners):
        loops.append(asyncio.get_running_loop())

    with ThreadPoolExecutor(1) as thread:
        thread.submit(connections.run, SimpleNamespace(serve=serve), None).result()
    assert isinstance(loops[0], asyncio.SelectorEventLoop)


@pytest.mark.parametrize("named", [False, True])
def test_a_host_that_is_killed_in_the_lobby_resumes_it(closing, save, named):
    Party("story --players Old,Game").evening.close()
    host = RunningHost("--hands phones --laps 2" + f" --save '{save}'" * named)
    closing.callback(host.close)
    callers = [Caller(host) for _ in range(3)]
    for caller, name in zip(callers, ("Anna", "Ben", "Cleo"), strict=True):
        caller.post("/api/enter", {"code": host.code})
        assert caller.tap("take", name=name)[0] == 200
    host.process.kill()

    refusal = voice_host("play", "--text", "--laps", 5, "--resume", *[save] * named).stderr
    assert "--laps cannot change" in refusal
    resumed = RunningHost("--resume" + f" '{save}'" * named)
    closing.callback(resumed.close)
    ben = Caller(resumed)
    ben.cookie = callers[1].cookie
    assert (resumed.code, ben.page()["title"]) == (host.code, "Ben's seat")
    assert ben.tap("do-done")[0] == 200
    resumed.wait_for("Anna, Ben and Cleo(.|\n)*(twice|2 laps|two laps|2 times)")
    assert "hand" in [part["key"] for part in ben.page()["parts"]]
    assert (save.exists(), paths.lobby_file().exists()) == (named, False)


def test_a_lobby_is_forgotten_after_a_goodbye():
    party = Party("--hands phones")
    party.phone().tap("take", name="Anna")
    assert paths.lobby_file().stat().st_mode & 0o077 == 0
    party.types("goodbye")
    assert not paths.lobby_file().exists()


def test_a_lobby_of_format_1_opens_and_a_bad_one_is_named():
    shutil.copy(LOBBY, paths.lobby_file())
    setup, registry = saved_lobby.reopen(GAMES)
    assert (setup.description.players, setup.description.options.laps) == (("Anna",), 2)
    assert registry.player_of(device_of("the token of Anna's phone")) == "Anna"
    for old, new, complaint in (('"format":1', '"format":2', "newer"), ('"laps":2', '"laps":"2"', "damaged")):
        paths.lobby_file().write_text(LOBBY.read_text().replace(old, new))
        with pytest.raises(UserError, match=rf"lobby\.json: .*{complaint}"):
            saved_lobby.reopen(GAMES)
