"""Fetching one file: with retries, from where it broke off, and checked against its digest.

huggingface_hub would not replace this. Vosk's models are not on the hub, and the digests are pinned here.
"""

import hashlib
import os
import re
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import requests

from voice_host.errors import UserError

_CONNECT_SECONDS = 5
# A mirror may have to fetch a large file itself before it answers.
_READ_SECONDS = 60
# After each failure in a row that brought no new bytes.
WAITS = (1.0, 2.0, 4.0, 8.0)
# With no network at all, the game should start soon without it.
_TRIES_TO_CONNECT = 2
_LONGEST_WAIT_SECONDS = 60
_MOST_REDIRECTS = 10
_SMALLEST_WITH_PROGRESS = 5_000_000


class Unreachable(UserError):
    """The network failed, so a later try may work."""


def download(url: str, file: Path, label: str, sha256: str | None = None) -> None:
    """Goes on from what `file` holds. Without `sha256`, the digest is the one that the hub announces."""
    site, failures, most_bytes = urlsplit(url).netloc, 0, _size(file)
    while True:
        wait, tries = 0, len(WAITS) + 1
        try:
            sha256 = sha256 or _announced_digest(url)
            if _matches(file, sha256):
                return
            was_resumed = _transfer(url, file, label)
            if _matches(file, sha256):
                return
            file.unlink()
            if was_resumed:
                # The part that was kept may have been the bad one.
                continue
            raise UserError(f"{label} was not installed: {url} does not match its checksum. Try again.")
        except requests.HTTPError as error:
            assert error.response is not None
            status, asked = error.response.status_code, error.response.headers.get("Retry-After", "")
            cause, wait = f"{site} answered {status} for {url}", int(asked) if asked.isdecimal() else 0
            if status < 500 and status not in (408, 429):
                raise UserError(f"{label} cannot be fetched: {cause}.") from None
        except requests.RequestException:
            cause = f"the download from {site} keeps breaking off"
            if not _size(file):
                cause, tries = f"{site} cannot be reached", _TRIES_TO_CONNECT
        failures, most_bytes = 1 if _size(file) > most_bytes else failures + 1, max(most_bytes, _size(file))
        if failures >= tries or wait > _LONGEST_WAIT_SECONDS:
            raise Unreachable(
                f"{label} cannot be fetched: {cause}. Run `voice-host models fetch {label}` later, "
                "and it goes on from where it stopped."
            )
        wait_seconds = max(wait, WAITS[failures - 1])
        print(f"Fetching {label} was interrupted. Trying again in {wait_seconds:.0f} s.", file=sys.stderr)
        time.sleep(wait_seconds)


def unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(folder)
    except zipfile.BadZipFile:
        raise UserError(f"{archive}: this is not a zip file.") from None


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


def _request(method: str, url: str, first_byte: int = 0) -> requests.Response:
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = (_CONNECT_SECONDS, int(seconds) if seconds.isdecimal() and int(seconds) else _READ_SECONDS)
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={first_byte}-"} if first_byte else {})
    response = requests.request(
        method, url, stream=True, timeout=timeout, headers=headers, allow_redirects=method == "GET"
    )
    if first_byte and response.status_code == 416:
        # What was kept is as long as the whole file, and yet wrong.
        return _request(method, url)
    response.raise_for_status()
    return response


def _announced_digest(url: str) -> str:
    for _ in range(_MOST_REDIRECTS):
        with _request("HEAD", url) as response:
            # The hub gives a large file's digest as it redirects to the file's store.
            if "X-Linked-ETag" in response.headers or not response.is_redirect:
                break
            url = urljoin(url, response.headers["Location"])
    headers = response.headers
    return headers.get("X-Linked-ETag", headers.get("ETag", "")).removeprefix("W/").strip('"')


def _transfer(url: str, file: Path, label: str) -> bool:
    """Whether it went on from an earlier part. A server may also send the whole file again."""
    with _request("GET", url, _size(file)) as response:
        kept = _size(file) if response.status_code == 206 else 0
        size = kept + int(response.headers.get("Content-Length", 0))
        with file.open("ab" if kept else "wb") as stream, _progress(label, size) as show:
            for block in response.iter_content(1 << 16):
                stream.write(block)
                show(stream.tell())
            stream.flush()
            os.fsync(stream.fileno())
    return bool(kept)


def _matches(file: Path, expected: str) -> bool:
    """The hub names large files by their SHA-256, and small ones as Git does."""
    if not file.exists():
        return False
    is_git_name = re.fullmatch("[0-9a-f]{40}", expected)
    digest = hashlib.sha1(b"blob %d\0" % _size(file)) if is_git_name else hashlib.sha256()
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
