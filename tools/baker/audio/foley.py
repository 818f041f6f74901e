"""The knocks, clinks and rushes of air that sound effects are built from. Each peaks at about 1."""

from collections.abc import Mapping

import numpy as np

from baker.audio.filters import band_noise, highpass, resonated, swept
from baker.audio.instruments import Instrument
from baker.audio.notation import frequency, read_melody
from baker.audio.signals import (
    RATE,
    Random,
    Signal,
    after,
    curve,
    decay,
    driven,
    faded,
    layer,
    noise,
    normalised,
    ring,
    sine,
    wander,
)

WOOD_MODES = ((1, 1), (1.72, 0.7), (2.6, 0.5), (3.9, 0.35), (5.7, 0.2))
METAL_MODES = ((1, 1), (1.006, 0.5), (1.51, 0.6), (2.32, 0.55), (2.91, 0.3), (3.83, 0.25))


def burst(low: float, high: float, lifetime: float, random: Random) -> Signal:
    seconds = 6 * lifetime
    return normalised(band_noise(seconds, low, high, random) * decay(seconds, lifetime, attack=0.0006))


def thud(hertz: float, lifetime: float) -> Signal:
    seconds = 5 * lifetime
    pitch = hertz * curve(seconds, {0: 2.4, 0.1: 1.25, 0.35: 1, 1: 0.75})
    return driven(sine(pitch) * decay(seconds, lifetime), 2)


def knock(hertz: float, lifetime: float, random: Random) -> Signal:
    """Wood or shell."""
    modes = [(hertz * ratio, strength, lifetime / ratio**0.7) for ratio, strength in WOOD_MODES]
    return normalised(layer(ring(6 * lifetime, modes), burst(hertz, min(9 * hertz, 11000), 0.004, random)))


def clink(hertz: float, lifetime: float, random: Random) -> Signal:
    """Metal or glass."""
    modes = [(hertz * ratio, strength, lifetime / ratio) for ratio, strength in METAL_MODES]
    return normalised(layer(ring(5 * lifetime, modes), burst(2500, 10000, 0.002, random)))


def whoosh(seconds: float, pitch: Mapping[float, float], crest: float, random: Random) -> Signal:
    """Air rushing past, loudest at the fraction `crest` of its length."""
    hertz = curve(seconds, pitch)
    air = swept(noise(seconds, random), hertz, 0.45 * hertz) / np.sqrt(hertz)
    return normalised(highpass(air, 0.7 * hertz.min()) * curve(seconds, {0: 0, crest: 1, 1: 0}) ** 2)


def rustle(seconds: float, low: float, high: float, random: Random) -> Signal:
    """Paper, cloth or sand."""
    grain = 0.2 + np.abs(wander(seconds, 130, random)) ** 2
    return normalised(faded(band_noise(seconds, low, high, random) * grain, 0.2 * seconds, 0.7 * seconds))


def creak(seconds: float, slips_per_second: Mapping[float, float], hertz: float, random: Random) -> Signal:
    """A hinge or a rope that sticks and slips, in wood that rings at `hertz`."""
    rate = curve(seconds, slips_per_second) * (1 + 0.15 * wander(seconds, 35, random))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0) * (1 + 0.5 * wander(seconds, 60, random))
    wood = [(hertz * ratio, 16, strength) for ratio, strength in WOOD_MODES]
    return normalised(faded(resonated(slips, wood), 0.25 * seconds, 0.3 * seconds))


def bubble(hertz: float, lifetime: float) -> Signal:
    seconds = 4 * lifetime
    return normalised(sine(hertz * curve(seconds, {0: 1, 1: 2.1})) * decay(seconds, lifetime, attack=0.004))


def clatter(seconds: float, pieces: list[Signal], random: Random) -> Signal:
    """Small things landing one after another, each more softly."""
    places = (np.arange(len(pieces)) + random.uniform(0, 0.8, len(pieces))) / len(pieces)
    return normalised(
        layer(
            *(after(seconds * at, piece * (1 - 0.8 * at)) for at, piece in zip(places, pieces, strict=True))
        )
    )


def phrase(instrument: Instrument, bar: str, pulses: int, pulse: float, random: Random) -> Signal:
    """One bar of melody, in pulses that last `pulse` seconds."""
    notes = [
        after(note.start * pulse, instrument(frequency(note.pitch), note.length * pulse, random))
        for note in read_melody(bar, pulses)
    ]
    return normalised(layer(*notes))


def crackle(seconds: float, sparks: int, random: Random) -> Signal:
    """Sparks, mostly faint with a few loud ones, that die down as in a fire."""
    pops = [
        after(random.uniform(0, seconds), random.uniform(0.3, 1) ** 2 * burst(1200, 7500, 0.003, random))
        for _ in range(sparks)
    ]
    return normalised(faded(layer(*pops), 0.001, 0.7 * seconds))


def flame(seconds: float, pitch: Mapping[float, float], crest: float, random: Random) -> Signal:
    """A rush of air that flutters."""
    return normalised(whoosh(seconds, pitch, crest, random) * (1 + 0.7 * wander(seconds, 38, random)))


def warble(seconds: float, pitch: Mapping[float, float], crest: float) -> Signal:
    """Dark magic: two glassy tones a tritone apart, trembling against each other."""
    hertz = curve(seconds, pitch)
    tremble = 0.03 * sine(curve(seconds, {0: 11, 1: 19}))
    tones = sine(hertz * (1 + tremble)) + 0.7 * sine(np.sqrt(2) * hertz * (1 - tremble))
    return normalised(driven(tones, 1.6) * curve(seconds, {0: 0, crest: 1, 1: 0}) ** 1.5)
