"""Fetching one file, with a progress bar, and checking it against its digest."""

import hashlib
import os
import re
import sys
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voice_host.errors import UserError

_CONNECT_SECONDS = 5
# A mirror may have to fetch a large file itself before it answers.
_READ_SECONDS = 60
_ATTEMPTS = 3
_SMALLEST_WITH_PROGRESS = 5_000_000


class Unreachable(UserError):
    """The network failed, so a later try may work."""


class _BrokenOff(Exception):
    pass


def download(url: str, file: Path, label: str, sha256: str | None = None) -> None:
    """Without `sha256`, the file is checked against the digest that the model hub announces for it."""
    site = urlsplit(url).netloc
    for _ in range(_ATTEMPTS):
        try:
            expected = sha256 or _announced_digest(url)
            _transfer(url, file, label)
        except _BrokenOff:
            continue
        except requests.HTTPError as error:
            status = error.response.status_code if error.response is not None else 0
            failure = Unreachable if status >= 500 or status == 429 else UserError
            raise failure(f"{label} cannot be fetched: {site} answered {status} for {url}.") from None
        except requests.RequestException:
            raise Unreachable(
                f"{label} cannot be fetched: {site} cannot be reached. "
                f"Run `voice-host models fetch {label}` once you are online."
            ) from None
        if not _matches(file, expected):
            raise UserError(f"{label} was not installed: {url} does not match its checksum. Try again.")
        return
    raise Unreachable(f"{label} cannot be fetched: the download from {site} keeps breaking off.")


def unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(folder)
    except zipfile.BadZipFile:
        raise UserError(f"{archive}: this is not a zip file.") from None


def _request(
    method: str, url: str, on_answer: Callable[[requests.Response], None] | None = None
) -> requests.Response:
    patience = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = (_CONNECT_SECONDS, int(patience) if patience.isdecimal() and int(patience) else _READ_SECONDS)
    headers = {"Accept-Encoding": "identity"}
    hooks = {"response": lambda answer, **_: on_answer and on_answer(answer)}
    response = requests.request(method, url, stream=True, timeout=timeout, headers=headers, hooks=hooks)
    response.raise_for_status()
    return response


def _announced_digest(url: str) -> str:
    steps: list[requests.Response] = []
    with _request("HEAD", url, steps.append) as response:
        # The hub gives a large file's digest as it redirects to the file's store.
        linked = (step.headers.get("X-Linked-ETag") for step in steps)
        return next(filter(None, linked), response.headers.get("ETag", "")).removeprefix("W/").strip('"')


def _transfer(url: str, file: Path, label: str) -> None:
    with _request("GET", url) as response:
        size = int(response.headers.get("Content-Length", 0))
        with file.open("wb") as stream, _progress(label, size) as show:
            try:
                for block in response.iter_content(1 << 18):
                    stream.write(block)
                    show(stream.tell())
            except requests.RequestException:
                raise _BrokenOff from None
            stream.flush()
            os.fsync(stream.fileno())


def _matches(file: Path, expected: str) -> bool:
    """The hub names large files by their SHA-256, and small ones as Git does."""
    is_git_name = re.fullmatch("[0-9a-f]{40}", expected)
    digest = hashlib.sha1(b"blob %d\0" % file.stat().st_size) if is_git_name else hashlib.sha256()
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, lambda: digest).hexdigest() == expected


@contextmanager
def _progress(label: str, size: int) -> Iterator[Callable[[int], None]]:
    if size < _SMALLEST_WITH_PROGRESS:
        yield lambda done: None
    elif sys.stderr.isatty() and not os.environ.get("NO_COLOR"):
        from rich import progress
        from rich.console import Console

        columns = (*progress.Progress.get_default_columns(), progress.DownloadColumn())
        with progress.Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
            task = bar.add_task(f"Fetching {label}", total=size)
            yield lambda done: bar.update(task, completed=done)
    else:
        shown: set[int] = set()

        def show_quarters(done: int) -> None:
            if (quarter := 4 * done // size) not in shown:
                shown.add(quarter)
                print(f"Fetching {label} ({size / 1e6:.0f} MB): {25 * quarter}%", file=sys.stderr)

        yield show_quarters
