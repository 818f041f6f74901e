"""The guardians: a baby kraken, a bell, an albatross and a wooden soprano."""

from collections.abc import Mapping

from baker.audio.effect import Effect
from baker.audio.filters import lowpass
from baker.audio.foley import bubble, burst, clatter, clink, creak, knock, rustle, thud, whoosh
from baker.audio.instruments import bell, musical_saw
from baker.audio.signals import Random, Signal, after, driven, faded, layer, normalised
from baker.audio.voice import AH, AW, EE, OO, UH, Formants, Utterance, utter

_SWELLING = {0: 0.3, 0.2: 1, 0.7: 0.8, 1: 0}
_BABY, _OLD_MAN, _BIRD, _LADY = (1.3, 0.35), (0.8, 0.7), (1.4, 1.0), (1.05, 0.05)
"""Each voice has a smallness and a growl."""


def _cry(
    voice: tuple[float, float],
    seconds: float,
    pitch: Mapping[float, float],
    vowels: tuple[Formants, Formants],
    random: Random,
) -> Signal:
    sounds = {0: vowels[0], 0.3: vowels[1], 1: vowels[1]}
    return utter(Utterance(seconds, pitch, sounds, _SWELLING, growl=voice[1], smallness=voice[0]), random)


def _bubbles(seconds: float, count: int, random: Random) -> Signal:
    return clatter(seconds, [bubble(random.uniform(160, 520), 0.04) for _ in range(count)], random)


def _struck_bell(hertz: float, seconds: float, random: Random) -> Signal:
    return layer(
        faded(normalised(bell(hertz, seconds, random)), 0.001, 0.3), 0.4 * knock(hertz * 2, 0.02, random)
    )


def _wingbeat(random: Random) -> Signal:
    return layer(whoosh(0.2, {0: 260, 1: 700}, 0.6, random), after(0.1, 0.5 * thud(80, 0.03)))


def splash(random: Random) -> Signal:
    return layer(
        0.3 * driven(thud(110, 0.07), 2),
        0.7 * burst(500, 6000, 0.07, random),
        after(0.08, 0.4 * _bubbles(0.35, 6, random)),
    )


def ink_pool(random: Random) -> Signal:
    return layer(
        bubble(240, 0.06), 0.5 * burst(200, 1500, 0.03, random), after(0.05, 0.5 * _bubbles(0.25, 4, random))
    )


def kraken_windup(random: Random) -> Signal:
    return layer(
        _cry(_BABY, 0.34, {0: 330, 0.6: 440, 1: 400}, (OO, UH), random), 0.4 * _bubbles(0.3, 4, random)
    )


def kraken_attack(random: Random) -> Signal:
    return layer(
        _cry(_BABY, 0.2, {0: 520, 1: 380}, (UH, AH), random),
        0.6 * whoosh(0.22, {0: 400, 1: 1500}, 0.6, random),
    )


def kraken_roar(random: Random) -> Signal:
    """It bawls twice, over the rumble of something much larger."""
    return layer(
        _cry(_BABY, 0.5, {0: 380, 0.4: 560, 1: 470}, (OO, AH), random),
        after(0.56, _cry(_BABY, 0.9, {0: 400, 0.25: 620, 1: 390}, (OO, AH), random)),
        0.5 * _cry(_OLD_MAN, 1.4, {0: 55, 0.5: 70, 1: 50}, (OO, AW), random),
    )


def kraken_death(random: Random) -> Signal:
    """It yawns, and goes under."""
    yawn = _cry(_BABY, 1.1, {0: 420, 0.25: 600, 1: 210}, (AH, AW), random)
    return layer(yawn, after(0.9, 0.8 * splash(random)), after(1.1, 0.6 * _bubbles(0.9, 12, random)))


def kraken_arm_windup(random: Random) -> Signal:
    return layer(0.6 * creak(0.35, {0: 40, 1: 110}, 420, random), _bubbles(0.3, 5, random))


def kraken_arm_attack(random: Random) -> Signal:
    return layer(
        0.6 * whoosh(0.15, {0: 500, 1: 2000}, 0.7, random), after(0.09, burst(400, 3500, 0.025, random))
    )


def kraken_arm_death(random: Random) -> Signal:
    return layer(ink_pool(random), after(0.12, 0.7 * splash(random)))


def ding(random: Random) -> Signal:
    """The near toll is high and the far one low, so that they can be told apart by ear."""
    return _struck_bell(392, 0.9, random)


def dong(random: Random) -> Signal:
    return layer(_struck_bell(262, 1.2, random), 0.2 * thud(65, 0.1))


def clang(random: Random) -> Signal:
    return layer(_struck_bell(784, 0.3, random), 0.5 * clink(1230, 0.05, random))


def bell_cracks(random: Random) -> Signal:
    """Two bells a semitone apart sound as one that is broken."""
    sour = layer(_struck_bell(185, 0.6, random), _struck_bell(196, 0.6, random))
    return layer(driven(normalised(sour), 3), burst(1200, 7000, 0.03, random))


def ringer_windup(random: Random) -> Signal:
    """He says "eh?" from inside the bell."""
    question = lowpass(_cry(_OLD_MAN, 0.3, {0: 110, 1: 175}, (UH, EE), random), 1800)
    return layer(normalised(question), 0.4 * creak(0.3, {0: 30, 1: 60}, 310, random))


def ringer_attack(random: Random) -> Signal:
    return layer(whoosh(0.2, {0: 350, 1: 1200}, 0.7, random), after(0.12, 0.7 * knock(260, 0.04, random)))


