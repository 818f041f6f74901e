"""The ghoul, the elementals and the Lich."""

from dataclasses import replace

from baker.audio.drums import gong
from baker.audio.effect import Effect
from baker.audio.foley import (
    bubble,
    burst,
    clatter,
    clink,
    crackle,
    flame,
    knock,
    phrase,
    thud,
    warble,
    whoosh,
)
from baker.audio.instruments import bell
from baker.audio.signals import Random, Signal, after, driven, faded, layer, normalised, samples
from baker.audio.voice import AH, ARR, AW, EE, OO, UH, Utterance, utter

# The Lich speaks with three throats: its own, one a tritone up and one an octave up.
LICH_THROATS = ((1, 1), (1.414, 0.5), (2.02, 0.4))


def ghoul_attack(random: Random) -> Signal:
    """A rasping snarl and a wet bite."""
    snarl = Utterance(
        seconds=0.36,
        pitch={0: 130, 0.4: 235, 1: 150},
        vowels={0: EE, 0.35: AH, 1: ARR},
        effort={0: 0.5, 0.4: 1, 1: 0},
        growl=1.8,
        breath=1.2,
        smallness=0.9,
    )
    bite = layer(knock(820, 0.012, random), burst(600, 4500, 0.025, random), 0.6 * bubble(330, 0.02))
    return layer(driven(utter(snarl, random), 2), after(0.29, driven(bite, 2)))


def ghoul_death(random: Random) -> Signal:
    """A shriek that drowns in a gurgle."""
    shriek = Utterance(
        seconds=0.95,
        pitch={0: 260, 0.12: 430, 0.45: 220, 1: 70},
        vowels={0: EE, 0.2: AH, 0.6: UH, 1: OO},
        effort={0: 0.6, 0.12: 1, 0.55: 0.55, 1: 0},
        growl=1.6,
        breath=0.9,
        smallness=0.88,
    )
    gurgle = clatter(0.5, [bubble(random.uniform(200, 480), 0.02) for _ in range(11)], random)
    fall = layer(0.7 * thud(90, 0.04), burst(200, 1600, 0.04, random))
    return layer(utter(shriek, random), after(0.45, 0.4 * gurgle), after(0.85, 0.5 * fall))


def elemental_attack(random: Random) -> Signal:
    """A throatless roar, with nothing in it of any one element."""
    blow = driven(layer(burst(220, 2800, 0.045, random), 0.3 * thud(80, 0.05)), 3)
    return layer(
        flame(0.5, {0: 300, 0.5: 1300, 1: 420}, 0.45, random),
        0.4 * warble(0.45, {0: 196, 0.6: 392, 1: 262}, 0.5),
        after(0.26, 0.8 * blow),
    )


def elemental_death(random: Random) -> Signal:
    """Its core shatters, and what it held together drains away."""
    shards = clatter(0.7, [clink(random.uniform(1200, 3600), 0.05, random) for _ in range(14)], random)
    return layer(
        driven(layer(clink(740, 0.09, random), burst(300, 6000, 0.05, random)), 2.5),
        0.7 * flame(1.2, {0: 2400, 0.4: 800, 1: 260}, 0.15, random),
        0.4 * warble(1.1, {0: 880, 0.4: 400, 1: 170}, 0.1),
        after(0.08, 0.4 * shards),
    )


def lich_attack(random: Random) -> Signal:
    word = Utterance(
        seconds=0.5,
        pitch={0: 92, 0.3: 123, 1: 82},
        vowels={0: OO, 0.3: AH, 1: ARR},
        effort={0: 0.5, 0.3: 1, 1: 0},
    )
    return layer(
        _lich_voice(word, random),
        after(0.2, 0.45 * warble(0.5, {0: 1250, 0.3: 590, 1: 290}, 0.1)),
        after(0.2, 0.45 * whoosh(0.5, {0: 4500, 1: 700}, 0.2, random)),
        after(0.25, 0.3 * crackle(0.4, 14, random)),
    )


def lich_roar(random: Random) -> Signal:
    """A bell tolls under a long, hollow howl."""
    howl = Utterance(
        seconds=1.8,
        pitch={0: 73, 0.25: 117, 0.65: 110, 1: 62},
        vowels={0: OO, 0.25: AH, 0.7: AW, 1: OO},
        effort={0: 0.4, 0.25: 1, 0.7: 0.85, 1: 0},
    )
    return layer(
        driven(_lich_voice(howl, random), 2),
        0.45 * phrase(bell, "D4", 1, 0.8, random),
        0.25 * whoosh(1.9, {0: 500, 0.4: 2200, 1: 600}, 0.4, random),
    )


def lich_death(random: Random) -> Signal:
    """A scream climbs until the soul breaks out, and the bones drop."""
    scream = Utterance(
        seconds=1.5,
        pitch={0: 110, 0.2: 175, 0.5: 150, 0.9: 310, 1: 330},
        vowels={0: AW, 0.2: AH, 0.7: AH, 1: EE},
        effort={0: 0.6, 0.2: 1, 0.5: 0.7, 0.9: 1, 1: 0},
    )
    breaking = layer(burst(250, 6000, 0.09, random), clink(1175, 0.12, random), 0.4 * thud(55, 0.12))
    bones = clatter(0.8, [knock(random.uniform(420, 1400), 0.016, random) for _ in range(22)], random)
    return layer(
        _lich_voice(scream, random),
        after(1.4, driven(breaking, 3)),
        after(1.4, 0.4 * faded(gong(random)[: samples(1.7)], 0.001, 1.2)),
        after(1.7, 0.5 * bones),
    )


def _lich_voice(utterance: Utterance, random: Random) -> Signal:
    hollow = replace(utterance, growl=1.1, breath=0.9, smallness=0.74)
    throats = [
        force
        * utter(replace(hollow, pitch={at: ratio * hertz for at, hertz in hollow.pitch.items()}), random)
        for ratio, force in LICH_THROATS
    ]
    return normalised(layer(*throats))


EFFECTS = (
    Effect(ghoul_attack, -18, room_seconds=0.8),
    Effect(ghoul_death, -17, room_seconds=1.1),
    Effect(elemental_attack, -17.5, room_seconds=0.9),
    Effect(elemental_death, -16.5, room_seconds=1.3),
    Effect(lich_attack, -16, room_seconds=1.5),
    Effect(lich_roar, -13, room_seconds=2.2),
    Effect(lich_death, -13, room_seconds=2.0),
)
