"""The bursts of one element on another."""

from baker.audio.effect import Effect
from baker.audio.filters import band_noise, resonated
from baker.audio.foley import (
    bubble,
    burst,
    clatter,
    crackle,
    flame,
    phrase,
    rustle,
    thud,
    whoosh,
)
from baker.audio.instruments import (
    bell,
    chime,
    choir,
)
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
    normalised,
    samples,
    sine,
)


def steam(random: Random) -> Signal:
    """Water spits on hot iron, and boils off like a kettle."""
    boil = clatter(0.25, [bubble(random.uniform(450, 1100), 0.01) for _ in range(12)], random)
    kettle = resonated(band_noise(0.6, 1200, 3000, random), [(1760, 70, 1), (2210, 70, 0.6)])
    return layer(
        0.7 * burst(300, 1800, 0.025, random),
        0.4 * boil,
        whoosh(0.8, {0: 3800, 0.2: 6800, 1: 5200}, 0.06, random),
        after(0.08, 0.3 * faded(normalised(kettle), 0.15, 0.4)),
    )


def firestorm(random: Random) -> Signal:
    """Fire catches a wind, and roars upward in turns."""
    roar = flame(0.9, {0: 280, 0.3: 900, 1: 2200}, 0.14, random) * (1 + 0.5 * sine(curve(0.9, {0: 6, 1: 14})))
    return layer(
        0.6 * burst(160, 900, 0.05, random), driven(roar, 2.5), after(0.15, 0.5 * crackle(0.8, 36, random))
    )


def sandstorm(random: Random) -> Signal:
    """Grit scours past on a moaning wind."""
    grit = clatter(0.7, [burst(2000, 9000, 0.0015, random) for _ in range(110)], random)
    moan = resonated(whoosh(0.95, {0: 450, 1: 700}, 0.35, random), [(415, 30, 1), (622, 30, 0.8)])
    return layer(
        0.7 * burst(500, 3000, 0.03, random),
        0.8 * rustle(0.8, 1100, 4500, random),
        0.6 * grit,
        0.5 * normalised(moan),
    )


def mud(random: Random) -> Signal:
    """A fat splat, falling clods, and the suck of the hole closing."""
    splat = driven(layer(whoosh(0.2, {0: 2600, 0.3: 700, 1: 260}, 0.06, random), 0.3 * thud(92, 0.04)), 3)
    clods = clatter(0.3, [burst(280, random.uniform(800, 1600), 0.012, random) for _ in range(7)], random)
    suck = layer(whoosh(0.16, {0: 260, 1: 1100}, 0.8, random), after(0.13, 0.8 * bubble(330, 0.02)))
    return layer(splat, after(0.14, 0.5 * clods), after(0.4, 0.45 * suck))


def eclipse(random: Random) -> Signal:
    """A bright chord is swallowed, and a dark bell tolls in its place."""
    light = layer(*(phrase(chime, pitch, 1, 0.1, random) for pitch in ("C6", "G6", "E7")))
    dark = layer(phrase(bell, "F#3", 1, 0.8, random), 0.45 * phrase(choir, "C4", 1, 0.5, random))
    dark = dark[: samples(1)] * decay(1, 0.3)
    return layer(
        0.3 * light * decay(len(light) / RATE, 0.12),
        0.6 * whoosh(0.22, {0: 6000, 1: 350}, 0.6, random),
        after(0.16, layer(dark, 0.5 * burst(160, 800, 0.05, random))),
    )


EFFECTS = (
    Effect(steam, -17.5, room_seconds=0.6, prefix="burst."),
    Effect(firestorm, -16, room_seconds=0.8, prefix="burst."),
    Effect(sandstorm, -17.5, room_seconds=0.6, prefix="burst."),
    Effect(mud, -17, room_seconds=0.4, prefix="burst."),
    Effect(eclipse, -16.5, room_seconds=1.0, prefix="burst."),
)
