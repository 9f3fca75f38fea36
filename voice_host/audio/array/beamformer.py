"""One utterance from several microphones, with less of the room's noise and reverberation.

Each frequency is treated by itself, in two steps:

1. Weighted prediction error (Nakatani et al., 2010) subtracts whatever the preceding frames predict. That is
   the reverberation, of the player and of the other talkers alike.
2. An MVDR beamformer passes the player's direction and as little as it can of the noise. The direction is the
   first eigenvector of the utterance's covariance, whitened by the noise's, so no geometry is needed.

Both then run again, because the first step does better once it knows when the player was loud.
Spectra are indexed by frequency, microphone and frame.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.types import SAMPLE_RATE, Samples

Spectra: TypeAlias = NDArray[Any]

# 48 ms. Windows of 32 and of 96 ms both did worse.
_WINDOW = 768
_HOP = _WINDOW // 2
_TAPER = np.sqrt(np.hanning(_WINDOW + 1)[:-1]).astype(np.float32)
# Microphones times past frames. With more, a short utterance would predict itself away.
_PREDICTORS = 16
_MOST_PAST_FRAMES = 7
_PASSES = 2
# Quiet frames count for most in the prediction, but none as if quieter than this share of the mean.
_POWER_FLOOR = 0.2
# What a frame of noise counts for there, against one of the utterance.
_NOISE_WEIGHT = 0.3
# Added to the diagonal of a covariance, as a share of it, so that it can always be inverted.
_LOADING = 1e-4
# The noise is taken to be at least this share of the utterance. With none, the microphones are just aligned.
_LEAST_NOISE = 1e-5
# No more gain is claimed than this, since it is measured on the very noise that was learnt.
_LEAST_NOISE_LEFT = 0.05
# Longer speech is steered at in parts, since it may be several players'.
_LONGEST_PART = 4 * SAMPLE_RATE // _HOP
# Channels that correlate so well are one microphone, copied or inverted.
_SAME_CHANNEL = 0.999


@dataclass(frozen=True, slots=True)
class Beam:
    samples: Samples
    # The share of the noise's power that is left, from 0 to 1.
    noise_left: float = 1.0


def beamform(speech: Samples, noise: Samples) -> Beam:
    """Both have a column for each microphone. `noise` is the room between voices, and may be empty."""
    microphones = distinct_microphones(speech)
    if len(microphones) == 1 or len(speech) < _WINDOW:
        return Beam(np.ascontiguousarray(speech[:, microphones[0]]))
    past_frames = min(_PREDICTORS // len(microphones), _MOST_PAST_FRAMES)
    heard = _with_past(_spectra(speech[:, microphones]), past_frames)
    # Without the frames at either end, which are partly padding.
    room = _with_past(_spectra(noise[:, microphones]), past_frames)[..., past_frames + 1 : -2]
    parts = np.array_split(heard, -(-heard.shape[-1] // _LONGEST_PART), axis=-1)
    beams, noises = zip(*(_steer(part, room, len(microphones)) for part in parts), strict=True)
    before = _power(room[:, 0]).sum()
    left = float(np.clip(np.mean(noises) / before, _LEAST_NOISE_LEFT, 1)) if before else 1.0
    return Beam(_samples(np.concatenate(beams, axis=-1))[: len(speech)], left)


def distinct_microphones(speech: Samples) -> list[int]:
    """The columns that are neither silent nor copies, and at least one. The loudest comes first."""
    if speech.shape[1] == 1:
        return [0]
    # Low frequencies are alike at any two microphones of a small array.
    treble = np.diff(speech, axis=0).astype(float)
    products = treble.T @ treble
    sizes = np.sqrt(products.diagonal())
    first, *others = np.argsort(-sizes, kind="stable").tolist()
    kept = [first]
    for column in others:
        if all(abs(products[column, other]) < _SAME_CHANNEL * sizes[column] * sizes[other] for other in kept):
            kept.append(column)
    return kept


def _steer(heard: Spectra, room: Spectra, count: int) -> tuple[Spectra, float]:
    """The player's spectra, and the power of the noise that gets through."""
    power, room_power = (_power(spectra[:, :count]).mean(axis=1) for spectra in (heard, room))
    least_noise = _LEAST_NOISE * power.mean(axis=-1)
    for _ in range(_PASSES):
        floor = _POWER_FLOOR * power.mean(axis=-1, keepdims=True) + 1e-12
        weighted = _products(heard, 1 / (_smoothed(power) + floor))
        weighted += _products(room, _NOISE_WEIGHT / (_smoothed(room_power) + floor))
        predictor = _adjoint(
            np.linalg.solve(_loaded(weighted[:, count:, count:]), weighted[:, count:, :count])
        )
        dry, dry_room = (spectra[:, :count] - predictor @ spectra[:, count:] for spectra in (heard, room))
        noise = _loaded(_products(dry_room) / max(room.shape[-1], 1), least_noise)
        weights = _mvdr(_smoothed(_products(dry)), noise)
        beam, leak = (weights @ dry)[:, 0], (weights @ dry_room)[:, 0]
        power, room_power = _power(beam), _power(leak)
    return beam, float(room_power.sum())


def _mvdr(speech: Spectra, noise: Spectra) -> Spectra:
    """From two covariances, the row of weights that gives the voice as the first microphone hears it."""
    root = np.linalg.cholesky(noise.astype(complex))
    whitening = np.linalg.inv(root)
    direction = np.linalg.eigh(whitening @ speech @ _adjoint(whitening))[1][..., -1:]
    return np.asarray((root @ direction)[:, :1] * (_adjoint(direction) @ whitening), np.complex64)


def _spectra(samples: Samples) -> Spectra:
    padded = np.pad(samples.T, ((0, 0), (_HOP, _WINDOW)))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW, axis=1)[:, ::_HOP]
    return np.fft.rfft(frames * _TAPER).astype(np.complex64, copy=False).transpose(2, 0, 1)


def _samples(spectra: Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * _TAPER
    return np.asarray(frames[:-1, _HOP:] + frames[1:, :_HOP], np.float32).reshape(-1)


def _with_past(spectra: Spectra, past_frames: int) -> Spectra:
    """The microphones, followed by themselves one frame earlier, two frames earlier, and so on."""
    frequencies, count, length = spectra.shape
    stacked = np.zeros((frequencies, past_frames + 1, count, length), np.complex64)
    for lag in range(min(past_frames + 1, length)):
        stacked[:, lag, :, lag:] = stacked[:, 0, :, : length - lag] if lag else spectra
    return stacked.reshape(frequencies, -1, length)


def _products(spectra: Spectra, weights: Spectra | None = None) -> Spectra:
    """The covariance at each frequency, summed over the frames."""
    return np.asarray((spectra if weights is None else spectra * weights[:, None]) @ _adjoint(spectra))


def _loaded(covariance: Spectra, least: Spectra | float = 0.0) -> Spectra:
    loading = _LOADING * np.einsum("fii->fi", covariance).real.mean(axis=-1) + least + 1e-12
    return np.asarray(covariance + loading[:, None, None] * np.eye(covariance.shape[-1], dtype=np.float32))


def _smoothed(values: Spectra) -> Spectra:
    """Over neighbouring frequencies, which makes up for having few frames."""
    padded = np.concatenate([values[:1], values, values[-1:]])
    return np.asarray((padded[:-2] + 2 * values + padded[2:]) / 4)


def _power(spectra: Spectra) -> Spectra:
    return np.asarray(np.square(spectra.real) + np.square(spectra.imag))


def _adjoint(matrices: Spectra) -> Spectra:
    return matrices.conj().swapaxes(-1, -2)
