"""A voice by formant synthesis: a buzzing throat, shaped by the moving resonances of a mouth."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from scipy.ndimage import uniform_filter1d

from baker.audio.filters import highpass, swept
from baker.audio.signals import (
    Random,
    Signal,
    curve,
    faded,
    harmonics,
    noise,
    normalised,
    samples,
    sine,
    wander,
)

Formants: TypeAlias = tuple[float, float, float]

# A woman's first three formants, in hertz. The low third one is what makes an R.
EE: Formants = (330, 2600, 3300)
AH: Formants = (920, 1420, 2900)
AW: Formants = (760, 1200, 2650)
UH: Formants = (700, 1400, 2800)
OO: Formants = (400, 950, 2750)
ARR: Formants = (540, 1380, 1780)

BANDWIDTHS = (130, 140, 190)
FIXED_FORMANTS = ((4000, 300), (4900, 400), (6100, 700))
# A shout's overtones fall away more slowly than those of speech.
THROAT = 1 / np.arange(1.0, 50.0) ** 0.7


@dataclass(frozen=True)
class Utterance:
    """The keys of each contour run from 0 (the start) to 1 (the end)."""

    seconds: float
    pitch: Mapping[float, float]
    vowels: Mapping[float, Formants]
    effort: Mapping[float, float]
    growl: float = 0.0
    breath: float = 0.2
    # Above 1 is a smaller head than a woman's.
    smallness: float = 1.0


def utter(utterance: Utterance, random: Random) -> Signal:
    seconds = utterance.seconds
    sound = _throat(utterance, random)
    for index, bandwidth in enumerate(BANDWIDTHS):
        formant = _glide(seconds, {time: vowel[index] for time, vowel in utterance.vowels.items()})
        sound = swept(sound, formant * utterance.smallness, bandwidth)
    for hertz, bandwidth in FIXED_FORMANTS:
        sound = swept(sound, np.full_like(sound, hertz * utterance.smallness), bandwidth)
    return normalised(faded(_levelled(sound) * _glide(seconds, utterance.effort), 0.012, 0.03))


def _throat(utterance: Utterance, random: Random) -> Signal:
    seconds = utterance.seconds
    unsteadiness = 0.012 * wander(seconds, 13, random) + (0.005 + 0.03 * utterance.growl) * wander(
        seconds, 170, random
    )
    pitch = _glide(seconds, utterance.pitch) * (1 + unsteadiness)
    # In a growl, alternate pulses weaken and the soft palate rattles.
    rattle = sine(46 + 12 * wander(seconds, 20, random))
    roughness = 1 + utterance.growl * curve(seconds, {0: 0.4, 1: 1}) * (0.7 * sine(pitch / 2) + 0.6 * rattle)
    air = highpass(noise(seconds, random), 500) * (1 + 0.6 * sine(pitch))
    return harmonics(pitch, THROAT) * roughness + utterance.breath * air


def _levelled(sound: Signal) -> Signal:
    """Undo the swells that come of an overtone crossing a formant, so that effort alone sets the level."""
    return np.asarray(sound / np.sqrt(uniform_filter1d(sound**2, samples(0.06))))


def _glide(seconds: float, points: Mapping[float, float]) -> Signal:
    """A contour with its corners rounded, since a mouth has weight."""
    return np.asarray(
        uniform_filter1d(curve(seconds, points), samples(min(0.05, seconds / 8)), mode="nearest")
    )
