"""python -m benchmarks.hearing.fit RECORDINGS: the weights of a calibration file, fitted to the tuning half.

Both are logistic regressions. One chooses among the sentences that were found in a command. The other
chooses between the best sentence of any speech and "none of them".
"""

import argparse
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.hearing.__main__ import listen
from benchmarks.hearing.scenes import Recordings
from benchmarks.hearing.suites import Suites
from voice_host.audio.types import Samples
from voice_host.models.catalogue import WHISPER_MODELS, ensure_model
from voice_host.recognition.recogniser import Recognition, Request
from voice_host.recognition.whisper.calibration import load_calibration
from voice_host.recognition.whisper.engine import Whisper
from voice_host.recognition.whisper.ranking import Candidate

_SUITES = ("phrases", "captions", "words", "orders", "talk", "chatter", "manners", "german")
_SHRINKAGE = 1.0
# An evening holds far more talk for each command than the suites do.
_TALK_WEIGHT = 3

# The features of each sentence found, and whether it is the right one.
Choice = list[tuple[tuple[float, ...], bool]]


class _Recording(Whisper):
    def __init__(self, model: str, language: str) -> None:
        super().__init__(model, ensure_model(model), language)
        self.found: list[list[Candidate]] = []

    def recognise(self, samples: Samples, request: Request) -> Recognition:
        recognition, found = self.examine(samples, request)
        self.found += ([item for item in found if item.is_primed == primed] for primed in (False, True))
        return recognition


def choices_of(segments: list[Choice]) -> list[Choice]:
    """Of one clip. Where a command was found, its fragments teach nothing: they are neither it nor talk."""
    with_command = [choice for choice in segments if any(right for _, right in choice)]
    return with_command or [choice for choice in segments if choice]


def fit_all(clips: list[tuple[str, list[list[tuple[Candidate, bool]]]]]) -> list[np.ndarray]:
    """The four columns of the table, from each clip's suite and what was found in its segments."""
    choices = [
        choice
        for suite, segments in clips
        for choice in choices_of([_choice(found) for found in segments])
        * (_TALK_WEIGHT if suite in ("talk", "chatter") else 1)
    ]
    among = fit([choice for choice in choices if any(right for _, right in choice)], may_be_none=False)
    # A command that lost to a rival is still a command.
    winners = [
        [(max((features for features, _ in choice), key=among.dot), any(right for _, right in choice))]
        for choice in choices
    ]
    against = fit(winners, may_be_none=True)
    (among, more_among), (against, more_against) = np.split(among, 2), np.split(against, 2)
    return [among, against, among + more_among, against + more_against]


def _choice(found: list[tuple[Candidate, bool]]) -> Choice:
    """Primed searches are fewer, so their weights are fitted as changes to the others."""
    return [
        ((*item.features.values(), *(value * item.is_primed for value in item.features.values())), right)
        for item, right in found
        if item.features and not item.has_free_text
    ]


def fit(choices: list[Choice], may_be_none: bool) -> np.ndarray:
    width = max(map(len, choices)) + 1
    features = np.zeros((len(choices), width, len(choices[0][0][0])))
    present, true = np.zeros((2, len(choices), width), bool)
    for row, choice in enumerate(choices):
        features[row, : len(choice)], true[row, : len(choice)] = zip(*choice, strict=True)
        present[row, : len(choice)] = True
    present[:, -1], true[:, -1] = may_be_none, ~true.any(axis=1)

    def among(allowed: np.ndarray) -> np.ndarray:
        odds = np.where(allowed, features @ weights, -np.inf)
        return np.exp(odds - np.logaddexp.reduce(odds, axis=1, keepdims=True))

    weights = np.zeros(features.shape[2])
    for _ in range(40):
        chances, targets = among(present), among(true)
        slope = np.einsum("ij,ijk->k", targets - chances, features) - _SHRINKAGE * weights
        centred = features - np.einsum("ij,ijk->ik", chances, features)[:, None]
        flat = centred.reshape(-1, len(weights))
        curvature = (flat.T * chances.ravel()) @ flat + _SHRINKAGE * np.eye(len(weights))
        weights += 0.5 * np.linalg.solve(curvature, slope)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--model", choices=WHISPER_MODELS, default="whisper-base")
    arguments = parser.parse_args()
    suites = Suites(Recordings(arguments.recordings, "tuning"), talk_moments=3)
    recogniser = cache(_Recording)
    clips = []
    for suite in _SUITES:
        for case in getattr(suites, suite)():
            whisper = recogniser(arguments.model, case.grammars.language)
            whisper.found = []
            listen(whisper, case, case.samples())
            segments = [
                [(item, bool(case.is_right and case.is_right(item.match))) for item in found]
                for found in whisper.found
            ]
            clips.append((suite, segments))
    for name, *weights in zip(load_calibration(arguments.model).weights, *fit_all(clips), strict=True):
        print(f"{name} = [{', '.join(f'{weight:.2f}' for weight in weights)}]")


if __name__ == "__main__":
    main()
