"""Photos and the display's camera, in real Chromium."""

from tests.vision.photos import bubble, on_table, ours, unknown
from tests.web.browsing import TELEVISION, launch
from tests.web.cards import caption
from tests.web.running import Caller, status_of

HAND = ("a moth in a minibus", "the last clean spoon", "a heroic slug")


def test_a_blind_player_judges_and_plays_with_a_box_that_the_host_does_not_know(start, screen, save):
    host = start("bubbles --players Anna,Ben,Cleo --deck none --debug")
    anna = screen(f"{host.url}seat#{host.code}")
    anna.press("I'm Anna")
    anna.photograph("your hand", on_table(unknown(*HAND[:2]), "shadow"))
    anna.announces("Slot 1: A moth in a minibus Slot 2: The last clean spoon")
    anna.photograph("your hand", on_table(unknown(HAND[2])))
    anna.announces("Slot 3: A heroic slug")

    anna.photograph("the bubble", on_table([bubble("Nobody warned me about ___ at the zoo.")]))
    anna.announces("Nobody warned me about blank at the zoo.")
    assert "warned" not in host.output
    anna.audit("seat-own-box-photos")
    anna.press("Play the bubble")
    anna.photograph("all the played cards", on_table(unknown("a wet dog", "<b>bold</b> soup")))
    host.wait_for("Number 1: Nobody warned me about a wet dog at the zoo")
    anna.shows("Number 2: <b>bold</b> soup")
    anna.press("Wins: number 1", "It's Cleo's card")

    host.types("the bubble says I never travel without blank")
    anna.shows("I never travel without")
    anna.press("^2: ")
    anna.announces("I never travel without the last clean spoon.")
    assert not any(card in host.output for card in HAND)
    host.types(f"the card says {HAND[1]}", "the card says a tuba", "number one wins")
    anna.press("It's my card")
    anna.shows("2: empty")
    assert status_of(save)["scores"] == {"Anna": 1, "Ben": 0, "Cleo": 1}


def test_the_displays_camera_reads_the_cards_and_is_off_otherwise(
    start, screen, playwright, closing, tmp_path
):
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(on_table(ours("bubbles-en", "cards", 42, 6, 99, 18, 7)[:2]) * 3)
    flags = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    browser = closing.enter_context(launch(playwright, *flags, f"--use-file-for-fake-video-capture={film}"))
    host = start("bubbles --players Anna,Ben,Cleo --camera display")
    script = """const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (wish) => (window.camera = await open(wish));"""
    display = screen(host.url, size=TELEVISION, browser=browser, script=script)
    display.shows("Anna")
    assert Caller(host).sit("Ben").post("/api/camera", b"a frame")[0] == 403
    assert display.page.evaluate("!window.camera")
    host.types("bubble 1")
    host.wait_for(rf"Number 1: .*{caption(42)}[^$]*Number 2: .*{caption(6)}")
    display.page.wait_for_function("() => !camera.active")
