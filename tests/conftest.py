import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# Started last, these would keep one worker busy long after the others have finished.
_SLOWEST_FILES = ("test_evening_by_ear.py", "test_demo.py", "test_evenings.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in _SLOWEST_FILES)


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test sees the user's settings, saves or locale."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICE_HOST_HOME", str(home))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return home
