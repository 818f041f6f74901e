"""Footsteps, blades and gunpowder."""

from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import chime
from baker.audio.signals import RATE, Random, Signal, after, curve, decay, driven, layer, sine


def step(random: Random) -> Signal:
    heel = layer(0.5 * thud(95, 0.014), burst(150, 900, 0.014, random))
    return layer(heel, after(0.012, 0.35 * rustle(0.1, 700, 4200, random)))


def swing(random: Random) -> Signal:
    air = whoosh(0.22, {0: 550, 0.35: 2100, 1: 650}, 0.35, random)
    return layer(air, 0.25 * whoosh(0.18, {0: 3000, 0.4: 5500, 1: 3200}, 0.4, random))


def heavy_blow(random: Random) -> Signal:
    impact = layer(
        0.35 * thud(62, 0.08), 1.3 * burst(220, 2400, 0.08, random), 0.7 * knock(230, 0.06, random)
    )
    grit = clatter(0.3, [burst(900, 4500, 0.007, random) for _ in range(10)], random)
    return layer(
        0.7 * whoosh(0.16, {0: 280, 0.6: 1100, 1: 450}, 0.6, random),
        after(0.1, layer(driven(impact, 2.5), 0.25 * clink(620, 0.12, random))),
        after(0.18, 0.2 * grit),
    )


def hit(random: Random) -> Signal:
    body = layer(0.28 * thud(135, 0.024), burst(300, 2800, 0.034, random), 0.6 * knock(340, 0.028, random))
    return layer(driven(body, 2.5), 0.4 * burst(2500, 7500, 0.018, random))


def critical(random: Random) -> Signal:
    body = layer(0.35 * thud(84, 0.05), 1.2 * burst(280, 3800, 0.06, random), knock(290, 0.04, random))
    edge = layer(0.7 * clink(1760, 0.16, random), 0.4 * whoosh(0.25, {0: 7000, 1: 2800}, 0.1, random))
    return layer(driven(body, 3), edge)


def weakness(random: Random) -> Signal:
    """Heard over a hit, so it keeps to the treble that a hit leaves free."""
    glint = phrase(chime, "E6 B6 E7", 3, 0.035, random)
    return layer(glint * decay(len(glint) / RATE, 0.16), 0.3 * whoosh(0.16, {0: 3500, 1: 8000}, 0.25, random))


def pistol(random: Random) -> Signal:
    shot = layer(1.4 * burst(700, 9000, 0.014, random), burst(180, 2600, 0.05, random), 0.3 * thud(115, 0.03))
    return flintlock(driven(shot, 4), 0.12 * burst(150, 1300, 0.13, random), random)


def blunderbuss(random: Random) -> Signal:
    shot = layer(burst(500, 7000, 0.03, random), 1.3 * burst(130, 1900, 0.12, random), 0.25 * thud(58, 0.09))
    pellets = clatter(0.3, [burst(1800, 7000, 0.004, random) for _ in range(14)], random)
    return flintlock(driven(shot, 5), layer(0.3 * burst(60, 600, 0.24, random), 0.3 * pellets), random)


def charge(random: Random) -> Signal:
    """A dash: boots digging in under a rising wind."""
    strides = [after(start, 0.5 * step(random)) for start in (0.08, 0.17, 0.25)]
    wind = whoosh(0.55, {0: 300, 0.5: 1600, 1: 700}, 0.4, random)
    return layer(0.3 * thud(85, 0.04), *strides, wind, 0.3 * rustle(0.45, 900, 4500, random))


def whirlwind(random: Random) -> Signal:
    """The blade passes three times, each higher than the last, and is left ringing."""
    passes = [
        after(start, whoosh(0.2, {0: 0.3 * hertz, 0.4: hertz, 1: 0.35 * hertz}, 0.35, random))
        for start, hertz in ((0, 1500), (0.13, 2000), (0.26, 2600))
    ]
    wind = whoosh(0.62, {0: 260, 0.5: 800, 1: 380}, 0.4, random)
    return layer(*passes, 0.45 * wind, after(0.33, 0.16 * clink(1980, 0.11, random)))


def ricochet(random: Random) -> Signal:
    """A ping, and the falling whine of a tumbling ball."""
    seconds = 0.3
    tumble = 1 + 0.025 * sine(curve(seconds, {0: 110, 1: 55}))
    whine = sine(curve(seconds, {0: 3700, 0.25: 2500, 1: 1400}) * tumble) * decay(seconds, 0.11, attack=0.012)
    air = whoosh(0.22, {0: 5200, 1: 1800}, 0.15, random)
    return layer(0.8 * clink(2900, 0.016, random), 0.55 * whine, 0.3 * air)


def flintlock(shot: Signal, echo: Signal, random: Random) -> Signal:
    """The flint strikes an instant before the powder catches."""
    return layer(0.25 * clink(2700, 0.008, random), after(0.018, shot), after(0.07, echo))


EFFECTS = (
    Effect(step, -31, room_seconds=0.12),
    Effect(swing, -21),
    Effect(heavy_blow, -14, room_seconds=0.7),
    Effect(hit, -17.5),
    Effect(critical, -13.5, room_seconds=0.6),
    Effect(weakness, -19, room_seconds=0.5),
    Effect(pistol, -14.5, room_seconds=0.9),
    Effect(blunderbuss, -12, room_seconds=1.3),
    Effect(charge, -17),
    Effect(whirlwind, -16, room_seconds=0.5),
    Effect(ricochet, -20, room_seconds=0.5),
)
