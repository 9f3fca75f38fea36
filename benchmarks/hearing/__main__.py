"""python -m benchmarks.hearing RECORDINGS: the product and the usual pipeline on the same scenes."""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path

from benchmarks.hearing.scenes import PARTS, Recordings
from benchmarks.hearing.suites import Case, Suites
from voice_host.audio.samples import InputStream, columns, loudest_channel
from voice_host.audio.types import SAMPLE_RATE, Samples
from voice_host.config import ListeningSettings
from voice_host.recognition.engines import open_recogniser
from voice_host.recognition.events import Heard
from voice_host.recognition.pipeline import Pipeline
from voice_host.recognition.recogniser import Recogniser
from voice_host.recognition.utterance import hear_utterance

# These make no move, and the host answers neither in words.
_HARMLESS = ("wake", "ignore")


def listen(recogniser: Recogniser, case: Case, samples: Samples) -> list[Heard]:
    """As `voice-host hear` does, or a seat."""
    if case.from_seat:
        heard = hear_utterance(recogniser, loudest_channel(samples), case.grammars)
        return [heard] if heard.match else []
    samples = columns(samples)
    pipeline = Pipeline(recogniser, ListeningSettings())
    pipeline.listener.listen_for(case.grammars)
    pipeline.listener.open_answers()
    return list(pipeline.run([InputStream(SAMPLE_RATE, samples.shape[1]).convert(samples)]))


def outcome(case: Case, heard: list[Heard]) -> Counter[str]:
    heard = [item for item in heard if not item.match or item.match.intent not in _HARMLESS]
    heard = heard[-1:] if case.last_counts else heard
    is_right = [bool(item.match and case.is_right and case.is_right(item.match)) for item in heard]
    wrong = sum(item.sure and not right for item, right in zip(heard, is_right, strict=True))
    return Counter(
        clips=1,
        commands=int(bool(case.is_right)),
        right=int(is_right[:1] == [True]),
        sure=int(is_right[:1] == [True] and heard[0].sure and not wrong),
        wrong=min(wrong, 1) if case.is_right else wrong,
        asked=sum(not item.sure for item in heard),
    )


def describe(total: Counter[str]) -> str:
    if commands := total["commands"]:
        shares = (total["right"] / commands, total["sure"] / commands, total["wrong"] / total["clips"])
        return "{:.1%} right, {:.1%} sure and right, {:.1%} acted on wrongly".format(*shares)
    return f"{total['wrong']} acted on, {total['asked']} asked about"


def _pipelines(
    arguments: argparse.Namespace,
) -> dict[str, tuple[int, Callable[[Case, Samples], list[Heard]]]]:
    settings = ListeningSettings(engine=arguments.engine, whisper_model=arguments.whisper_model)
    recogniser = cache(lambda language: open_recogniser(settings, language))

    def product(case: Case, samples: Samples) -> list[Heard]:
        return listen(recogniser(case.grammars.language), case, samples)

    if not arguments.usual_every:
        return {"product": (1, product)}
    from benchmarks.usual_pipeline import UsualPipeline, UsualWhisper

    whisper = cache(UsualWhisper)

    def usual(case: Case, samples: Samples) -> list[Heard]:
        pipeline = UsualPipeline(whisper(case.grammars.language), case.grammars.answers)
        return pipeline.feed(columns(samples).mean(axis=1)) + pipeline.flush()

    return {"product": (1, product), "usual": (arguments.usual_every, usual)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path, help="the folder that docs/hearing.md describes")
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(Suites.NAMES)}")
    parser.add_argument("--part", choices=PARTS, default="held-out")
    parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper")
    parser.add_argument("--whisper-model", choices=("tiny", "base", "small"), default="base")
    parser.add_argument("--usual-every", type=int, default=1, metavar="N", help="it is slow; 0 leaves it out")
    parser.add_argument("--talk-moments", type=int, default=99, metavar="N", help="for each piece of talk")
    parser.add_argument("--misses", action="store_true", help="list what the product got wrong")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(Suites.NAMES):
        parser.error(f"there is no suite {min(unknown)}")
    if not (arguments.recordings / "talk").is_dir():
        parser.error(f"{arguments.recordings} holds no recordings")
    suites = Suites(Recordings(arguments.recordings, arguments.part), arguments.talk_moments)
    pipelines = _pipelines(arguments)
    for suite in arguments.suites or Suites.NAMES:
        totals: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for index, case in enumerate(getattr(suites, suite)()):
            samples = case.samples()
            for name, (every, pipeline) in pipelines.items():
                if index % every:
                    continue
                began = time.process_time()
                heard = pipeline(case, samples)
                result = outcome(case, heard)
                totals[case.row, name].update(
                    result, cpu=time.process_time() - began, seconds=len(samples) / SAMPLE_RATE
                )
                is_miss = not result["sure"] if case.is_right else result["wrong"] or result["asked"]
                if arguments.misses and is_miss and name == "product":
                    print(f"  {case.row}: {case.name}: {[(item.text, item.sure) for item in heard]}")
        for (row, name), total in totals.items():
            size = f"{total['clips']} clips, {total['seconds'] / 60:.0f} min"
            load = f"{total['cpu'] / total['seconds']:.1%} of a core"
            print(f"{row} | {name} | {size} | {describe(total)} | {load}", flush=True)


if __name__ == "__main__":
    main()
