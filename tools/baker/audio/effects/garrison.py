"""The navy's deserters and their boar."""

from collections.abc import Mapping
from typing import NamedTuple

from baker.audio.drums import bass_drum, cymbal, great_drum, snare
from baker.audio.effect import Effect
from baker.audio.foley import bubble, burst, clatter, clink, creak, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import chime, guitar, whistle
from baker.audio.signals import Random, Signal, after, curve, decay, driven, layer, normalised, sine
from baker.audio.voice import AH, ARR, AW, EE, OO, UH, Formants, Utterance, utter


class _Throat(NamedTuple):
    hertz: float
    smallness: float
    growl: float


_ARCHER, _BEARER = _Throat(210, 0.95, 0.2), _Throat(88, 0.7, 1.0)
_SURGEON, _DRUMMER, _SWAB = _Throat(250, 0.92, 0.6), _Throat(165, 0.86, 0.4), _Throat(390, 1.15, 0.1)
_GRUNTER, _SQUEALER = _Throat(70, 0.72, 2.0), _Throat(760, 1.1, 0.9)


def _cry(
    who: _Throat,
    seconds: float,
    tune: Mapping[float, float],
    vowels: tuple[Formants, Formants],
    random: Random,
) -> Signal:
    """`tune` is in multiples of that throat's own pitch."""
    utterance = Utterance(
        seconds=seconds,
        pitch={time: who.hertz * times for time, times in tune.items()},
        vowels={0: vowels[0], 1: vowels[1]},
        effort={0: 0.5, 0.2: 1, 0.7: 0.7, 1: 0},
        growl=who.growl,
        breath=0.35,
        smallness=who.smallness,
    )
    return utter(utterance, random)


def _fall(random: Random) -> Signal:
    return layer(thud(85, 0.04), 0.7 * rustle(0.16, 400, 3000, random))


def _boing(seconds: float, hertz: float) -> Signal:
    wobble = 1 + 0.12 * sine(curve(seconds, {0: 24, 1: 11}))
    return normalised(driven(sine(hertz * wobble), 2) * decay(seconds, seconds / 4))


def archer_windup(random: Random) -> Signal:
    """The yew creaks tighter and tighter."""
    return layer(0.4 * knock(900, 0.008, random), after(0.05, creak(0.85, {0: 30, 1: 210}, 760, random)))


def archer_attack(random: Random) -> Signal:
    string = normalised(guitar(147, 0.22, random))
    return layer(string, 0.6 * knock(420, 0.012, random), 0.7 * whoosh(0.3, {0: 4200, 1: 1400}, 0.15, random))


def archer_death(random: Random) -> Signal:
    """His bowstring goes first."""
    wail = _cry(_ARCHER, 0.5, {0: 1.3, 0.2: 1.7, 1: 0.7}, (EE, OO), random)
    return layer(0.6 * _boing(0.5, 260), after(0.06, wail), after(0.5, 0.4 * _fall(random)))


def arrow(random: Random) -> Signal:
    return layer(knock(520, 0.012, random), 0.45 * _boing(0.25, 170))


def shield_bearer_windup(random: Random) -> Signal:
    heave = _cry(_BEARER, 0.55, {0: 0.9, 1: 1.45}, (OO, UH), random)
    return layer(heave, 0.5 * creak(0.6, {0: 60, 1: 150}, 430, random))


def shield_bearer_attack(random: Random) -> Signal:
    """A door is slammed, and its handle rattles."""
    slam = driven(
        layer(knock(290, 0.05, random), 0.2 * thud(70, 0.05), 0.8 * burst(300, 3000, 0.03, random)), 2.5
    )
    return layer(slam, after(0.05, 0.25 * clatter(0.16, [clink(1500, 0.015, random)] * 3, random)))


