"""The command line's web flags, and what the server lets through."""

import re
import socket
import subprocess
import sys

import pytest

from tests.evening import voice_host
from tests.web.cards import caption, photo
from tests.web.running import LOOPBACK, Caller, RunningHost, next_page
from voice_host.web import guards, photos
from voice_host.web.address import likeliest
from voice_host.web.certificate import certificate_for

GAME = ("play", "bubbles", "--players", "Anna,Ben,Cleo", "--text")


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICE_HOST_HOME", str(folder))
        running = RunningHost("bubbles --players Anna,Ben,Cleo --language en")
    yield running
    assert running.close() == 0


@pytest.fixture(scope="module")
def anna(host):
    return Caller(host).sit("Anna")


def status(caller, path, **headers):
    with caller.open("GET", path, **headers) as response:
        return response.status


def test_the_host_says_its_address_and_leaves_at_the_end_of_its_input():
    result = voice_host(*GAME, "--web", *LOOPBACK, "--port", 0, typed="what's the address\n")
    port, code = re.search(r"http://127.0.0.1:(\d+)/\nRoom code: (\d+)", result.stdout).groups()
    spoken = re.findall(r"open 127 dot 0 dot 0 dot 1, colon, (.*?)\. The room code is (.*)\.", result.stdout)
    assert [tuple(re.sub(r"\D", "", part) for part in parts) for parts in spoken] == [(port, code)] * 2
    assert (result.returncode, result.stderr) == (0, "")


def test_without_the_flag_nothing_of_the_web_is_loaded():
    command = [sys.executable, "-X", "importtime", "-m", "voice_host", *GAME]
    imports = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    assert "voice_host.session.loop" in imports
    assert not re.search(r"voice_host\.web|starlette|uvicorn", imports)


def test_a_busy_port_is_one_message_and_leaves_no_save(save):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = voice_host(*GAME, "--hands", "phones", *LOOPBACK, "--port", port, "--save", save)
    assert re.fullmatch(rf"voice-host: Port {port} is in use\..*\n", result.stderr)
    assert result.returncode
    assert not list(save.parent.iterdir())


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--port", "0"], "--port only works with --web"),
        (["--web", *LOOPBACK, "--port", "70000"], "is not a port"),
        (["--web", "--bind", "kitchen"], "is not an IP address"),
    ],
)
def test_a_wrong_web_flag_is_one_message(flags, complaint):
    result = voice_host(*GAME, *flags)
    assert result.returncode
    assert complaint in result.stderr
    assert result.stderr.count("\n") == 1


def test_another_device_learns_nothing_without_the_room_code(host):
    stranger = Caller(host)
    with stranger.open("GET", "/") as response:
        assert (response.status, response.getheader("location")) == (303, "/seat")
    with stranger.open("GET", "/seat") as response:
        assert not re.search(f"Anna|{host.code}", f"{response.read()} {stranger.page()}")
    assert status(stranger, "/api/display") == status(stranger, "/picture/1.svg") == 401
    assert stranger.post("/api/tap", {"key": "take-Ben", "stamp": ""})[0] == 401
    assert stranger.post("/api/photo", b"x")[0] == 401


def test_the_room_code_opens_the_display_and_a_seat_leads_home(host, anna):
    television = Caller(host)
    with television.open("POST", "/api/enter", {"code": f" {host.code[:3]}-{host.code[3:]}"}) as response:
        cookie = response.getheader("set-cookie")
    assert re.match(r"seat-\w+=[\w-]{43}; HttpOnly; .*SameSite=lax", cookie)
    television.cookie = cookie.partition(";")[0]
    assert status(television, "/") == 200
    assert television.page("/api/display")["invitation"]["code"] == host.code
    assert television.post("/api/photo", b"x")[0] == 403
    assert status(anna, "/") == 303
    television.cookie = television.cookie[:-3] + "abc"
    assert status(television, "/api/display") == 401


