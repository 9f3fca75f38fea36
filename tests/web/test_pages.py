"""What the scripts have to get right, in real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import TELEVISION, launch
from tests.web.cards import caption, deck, encoded, on_table, printed
from tests.web.running import Caller

GAME = "bubbles --players Anna,Ben,Cleo,Dora"

# Headless Chromium has no voices, so this records what would be spoken, and by whom.
VOICES = """
    window.spoken = [];
    window.voices = [{name: "cloud", lang: "en-GB", localService: false, default: true}];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (said) => spoken.push(`${said.voice.name}: ${said.text}`);
"""
# As WebKit's SpeechSynthesis.cpp and WakeLock.cpp behave on iOS: every voice is the default, and speech and
# the wake lock are dropped until the page has been touched. `heard` loses whatever is cancelled.
IPHONE = """
    localStorage.setItem("settings", JSON.stringify({selfVoicing: true, echo: false}));
    let touched = false;
    for (const name of ["click", "keydown"]) addEventListener(name, () => (touched = true), true);
    const voice = (name, voiceURI) => ({name, voiceURI, lang: "en-US", localService: true, default: true});
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.assign(window, {heard: [], awake: false});
    speechSynthesis.getVoices = () => [
        voice("Bahh", "com.apple.speech.synthesis.voice.Bahh"), voice("Sam", "com.apple.voice.compact.Sam"),
    ];
    speechSynthesis.speak = (said) => touched && heard.push(`${said.voice.name}: ${said.text}`);
    speechSynthesis.cancel = () => (heard = []);
    const request = async () => touched ? {released: !(awake = true)} : Promise.reject(new Error("No tap"));
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
    const Source = EventSource;
    window.EventSource = class extends Source { constructor(url) { super(url); window.source = this; } };
"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    return source.readyState !== EventSource.CLOSED;
}"""
BEEPS = """
    window.beeps = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () { beeps++; start.call(this); };
"""
# Help with aiming comes only after some seconds.
FAST_CLOCK = "const now = performance.now.bind(performance); performance.now = () => 4 * now();"

BROKEN_NAMES = """() => [...document.querySelectorAll(".players .name")].filter((name) => {
    const word = new Range();
    word.selectNode(name.firstChild);
    return word.getClientRects().length > 1 || name.scrollWidth > name.clientWidth;
}).map((name) => name.textContent)"""
# Records each caption that is wholly inside its box, and gives twenty times less time to read.
READER = """
    window.read = new Set();
    const wait = setTimeout;
    window.setTimeout = (work, time) => wait(work, work.name === "next" ? time / 20 : time);
    new MutationObserver(() => {
        for (const line of document.querySelectorAll(".captions p")) {
            const own = line.getBoundingClientRect(), box = line.parentNode.getBoundingClientRect();
            if (own.height > 5 && own.top >= box.top && own.bottom <= box.bottom) read.add(line.textContent);
        }
    }).observe(document, {subtree: true, childList: true, attributes: true});