def shield_bearer_death(random: Random) -> Signal:
    """The door lands on him, and the saucepan rolls away."""
    groan = _cry(_BEARER, 0.6, {0: 1.5, 0.2: 1.8, 1: 0.75}, (AH, OO), random)
    pan = clatter(0.45, [clink(640, 0.05, random) for _ in range(5)], random)
    return layer(
        groan, after(0.42, 0.8 * layer(knock(130, 0.05, random), _fall(random))), after(0.55, 0.35 * pan)
    )


def _grunt(pitch: float, random: Random) -> Signal:
    return _cry(_GRUNTER, 0.14, {0: pitch, 0.4: pitch * 1.5, 1: pitch}, (OO, ARR), random)


def boar_windup(random: Random) -> Signal:
    return layer(_grunt(1, random), after(0.19, _grunt(1.25, random)))


def boar_attack(random: Random) -> Signal:
    squeal = _cry(_SQUEALER, 0.18, {0: 0.6, 0.4: 1, 1: 0.7}, (ARR, EE), random)
    return layer(squeal, 0.6 * whoosh(0.2, {0: 400, 1: 1300}, 0.4, random))


def boar_snort(random: Random) -> Signal:
    """It paws the ground three times."""
    scrapes = (
        after(0.3 * turn, layer(_grunt(1 + 0.2 * turn, random), 0.7 * rustle(0.2, 500, 3500, random)))
        for turn in range(3)
    )
    return layer(*scrapes)


def boar_gallop(random: Random) -> Signal:
    hooves = (
        after(0.2 * stride + lag, layer(0.6 * thud(105, 0.02), 0.4 * knock(330, 0.01, random)))
        for stride in range(3)
        for lag in (0, 0.05, 0.11)
    )
    return layer(_cry(_SQUEALER, 0.4, {0: 0.7, 0.3: 1.15, 1: 0.9}, (OO, EE), random), *hooves)


def boar_crash(random: Random) -> Signal:
    """A bonk, and the birds that it sees."""
    bonk = driven(layer(knock(350, 0.05, random), 0.2 * thud(65, 0.06)), 3)
    birds = (after(0.25 + 0.11 * each, 0.2 * bubble(1900 + 350 * (each % 2), 0.018)) for each in range(5))
    return layer(bonk, 0.4 * _boing(0.4, 280), *birds)


def boar_death(random: Random) -> Signal:
    squeal = _cry(_SQUEALER, 0.55, {0: 0.9, 0.15: 1.4, 1: 0.45}, (EE, OO), random)
    return layer(squeal, after(0.45, 0.6 * _fall(random)), after(0.66, 0.6 * _grunt(0.9, random)))


def surgeon_windup(random: Random) -> Signal:
    """He titters."""
    return layer(
        *(
            after(0.12 * each, _cry(_SURGEON, 0.1, {0: 1.6 - 0.1 * each, 1: 1.3}, (EE, EE), random))
            for each in range(4)
        )
    )


def surgeon_attack(random: Random) -> Signal:
    """The saw goes there and back."""
    there, back = creak(0.15, {0: 260, 1: 520}, 2100, random), creak(0.17, {0: 480, 1: 220}, 1700, random)
    return layer(there, 0.5 * rustle(0.3, 2000, 7000, random), after(0.16, back))


def surgeon_death(random: Random) -> Signal:
    sigh = _cry(_SURGEON, 0.55, {0: 1.2, 0.15: 1.7, 1: 0.6}, (AW, EE), random)
    bottles = clatter(0.35, [clink(random.uniform(2000, 3600), 0.03, random) for _ in range(7)], random)
    return layer(sigh, after(0.45, 0.4 * _fall(random)), after(0.48, 0.4 * bottles))


def surgeon_tut(random: Random) -> Signal:
    tuts = (after(0.14 * each, knock(1700, 0.006, random)) for each in range(2))
    return layer(*tuts, after(0.28, _cry(_SURGEON, 0.25, {0: 0.9, 1: 1.4}, (UH, AH), random)))


