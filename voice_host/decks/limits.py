"""The largest deck files that are read. Each limit is far above real use."""

from pathlib import Path

from voice_host.errors import UserError

MOST_BYTES = 64_000_000
MOST_UNPACKED_BYTES = 256_000_000
MOST_ENTRIES = 500_000
MOST_CELLS = 4_000_000
MOST_LETTERS = 1000
MOST_NESTING = 32
MOST_COLUMNS = 1000
MOST_SHEETS = 1000
HIGHEST_NUMBER = 999_999
TOO_DEEP = f"nested deeper than the limit of {MOST_NESTING} levels"


def check_limit(file: Path, count: int, most: int, things: str) -> None:
    if count > most:
        raise UserError(f"{file}: more {things} than the limit of {most:,}.")
