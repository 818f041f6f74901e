"""The enemies. A wind-up rises in pitch, to warn of what follows, and a death falls."""

from baker.audio.effect import Effect
from baker.audio.foley import bubble, burst, clatter, creak, knock, rustle, thud, whoosh
from baker.audio.signals import Random, Signal, after, driven, layer, ring
from baker.audio.voice import AH, EE, OO, Formants, Utterance, utter

MONKEY_SMALLNESS = 1.3


def crab_windup(random: Random) -> Signal:
    clacks = [
        after(start, (0.5 + 1.5 * start) * knock(1000 + 2000 * start, 0.009, random))
        for start in (0, 0.09, 0.165, 0.225, 0.275, 0.315, 0.35)
    ]
    return layer(*clacks, 0.35 * creak(0.38, {0: 45, 1: 140}, 900, random))


def crab_attack(random: Random) -> Signal:
    snap = layer(knock(760, 0.022, random), 0.8 * burst(1500, 7000, 0.01, random), 0.4 * thud(170, 0.018))
    return layer(
        0.4 * whoosh(0.08, {0: 900, 1: 2600}, 0.7, random),
        after(0.045, 0.5 * knock(1400, 0.008, random)),
        after(0.07, driven(snap, 2.5)),
    )


def crab_death(random: Random) -> Signal:
    crack = layer(knock(480, 0.03, random), burst(600, 5000, 0.03, random), 0.25 * thud(110, 0.03))
    shards = clatter(0.33, [knock(random.uniform(800, 2200), 0.01, random) for _ in range(11)], random)
    froth = clatter(0.32, [bubble(hertz, 0.018) for hertz in (820, 640, 700, 480, 380)], random)
    return layer(driven(crack, 2.5), after(0.03, 0.6 * shards), after(0.2, 0.35 * froth))


def monkey_windup(random: Random) -> Signal:
    return layer(
        0.7 * _hoot(0.11, 440, OO, random),
        after(0.14, 0.85 * _hoot(0.11, 530, OO, random)),
        after(0.28, _hoot(0.14, 690, AH, random)),
    )


def monkey_attack(random: Random) -> Signal:
    screech = Utterance(
        seconds=0.24,
        pitch={0: 800, 0.3: 1250, 1: 880},
        vowels={0: EE, 0.45: AH, 1: AH},
        effort={0: 0.5, 0.25: 1, 1: 0},
        growl=0.8,
        breath=0.2,
        smallness=MONKEY_SMALLNESS,
    )
    return layer(utter(screech, random), after(0.04, 0.6 * whoosh(0.2, {0: 500, 1: 1600}, 0.5, random)))


def monkey_death(random: Random) -> Signal:
    squeal = Utterance(
        seconds=0.55,
        pitch={0: 950, 0.12: 1180, 0.3: 860, 0.4: 950, 0.6: 620, 0.7: 680, 1: 340},
        vowels={0: EE, 0.3: AH, 1: OO},
        effort={0: 0.6, 0.12: 1, 0.3: 0.4, 0.4: 0.8, 0.6: 0.3, 0.7: 0.55, 1: 0},
        growl=0.5,
        smallness=MONKEY_SMALLNESS,
    )
    fall = layer(thud(105, 0.03), 0.5 * rustle(0.14, 500, 3500, random))
    return layer(utter(squeal, random), after(0.46, 0.5 * fall))


def coconut(random: Random) -> Signal:
    """A hollow shell lands, and bounces twice."""
    hollow = ring(0.22, ((470, 1, 0.04), (1130, 0.3, 0.02)))
    bonk = driven(layer(hollow, knock(610, 0.014, random), 0.4 * thud(140, 0.02)), 1.6)
    return layer(bonk, after(0.15, 0.3 * bonk), after(0.25, 0.1 * bonk))


def _hoot(seconds: float, hertz: float, vowel: Formants, random: Random) -> Signal:
    call = Utterance(
        seconds,
        pitch={0: 0.75 * hertz, 0.55: 1.15 * hertz, 1: hertz},
        vowels={0: OO, 0.5: vowel, 1: vowel},
        effort={0: 0.3, 0.45: 1, 1: 0},
        growl=0.25,
        breath=0.35,
        smallness=MONKEY_SMALLNESS,
    )
    return utter(call, random)


EFFECTS = (
    Effect(crab_windup, -20),
    Effect(crab_attack, -19),
    Effect(crab_death, -17),
    Effect(monkey_windup, -20),
    Effect(monkey_attack, -19),
    Effect(monkey_death, -17.5),
    Effect(coconut, -18),
)
