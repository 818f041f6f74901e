"""Cleón, his double, and his guns."""

from dataclasses import replace

from baker.audio.effect import Effect
from baker.audio.filters import lowpass
from baker.audio.foley import burst, clatter, clink, knock, rustle, thud, warble, whoosh
from baker.audio.signals import Random, Signal, after, curve, driven, layer, normalised, sine, wander
from baker.audio.voice import AH, ARR, AW, OO, UH, Utterance, utter

GIANT_SMALLNESS = 0.74

GROWL = Utterance(
    seconds=0.55,
    pitch={0: 82, 0.6: 104, 1: 142},
    vowels={0: OO, 0.4: ARR, 1: UH},
    effort={0: 0.35, 0.85: 1, 1: 0},
    growl=1,
    breath=0.4,
    smallness=GIANT_SMALLNESS,
)
SHOUT = Utterance(
    seconds=0.27,
    pitch={0: 135, 0.25: 185, 1: 112},
    vowels={0: UH, 0.25: AH, 1: AH},
    effort={0: 0.5, 0.18: 1, 0.6: 0.7, 1: 0},
    growl=0.9,
    breath=0.5,
    smallness=GIANT_SMALLNESS,
)
LAST_CRY = Utterance(
    seconds=1.6,
    pitch={0: 150, 0.1: 220, 0.4: 190, 0.7: 125, 1: 62},
    vowels={0: UH, 0.1: AH, 0.45: AW, 0.75: ARR, 1: OO},
    effort={0: 0.6, 0.1: 1, 0.45: 0.85, 0.8: 0.4, 1: 0},
    growl=1,
    breath=0.4,
    smallness=GIANT_SMALLNESS,
)


def cleon_windup(random: Random) -> Signal:
    return layer(utter(GROWL, random), _drawn_blade(random))


def cleon_attack(random: Random) -> Signal:
    return layer(0.8 * driven(utter(SHOUT, random), 1.6), _cut(random))


def cleon_death(random: Random) -> Signal:
    """He drops to his knees and then to his face, and his sword and his gold go after him."""
    knees, face = (
        driven(layer(0.3 * thud(hertz, 0.07), burst(180, 1500, 0.06, random)), 2) for hertz in (80, 60)
    )
    sword = clatter(0.4, [clink(780, 0.11, random) for _ in range(4)], random)
    gold = clatter(0.6, [clink(random.uniform(2200, 4000), 0.04, random) for _ in range(12)], random)
    return layer(
        driven(utter(LAST_CRY, random), 1.5),
        after(1.05, 0.45 * knees),
        after(1.6, 0.8 * face),
        after(1.7, layer(0.45 * sword, 0.25 * gold)),
    )


def cleon_roar(random: Random) -> Signal:
    """The captain's own war cry, from a far larger chest, and his sword beaten on the rock."""
    throats = [
        Utterance(
            seconds=1.45,
            pitch={0: 0.7 * hertz, 0.18: 1.15 * hertz, 0.5: 1.2 * hertz, 0.8: hertz, 1: 0.65 * hertz},
            vowels={0: ARR, 0.16: AH, 0.5: AH, 0.72: ARR, 1: ARR},
            effort={0: 0.35, 0.15: 1, 0.75: 0.85, 1: 0},
            growl=0.9,
            breath=0.4,
            smallness=GIANT_SMALLNESS,
        )
        for hertz in (156, 78)
    ]
    chest, belly = (utter(throat, random) for throat in throats)
    return layer(driven(chest + 0.5 * belly, 2), 0.5 * clink(520, 0.2, random), 0.25 * thud(55, 0.1))


def cleon_double_windup(random: Random) -> Signal:
    return layer(_haunted(GROWL, random), _drawn_blade(random))


def cleon_double_attack(random: Random) -> Signal:
    return layer(_haunted(SHOUT, random), _cut(random))


def cleon_double_death(random: Random) -> Signal:
    """With no body to fall, it blows away."""
    return layer(
        _haunted(replace(LAST_CRY, seconds=0.95), random),
        0.5 * whoosh(1.2, {0: 3800, 1: 350}, 0.3, random),
        0.2 * warble(1.1, {0: 880, 1: 220}, 0.3),
    )


def slug(random: Random) -> Signal:
    """Lead smacks home, and throws up grit."""
    smack = layer(burst(400, 4500, 0.018, random), 0.7 * knock(420, 0.016, random), 0.3 * thud(140, 0.018))
    grit = clatter(0.16, [burst(1500, 6500, 0.004, random) for _ in range(7)], random)
    return layer(driven(smack, 3), 0.3 * clink(1650, 0.02, random), after(0.04, 0.3 * grit))


def cannonball(random: Random) -> Signal:
    """A gun far out at sea, its echo, and the ball coming down."""
    report = layer(burst(170, 900, 0.11, random), 0.2 * thud(62, 0.09))
    gun = lowpass(driven(report, 3), 1100)
    seconds = 1.0
    pitch = {0: 2300, 0.5: 1750, 1: 850}
    whistle = sine(curve(seconds, pitch) * (1 + 0.008 * wander(seconds, 60, random)))
    fall = whistle * curve(seconds, {0: 0, 0.3: 0.4, 0.9: 1, 1: 0}) + whoosh(seconds, pitch, 0.9, random)
    return layer(gun, after(0.3, 0.25 * gun), after(0.15, 0.3 * fall))


def _drawn_blade(random: Random) -> Signal:
    scrape = layer(whoosh(0.45, {0: 2200, 1: 6000}, 0.8, random), 0.3 * rustle(0.4, 2500, 7000, random))
    return layer(0.35 * scrape, after(0.4, 0.3 * clink(1560, 0.1, random)))


def _cut(random: Random) -> Signal:
    air = whoosh(0.3, {0: 380, 0.3: 1900, 1: 420}, 0.3, random)
    return layer(air, after(0.08, 0.3 * clink(1040, 0.08, random)))


def _haunted(utterance: Utterance, random: Random) -> Signal:
    """His voice made breathy, shadowed a tritone above, and echoed."""
    voices = [
        replace(
            utterance,
            pitch={time: hertz * ratio for time, hertz in utterance.pitch.items()},
            growl=0.2,
            breath=1.1,
        )
        for ratio in (1, 1.41)
    ]
    pair = layer(*(utter(voice, random) for voice in voices))
    return normalised(layer(pair, after(0.09, 0.45 * pair), after(0.18, 0.2 * pair)))


EFFECTS = (
    Effect(cleon_windup, -17, room_seconds=0.6),
    Effect(cleon_attack, -15, room_seconds=0.6),
    Effect(cleon_death, -13, room_seconds=1.4),
    Effect(cleon_roar, -12.5, room_seconds=1.4),
    Effect(cleon_double_windup, -18.5, room_seconds=1.4),
    Effect(cleon_double_attack, -17, room_seconds=1.4),
    Effect(cleon_double_death, -15.5, room_seconds=1.8),
    Effect(slug, -20),
    Effect(cannonball, -17, room_seconds=1.5),
)
