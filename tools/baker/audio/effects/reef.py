"""The reef's creatures, which are all wet. A wind-up rises in pitch, and a death falls."""

from collections.abc import Mapping, Sequence

from baker.audio.effect import Effect
from baker.audio.filters import band_noise
from baker.audio.foley import bubble, burst, clatter, crackle, creak, knock, rustle, thud, whoosh
from baker.audio.signals import (
    Random,
    Signal,
    after,
    curve,
    decay,
    driven,
    faded,
    harmonics,
    layer,
    normalised,
    sine,
)
from baker.audio.voice import AH, AW, EE, OO, UH, Utterance, utter

_SMALL = 1.7
"""A jellet is this much higher than a jelly."""


def sandworm_windup(random: Random) -> Signal:
    rumble = band_noise(0.9, 150, 480, random) * (1 + 0.7 * sine(curve(0.9, {0: 9, 1: 24})))
    grit = whoosh(0.9, {0: 400, 1: 1700}, 0.9, random)
    return layer(driven(faded(rumble, 0.6, 0.08), 2), 0.4 * grit, 0.3 * rustle(0.15, 400, 2000, random))


def sandworm_attack(random: Random) -> Signal:
    roar = Utterance(
        0.4, {0: 130, 0.3: 210, 1: 120}, {0: OO, 0.3: AH, 1: AW}, {0: 0.6, 0.3: 1, 1: 0}, 1, 0.5, 0.8
    )
    earth = driven(layer(0.3 * thud(110, 0.05), burst(250, 2500, 0.05, random)), 2.5)
    return layer(
        earth, after(0.04, 0.6 * utter(roar, random)), after(0.2, 0.3 * rustle(0.5, 900, 5000, random))
    )


def sandworm_death(random: Random) -> Signal:
    groan = Utterance(
        0.55, {0: 260, 0.2: 300, 1: 85}, {0: EE, 0.4: AW, 1: OO}, {0: 0.8, 0.2: 1, 1: 0}, 0.8, 0.3, 0.85
    )
    return layer(
        utter(groan, random), after(0.48, 0.7 * layer(thud(85, 0.05), 0.4 * rustle(0.25, 500, 3500, random)))
    )


def burrow(random: Random) -> Signal:
    scoops = [
        after(0.1 * n, (1 - 0.15 * n) * rustle(0.14, 700 - 110 * n, 4200 - 700 * n, random)) for n in range(5)
    ]
    return layer(*scoops, after(0.25, 0.5 * thud(80, 0.05)))


def jelly_windup(random: Random) -> Signal:
    return _charging(1, random)


def jelly_attack(random: Random) -> Signal:
    return _zap(1, random)


def jelly_death(random: Random) -> Signal:
    """It stretches, and comes apart in two plops."""
    return layer(
        _splat(1, random), after(0.16, 0.9 * bubble(330, 0.035)), after(0.29, 0.9 * bubble(440, 0.035))
    )


def jellet_windup(random: Random) -> Signal:
    return _charging(_SMALL, random)


def jellet_attack(random: Random) -> Signal:
    return _zap(_SMALL, random)


def jellet_death(random: Random) -> Signal:
    return _splat(_SMALL, random)


def puffer_windup(random: Random) -> Signal:
    """Three gasps, over the squeak of stretching skin."""
    gasps = [
        after(0.3 * n, whoosh(0.24, {0: 700 + 350 * n, 1: 1500 + 600 * n}, 0.8, random)) for n in range(3)
    ]
    return layer(*gasps, after(0.15, 0.6 * creak(0.85, {0: 120, 0.6: 330, 1: 760}, 850, random)))


def puffer_attack(random: Random) -> Signal:
    pop = driven(layer(burst(300, 7000, 0.02, random), 0.25 * thud(120, 0.05), 0.7 * bubble(290, 0.03)), 3.5)
    spines = clatter(0.3, [knock(random.uniform(1800, 3400), 0.005, random) for _ in range(9)], random)
    return layer(pop, after(0.04, 0.35 * rustle(0.35, 1200, 6500, random)), after(0.15, 0.25 * spines))


def puffer_death(random: Random) -> Signal:
    """A balloon is let go."""
    lips = harmonics(curve(0.6, {0: 430, 0.25: 330, 0.4: 370, 1: 95}), (1, 0.8, 0.7, 0.5, 0.4, 0.3, 0.2))
    flutter = 1 + 0.8 * sine(curve(0.6, {0: 42, 1: 17}))
    return layer(
        normalised(faded(lips * flutter, 0.01, 0.2)), 0.25 * whoosh(0.6, {0: 2600, 1: 700}, 0.1, random)
    )


def angler_windup(random: Random) -> Signal:
    gargle = Utterance(0.42, {0: 105, 1: 185}, {0: UH, 1: AH}, {0: 0.3, 0.8: 1, 1: 0}, 1, 0.3, 0.75)
    return layer(utter(gargle, random), 0.4 * _froth(0.4, (300, 380, 450, 560, 680), random))


def angler_attack(random: Random) -> Signal:
    teeth = layer(knock(520, 0.02, random), after(0.014, knock(1250, 0.01, random)), 0.25 * thud(140, 0.03))
    return layer(0.4 * whoosh(0.08, {0: 600, 1: 1800}, 0.7, random), after(0.06, driven(teeth, 2.5)))


