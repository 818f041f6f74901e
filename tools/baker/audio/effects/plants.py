"""The man-eating plant, its seedlings, and the gate of its lair."""

from baker.audio.effect import Effect
from baker.audio.foley import bubble, burst, clatter, creak, knock, rustle, thud, whoosh
from baker.audio.signals import Random, Signal, after, driven, layer
from baker.audio.voice import AH, AW, EE, OO, Utterance, utter

SEEDLING_SMALLNESS = 1.45
PLANT_SMALLNESS = 0.58


def seedling_windup(random: Random) -> Signal:
    sap = [
        after(start, (0.4 + 2 * start) * bubble(480 + 2000 * start, 0.014))
        for start in (0, 0.1, 0.18, 0.24, 0.29)
    ]
    return layer(
        *sap, 0.6 * creak(0.36, {0: 70, 1: 260}, 1150, random), 0.4 * rustle(0.3, 2000, 7000, random)
    )


def seedling_attack(random: Random) -> Signal:
    nip = layer(knock(560, 0.014, random), 0.8 * bubble(420, 0.02), 0.7 * burst(900, 4500, 0.016, random))
    return layer(0.45 * whoosh(0.09, {0: 1200, 1: 3400}, 0.7, random), after(0.07, driven(nip, 2)))


def seedling_death(random: Random) -> Signal:
    squeak = Utterance(
        seconds=0.28,
        pitch={0: 760, 0.15: 840, 1: 280},
        vowels={0: EE, 1: OO},
        effort={0: 1, 0.4: 0.7, 1: 0},
        growl=0.6,
        smallness=SEEDLING_SMALLNESS,
    )
    return layer(
        _splat(380, random), after(0.03, 0.6 * utter(squeak, random)), 0.3 * rustle(0.4, 1800, 6500, random)
    )


def plant_windup(random: Random) -> Signal:
    snarl = Utterance(
        seconds=0.75,
        pitch={0: 58, 1: 125},
        vowels={0: OO, 1: AH},
        effort={0: 0.25, 0.85: 1, 1: 0},
        growl=1,
        breath=0.7,
        smallness=PLANT_SMALLNESS,
    )
    leaves = whoosh(0.75, {0: 1600, 1: 4200}, 0.8, random)
    return layer(utter(snarl, random), 0.7 * creak(0.75, {0: 18, 1: 85}, 330, random), 0.25 * leaves)


def plant_attack(random: Random) -> Signal:
    jaws = layer(knock(210, 0.045, random), 0.2 * thud(80, 0.05), burst(300, 3200, 0.04, random))
    return layer(
        0.7 * whoosh(0.15, {0: 300, 1: 1400}, 0.7, random),
        after(0.11, driven(jaws, 3)),
        after(0.14, 0.4 * _splat(220, random)),
    )


def plant_death(random: Random) -> Signal:
    """It wails, its stem splits, and it comes down like a tree."""
    wail = Utterance(
        seconds=1.5,
        pitch={0: 150, 0.12: 215, 0.35: 140, 0.45: 160, 1: 48},
        vowels={0: EE, 0.15: AH, 0.6: AW, 1: OO},
        effort={0: 0.6, 0.12: 1, 0.35: 0.6, 0.45: 0.8, 1: 0},
        growl=1,
        breath=0.5,
        smallness=PLANT_SMALLNESS,
    )
    crash = layer(0.4 * thud(60, 0.1), _splat(170, random), 0.5 * rustle(0.7, 900, 6000, random))
    return layer(
        utter(wail, random),
        after(0.6, 0.6 * creak(0.8, {0: 70, 1: 14}, 280, random)),
        after(1.3, 0.7 * crash),
    )


def roar(random: Random) -> Signal:
    """Two throats, out of tune with each other, sound larger than one."""
    throats = [
        Utterance(
            seconds=1.35,
            pitch={0: 0.7 * hertz, 0.2: 1.2 * hertz, 0.7: 1.1 * hertz, 1: 0.65 * hertz},
            vowels={0: OO, 0.2: AH, 0.7: AH, 1: AW},
            effort={0: 0.3, 0.15: 1, 0.7: 0.85, 1: 0},
            growl=1.2,
            breath=0.8,
            smallness=smallness,
        )
        for hertz, smallness in ((72, PLANT_SMALLNESS), (127, 0.8))
    ]
    bellow = driven(layer(*(utter(throat, random) for throat in throats)), 2.2)
    return layer(bellow, 0.25 * thud(50, 0.14), 0.2 * rustle(1.3, 1500, 6000, random))


def gate(random: Random) -> Signal:
    """Heavy timber groans on its hinges, slams, and rebounds once."""
    slam = driven(layer(knock(150, 0.08, random), 0.22 * thud(65, 0.07), burst(200, 2000, 0.04, random)), 2.5)
    return layer(
        0.5 * knock(260, 0.03, random),
        0.8 * creak(0.6, {0: 22, 0.6: 62, 1: 38}, 240, random),
        after(0.52, slam),
        after(0.7, 0.3 * knock(170, 0.05, random)),
    )


def _splat(hertz: float, random: Random) -> Signal:
    drops = clatter(0.25, [bubble(hertz * random.uniform(0.8, 2), 0.018) for _ in range(7)], random)
    return layer(burst(hertz, 9 * hertz, 0.04, random), 0.6 * drops)


EFFECTS = (
    Effect(seedling_windup, -22),
    Effect(seedling_attack, -20),
    Effect(seedling_death, -19),
    Effect(plant_windup, -17, room_seconds=0.6),
    Effect(plant_attack, -15, room_seconds=0.6),
    Effect(plant_death, -13.5, room_seconds=1.1),
    Effect(roar, -13, room_seconds=1.2),
    Effect(gate, -16, room_seconds=0.8),
)
