"""The pitched instruments. Each plays one note, held for `seconds`, and lets it ring out."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from baker.audio.filters import band_noise, lowpass, resonated
from baker.audio.signals import (
    Random,
    Signal,
    after,
    clock,
    decay,
    faded,
    harmonics,
    layer,
    normalised,
    ring,
    wander,
)

Instrument: TypeAlias = Callable[[float, float, Random], Signal]

CENT: float = 2 ** (1 / 1200)
OVERTONES = np.arange(1.0, 41.0)
GUITAR_BODY = ((104, 6, 1.0), (205, 6, 1.2), (410, 5, 0.7), (2400, 1.5, 0.6))
FIDDLE_BODY = ((285, 5, 1.2), (470, 5, 1.3), (1050, 4, 0.6), (1750, 6, 0.5), (2700, 3, 1.0))
REED_CHAMBER = ((850, 2, 0.7), (1900, 3, 0.7))
OPEN_MOUTH = ((620, 5, 1.0), (1000, 6, 0.8), (2700, 10, 0.5))


def guitar(hertz: float, seconds: float, random: Random) -> Signal:
    string = _plucked(hertz, seconds + 0.22, place=random.uniform(0.13, 0.2), lifetime=0.9, damping=0.0016)
    nail = band_noise(0.03, 900, 5000, random) * decay(0.03, 0.005)
    sound = layer(string, 0.12 * nail)
    return normalised(0.6 * sound + resonated(sound, GUITAR_BODY))


def cuatro(hertz: float, seconds: float, random: Random) -> Signal:
    """A small bright guitar with its strings in pairs."""
    pair = [
        _plucked(hertz * CENT**offset, seconds + 0.07, random.uniform(0.09, 0.15), 0.5, damping=0.0014)
        for offset in (-3, 3)
    ]
    sound = layer(pair[0], after(random.uniform(0.001, 0.004), pair[1]))
    return normalised(0.6 * sound + resonated(sound, ((330, 4, 0.8), (1500, 2, 0.8))))


def upright_bass(hertz: float, seconds: float, random: Random) -> Signal:
    string = _plucked(hertz, seconds + 0.08, place=random.uniform(0.17, 0.22), lifetime=0.8, damping=0.008)
    finger = band_noise(0.06, 120, 900, random) * decay(0.06, 0.012, attack=0.003)
    sound = layer(string, 0.2 * finger)
    return normalised(sound + resonated(sound, ((180, 2, 0.8), (620, 2, 0.8))))


def accordion(hertz: float, seconds: float, random: Random) -> Signal:
    """Three reeds to a note, tuned slightly apart so that they shimmer."""
    seconds += 0.05
    reed = (0.25 + np.abs(np.sin(np.pi * OVERTONES * 0.39))) / OVERTONES**1.1
    reeds = layer(
        *(
            strength * harmonics(hertz * CENT ** (offset + wander(seconds, 6, random)), reed, random.random())
            for offset, strength in ((0, 1.0), (-9, 0.42), (9, 0.42))
        )
    )
    bellows = 1 + 0.2 * np.sin(np.pi * clock(seconds) / seconds) + 0.05 * wander(seconds, 7, random)
    sound = lowpass(reeds + resonated(reeds, REED_CHAMBER), 4200)
    return normalised(faded(sound * bellows, 0.03, 0.07))


def fiddle(hertz: float, seconds: float, random: Random) -> Signal:
    seconds += 0.07
    string = harmonics(_fingered(hertz, seconds, random, vibrato=17, scoop=28), 1 / OVERTONES)
    rosin = band_noise(seconds, 1500, 6000, random) * (0.07 + 0.4 * decay(seconds, 0.04))
    bowing = 1 + 0.25 * np.sin(np.pi * clock(seconds) / seconds) + 0.08 * wander(seconds, 14, random)
    sound = (string + rosin) * bowing
    return normalised(faded(lowpass(0.3 * sound + resonated(sound, FIDDLE_BODY), 5200), 0.04, 0.1))


def strings(hertz: float, seconds: float, random: Random) -> Signal:
    """A soft section of bows, no two quite together."""
    seconds += 0.3
    bows = layer(
        *(
            harmonics(
                _fingered(hertz * CENT**offset, seconds, random, vibrato=9, scoop=0),
                1 / OVERTONES,
                random.random(),
            )
            for offset in (-7, -2, 2, 7)
        )
    )
    return normalised(faded(lowpass(0.5 * bows + resonated(bows, FIDDLE_BODY), 2600), 0.2, 0.38))


def whistle(hertz: float, seconds: float, random: Random) -> Signal:
    seconds += 0.04
    pitch = _fingered(hertz, seconds, random, vibrato=13, scoop=35)
    tone = harmonics(pitch, (1, 0.2, 0.17, 0.04, 0.03, 0.01))
    air = band_noise(seconds, 500, 7000, random)
    breath = 0.05 * air + resonated(air, ((hertz, 25, 1.2), (2 * hertz, 25, 0.8), (3 * hertz, 25, 0.5)))
    pressure = 1 + 0.1 * wander(seconds, 9, random) + 6 * (pitch / hertz - 1)
    return normalised(faded(tone * pressure + breath * (1 + 4 * decay(seconds, 0.03)), 0.025, 0.06))


def horn(hertz: float, seconds: float, random: Random) -> Signal:
    """Brass, which brightens as it is blown harder."""
    seconds += 0.07
    pitch = _fingered(hertz, seconds, random, vibrato=6, scoop=40)
    mellow = harmonics(pitch, np.exp(-OVERTONES * hertz / 480))
    brassy = harmonics(pitch, np.exp(-OVERTONES * hertz / 1500) / OVERTONES**0.4)
    blow = faded(0.55 + 0.45 * decay(seconds, 0.2) + 0.08 * wander(seconds, 10, random), 0.06, 0.12)
    sound = normalised(mellow) + 1.6 * blow * normalised(brassy)
    return normalised(faded(sound + resonated(sound, ((1100, 2, 0.5),)), 0.03, 0.1))


def steel_pan(hertz: float, seconds: float, random: Random) -> Signal:
    """A pan cannot hold a note, so a long one is rolled."""
    roll_gap = 0.079
    strikes = int(seconds / roll_gap) - 1 if seconds > 0.6 else 1
    # Each stick stops the ring of the one before it; left to pile up, they would cancel at some pitches.
    rolled = [
        after(index * roll_gap, faded(_pan_strike(hertz, 0.13, random), 0.001, 0.05))
        * (1 if index == 0 else random.uniform(0.45, 0.6))
        for index in range(strikes - 1)
    ]
    last = _pan_strike(hertz, 0.8, random) * (0.6 if rolled else 1)
    return normalised(layer(*rolled, after(len(rolled) * roll_gap, last)))


def marimba(hertz: float, seconds: float, random: Random) -> Signal:
    bar = ring(seconds + 0.4, ((hertz, 1, 0.2), (4 * hertz, 0.4, 0.05), (9.9 * hertz, 0.12, 0.015)), 0.002)
    return normalised(layer(bar, 0.2 * band_noise(0.02, 400, 2500, random) * decay(0.02, 0.004)))


def chime(hertz: float, seconds: float, random: Random) -> Signal:
    modes = ((1, 1, 0.3), (1.002, 0.3, 0.35), (2, 0.25, 0.2), (2.76, 0.2, 0.1), (5.4, 0.12, 0.04))
    bell = ring(seconds + 0.7, [(hertz * ratio, strength, life) for ratio, strength, life in modes])
    return normalised(layer(bell, 0.1 * band_noise(0.01, 3000, 9000, random) * decay(0.01, 0.002)))


def music_box(hertz: float, seconds: float, random: Random) -> Signal:
    """A steel tooth, whose twin on the comb has drifted out of tune."""
    modes = ((1, 1, 0.42), (1.005, 0.25, 0.5), (2, 0.16, 0.25), (3, 0.07, 0.12), (6.27, 0.3, 0.06))
    tooth = ring(seconds + 0.6, [(hertz * ratio, strength, life) for ratio, strength, life in modes])
    return normalised(layer(tooth, 0.2 * band_noise(0.012, 2500, 8000, random) * decay(0.012, 0.002)))


def xylophone(hertz: float, seconds: float, random: Random) -> Signal:
    """Dry and hard, like the ribs of a skeleton."""
    modes = ((hertz, 1, 0.085), (3 * hertz, 0.6, 0.035), (6.2 * hertz, 0.25, 0.012))
    mallet = band_noise(0.02, 900, 5000, random) * decay(0.02, 0.003)
    return normalised(layer(ring(min(seconds + 0.25, 0.5), modes), 0.5 * mallet))


def bell(hertz: float, seconds: float, random: Random) -> Signal:
    """A church bell, whose minor third makes it mournful."""
    modes = (
        (0.5, 0.4, 1.4),
        (1, 1, 1.1),
        (1.003, 0.3, 1.2),
        (1.189, 0.4, 0.7),
        (2, 0.7, 0.6),
        (3, 0.35, 0.3),
    )
    bronze = ring(seconds + 1, [(hertz * ratio, strength, life) for ratio, strength, life in modes])
    return normalised(layer(bronze, 0.4 * band_noise(0.04, 700, 4500, random) * decay(0.04, 0.008)))


def musical_saw(hertz: float, seconds: float, random: Random) -> Signal:
    """An almost pure tone that swoops up to its note and wavers there."""
    seconds += 0.1
    pitch = _fingered(hertz, seconds, random, vibrato=42, scoop=240)
    bow = resonated(band_noise(seconds, 300, 5000, random), ((hertz, 30, 0.7), (2 * hertz, 30, 0.4)))
    tone = harmonics(pitch, (1, 0.22, 0.09, 0.03)) * (1 + 4 * (pitch / hertz - 1))
    return normalised(faded(tone + bow, 0.05, 0.14))


def choir(hertz: float, seconds: float, random: Random) -> Signal:
    seconds += 0.3
    throats = layer(
        *(
            harmonics(
                _fingered(hertz * CENT**offset, seconds, random, vibrato=16, scoop=30),
                1 / OVERTONES,
                random.random(),
            )
            for offset in (-8, 0, 8)
        )
    )
    sung = throats + 0.3 * band_noise(seconds, 400, 4000, random)
    return normalised(faded(0.3 * lowpass(sung, 500) + resonated(sung, OPEN_MOUTH), 0.25, 0.4))


def _pan_strike(hertz: float, seconds: float, random: Random) -> Signal:
    fundamental = ring(seconds, ((hertz, 1, 0.26), (hertz * 1.004, 0.15, 0.3)), attack=0.003)
    # The octave and twelfth bloom just after the strike: the mark of a steel pan.
    tuned = (
        (2.001, 0.95, 0.19),
        (2.012, 0.2, 0.2),
        (3.003, 0.55, 0.14),
        (4.01, 0.3, 0.1),
        (5.02, 0.14, 0.07),
    )
    bloom = ring(seconds, [(hertz * ratio, strength, life) for ratio, strength, life in tuned], attack=0.028)
    clang = ring(0.12, [(random.uniform(1200, 5200), 0.05, 0.025) for _ in range(6)])
    stick = band_noise(0.03, 200, 1500, random) * decay(0.03, 0.006)
    return layer(fundamental, bloom, clang, 0.4 * stick)


def _plucked(hertz: float, seconds: float, place: float, lifetime: float, damping: float) -> Signal:
    """A string plucked at `place` along its length. Its higher overtones die sooner."""
    modes = [
        (
            hertz * number * np.sqrt(1 + 2e-5 * number**2),
            np.sin(np.pi * number * place) / number**1.1,
            1 / (1 / lifetime + damping * hertz * number),
        )
        for number in OVERTONES[:22]
    ]
    return normalised(ring(seconds, modes, attack=0.002))


def _fingered(hertz: float, seconds: float, random: Random, vibrato: float, scoop: float) -> Signal:
    """A player's pitch: it slides up by `scoop` cents, then grows a vibrato of `vibrato` cents."""
    time = clock(seconds)
    swing = np.sin(2 * np.pi * (random.uniform(5.1, 6.0) * time + random.random()))
    bend = vibrato * swing * np.clip((time - 0.12) / 0.3, 0, 1) - scoop * np.exp(-time / 0.025)
    return np.asarray(hertz * CENT ** (bend + 3 * wander(seconds, 16, random)))
