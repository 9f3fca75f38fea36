"""The benchmark's pictures, each with what is on it. The same seed gives the same picture."""

import json
import random
import tomllib
from dataclasses import asdict, dataclass
from pathlib import Path

from benchmarks.vision import faces
from benchmarks.vision.tables import FAULTS, photograph

DECKS = Path(__file__).parents[2] / "decks"
SUITES = ("ours", "unknown", "story")


@dataclass(frozen=True)
class Truth:
    deck: str
    language: str
    faults: list[str]
    # In reading order.
    numbers: list[int]
    texts: list[str]
    bubble: str


def picture(suite: str, seed: int, folder: Path) -> tuple[Path, Truth]:
    """Made once, and then taken from the folder."""
    photo = folder / f"{suite}-{seed}.jpg"
    note = photo.with_suffix(".json")
    if not note.exists():
        content, truth = _made(suite, seed)
        photo.write_bytes(content)
        note.write_text(json.dumps(asdict(truth)))
    return photo, Truth(**json.loads(note.read_text()))


def _made(suite: str, seed: int) -> tuple[bytes, Truth]:
    chance, language = random.Random(f"{suite} {seed}"), ("en", "de")[seed % 2]
    name = f"{'story' if suite == 'story' else 'bubbles'}-{language}"
    deck = tomllib.loads((DECKS / f"{name}.toml").read_text("utf-8"))
    # Each fault comes in turn, with up to two others.
    faults = sorted({FAULTS[seed % len(FAULTS)], *chance.sample(FAULTS, chance.randint(0, 2))})
    cards = chance.sample(deck["cards"], 7)
    numbers, texts = [card["number"] for card in cards], [card["text"] for card in cards]
    bubble = chance.choice(deck["bubbles"][::2]) if "bubbles" in deck else {"text": ""}
    if suite == "unknown":
        box = faces.Box.any(chance)
        laid = [faces.picture_card(box, text, chance) for text in texts]
        laid.append(faces.bubble_card(box, bubble["text"], chance))
    else:
        laid = [*map(faces.printed(name, "cards", numbers).get, numbers)]
        if bubble["text"]:
            laid += faces.printed(name, "bubbles", [bubble["number"]]).values()
    if chance.random() < 0.6:
        laid.append(faces.other_thing(chance))
    truth = Truth("none" if suite == "unknown" else name, language, faults, numbers, texts, bubble["text"])
    return photograph(laid, chance, faults), truth