def test_guessing_the_room_code_is_stopped(host):
    guesser = Caller(host, "127.0.0.3")
    answers = [guesser.post("/api/enter", {"code": f"é{guess}"})[0] for guess in range(6)]
    assert answers == [403] * guards.WRONG_CODES_PER_DEVICE + [429]
    assert guesser.post("/api/enter", {"code": host.code})[0] == 429
    assert Caller(host).post("/api/enter", {"code": host.code})[0] == 200


def test_guessing_from_many_addresses_is_stopped_for_a_minute():
    now = [0.0]
    wrong = guards.WrongCodes(lambda: now[0])
    for device in range(guards.WRONG_CODES_IN_ALL):
        assert not wrong.block("new")
        wrong.add(str(device))
    assert wrong.block("new")
    now[0] = 61
    assert not wrong.block("new")


def test_other_sites_are_kept_out(host, anna):
    local = Caller(host, "127.0.0.1")
    assert status(local, "/", Host=f"localhost:{host.port}") == 200
    assert status(local, "/", Host=f"games.example:{host.port}") == 400
    assert status(local, "/api/display", Host="127.0.0.1.example") == 400
    assert status(local, "/api/display", Origin="http://games.example") == 403
    for origin in ("http://games.example", "http://127.0.0.1:1", "null", None):
        assert anna.post("/api/here", b"", Origin=origin)[0] == 403
    assert anna.post("/api/here", b"")[0] == 204


@pytest.mark.parametrize(
    "path", ["/", "/static/seat.js", "/static/..%2Froutes.py", f"/picture/{'9' * 5000}.svg"], ids=range(4)
)
def test_every_response_has_a_content_security_policy(host, path):
    with Caller(host, "127.0.0.1").open("GET", path) as response:
        policy = response.getheader("content-security-policy")
        assert response.status == (200 if path in ("/", "/static/seat.js") else 404)
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    "body",
    [b"", b"[]", b"\xff", b'{"key":"\\ud800","stamp":""}', b'{"key":"do-draw","stamp":"","values":{"a":1}}'],
)
def test_a_malformed_tap_is_refused(anna, body):
    assert anna.post("/api/tap", body)[0] == 400


def test_uploads_are_capped(anna):
    assert anna.post("/api/tap", b" " * 9000)[0] == 413
    assert anna.post("/api/tap", iter([b" " * 9000]))[0] == 413
    assert anna.post("/api/photo", None, Content_Length=str(photos.MOST_BYTES + 1))[0] == 413
    assert anna.post("/api/photo", b"not a photo")[0] == 422


def test_a_private_scan_sends_the_display_no_event(host, anna):
    with Caller(host, "127.0.0.1").open("GET", "/api/display") as display:
        next_page(display)
        assert anna.post("/api/photo", photo(card=42))[0] == 200
        assert caption(42)[1:] in anna.tap("scan-hand", code="42")[1]
        host.types("pause")
        assert "paused" in next_page(display)["title"]
        host.types("continue")


def test_the_address_is_the_one_that_phones_can_reach():
    adapters = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("eth0", "169.254.3.4")]
    assert likeliest([*adapters, ("wlan0", "172.20.10.2")]) == "172.20.10.2"
    assert likeliest([*adapters, ("eth1", "10.0.0.5"), ("wlan0", "192.168.1.20")]) == "192.168.1.20"
    for tunnel in ("bridge100", "tailscale0", "ppp0", "corp0", "Cisco AnyConnect Virtual Miniport Adapter"):
        for real in ("en0", "wlp2s0", "Intel(R) Wi-Fi 6 AX201", "Realtek PCIe GbE Family Controller"):
            assert likeliest([(tunnel, "192.168.64.1"), (real, "10.0.0.5")]) == "10.0.0.5"
    assert likeliest([]) == "127.0.0.1"


def test_the_certificate_is_kept_until_it_no_longer_fits(tmp_path):
    file = certificate_for("192.168.1.20", tmp_path)
    first = file.read_bytes()
    assert file.stat().st_mode & 0o077 == 0
    assert certificate_for("192.168.1.20", tmp_path).read_bytes() == first
    assert certificate_for("192.168.1.21", tmp_path).read_bytes() != first
    file.write_bytes(first[:300])
    assert b"END CERTIFICATE" in certificate_for("192.168.1.20", tmp_path).read_bytes()
