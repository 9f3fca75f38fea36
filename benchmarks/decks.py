"""How importing, loading and checking scale with a deck's size, and how soon a file past a limit is refused.

    python benchmarks/decks.py [--cards 25000]

Each step runs in a process of its own, and is timed in processor seconds. Memory is read from Linux's
/proc. The baseline is the standard library's TOML parser reading the same deck.
Linear growth to ten times the cards is a ratio of 10.
"""

import argparse
import csv
import io
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from itertools import zip_longest
from pathlib import Path

from voice_host.cli.games import load_deck
from voice_host.decks import limits

# Prints the step's seconds and the memory that it added, after the imports.
CHILD = """
import contextlib, io, re, sys, time, tomllib
from voice_host.cli import decks
from voice_host.cli import main
from voice_host.cli.games import load_deck

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1000

step, *words = sys.argv[1:]
memory, start, status = peak(), time.process_time(), 0
with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    if step == "baseline":
        tomllib.loads(open(words[0], encoding="utf-8").read())
    elif step == "load":
        load_deck(words[0])
    elif step == "play":
        start = 0  # A player waits for the interpreter too.
        status = main(["play", "bubbles", "--text", "--players", "Anna,Ben,Cleo", *words])
    else:
        status = main(["decks", step, *words])
print(time.process_time() - start, peak() - memory, status)
"""


def measure(*words: object, status: int = 0) -> tuple[float, float]:
    command = [sys.executable, "-c", CHILD, *map(str, words)]
    child = subprocess.run(command, input=b"", capture_output=True, check=True)
    seconds, megabytes, ended = child.stdout.split()
    if int(ended) != status:
        raise SystemExit(f"{words} ended with status {int(ended)}, not {status}")
    return float(seconds), float(megabytes)


def made_up_piles(size: int) -> tuple[list[str], list[str]]:
    """One bubble to four cards, as in the public collections, of the built-in deck's words."""
    deck = load_deck("bubbles-en")
    words = sorted({word for card in deck.cards for word in card.text.lower().split() if word.isalpha()})
    chance = random.Random(1)
    phrases: dict[str, None] = {}
    while len(phrases) < size:
        phrases[" ".join(chance.choices(words, k=chance.randint(3, 6))).capitalize()] = None
    # With a pair that sounds alike, a check has to find line numbers at every size.
    texts = [*list(phrases)[2:], "A knight", "The night"]
    # One bubble in ten has two gaps, and is skipped.
    endings = (" with _." if place % 10 else " with _ and _." for place in range(size // 5))
    return list(map(str.__add__, texts, endings)), [f"{text}." for text in texts[size // 5 :]]


def zipped(parts: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def xlsx(sheet: str) -> bytes:
    return zipped(
        {
            "xl/workbook.xml": '<workbook><sheet name="Deck" id="1"/></workbook>',
            "xl/_rels/workbook.xml.rels": '<R><Relationship Id="1" Type="worksheet" Target="1.xml"/></R>',
            "xl/1.xml": f"<worksheet>{sheet}</worksheet>",
        }
    )


def shapes(bubbles: list[str], cards: list[str]) -> dict[str, bytes]:
    rows = [("Prompts", "Answers"), *zip_longest(bubbles, cards, fillvalue="")]
    table = io.StringIO()
    csv.writer(table).writerows(rows)

    def xml(row: str, cell: str) -> str:
        return "".join(row.format("".join(map(cell.format, cells))) for cells in rows)

    black, white = [{"text": text, "pick": 1} for text in bubbles], [{"text": text} for text in cards]
    ods = xml("<table-row>{}</table-row>", "<table-cell><p>{}</p></table-cell>")
    return {
        "json": json.dumps([{"name": "All", "black": black, "white": white}], indent=1).encode(),
        "txt": "\n".join(bubbles + cards).encode(),
        "csv": table.getvalue().encode(),
        "xlsx": xlsx(xml("<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>')),
        "ods": zipped({"content.xml": f"<spreadsheet><table>{ods}</table></spreadsheet>"}),
    }


def steps(folder: Path, size: int) -> dict[str, tuple[float, float]]:
    deck = folder / "deck.toml"
    results = {}
    for suffix, content in shapes(*made_up_piles(size)).items():
        file = folder / f"deck.{suffix}"
        file.write_bytes(content)
        results[f"import {suffix}"] = measure("import", file, "--output", deck, "--force")
    results["load json directly"] = measure("load", folder / "deck.json")
    results["start a game"] = measure("play", "--deck", deck, "--save", folder / f"{size}.jsonl")
    return results | {step: measure(step, deck) for step in ("load", "check", "baseline")}


def past_the_limits() -> dict[str, bytes]:
    return {
        "bytes": b"a" * (limits.MOST_BYTES + 1),
        "nesting": b"[" * 1_000_000,
        "lines": b"Who?,tea\n" * (limits.MOST_ENTRIES + 1),
        "JSON entries": json.dumps({"white": ["tea"] * (limits.MOST_ENTRIES + 1)}).encode(),
        "unpacked bytes": xlsx(" " * limits.MOST_UNPACKED_BYTES),
        "workbook cells": xlsx("<c/>" * 5 * limits.MOST_CELLS),
        "workbook rows": xlsx("<row><c><v>1</v></c></row>" * (limits.MOST_ENTRIES + 1)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cards", type=int, default=25_000)
    size = parser.parse_args().cards
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = steps(folder, size), steps(folder, 10 * size)
        baseline = small["baseline"][0]
        print(
            f"| {size:,} cards | Seconds | × baseline | MB | Time, 10 × the cards | Memory, 10 × the cards |"
        )
        print("|---|---|---|---|---|---|")
        for step, (seconds, megabytes) in small.items():
            growth = f"{large[step][0] / seconds:.1f} × | {large[step][1] / max(megabytes, 0.1):.1f} ×"
            print(f"| {step} | {seconds:.2f} | {seconds / baseline:.2f} | {megabytes:.0f} | {growth} |")
        print("\n| Refused for | Seconds | × baseline |\n|---|---|---|")
        for limit, content in past_the_limits().items():
            (folder / "past").write_bytes(content)
            seconds, _ = measure("import", folder / "past", "--output", folder / "none.toml", status=1)
            print(f"| {limit} | {seconds:.2f} | {seconds / baseline:.2f} |")


if __name__ == "__main__":
    main()
