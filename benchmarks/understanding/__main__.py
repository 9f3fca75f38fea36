"""python -m benchmarks.understanding: how the host takes wordings that it has not seen, typed and spoken."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz

from benchmarks.understanding.rows import CONVERSATION_SENTENCES, HELD_OUT, Row, Scene, read_rows
from voice_host.engine.messages import Command
from voice_host.grammar.sounds import sound_key
from voice_host.language import typed
from voice_host.language.facts import languages
from voice_host.language.moment import Way, is_harmless
from voice_host.language.understanding import understand

# Real talk is heard at each of these in turn.
CONVERSATION_MOMENTS = (
    "bubbles | bubble 3 | card 42 | card 12 | card 90",
    "bubbles | bubble 3 | card 42 | card 12 | card 90 | number two wins",
    "bubbles | bubble 3 | card 42 | card 12 | card 90 | number two wins | it's Ben's card",
    "bubbles | bubble 3",
    "story | Anna starts | card 1 | next player",
)
# The commands that bring a name which the host does not know yet, and how alike it must sound, out of 100.
NEW_NAMES, SOUNDS_ALIKE = ("players", "join", "rename"), 75


class Taken(NamedTuple):
    commands: tuple[Command, ...] = ()
    sure: bool = True
    # The host asks what was meant, with no guess.
    attempt: bool = False


def as_spoken(row: Row) -> str:
    """With the wake word, where the command needs it."""
    moment = row.scene.moment
    needs_it = row.meant and all(offer.name != row.meant[0].name for offer in moment.offers(Way.ANSWERING))
    return f"{moment.book.wake_word.capitalize()}, {row.text}" if needs_it else row.text


def by_templates(row: Row) -> Taken:
    parsed = typed.read(row.text, row.scene.moment, Way.TYPED)
    return Taken((parsed.command,)) if parsed else Taken()


def as_text(way: Way) -> Callable[[Row], Taken]:
    def take(row: Row) -> Taken:
        found = understand(row.text if way is Way.TYPED else as_spoken(row), row.scene.moment, way)
        return Taken(found.commands, found.sure, found.attempt)

    return take


def in_the_lounge(folder: Path, part: str) -> Callable[[Row], Taken]:
    from benchmarks.hearing.__main__ import listen
    from benchmarks.hearing.scenes import Recordings
    from benchmarks.hearing.speakers import VOICES, speak
    from benchmarks.hearing.suites import Case
    from voice_host.config import ListeningSettings
    from voice_host.recognition.engines import open_recogniser
    from voice_host.session.moments import listening_for

    recordings = Recordings(folder, part)
    recogniser = open_recogniser(ListeningSettings(engine="whisper"), "en")
    voices = [voice for voice in VOICES["en"] if "_" in voice]

    def take(row: Row) -> Taken:
        text, book = as_spoken(row), row.scene.moment.book
        samples = recordings.scene(speak(voices[len(text) % len(voices)], text), "lounge", text)
        case = Case("", text, lambda: samples, listening_for(row.scene.moment), None)
        heard = [
            one for one in listen(recogniser, case, samples) if not one.match or one.match.intent != "wake"
        ]
        matches = [match for one in heard if one.match for match in (one.match, *one.then)]
        sure = all(one.sure for one in heard if one.match)
        commands = tuple(_spelt_as_meant(book.command(match), row) for match in matches)
        return Taken(commands, sure, bool(heard) and not matches)

    return take


def _spelt_as_meant(heard: Command, row: Row) -> Command:
    """Nobody can hear how a new name is spelt, so one that sounds much the same will do."""

    def sounds(command: Command) -> str:
        return sound_key(" ".join(str(value) for _, value in command.slots).replace(",", " "), "en")

    pairs = zip(row.scene.meaningful((heard,)), row.meant, strict=False) if heard.name in NEW_NAMES else ()
    alike = (
        meant
        for found, meant in pairs
        if found.name == meant.name and fuzz.ratio(sounds(found), sounds(meant)) >= SOUNDS_ALIKE
    )
    return next(alike, heard)


def outcome(row: Row, taken: Taken) -> str:
    commands = row.scene.meaningful(taken.commands)
    if not commands:
        return "asked what" if taken.attempt else "nothing"
    if row.meant and row.scene.is_same(commands, row.meant):
        return "obeyed" if taken.sure else "asked"
    # The host goes on to ask for the rest.
    if len(row.meant) > 1 and row.scene.is_same(commands, row.meant[:1]):
        return "obeyed in part" if taken.sure else "asked in part"
    return "acted wrongly" if taken.sure else "asked wrongly"


def report(title: str, rows: Iterable[Row], take: Callable[[Row], Taken], misses: bool) -> None:
    meant: Counter[str] = Counter()
    talk: Counter[str] = Counter()
    harmless, began = 0, time.process_time()
    for row in rows:
        result = outcome(row, taken := take(row))
        (meant if row.meant else talk)[result] += 1
        offers = (row.scene.moment.allowed.offer(command.name) for command in taken.commands)
        harmless += (
            not row.meant and result == "acted wrongly" and all(one and is_harmless(one) for one in offers)
        )
        if misses and result != ("obeyed" if row.meant else "nothing"):
            found = "; ".join(f"{one.name} {dict(one.slots) or ''}" for one in taken.commands)
            print(f"  {result}: {row.source}: {row.text} -> {found}", flush=True)
    parts = [title]
    if count := meant.total():
        shares = (meant["obeyed"], meant["obeyed"] + meant["asked"], meant["acted wrongly"])
        figures = "{:.1%} obeyed, {:.1%} obeyed or rightly asked about, {:.1%} obeyed wrongly"
        parts.append(f"{count} for the host: " + figures.format(*(share / count for share in shares)))
    if count := talk.total():
        moves, questions = talk["acted wrongly"], talk["asked wrongly"] + talk["asked what"]
        acted = f"{moves} acted on ({moves / count:.2%}; {harmless} of them harmless requests)"
        parts.append(f"{count} of talk: {acted}, {questions} questions ({questions / count:.2%})")
    seconds = (time.process_time() - began) / (meant.total() + talk.total())
    print(" | ".join([*parts, f"{seconds * 1000:.0f} ms each"]), flush=True)


def conversation(file: Path) -> list[Row]:
    lines = file.read_text("utf-8").splitlines()[-CONVERSATION_SENTENCES:]
    scenes = [Scene("en", heading) for heading in CONVERSATION_MOMENTS]
    return [Row(scenes[at * len(scenes) // len(lines)], line, (), file.name) for at, line in enumerate(lines)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=languages(), metavar="LANGUAGE")
    parser.add_argument("--set", nargs="+", default=HELD_OUT, help="sets of rows, or .tsv files")
    parser.add_argument("--recordings", type=Path, metavar="FOLDER", help="as for the hearing benchmark")
    parser.add_argument("--conversation", type=Path, metavar="FILE", help="English talk, a sentence a line")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="of the rows, for the lounge")
    parser.add_argument("--only", choices=("text", "lounge", "conversation"))
    parser.add_argument("--misses", action="store_true", help="list them. Do not tune on the held-out set's.")
    arguments = parser.parse_args()
    misses = arguments.misses
    for language, name in (
        product(arguments.languages, arguments.set) if arguments.only in (None, "text") else ()
    ):
        rows = list(read_rows(language, name))
        report(f"{language}-{name}, typed, templates alone", rows, by_templates, False)
        report(f"{language}-{name}, typed", rows, as_text(Way.TYPED), misses)
        report(f"{language}-{name}, as clearly heard speech", rows, as_text(Way.ANSWERING), False)
    if arguments.conversation and arguments.only in (None, "conversation"):
        report("en, real conversation", conversation(arguments.conversation), as_text(Way.ANSWERING), misses)
    for name in arguments.set if arguments.recordings and arguments.only in (None, "lounge") else ():
        take = in_the_lounge(arguments.recordings, "held-out" if name in HELD_OUT else "tuning")
        report(
            f"en-{name}, Piper in the lounge", list(read_rows("en", name))[:: arguments.every], take, misses
        )


if __name__ == "__main__":
    main()