def ringer_roar(random: Random) -> Signal:
    shout = _cry(_OLD_MAN, 0.9, {0: 105, 0.5: 150, 1: 205}, (OO, AW), random)
    return layer(shout, after(0.5, 0.7 * ding(random)), after(0.85, 0.8 * dong(random)))


def ringer_death(random: Random) -> Signal:
    """The bell comes down, and rattles to rest like a dropped lid."""
    rattle = (
        after(0.9 + 0.7 * (1 - 0.72**beat), 0.5 * 0.8**beat * clink(370, 0.05, random)) for beat in range(9)
    )
    groan = _cry(_OLD_MAN, 0.9, {0: 170, 1: 70}, (AH, OO), random)
    return layer(groan, after(0.6, 0.7 * bell_cracks(random)), *rattle)


def albatross_windup(random: Random) -> Signal:
    return layer(
        _cry(_BIRD, 0.2, {0: 420, 0.4: 610, 1: 520}, (UH, AH), random), after(0.12, 0.6 * _wingbeat(random))
    )


def albatross_attack(random: Random) -> Signal:
    return layer(
        _wingbeat(random),
        after(0.08, 0.6 * knock(880, 0.015, random)),
        0.4 * rustle(0.25, 1500, 6000, random),
    )


def albatross_roar(random: Random) -> Signal:
    """He laughs like a gull, and his cloud rumbles."""
    laughs = (
        after(
            0.42 + 0.19 * beat, _cry(_BIRD, 0.15, {0: 720 - 50 * beat, 1: 560 - 50 * beat}, (EE, AH), random)
        )
        for beat in range(4)
    )
    thunder = normalised(burst(40, 260, 0.25, random))
    return layer(
        _cry(_BIRD, 0.38, {0: 500, 0.4: 860, 1: 700}, (EE, AH), random), *laughs, after(0.2, 0.7 * thunder)
    )


def bellyflop(random: Random) -> Signal:
    squawk = _cry(_BIRD, 0.22, {0: 900, 1: 480}, (AH, AW), random)
    return layer(
        0.7 * squawk,
        after(0.1, 0.2 * driven(thud(90, 0.09), 3)),
        after(0.14, 0.5 * rustle(0.5, 500, 4000, random)),
    )


def albatross_death(random: Random) -> Signal:
    return layer(
        _cry(_BIRD, 1.0, {0: 880, 0.2: 940, 1: 240}, (EE, AW), random), after(0.9, bellyflop(random))
    )


def figurehead_windup(random: Random) -> Signal:
    return layer(
        creak(0.36, {0: 28, 1: 75}, 280, random), after(0.08, 0.45 * rustle(0.3, 4000, 9000, random))
    )


def figurehead_attack(random: Random) -> Signal:
    return layer(
        _cry(_LADY, 0.17, {0: 520, 1: 440}, (UH, AH), random),
        0.6 * whoosh(0.17, {0: 700, 1: 2800}, 0.7, random),
    )


def figurehead_roar(random: Random) -> Signal:
    """She sings up a chord, and holds the top of it."""
    aria = {0: 440, 0.14: 440, 0.17: 523, 0.3: 523, 0.33: 659, 0.46: 659, 0.5: 880, 1: 870}
    return layer(_cry(_LADY, 1.4, aria, (OO, AH), random), 0.4 * creak(0.9, {0: 20, 1: 50}, 190, random))


def figurehead_death(random: Random) -> Signal:
    oars = clatter(0.7, [knock(random.uniform(190, 420), 0.04, random) for _ in range(7)], random)
    swoon = _cry(_LADY, 1.2, {0: 880, 0.3: 860, 1: 260}, (AH, OO), random)
    return layer(
        swoon,
        after(0.5, 0.5 * creak(0.6, {0: 60, 1: 18}, 190, random)),
        after(1, oars),
        after(1, thud(60, 0.1)),
    )


def stare(random: Random) -> Signal:
    return layer(musical_saw(740, 0.8, random), 0.7 * musical_saw(1047, 0.8, random))


def crumbling(random: Random) -> Signal:
    pebbles = clatter(0.4, [knock(random.uniform(500, 1300), 0.012, random) for _ in range(8)], random)
    return layer(
        0.25 * driven(thud(110, 0.05), 2), 0.6 * burst(300, 3000, 0.04, random), after(0.05, 0.6 * pebbles)
    )


EFFECTS = (
    *(
        Effect(each, -17.5, room_seconds=0.7)
        for each in (kraken_windup, ringer_windup, albatross_windup, figurehead_windup)
    ),
    *(
        Effect(each, -17, room_seconds=0.7)
        for each in (kraken_attack, ringer_attack, albatross_attack, figurehead_attack)
    ),
    *(
        Effect(each, -13.5, room_seconds=1.5)
        for each in (kraken_roar, ringer_roar, albatross_roar, figurehead_roar)
    ),
    *(
        Effect(each, -14, room_seconds=1.4)
        for each in (kraken_death, ringer_death, albatross_death, figurehead_death)
    ),
    *(
        Effect(each, -19, room_seconds=0.5)
        for each in (kraken_arm_windup, kraken_arm_attack, ink_pool, clang)
    ),
    *(Effect(each, -17, room_seconds=0.7) for each in (kraken_arm_death, splash, crumbling, stare)),
    *(Effect(each, -15, room_seconds=1.2) for each in (ding, dong, bell_cracks, bellyflop)),
)
