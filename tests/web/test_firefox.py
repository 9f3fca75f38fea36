"""The pages in Debian's Firefox, which Playwright cannot drive. Marionette is Firefox's own WebDriver."""

import json
import shutil
import socket
import subprocess
import time

import pytest

from tests.web.browsing import LAYOUT_FAULTS, axe_source
from tests.web.cards import caption, deck, photo
from tests.web.running import PATIENCE, Caller

_PREFERENCES = {
    "marionette.port": 0,
    # Everything but loopback is out of reach, so Firefox calls nobody.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
ENTER = "\ue007"


def eventually(attempt):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


class Firefox:
    def __init__(self, connection):
        self._stream = connection.makefile("rwb")
        self._read()
        self.call("NewSession", timeouts={"implicit": PATIENCE * 1000})

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result.get("value")

    def run(self, script, *arguments):
        return self.call("ExecuteScript", script=script, args=arguments)

    def keys(self, selector, keys):
        (element,) = self.call("FindElement", using="css selector", value=selector).values()
        self.call("ElementSendKeys", id=element, text=keys)

    def shows(self, selector, text):
        eventually(
            lambda: (
                text in self.run("return document.querySelector(arguments[0])?.textContent ?? ''", selector)
            )
        )

    def audit(self):
        self.run(axe_source())
        assert self.run("return axe.run().then(({violations}) => violations.map(({id}) => id))") == []
        assert self.run(f"return ({LAYOUT_FAULTS})()") == []


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "These tests need Firefox on the PATH."
    profile = tmp_path_factory.mktemp("firefox")
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port_file = profile / "MarionetteActivePort"
            port = eventually(lambda: port_file.exists() and port_file.read_text())
            with socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()


def test_a_seat_joins_scans_and_judges_and_the_display_follows(start, firefox, tmp_path):
    host = start("bubbles --players Anna,Ben,Cleo,Dora")
    firefox.call("Navigate", url=f"{host.url}seat#{host.code}")
    firefox.keys("#take-Anna", ENTER)
    (picture := tmp_path / "card.jpg").write_bytes(photo(card=9))
    firefox.keys("#scan-hand-photo", str(picture))
    firefox.shows("#slot-1", caption(9))
    host.types("bubble 1")
    firefox.keys("#scan-cards-code", f"9{ENTER}")
    firefox.shows("[aria-live]", "your own card in slot 1")
    firefox.keys("#scan-cards-code", f"4{ENTER}")
    firefox.shows("#fill-1", caption(4))
    host.types("cards 5 and 6")
    firefox.shows("#do-verdict-3", "Wins")
    firefox.audit()
    firefox.keys("#do-verdict-2", ENTER)
    firefox.shows("#do-owner-Ben", "Ben")
    assert firefox.run("return document.activeElement.id") == "do-verdict-2"

    firefox.call("Navigate", url=host.url)
    firefox.shows("main .chosen", caption(5))
    assert Caller(host).sit("Ben").tap("do-owner")[0] == 200
    firefox.shows("main", "3 points to Ben")
    firefox.audit()


def test_a_seat_comes_back_after_a_resume_and_draws_a_picture(start, firefox):
    host, card = start("story --players Anna,Ben"), deck("story-en").cards[0]
    firefox.call("Navigate", url=f"{host.url}seat")
    firefox.keys("#enter-code", host.code + ENTER)
    firefox.keys("#take-Ben", ENTER)
    firefox.shows("h1", "Ben's seat")
    assert host.close() == 0
    firefox.shows("#connection", "The host has closed")
    start("--resume", host.port).types("Anna starts", f"card {card.number}")
    firefox.shows("#top", card.colour)
    eventually(lambda: firefox.run("return document.getElementById('picture').naturalWidth"))
