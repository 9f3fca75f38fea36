import re
from pathlib import Path

import voice_host

PACKAGE = Path(voice_host.__file__).parent


def test_few_files_outside_the_games_name_one():
    outside = [file for file in PACKAGE.rglob("*.py") if file.relative_to(PACKAGE).parts[0] != "games"]
    naming = [file for file in outside if re.search("bubble|story", file.read_text("utf-8"), re.IGNORECASE)]
    assert {file.parent.name for file in naming} == {"cli"}
    assert len(naming) <= 5


def test_the_architecture_names_only_files_that_exist():
    page = (PACKAGE.parent / "docs" / "architecture.md").read_text("utf-8")
    named = set(re.findall(r"`(\w+/[\w/]*(?:\.(?:py|js|toml))?)`", page))
    assert len(named) > 20
    assert [
        name for name in named if not (PACKAGE / name).exists() and not (PACKAGE.parent / name).exists()
    ] == []
