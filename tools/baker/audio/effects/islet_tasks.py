"""The beacon, the spade and the flood."""

from baker.audio.effect import Effect
from baker.audio.foley import clatter, clink, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import chime, horn, strings
from baker.audio.signals import Random, Signal, after, layer


def beacon(random: Random) -> Signal:
    """Stones grind up, the fire catches, and a horn plays the title's rising fifth."""
    stones = clatter(0.6, [knock(random.uniform(110, 330), 0.04, random) for _ in range(10)], random)
    chord = layer(*(phrase(strings, pitch, 1, 1.4, random) for pitch in ("D4", "A4", "F#5")))
    return layer(
        0.5 * thud(60, 0.15),
        0.5 * stones,
        after(0.45, 0.5 * whoosh(0.7, {0: 250, 0.3: 1800, 1: 700}, 0.3, random)),
        after(0.6, layer(0.6 * phrase(horn, "D4:3 D4 A4:6", 10, 0.13, random), 0.25 * chord)),
        after(1.1, 0.6 * phrase(chime, "A5 D6 F#6 A6:3", 6, 0.09, random)),
    )


def spade(random: Random) -> Signal:
    return layer(
        0.3 * clink(1300, 0.015, random),
        rustle(0.14, 400, 3200, random),
        0.6 * thud(90, 0.03),
        after(0.2, 0.4 * rustle(0.16, 900, 4500, random)),
    )


def surf(random: Random) -> Signal:
    """A breaker gathers, falls and hisses up the sand."""
    return layer(
        0.2 * whoosh(0.4, {0: 700, 1: 400}, 0.15, random),
        whoosh(1.5, {0: 160, 0.5: 520, 1: 300}, 0.5, random),
        after(0.5, 0.6 * whoosh(1.8, {0: 1400, 0.3: 3000, 1: 4800}, 0.2, random)),
    )


EFFECTS = (Effect(beacon, -15, room_seconds=1.4), Effect(spade, -20), Effect(surf, -21, room_seconds=0.8))