def bandage(random: Random) -> Signal:
    """Gauze tears off the roll, to a tune that climbs."""
    tear = layer(creak(0.3, {0: 300, 1: 900}, 2600, random), rustle(0.3, 1500, 7000, random))
    return layer(0.6 * tear, after(0.15, phrase(chime, "G5 B5 D6 G6", 4, 0.12, random)))


def interrupted(random: Random) -> Signal:
    """A slide whistle falls."""
    slide = sine(curve(0.26, {0: 1500, 0.2: 1650, 1: 480})) * curve(0.26, {0: 0, 0.08: 1, 0.8: 0.7, 1: 0})
    return layer(slide, 0.5 * knock(800, 0.01, random))


def drummer_windup(random: Random) -> Signal:
    sticks = (after(0.2 * each, 0.6 * knock(1300, 0.01, random)) for each in range(2))
    return layer(*sticks, after(0.4, _cry(_DRUMMER, 0.25, {0: 1, 1: 1.6}, (UH, OO), random)))


def drummer_attack(random: Random) -> Signal:
    skin = layer(
        0.25 * normalised(great_drum(random)), burst(250, 1100, 0.12, random), knock(310, 0.07, random)
    )
    return layer(driven(skin, 2.5), 0.7 * normalised(snare(random)))


def drummer_death(random: Random) -> Signal:
    """Ba-dum, tss."""
    cry = _cry(_DRUMMER, 0.3, {0: 1.4, 0.3: 1.9, 1: 0.9}, (AH, OO), random)
    beats = ((0.32, snare), (0.44, bass_drum), (0.7, cymbal))
    return layer(cry, *(after(start, 0.6 * normalised(drum(random))) for start, drum in beats))


def drum_roll(random: Random) -> Signal:
    """It swells for as long as his wind-up."""
    return layer(*(after(0.05 * beat, (0.35 + beat / 42) * normalised(snare(random))) for beat in range(27)))


def all_hands(random: Random) -> Signal:
    """The last beat, and a boatswain's call."""
    return layer(normalised(bass_drum(random)), 0.6 * phrase(whistle, "D6 A6 D6 A6", 4, 0.09, random))


def swab_windup(random: Random) -> Signal:
    return _cry(_SWAB, 0.26, {0: 0.9, 1: 1.4}, (EE, AH), random)


def swab_attack(random: Random) -> Signal:
    """A wet slap."""
    drips = (after(0.05 + 0.04 * each, 0.3 * bubble(random.uniform(600, 1300), 0.012)) for each in range(4))
    return layer(burst(500, 5000, 0.03, random), 0.4 * thud(170, 0.02), *drips)


def swab_death(random: Random) -> Signal:
    """He kicks the bucket."""
    bucket = clatter(0.35, [clink(430, 0.04, random) for _ in range(4)], random)
    return layer(_cry(_SWAB, 0.28, {0: 1.2, 0.3: 1.5, 1: 0.8}, (AH, OO), random), after(0.25, 0.5 * bucket))


EFFECTS = (
    *(
        Effect(windup, -20)
        for windup in (archer_windup, shield_bearer_windup, boar_windup, surgeon_windup, drummer_windup)
    ),
    *(Effect(attack, -19) for attack in (archer_attack, shield_bearer_attack, boar_attack, surgeon_attack)),
    *(
        Effect(death, -17.5)
        for death in (archer_death, shield_bearer_death, boar_death, surgeon_death, drummer_death)
    ),
    Effect(drummer_attack, -16, room_seconds=0.7),
    Effect(arrow, -23),
    Effect(boar_snort, -18.5),
    Effect(boar_gallop, -18),
    Effect(boar_crash, -16),
    Effect(surgeon_tut, -20),
    Effect(bandage, -20, room_seconds=0.6),
    Effect(interrupted, -21),
    Effect(drum_roll, -19),
    Effect(all_hands, -18, room_seconds=0.6),
    Effect(swab_windup, -23),
    Effect(swab_attack, -22),
    Effect(swab_death, -20),
)
