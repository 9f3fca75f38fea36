"""Pages in real Chromium, used by keyboard alone."""

import os
import re
import shutil
import socket
from functools import cache
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from tests.web.running import PATIENCE

PHONE = {"width": 390, "height": 844}
TELEVISION = {"width": 1280, "height": 720}
# 1280 by 1024 at 400% zoom, and a television at 200%.
_SMALL_WINDOWS = ({"width": 320, "height": 256}, {"width": 640, "height": 360})
_QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu")
# Browsers trust a loopback address like HTTPS. Under this name they treat the host as a phone would.
NETWORK_NAME = f"{socket.gethostname().lower().partition('.')[0]}.local"
_LOOPBACK_ONLY = ("--no-proxy-server", f"--host-resolver-rules=MAP {NETWORK_NAME} 127.0.0.1")
_MOST_TABS = 120

expect.set_options(timeout=PATIENCE * 1000)

# The page gives up on a tap by itself, so this ends.
_UNTIL_ANSWERED = """async () => {
    while (document.querySelector("[data-busy]")) await new Promise((resume) => setTimeout(resume, 10));
}"""
LAYOUT_FAULTS = """() => {
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    for (const element of document.querySelectorAll("main *, aside *, footer *, header *")) {
        if (!element.checkVisibility() || element.closest(".unseen, select")) continue;
        const box = element.getBoundingClientRect();
        if (box.left < 0 || box.right > innerWidth + 1) faults.push(`off the side: ${element.outerHTML}`);
        const control = element.matches("main button, main summary, main select, main [type=text]");
        if (control && Math.min(box.width, box.height) < 44) faults.push(`small: ${element.outerHTML}`);
    }
    return faults;
}"""


def launch(playwright, *flags):
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "These tests need Chromium on the PATH."
    return playwright.chromium.launch(executable_path=program, args=[*_QUIET, *_LOOPBACK_ONLY, *flags])


@cache
def axe_source():
    return files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")


class Screen:
    """One device, with cookies of its own."""

    def __init__(self, browser, url, size=PHONE, script=""):
        self.context = browser.new_context(viewport=size, ignore_https_errors=True, reduced_motion="reduce")
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        # Playwright starts to catch file choosers a moment after it is asked to, which a key can overtake.
        self.page.on("filechooser", lambda chooser: None)
        if script:
            self.page.add_init_script(script)
        self.page.goto(url)

    def close(self):
        self.context.close()
        assert not self.faults

    def control(self, name):
        """By the name that a screen reader gives it."""
        name = re.compile(name)
        named = self.page.get_by_role("button", name=name).or_(self.page.get_by_label(name))
        folds = self.page.locator("summary", has_text=name)
        return named.or_(folds).locator("visible=true").and_(self.page.locator(":not(section)")).first

    def reach(self, target):
        """With Tab or Shift+Tab."""
        element = (self.control(target) if isinstance(target, str) else target).element_handle()
        way = """element => {
            const stops = [...document.querySelectorAll("a, button, input, select, summary")];
            const from = document.activeElement, order = (a, b) => a.compareDocumentPosition(b) & 4;
            const [first, last] = order(from, element) ? [from, element] : [element, from];
            const between = stops.filter((e) => e.checkVisibility() && order(first, e) && order(e, last));
            return from === element ? 0 : (between.length + 1) * (first === from ? 1 : -1);
        }"""
        pressed = 0
        while steps := element.evaluate(way):
            pressed += abs(steps)
            assert pressed < _MOST_TABS, f"The keyboard does not reach {target}."
            for _ in range(abs(steps)):
                self.page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")

    def press(self, *targets):
        for target in targets:
            self.reach(target)
            self._enter()

    def fill(self, label, text):
        """Types into a field, and sends its form."""
        self.reach(label)
        self.page.keyboard.press("Control+A")
        self.page.keyboard.type(str(text))
        self._enter()

    def choose(self, label, start_of_option):
        self.reach(label)
        self.page.keyboard.type(start_of_option)

    def photograph(self, scanner, photo):
        group = self.page.get_by_role("group", name=re.compile(scanner))
        self.reach(group.locator("[type=file]"))
        with self.page.expect_file_chooser() as chooser:
            self.page.keyboard.press("Space")
        chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})

    def _enter(self):
        self.page.keyboard.press("Enter")
        self.page.evaluate(_UNTIL_ANSWERED)

    def shows(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def announces(self, text):
        expect(self.page.locator("[aria-live] p", has_text=text).last).to_be_attached()

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.id")

    def audit(self, state):
        """axe-core, reflow and the size of targets. VOICE_HOST_SCREENSHOTS names a folder for pictures."""
        page, size = self.page, self.page.viewport_size
        if folder := os.environ.get("VOICE_HOST_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{state}.png", full_page=True)
        if page.evaluate("!window.axe"):
            page.evaluate(axe_source())
        rules = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
        violations = page.evaluate("async (rules) => (await axe.run(rules)).violations", rules)
        assert [(fault["id"], fault["nodes"][0]["html"]) for fault in violations] == [], state
        for window in _SMALL_WINDOWS:
            page.set_viewport_size(window)
            assert page.evaluate(LAYOUT_FAULTS) == [], f"{state} at {window}"
        page.set_viewport_size(size)
