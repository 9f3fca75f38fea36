import pytest

from tests.speech.virtual_devices import VirtualDevices


@pytest.fixture
def plug_in(monkeypatch):
    """Starts a virtual sound card, and makes it this process's own."""
    started = []

    def start(**options):
        started.append(sound := VirtualDevices(**options).__enter__())
        monkeypatch.setenv("PULSE_SERVER", sound.environment["PULSE_SERVER"])
        return sound

    yield start
    for sound in started:
        sound.__exit__()
