"""Shrines, cursed chests, digging, splintering wood, and the traits of elites."""

from baker.audio import drums
from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, creak, knock, phrase, rustle, thud, warble, whoosh
from baker.audio.instruments import chime, horn, strings
from baker.audio.signals import RATE, Random, Signal, after, faded, layer


def _splinters(lowest: float, random: Random) -> Signal:
    boards = [knock(random.uniform(lowest, lowest * 3), 0.022, random) for _ in range(8)]
    return layer(0.8 * burst(900, 5500, 0.018, random), after(0.07, 0.6 * clatter(0.38, boards, random)))


def barrel_breaks(random: Random) -> Signal:
    return layer(0.3 * thud(120, 0.04), knock(250, 0.06, random), _splinters(240, random))


def crate_breaks(random: Random) -> Signal:
    return layer(knock(290, 0.03, random), _splinters(420, random), 0.25 * rustle(0.25, 1500, 6000, random))


def blessing(random: Random) -> Signal:
    chord = layer(*(phrase(strings, pitch, 1, 0.9, random) for pitch in ("D4", "A4", "F#5")))
    return layer(
        0.35 * chord,
        0.3 * whoosh(0.5, {0: 400, 1: 2400}, 0.7, random),
        after(0.1, phrase(chime, "D5 A5 D6 F#6:3", 6, 0.09, random)),
    )


def cursed_chest(random: Random) -> Signal:
    """A tritone on the horns, over the rattle of its chains."""
    horns = layer(*(phrase(horn, pitch, 1, 0.9, random) for pitch in ("D3", "G#3")))
    return layer(
        0.7 * drums.war_drum(random),
        0.5 * _links(0.5, random),
        0.4 * creak(0.5, {0: 30, 1: 90}, 220, random),
        after(0.15, layer(0.6 * horns, 0.3 * warble(0.9, {0: 420, 1: 210}, 0.3))),
    )


def sensed(random: Random) -> Signal:
    return layer(
        0.3 * whoosh(0.6, {0: 1800, 1: 700}, 0.3, random), phrase(chime, "B5 F#6 E6:2", 4, 0.12, random)
    )


def dig(random: Random) -> Signal:
    """Two spadefuls, and the third strikes wood."""
    strokes = (
        after(
            start,
            layer(0.3 * clink(1300, 0.015, random), rustle(0.14, 400, 3200, random), 0.6 * thud(90, 0.03)),
        )
        for start in (0, 0.17)
    )
    gold = clatter(0.35, [clink(random.uniform(2200, 4200), 0.05, random) for _ in range(8)], random)
    return layer(*strokes, after(0.36, knock(160, 0.06, random)), after(0.46, 0.45 * gold))


def flail(random: Random) -> Signal:
    turns = (after(start, whoosh(0.55, {0: 200, 0.5: 620, 1: 240}, 0.5, random)) for start in (0, 0.5, 1))
    return layer(0.6 * _links(0.8, random), *turns)


def mirror(random: Random) -> Signal:
    """Glass rings, and is heard backward first."""
    ring = layer(*(clink(hertz, 0.09, random) for hertz in (1760, 2489, 3520)))
    swell = faded(ring[: RATE // 5][::-1], 0.01, 0.001)
    return layer(0.6 * swell, after(len(swell) / RATE, ring))


def _links(seconds: float, random: Random) -> Signal:
    return clatter(seconds, [clink(random.uniform(700, 1700), 0.025, random) for _ in range(12)], random)


EFFECTS = (
    Effect(barrel_breaks, -18),
    Effect(crate_breaks, -18),
    Effect(blessing, -16, room_seconds=1.4),
    Effect(cursed_chest, -15, room_seconds=1.2),
    Effect(sensed, -20, room_seconds=1.2),
    Effect(dig, -17),
    Effect(flail, -18),
    Effect(mirror, -19, room_seconds=0.8),
)