def angler_death(random: Random) -> Signal:
    moan = Utterance(0.5, {0: 210, 0.2: 235, 1: 80}, {0: AH, 1: OO}, {0: 0.9, 0.2: 1, 1: 0}, 0.9, 0.2, 0.75)
    flops = [
        after(at, loud * layer(thud(130, 0.02), burst(500, 3500, 0.015, random)))
        for at, loud in ((0.4, 0.5), (0.58, 0.3))
    ]
    return layer(utter(moan, random), *flops, after(0.15, 0.3 * _froth(0.4, (620, 500, 410, 300), random)))


def reel(random: Random) -> Signal:
    """A ratchet gathers speed."""
    return creak(0.7, {0: 16, 1: 60}, 1700, random)


def cast_line(random: Random) -> Signal:
    whip = whoosh(0.16, {0: 900, 1: 4200}, 0.6, random)
    return layer(whip, after(0.1, 0.5 * creak(0.4, {0: 170, 1: 70}, 2100, random)))


def line_snap(random: Random) -> Signal:
    twang = _wobble(0.45, {0: 720, 0.1: 380, 1: 300}, 26) * decay(0.45, 0.12)
    return layer(burst(2000, 9000, 0.006, random), twang)


def ghost_eater_windup(random: Random) -> Signal:
    """It says "aah"."""
    yawn = Utterance(
        0.7, {0: 150, 0.7: 270, 1: 340}, {0: OO, 0.4: AW, 1: AH}, {0: 0.2, 0.8: 1, 1: 0}, 0.3, 0.7, 0.85
    )
    return layer(utter(yawn, random), 0.4 * whoosh(0.7, {0: 500, 1: 2400}, 0.85, random))


def ghost_eater_attack(random: Random) -> Signal:
    slurp = whoosh(0.13, {0: 2600, 1: 600}, 0.5, random)
    return layer(0.6 * slurp, after(0.09, driven(layer(knock(340, 0.025, random), bubble(170, 0.04)), 2.2)))


def ghost_eater_death(random: Random) -> Signal:
    belch = Utterance(
        0.6, {0: 95, 0.2: 115, 1: 58}, {0: UH, 0.3: AW, 1: OO}, {0: 0.7, 0.2: 1, 0.8: 0.7, 1: 0}, 1, 0.1, 0.8
    )
    return layer(utter(belch, random), after(0.55, 0.5 * thud(100, 0.035)))


def gulp(random: Random) -> Signal:
    throat = (after(0.13 * n, driven(bubble(hertz, 0.045), 1.8)) for n, hertz in enumerate((260, 190, 125)))
    return layer(*throat, after(0.36, 0.3 * _froth(0.25, (420, 520, 470), random)))


def _wobble(seconds: float, pitch: Mapping[float, float], rate: float) -> Signal:
    hertz = curve(seconds, pitch) * (1 + 0.12 * sine(curve(seconds, {0: rate, 1: rate})))
    return normalised(harmonics(hertz, (1, 0.4, 0.25, 0.1)))


def _froth(seconds: float, pitches: Sequence[float], random: Random) -> Signal:
    return clatter(seconds, [bubble(hertz, 0.02) for hertz in pitches], random)


def _charging(pitch: float, random: Random) -> Signal:
    hum = faded(_wobble(0.5, {0: 190 * pitch, 1: 480 * pitch}, 15 * pitch), 0.3, 0.05)
    return layer(hum, after(0.25, 0.4 * crackle(0.3, 14, random)))


def _zap(pitch: float, random: Random) -> Signal:
    buzz = harmonics(curve(0.26, {0: 150 * pitch, 1: 105 * pitch}), [1 / n**0.4 for n in range(1, 30)])
    return layer(driven(buzz, 3) * decay(0.26, 0.1), 0.7 * crackle(0.25, 24, random))


def _splat(pitch: float, random: Random) -> Signal:
    wobble = _wobble(0.35, {0: 420 * pitch, 1: 130 * pitch}, 20) * decay(0.35, 0.13)
    return layer(0.8 * burst(400 * pitch, 3000 * pitch, 0.025, random), wobble)


EFFECTS = (
    Effect(sandworm_windup, -19),
    Effect(sandworm_attack, -17),
    Effect(sandworm_death, -17.5),
    Effect(burrow, -21),
    Effect(jelly_windup, -21),
    Effect(jelly_attack, -20),
    Effect(jelly_death, -17.5),
    Effect(jellet_windup, -23),
    Effect(jellet_attack, -22),
    Effect(jellet_death, -20),
    Effect(puffer_windup, -18.5),
    Effect(puffer_attack, -16),
    Effect(puffer_death, -20),
    Effect(angler_windup, -20),
    Effect(angler_attack, -19),
    Effect(angler_death, -17.5),
    Effect(reel, -21),
    Effect(cast_line, -20),
    Effect(line_snap, -18),
    Effect(ghost_eater_windup, -19),
    Effect(ghost_eater_attack, -19),
    Effect(ghost_eater_death, -17.5),
    Effect(gulp, -16.5),
)
