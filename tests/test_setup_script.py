"""A copy of script/setup, among stand-in Pythons that install nothing."""

import shutil
import subprocess
from pathlib import Path

import pytest

# It answers as that version would. Its pip has no onnxruntime for 3.99, and, as on an Intel Mac,
# has only the source of the newest cryptography.
PYTHON = """#!/bin/bash
case "$*" in
  *base_prefix*) echo /python/{version} ;;
  *version_info*) [[ {version} != 3.9 ]] ;;
  "-m venv"*) rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python ;;
  *--editable*) [[ {version} != 3.99 && "$*" == *--prefer-binary* ]] && cp "$0" .venv/bin/voice-host ;;
  *onnxruntime*) [[ {version} != 3.99 ]] ;;
esac
"""


@pytest.fixture
def setup(tmp_path):
    (tools := tmp_path / "bin").mkdir()
    for tool in ("bash", "dirname", "touch", "rm", "mkdir", "cp"):
        (tools / tool).symlink_to(shutil.which(tool))
    shutil.copytree(Path(__file__).parents[1] / "script", tmp_path / "script")

    def run(pythons, **environment):
        for name, version in pythons.items():
            (tools / name).write_text(PYTHON.replace("{version}", version))
            (tools / name).chmod(0o755)
        done = subprocess.run(
            [tools / "bash", tmp_path / "script/setup"],
            env={"PATH": str(tools), **environment},
            capture_output=True,
            text=True,
        )
        if done.returncode:
            return done.stderr
        return subprocess.check_output([tmp_path / ".venv/bin/python", "base_prefix"], text=True).strip()

    return run


@pytest.mark.parametrize("default", ["3.99", "3.9"], ids=["too new", "too old"])
def test_a_default_python_that_will_not_do_is_passed_over(setup, default):
    assert setup({"python3": default, "python3.12": "3.12"}) == "/python/3.12"


def test_a_named_python_is_taken_after_a_failure_and_after_a_success(setup):
    assert "PYTHON=" in setup({"python3": "3.99"})
    assert setup({"mine": "3.13"}, PYTHON="mine") == "/python/3.13"
    assert setup({"other": "3.11"}, PYTHON="other") == "/python/3.11"
    assert setup({}) == "/python/3.11"


@pytest.mark.parametrize(("name", "cause"), [("old", "older than 3.11"), ("missing", "cannot be run")])
def test_a_named_python_that_will_not_do_is_not_replaced_and_spoils_nothing(setup, name, cause):
    assert setup({"python3": "3.12", "old": "3.9"}) == "/python/3.12"
    assert cause in setup({}, PYTHON=name)
    assert setup({"python3": "3.13"}) == "/python/3.12"


def test_git_bash_on_windows_is_given_windows_own_commands(setup):
    assert "py -3.13 -m voice_host" in setup({"python3": "3.12"}, OSTYPE="msys")
