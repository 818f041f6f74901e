"""The percussion. Each drum plays one stroke, never quite the same twice."""

from collections.abc import Callable
from typing import TypeAlias

from baker.audio.filters import band_noise
from baker.audio.signals import Random, Signal, after, curve, decay, driven, layer, normalised, ring, sine

Drum: TypeAlias = Callable[[Random], Signal]

# A round skin's modes, as (ratio to the lowest, strength).
SKIN_MODES = ((1, 1), (1.59, 0.5), (2.14, 0.32), (2.3, 0.2), (2.65, 0.15), (3.16, 0.1))


def war_drum(random: Random) -> Signal:
    return driven(_skin(68, lifetime=0.14, slap=0.8, random=random), 1.6)


def great_drum(random: Random) -> Signal:
    return driven(_skin(52, lifetime=0.3, slap=0.7, random=random), 2.2)


def frame_drum(random: Random) -> Signal:
    return _skin(84, lifetime=0.11, slap=0.3, random=random)


def bass_drum(random: Random) -> Signal:
    return driven(_skin(58, lifetime=0.075, slap=0.4, random=random), 1.8)


def low_conga(random: Random) -> Signal:
    return _skin(175, lifetime=0.085, slap=0.5, random=random)


def high_conga(random: Random) -> Signal:
    return _skin(262, lifetime=0.055, slap=1.1, random=random)


def bongo(random: Random) -> Signal:
    return _skin(440, lifetime=0.035, slap=1.0, random=random)


def snare(random: Random) -> Signal:
    wires = band_noise(0.3, 1200, 7500, random) * decay(0.3, 0.06)
    return normalised(layer(0.6 * _skin(196, lifetime=0.035, slap=0.8, random=random), wires))


def clave(random: Random) -> Signal:
    hertz = 2093 * random.uniform(0.995, 1.005)
    return normalised(ring(0.12, ((hertz, 1, 0.018), (hertz * 0.5, 0.4, 0.01), (hertz * 2.7, 0.15, 0.005))))


def bones(random: Random) -> Signal:
    """A pair of ribs, which never meet quite together."""
    clacks = [
        ring(0.08, ((hertz, 1, 0.011), (1.72 * hertz, 0.7, 0.008), (2.9 * hertz, 0.5, 0.004)))
        for hertz in (random.uniform(1050, 1200), random.uniform(1400, 1600))
    ]
    return normalised(layer(0.5 * clacks[0], after(random.uniform(0.008, 0.014), clacks[1])))


def chains(random: Random) -> Signal:
    links = [
        after(start, ring(0.15, [(random.uniform(1600, 6500), 1 - 4 * start, 0.025) for _ in range(3)]))
        for start in (0, *random.uniform(0, 0.2, 12))
    ]
    return normalised(layer(*links))


def gong(random: Random) -> Signal:
    """Its shimmer swells after the stroke."""
    hum = ring(3.6, [(random.uniform(90, 600), 0.1, random.uniform(0.7, 1.4)) for _ in range(18)], 0.01)
    shimmer = ring(3.6, [(random.uniform(600, 3500), 0.03, random.uniform(0.5, 1)) for _ in range(50)], 0.5)
    return normalised(hum + shimmer)


def shaker(random: Random) -> Signal:
    return normalised(band_noise(0.1, 4200, 9500, random) * decay(0.1, 0.02, attack=0.016))


def tambourine(random: Random) -> Signal:
    jingles = [
        after(random.uniform(0, 0.025), ring(0.25, [(random.uniform(4500, 10000), 0.2, 0.045)]))
        for _ in range(16)
    ]
    return normalised(layer(*jingles, band_noise(0.2, 5000, 10000, random) * decay(0.2, 0.035)))


def cymbal(random: Random) -> Signal:
    plate = ring(2.4, [(random.uniform(500, 8000), 0.02, random.uniform(0.2, 0.7)) for _ in range(70)])
    return normalised(layer(plate, band_noise(2.4, 2800, 9500, random) * decay(2.4, 0.5, attack=0.005)))


def _skin(hertz: float, lifetime: float, slap: float, random: Random) -> Signal:
    seconds = 5 * lifetime
    # A struck skin is stretched, so it starts sharp.
    pitch = hertz * curve(seconds, {0: 1.3, 0.06: 1.04, 0.3: 1, 1: 1})
    modes = [
        strength * random.uniform(0.8, 1.2) * sine(pitch * ratio) * decay(seconds, lifetime / ratio)
        for ratio, strength in SKIN_MODES
    ]
    hand = band_noise(0.06, 2 * hertz, 1500 + 9 * hertz, random) * decay(0.06, 0.011)
    return normalised(layer(*modes, 2 * slap * hand))
