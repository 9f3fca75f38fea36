from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.web.browsing import Screen, launch
from tests.web.running import RunningHost


@pytest.fixture
def closing():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def start(closing, save):
    def started(flag_line, port=0):
        host = RunningHost(f"{flag_line} --save '{save}'", port)
        closing.callback(host.close)
        return host

    return started


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def screen(browser, closing):
    def opened(url, **options):
        device = Screen(options.pop("browser", browser), url, **options)
        closing.callback(device.close)
        return device

    return opened
