"""A game that lives wholly in tests/third_game/ plays through the real command line."""

import pytest
from playwright.sync_api import expect

from tests.web.running import Caller, RunningHost


@pytest.fixture
def start(closing):
    def started(flag_line):
        host = RunningHost(flag_line, module="tests.third_game")
        closing.callback(host.close)
        return host

    return started


def test_it_plays_typed_from_a_seat_and_on_the_display_with_resume_and_undo(start, save, screen):
    host = start(f"matches --players Anna,Ben --heap 7 --save '{save}'")
    ben = Caller(host).sit("Ben")
    assert ben.tap("do-take", count="1")[0] == 409
    host.types("I take five")
    host.wait_for("You can take 3 at most")
    host.types("I take three", "score")
    host.wait_for("Matches left: 4")
    assert ben.page()["cue"] == "Your move."
    assert ben.tap("do-take", count="2")[0] == 200
    assert host.close() == 0

    host = start(f"--resume '{save}'")
    host.wait_for("Matches left: 2")
    display = screen(host.url).page
    expect(display.locator("h1")).to_have_text("Matches")
    expect(display.locator("main")).to_have_text("Anna, how many of the 2 do you take?")
    expect(display.locator(".players b")).to_have_text(["3", "2"])
    host.types("undo")
    expect(display.locator(".players b")).to_have_text(["3", "0"])

    cookie, ben = ben.cookie, Caller(host)
    ben.cookie = cookie
    assert ben.tap("do-take", count="1")[0] == 200
    host.types("three")
    expect(display.locator(".headline")).to_have_text("Anna wins!")


def test_the_server_follows_from_set_up_into_the_game_that_a_phone_chooses(start):
    host = start("--players Anna,Ben,Cleo")
    anna = Caller(host).sit("Anna")
    assert anna.tap("do-game-matches")[0] == 200
    now, score, _ = anna.page()["parts"]
    assert [part["text"] for part in now["parts"]] == ["Anna, how many of the 15 do you take?", "Take them"]
    assert [line["text"] for line in score["parts"]] == ["Anna: 0, playing now", "Ben: 0", "Cleo: 0"]