"""


def seated(screen, host, player, **options):
    phone = screen(f"{host.url}seat#{host.code}", **options)
    phone.press(f"I'm {player}")
    return phone


def test_focus_and_choices_survive_updates(start, screen):
    host = start(f"{GAME} --deck none")
    anna = seated(screen, host, "Anna")
    anna.press("^Type a bubble")
    anna.reach("The bubble's text")
    anna.page.keyboard.type("I dream of")
    anna.press("^Give the points")
    anna.choose("^Winner", "Dora")
    anna.choose("^Second", "Ben")
    host.types("Emil joins", "Cleo leaves")
    anna.announces("Goodbye, Cleo")
    assert anna.focused == "do-points-second"
    expect(anna.control("The bubble's text")).to_have_value("I dream of")
    for fold in anna.page.locator("details").all():
        fold.evaluate("fold => { fold.open = true; }")
    anna.audit("seat-own-box-unfolded")
    anna.press(anna.page.get_by_role("button", name="Give the points"))
    host.wait_for("Two points to Dora and one point to Ben")
    assert anna.focused == "question"


def test_a_seat_survives_a_reload_and_a_resumed_game(start, screen):
    host = start(GAME)
    ben = seated(screen, host, "Ben")
    ben.fill("Number of your own card", 42)
    ben.page.reload()
    ben.shows(f"1: {caption(42)}")
    assert host.close() == 0
    ben.announces("The host has closed")
    ben.audit("seat-closed")

    resumed = start("--resume", host.port)
    resumed.types("bubble 1")
    ben.shows("Sorry I'm late")
    ben.press("^1: ")
    ben.announces(f"I got stuck behind {caption(42)}.")

    new_phone = screen(f"{host.url}seat#{resumed.code}")
    new_phone.press("I had a seat", "Move Ben's seat here")
    new_phone.audit("seat-claiming")
    ben.announces("Another phone is asking for your seat")
    ben.audit("seat-claimed")
    ben.press("Hand it over")
    new_phone.shows(f"1: {caption(42)}")


def test_the_page_speaks_with_local_voices_only(start, screen):
    host = start(GAME)
    ben = seated(screen, host, "Ben", script=VOICES)
    ben.control("Announce the host's words").uncheck()
    ben.control("Speak this page").check()
    ben.announces("no offline voice")
    ben.fill("Number of your own card", 42)
    assert ben.page.evaluate("spoken") == []

    ben.page.evaluate("voices.push({name: 'Vicki', lang: 'de-DE', localService: true})")
    ben.page.evaluate("voices.push({name: 'Daniel', lang: 'en-GB', localService: true})")
    host.types("bubble 1")
    ben.shows("Sorry I'm late")
    ben.press("^1: ")
    assert ben.page.evaluate("spoken")[-2:] == [
        f"Daniel: 1: {caption(42)}",
        f"Daniel: Sorry I'm late. I got stuck behind {caption(42)}.",
    ]
    ben.control("Gone: free slot 1").click()
    assert ben.page.evaluate("spoken")[-1] == f"Daniel: Gone: free slot 1, {caption(42)}"
    ben.control("Gone: free slot 1").click()
    ben.shows("1: empty")


def test_a_refused_number_is_cleared_and_gone_leads_to_the_next_card(start, screen):
    host = start(GAME)
    anna = seated(screen, host, "Anna")
    anna.fill("Number of your own card", 9)
    host.types("bubble 1")
    anna.reach("Number of the played card")
    anna.page.keyboard.type("9\n")
    anna.announces("your own card in slot 1")
    anna.page.keyboard.type("4\n")
    host.wait_for(f"Number 1: .* {caption(4)}")
    anna.press("Gone: free slot 1")
    assert anna.focused == "scan-hand-code"


def test_an_iphone_says_all_in_order_and_tells_the_true_state(start, screen):
    host = start("story --players Anna,Ben")
    green = next(card for card in deck("story-en").cards if card.colour == "green")
    host.types("Anna starts", "red")
    ben = seated(screen, host, "Ben", script=IPHONE)
    ben.page.reload()
    ben.shows("On the table")
    host.types("next player")
    ben.announces("Your turn")
    assert ben.page.evaluate("[heard, awake]") == [[], False]
    ben.page.mouse.click(2, 2)
    assert ben.page.evaluate("[heard, awake]") == [["Sam: Your turn: turn your top card."], True]

    ben.fill("Number of the turned card", green.number)
    in_order = re.compile(f"{re.escape(green.text)}.*doesn't fit.*top card of the stock")
    assert in_order.search(" ".join(ben.page.evaluate("heard")))
    expect(ben.page.locator("[aria-live]")).to_have_text(in_order)

    for state in ("off", "on"):
        ben.page.locator("#curtain").click()
        assert ben.page.evaluate("heard") == [f"Sam: Blur my cards on the screen, {state}"]
    assert [ben.page.evaluate(HIDE, hidden) for hidden in (True, False)] == [False, True]


def test_the_live_camera_helps_with_aiming_and_beeps_once(start, screen, playwright, closing, tmp_path):
    whole = on_table(printed("bubbles-en", card=42), 0).convert("RGB")
    film = tmp_path / "camera.mjpeg"
    # Thirty frames a second: first the code is half out of view on the right, and then it is not.
    views = (whole.crop((290, 300, 770, 780)), whole.crop((500, 300, 980, 780)))
    film.write_bytes(encoded(views[0]) * 105 + encoded(views[1]) * 300)
    flags = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    browser = closing.enter_context(launch(playwright, *flags, f"--use-file-for-fake-video-capture={film}"))
    host = start(f"{GAME} --https")
    assert host.url.startswith("https://")
    ben = seated(screen, host, "Ben", browser=browser, script=BEEPS + FAST_CLOCK)
    assert [cookie["secure"] for cookie in ben.context.cookies()] == [True]
    ben.press("Scan with the camera")
    ben.announces("Move the phone right.")
    ben.shows(f"1: {caption(42)}")
    with ben.page.expect_response("**/api/photo"):
        pass
    assert ben.page.evaluate("beeps") == 1
    ben.audit("seat-camera")
    ben.press("Stop the camera")
    expect(ben.page.locator("video")).to_have_count(0)


@pytest.fixture
def marked_up_deck(tmp_path):
    file = tmp_path / "deck.toml"
    cards = ", ".join(
        f'{{number = {n}, text = "<img src=x> the {n}th rather long caption of a card"}}'
        for n in range(1, 13)
    )
    text = json.dumps("</p><script>document.title = 1</script> " + "On and on. " * 12 + "___")
    head = 'format = 1\ngame = "bubbles"\nname = "marked up"\nlanguage = "en"\n'
    file.write_text(f"{head}bubbles = [{{number = 1, text = {text}}}]\ncards = [{cards}]\n")
    return file


def test_a_full_table_fits_the_television_and_text_stays_text(start, screen, marked_up_deck):
    others = (
        "Ben,Cleo,Maximiliane,Emil,Bartholomew,Greta,Hugo,Ida,Jonas,Kim,Wolfeschlegelsteinhausenbergerdorff"
    )
    host = start(f"bubbles --deck '{marked_up_deck}' --players '<b>Anna</b>,{others}'")
    display, anna = screen(host.url, size=TELEVISION, script=READER), seated(screen, host, "<b>Anna")
    host.types("bubble 1", "cards 1 2 3 4 5 6 7 8 9 10 11")
    for device in (display, anna):
        device.shows("<img src=x> the 11th")
        device.shows("<script>")
        expect(device.page.locator("body")).to_contain_text("<b>Anna</b>")
        expect(device.page.locator("body script, img[src=x], b:text-is('Anna')")).to_have_count(0)
    host.wait_for("Number 11: .*\n.*\n")
    reply = host.output[host.output.index("Number 1: ") :].splitlines()
    display.page.wait_for_function("lines => lines.every((line) => read.has(line))", arg=reply)
    overflowing = "box => box.firstChild.offsetHeight > box.clientHeight + 1"
    for size in ({"width": 820, "height": 1180}, TELEVISION):
        display.page.set_viewport_size(size)
        display.page.evaluate("dispatchEvent(new Event('resize'))")
        assert [box.evaluate(overflowing) for box in display.page.locator(".fits").all()] == [False, False]
        assert display.page.evaluate("document.documentElement.scrollHeight") == size["height"]
    assert display.page.evaluate(BROKEN_NAMES) == []
    display.audit("display-crowded")
    anna.audit("seat-crowded")


def test_a_double_click_counts_once(start, screen):
    host = start(GAME)
    anna = seated(screen, host, "Anna")
    host.types("three points to Ben", "three points to Cleo")
    anna.shows("round 3")
    anna.press("Undo, pause")
    anna.control("Undo the points").dblclick()
    anna.shows("round 2")
    anna.press("Pause the game")
    assert Caller(host).sit("Ben").page()["parts"][2]["parts"][1]["text"] == "Ben: 3 points, judge"
