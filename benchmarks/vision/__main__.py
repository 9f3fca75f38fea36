"""How well and how soon cards are read from simulated 1080p pictures of seven cards, beside two baselines.

    python -m benchmarks.vision [--pictures 28] [--first 2000] [--folder DIR] [ours|unknown|story|camera ...]

It needs the `camera` extra, Poppler, and Debian's tesseract-ocr, tesseract-ocr-deu, fonts-liberation2,
fonts-lato and fonts-comic-neue. Seeds below 2000 were looked at while the reader was written.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.vision import baselines, camera
from benchmarks.vision.pictures import SUITES, Truth, picture
from voice_host.cli.games import GAMES, open_deck
from voice_host.vision.look import get_ready, look, open_file


def read(photo: Path, truth: Truth) -> list[tuple[int | str, bool]]:
    """As `voice-host see` does: each card's number, or with no deck its text, and whether it is sure."""
    source = None if truth.deck == "none" else open_deck(truth.deck)
    finder = GAMES[source.game if source else "bubbles"].card_finder()(source and source.deck, truth.language)
    return [(card.number or card.text, card.sure) for card in finder.cards_in(look(open_file(photo)))]


def run(suite: str, seeds: range, folder: Path, with_baselines: bool) -> None:
    counts: Counter[str] = Counter()
    seconds, others = [], baselines.for_suite(suite) if with_baselines else {}
    for seed in seeds:
        photo, truth = picture(suite, seed, folder)
        wanted = truth.texts if truth.deck == "none" else truth.numbers
        started = time.perf_counter(), time.process_time()
        got = read(photo, truth)
        seconds.append((time.perf_counter() - started[0], time.process_time() - started[1]))
        right = [card for card, _ in got if card in wanted]
        counts["right"] += len(set(right))
        counts["sure and right"] += len({card for card, sure in got if sure and card in wanted})
        counts["sure and wrong"] += sum(sure and card not in wanted for card, sure in got)
        counts["unsure and wrong"] += sum(not sure and card not in wanted for card, sure in got)
        counts["out of order"] += right != [card for card in wanted if card in right]
        for fault in truth.faults:
            counts[fault] += len(set(right))
            counts[f"all {fault}"] += len(wanted)
        for name, baseline in others.items():
            counts[name] += baseline(photo, truth)
    cards = 7 * len(seeds)
    print(f"{suite}: {len(seeds)} pictures, {cards} cards")
    for name in ("right", "sure and right", "sure and wrong", "unsure and wrong", *others):
        print(f"  {name:34} {counts[name]:4}  {counts[name] / cards:6.1%}")
    faults = sorted(name[4:] for name in counts if name.startswith("all "))
    print(
        "  right, with:", ", ".join(f"{each} {counts[each] / counts[f'all {each}']:.0%}" for each in faults)
    )
    wall, processor = (statistics.median(each) for each in zip(*seconds, strict=True))
    print(
        f"  {counts['out of order']} out of order. Median {wall:.2f} s, {processor:.2f} s of processor time."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suites", nargs="*", default=[*SUITES, "camera"])
    parser.add_argument("--pictures", type=int, default=28)
    parser.add_argument("--first", type=int, default=2000, help="the first picture's seed")
    parser.add_argument("--folder", type=Path, help="keep the pictures here, and use them again")
    parser.add_argument("--no-baselines", action="store_true")
    arguments = parser.parse_args()
    get_ready()
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.folder or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        seeds = range(arguments.first, arguments.first + arguments.pictures)
        for suite in arguments.suites:
            if suite == "camera":
                camera.run(seeds, folder)
            else:
                run(suite, seeds, folder, not arguments.no_baselines)


main()
