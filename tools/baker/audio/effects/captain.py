"""The captain's voice, and her ghost."""

from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, phrase, thud, whoosh
from baker.audio.ghost_voice import ghost_voice
from baker.audio.instruments import chime, strings
from baker.audio.signals import Random, Signal, after, driven, layer
from baker.audio.voice import AH, ARR, AW, EE, UH, Utterance, utter


def yaaarr(random: Random) -> Signal:
    shout = Utterance(
        seconds=1.25,
        pitch={0: 235, 0.1: 300, 0.2: 415, 0.36: 435, 0.58: 385, 0.82: 305, 1: 215},
        vowels={0: EE, 0.08: EE, 0.19: AH, 0.46: AH, 0.58: AW, 0.73: ARR, 1: ARR},
        effort={0: 0.2, 0.07: 0.5, 0.19: 1, 0.52: 0.95, 0.86: 0.65, 1: 0},
        growl=0.6,
    )
    return driven(utter(shout, random), 1.5)


def hurt(random: Random) -> Signal:
    grunt = Utterance(
        seconds=0.22,
        pitch={0: 330, 0.2: 385, 1: 235},
        vowels={0: AH, 0.6: UH, 1: UH},
        effort={0: 0.7, 0.15: 1, 0.5: 0.6, 1: 0},
        growl=0.4,
        breath=0.45,
    )
    return layer(
        0.6 * thud(100, 0.03), 0.5 * burst(250, 2000, 0.02, random), after(0.02, utter(grunt, random))
    )


def death(random: Random) -> Signal:
    """A cry, a fall, a dropped blade, and a lament."""
    cry = Utterance(
        seconds=0.85,
        pitch={0: 390, 0.12: 470, 0.5: 340, 1: 175},
        vowels={0: AH, 0.45: AW, 1: UH},
        effort={0: 0.6, 0.1: 1, 0.5: 0.6, 1: 0},
        growl=0.35,
        breath=0.35,
    )
    fall = layer(thud(62, 0.08), 0.7 * burst(120, 1200, 0.05, random))
    blade = clatter(0.25, [clink(1250, 0.07, random) for _ in range(3)], random)
    lament = [phrase(strings, line, 5, 0.3, random) for line in ("G4 F#4 E4:3", "B3 A3 G3:3", "E3 B2 E2:3")]
    return layer(
        utter(cry, random),
        after(0.6, 0.7 * fall),
        after(0.7, 0.25 * blade),
        after(0.75, 0.3 * layer(*lament)),
    )


def ghost_rise(random: Random) -> Signal:
    return layer(
        ghost_voice(1.0, {0: 220, 0.55: 440, 1: 440}, {0: 0.1, 0.55: 1, 1: 0}, random),
        0.5 * whoosh(0.9, {0: 350, 1: 3800}, 0.6, random),
        after(0.25, 0.35 * phrase(chime, "A5 C6 E6 B6", 4, 0.1, random)),
    )


def ghost_fade(random: Random) -> Signal:
    return layer(
        ghost_voice(0.9, {0: 440, 0.25: 430, 1: 210}, {0: 0.3, 0.15: 1, 1: 0}, random),
        0.5 * whoosh(0.9, {0: 3400, 1: 350}, 0.2, random),
        0.3 * phrase(chime, "B6 E6 C6 A5", 4, 0.11, random),
    )


def swap(random: Random) -> Signal:
    """Two gusts that cross as the captain and her ghost change places."""
    return layer(
        whoosh(0.26, {0: 450, 1: 4200}, 0.5, random),
        0.7 * whoosh(0.3, {0: 3600, 1: 400}, 0.4, random),
        0.4 * ghost_voice(0.26, {0: 330, 1: 660}, {0: 0.2, 0.5: 1, 1: 0}, random),
        after(0.12, layer(0.3 * thud(140, 0.025), 0.35 * phrase(chime, "E6 A6", 2, 0.05, random))),
    )


def paralysis(random: Random) -> Signal:
    """Lightning crackles, chains run out, and a lock shuts on a sour chord."""
    sparks = clatter(0.45, [burst(1800, 9000, 0.004, random) for _ in range(30)], random)
    links = clatter(0.36, [clink(random.uniform(1300, 2600), 0.025, random) for _ in range(12)], random)
    lock = layer(0.4 * thud(120, 0.03), clink(740, 0.09, random))
    chord = layer(*(phrase(chime, pitch, 1, 0.4, random) for pitch in ("A5", "Eb6", "A6")))
    return layer(
        0.7 * sparks,
        0.6 * links,
        0.4 * ghost_voice(0.45, {0: 300, 1: 620}, {0: 0.4, 0.6: 1, 1: 0}, random),
        after(0.36, layer(0.8 * lock, 0.2 * chord)),
    )


def blast(random: Random) -> Signal:
    """The ghost bursts, and her cry falls away through a rain of glass."""
    boom = layer(burst(500, 6500, 0.04, random), 1.4 * burst(150, 1700, 0.15, random), 0.3 * thud(56, 0.12))
    shards = clatter(0.7, [clink(random.uniform(1800, 4200), 0.05, random) for _ in range(12)], random)
    return layer(
        driven(boom, 4),
        after(0.06, 0.3 * burst(70, 600, 0.26, random)),
        after(0.1, 0.4 * ghost_voice(1.0, {0: 700, 0.3: 560, 1: 220}, {0: 0.5, 0.2: 1, 1: 0}, random)),
        after(0.2, 0.2 * shards),
    )


EFFECTS = (
    Effect(yaaarr, -12, room_seconds=0.8),
    Effect(hurt, -16),
    Effect(death, -14, room_seconds=1.4),
    Effect(ghost_rise, -16, room_seconds=1.8),
    Effect(ghost_fade, -19, room_seconds=1.8),
    Effect(swap, -17, room_seconds=0.9),
    Effect(paralysis, -16, room_seconds=1.0),
    Effect(blast, -12, room_seconds=1.6),
)
