import pytest

from tests.speech.virtual_devices import VirtualCard


@pytest.fixture
def plug_in(monkeypatch):
    """Starts a virtual sound card, and makes it this process's own."""
    cards = []

    def start(**options):
        cards.append(card := VirtualCard(**options).__enter__())
        monkeypatch.setenv("PULSE_SERVER", card.environment["PULSE_SERVER"])
        return card

    yield start
    for card in cards:
        card.__exit__()
