"""The start page, in Chromium and without a browser."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.evening import voice_host
from tests.web.browsing import TELEVISION
from tests.web.running import Caller, RunningHost
from voice_host.web.deck_jobs import _plain_name

DECK = "prompt,answer\n" + "".join(f"Granny hides ___ in drawer {n}.,sock number {n}\n" for n in range(1, 41))


def status():
    return json.loads(voice_host("status", "--json").stdout)


@pytest.fixture
def host(closing):
    def started(flags="", port=0):
        running = RunningHost(flags, port)
        closing.callback(running.close)
        return running

    return started


def admitted(host):
    caller = Caller(host)
    assert caller.post("/api/enter", {"code": host.code})[0] == 200
    return caller


def start_page(caller):
    with caller.open("GET", "/api/start") as response:
        return json.load(response)


def upload(caller, name, content):
    return caller.post(f"/api/start/deck?name={name}&size={len(content)}", content)


def test_an_evening_from_the_start_page_through_a_kill(host, screen, own_home):
    first = host()
    display = screen(first.url, size=TELEVISION)
    display.page.get_by_role("link", name="Start page").press("Enter")
    display.shows("A new game")
    display.page.get_by_label("A deck's file").set_input_files(
        {"name": "Family.csv", "mimeType": "text/csv", "buffer": DECK.encode()}
    )
    display.press("Add the deck")
    display.announces('The deck "Family" is added')
    display.audit("start-page")
    with display.page.expect_download() as printed:
        display.press(r"PDF to print: Bubbles \(Family\)")
    assert Path(printed.value.path()).read_bytes().startswith(b"%PDF")
    display.page.get_by_label("Players").fill("Anna, Ben, Cleo")
    display.fill("How often everyone judges", 100)
    display.announces("from 1 to 99")
    display.page.get_by_label("How often everyone judges").fill("1")
    display.control("Start the game").press("Enter")
    first.wait_for("Everyone judges once")
    first.types("bubble 2")
    first.wait_for("Granny hides")
    first.types("one point to Ben", "one point to Cleo", "one point to Ben")
    first.wait_for("rematch")
    assert status()["winners"] == ["Ben"]

    phone = screen(f"{first.url}seat#{first.code}")
    phone.page.get_by_role("link", name="Start page").press("Enter")
    expect(phone.page.get_by_label("Players")).to_have_value("Anna, Ben, Cleo")
    phone.choose("^Game$", "Story")
    phone.page.get_by_label("Make a keepsake").check()
    phone.page.get_by_label("Players").fill("Anna, Dora")
    phone.control("Start the game").press("Enter")
    first.wait_for("with Anna and Dora")
    first.types("Dora starts", "card 1", "The ant rowed <far> away. Next player.")
    first.wait_for(r"Begin the story[^$]*\nAnna")
    first.process.kill()
    first.process.wait()

    second = host(port=first.port)
    phone.page.goto(f"{second.url}seat")
    phone.fill("Room code", second.code)
    phone.page.get_by_role("link", name="Start page").press("Enter")
    phone.control("Go on: Story with Anna and Dora").press("Enter")
    second.wait_for("Welcome back")
    phone.page.wait_for_url("**/seat")
    second.types("yellow", "Then it rained. Next player.", "end the game", "yes")
    second.wait_for("rematch")
    assert (status()["game"], status()["moves"]) == ("story", 6)
    phone.page.goto(f"{second.url}start")
    phone.shows("Download: Story with Anna and Dora")
    assert str(own_home) not in phone.page.content()
    with phone.page.expect_download() as book:
        phone.page.get_by_role("link", name="Download: Story").click()
    assert "Then it rained" in Path(book.value.path()).read_text("utf-8")
    phone.page.get_by_role("link", name="Read: Story").click()
    phone.shows("The ant rowed <far> away")


def test_the_page_sits_behind_the_room_code_and_refuses_what_it_did_not_offer(host, own_home):
    running = host("story --players Anna,Ben")
    stranger, caller = Caller(running), admitted(running)
    for path in ("game", "resume", "forget", "deck?name=a&size=2", "print/1"):
        assert stranger.post(f"/api/start/{path}", {})[0] == 401
    assert [stranger.open("GET", path).status for path in ("/start", "/api/start", "/keepsake/1")] == [
        303,
        401,
        401,
    ]

    game = {"game": "bubbles", "language": "de", "players": "Anna, Ben, Cleo"}
    assert caller.post("/api/start/game", game, Origin="http://127.0.0.1:1")[0] == 403
    for wrong, cause in [
        ({"players": "Anna, anna, Ben"}, "already playing"),
        ({"players": "Anna, Ben, 🐸"}, "needs a letter"),
        ({"options": {"minutes": "nan"}}, "from 1 to 1440"),
        ({"options": {"phones": True}, "deck": "own"}, "can't deal"),
        ({"deck": "bubbles-de"}, ""),
        ({"options": {"seed": "1"}}, ""),
    ]:
        code, message = caller.post("/api/start/game", game | wrong)
        assert code == 409 and cause in message, wrong
    assert caller.post("/api/start/resume", {"id": "game.jsonl"})[0] == 409
    assert caller.open("GET", "/keepsake/memory.json").status == 404

    assert caller.post(f"/api/start/deck?name=a&size={10**8}", b"x") == (413, "A deck can have up to 64 MB.")
    code, message = upload(caller, "argparse.py", b"\x00\x01\x02 no deck")
    assert code == 409 and "argparse.py" in message and "/" not in message
    assert not (own_home / "decks").exists()

    running.types("Anna starts")
    assert "Press again" in caller.post("/api/start/game", game)[1]
    assert caller.post("/api/start/game", game | {"leaves": start_page(caller)["leaves"]})[0] == 200
    running.wait_for("Sprechblasen")
    assert ["Geschichte mit Anna und Ben" in label for _, label in start_page(caller)["earlier"]] == [True]


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("C:\\decks\\Oma.csv", "Oma.csv"),
        ("--force.txt", "force.txt"),
        ("..", "deck"),
        ("Grüße: 2.JSON", "Grüße 2.JSON"),
    ],
)
def test_an_upload_keeps_only_a_plain_name(sent, kept):
    assert _plain_name(sent) == kept
