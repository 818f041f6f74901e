"""The party's boots, dice and weapons."""

from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, knock, phrase, rustle, thud, warble, whoosh
from baker.audio.instruments import guitar
from baker.audio.signals import Random, Signal, after, driven, layer


def maze_step(random: Random) -> Signal:
    """One pair of boots, another just behind, and the far wall's answer."""
    steps = layer(_boot(310, random), after(0.15, 0.55 * _boot(260, random)))
    return layer(steps, after(0.06, 0.06 * clink(2900, 0.025, random)), after(0.11, 0.14 * steps))


def maze_stairs(random: Random) -> Signal:
    """Steps that sink away into a draught."""
    steps = [after(0.19 * stair, 0.8**stair * _boot(340 * 0.94**stair, random)) for stair in range(7)]
    draught = whoosh(1.7, {0: 700, 1: 260}, 0.55, random)
    return layer(*steps, 0.14 * draught, after(0.5, 0.05 * warble(1.2, {0: 294, 1: 220}, 0.5)))


def maze_dice(random: Random) -> Signal:
    """A die bounces on wood, ever sooner, and rocks to rest."""
    bounces = [after(0.46 * (1 - 0.76**bounce), 0.82**bounce * _die(random)) for bounce in range(9)]
    return layer(*bounces)


def maze_miss(random: Random) -> Signal:
    return layer(
        whoosh(0.26, {0: 900, 0.35: 2600, 1: 550}, 0.3, random),
        after(0.14, 0.2 * rustle(0.12, 600, 3500, random)),
    )


def maze_arrows(random: Random) -> Signal:
    """Bowstrings, a hiss of shafts, and their landing."""
    strings = layer(phrase(guitar, "G3 A3 F#3", 3, 0.03, random), 0.6 * burst(700, 4000, 0.008, random))
    shafts = [
        after(0.04 + 0.06 * shaft, whoosh(0.24, {0: 5200, 1: random.uniform(1500, 2400)}, 0.6, random))
        for shaft in range(5)
    ]
    hits = [driven(knock(random.uniform(330, 620), 0.014, random), 2) for _ in range(7)]
    return layer(0.5 * strings, 0.3 * layer(*shafts), after(0.26, clatter(0.42, hits, random)))


def _boot(hertz: float, random: Random) -> Signal:
    """The heel, then the sole, on grit."""
    heel = layer(0.7 * knock(hertz, 0.009, random), burst(300, 2600, 0.012, random), 0.25 * thud(110, 0.016))
    sole = layer(0.5 * burst(400, 3400, 0.014, random), 0.2 * rustle(0.09, 1800, 6500, random))
    return layer(driven(heel, 1.6), after(0.045, sole))


def _die(random: Random) -> Signal:
    return layer(knock(random.uniform(1500, 2100), 0.007, random), 0.5 * knock(430, 0.012, random))


EFFECTS = (
    Effect(maze_step, -29, room_seconds=1.2),
    Effect(maze_stairs, -20, room_seconds=1.8),
    Effect(maze_dice, -23, room_seconds=0.3),
    Effect(maze_miss, -21, room_seconds=0.7),
    Effect(maze_arrows, -18, room_seconds=0.8),
)
