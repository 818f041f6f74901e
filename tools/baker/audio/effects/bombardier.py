"""The bombardier and his gunpowder."""

from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, knock, rustle, thud, whoosh
from baker.audio.signals import Random, Signal, after, driven, layer
from baker.audio.voice import AH, ARR, OO, UH, Utterance, utter

MAN_SMALLNESS = 0.82


def bombardier_windup(random: Random) -> Signal:
    """A flint is struck, and the fuse hisses and spits."""
    hiss = whoosh(0.7, {0: 3000, 1: 6200}, 0.7, random)
    sparks = [
        after(random.uniform(0.05, 0.62), random.uniform(0.3, 0.8) * burst(1800, 8000, 0.002, random))
        for _ in range(26)
    ]
    return layer(0.7 * clink(2300, 0.01, random), 0.7 * rustle(0.25, 1500, 6000, random), 0.7 * hiss, *sparks)


def bombardier_attack(random: Random) -> Signal:
    heave = Utterance(
        seconds=0.24,
        pitch={0: 150, 0.35: 215, 1: 140},
        vowels={0: UH, 0.35: AH, 1: ARR},
        effort={0: 0.3, 0.25: 1, 1: 0},
        growl=0.8,
        breath=0.4,
        smallness=MAN_SMALLNESS,
    )
    return layer(utter(heave, random), after(0.05, 0.6 * whoosh(0.3, {0: 400, 1: 1500}, 0.4, random)))


def bombardier_death(random: Random) -> Signal:
    groan = Utterance(
        seconds=0.6,
        pitch={0: 200, 0.15: 255, 0.55: 165, 1: 85},
        vowels={0: AH, 0.55: ARR, 1: OO},
        effort={0: 0.6, 0.15: 1, 0.6: 0.6, 1: 0},
        growl=0.9,
        smallness=MAN_SMALLNESS,
    )
    fall = layer(0.6 * thud(85, 0.04), 0.6 * rustle(0.16, 400, 3000, random))
    spilled = clatter(0.25, [clink(hertz, 0.02, random) for hertz in (520, 610, 480)], random)
    return layer(utter(groan, random), after(0.48, 0.6 * fall), after(0.56, 0.25 * spilled))


def explosion(random: Random) -> Signal:
    blast = layer(burst(600, 8000, 0.025, random), 1.5 * burst(90, 1400, 0.15, random), 0.3 * thud(52, 0.13))
    debris = clatter(0.7, [knock(random.uniform(350, 1500), 0.01, random) for _ in range(16)], random)
    return layer(driven(blast, 4), after(0.06, 0.55 * burst(45, 380, 0.3, random)), after(0.25, 0.2 * debris))


EFFECTS = (
    Effect(bombardier_windup, -21),
    Effect(bombardier_attack, -19),
    Effect(bombardier_death, -17.5),
    Effect(explosion, -12.5, room_seconds=1.2),
)
