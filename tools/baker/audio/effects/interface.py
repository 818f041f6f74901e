"""The interface, which is made of wood, rope and parchment, and the jingles that reward the player."""

from baker.audio import drums
from baker.audio.effect import Effect
from baker.audio.foley import burst, clink, creak, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import accordion, bell, chime, choir, guitar, horn, upright_bass
from baker.audio.signals import Random, Signal, after, driven, layer, ring


def click(random: Random) -> Signal:
    return layer(knock(880, 0.012, random), after(0.028, 0.3 * knock(1320, 0.007, random)))


def open_panel(random: Random) -> Signal:
    return layer(
        0.5 * knock(390, 0.02, random),
        0.6 * rustle(0.24, 1400, 6500, random),
        0.5 * whoosh(0.2, {0: 600, 1: 2200}, 0.6, random),
        after(0.15, 0.6 * knock(590, 0.02, random)),
    )


def close_panel(random: Random) -> Signal:
    return layer(
        0.5 * rustle(0.15, 1000, 5000, random),
        0.5 * whoosh(0.14, {0: 1900, 1: 500}, 0.4, random),
        after(0.1, knock(270, 0.028, random)),
    )


def refuse(random: Random) -> Signal:
    """Two dull notes, falling by a tritone."""
    notes = phrase(upright_bass, "Eb4 A3:2", 3, 0.1, random)
    return layer(notes, 0.5 * knock(311, 0.02, random), after(0.1, 0.6 * knock(220, 0.03, random)))


def equip(random: Random) -> Signal:
    return layer(
        0.6 * rustle(0.16, 400, 3200, random),
        0.35 * clink(2350, 0.025, random),
        after(0.08, layer(0.35 * thud(130, 0.025), 0.7 * clink(1480, 0.07, random))),
    )


def unlock(random: Random) -> Signal:
    return layer(
        0.6 * clink(1900, 0.012, random),
        after(0.07, layer(0.6 * clink(1150, 0.025, random), 0.6 * knock(320, 0.02, random))),
        after(0.15, phrase(chime, "A5 D6 A6:2", 4, 0.075, random)),
    )


def level_up(random: Random) -> Signal:
    run = phrase(guitar, "D4 F#4 A4 D5 F#5 A5 D6:6", 12, 0.055, random)
    chord = layer(*(phrase(horn, pitch, 1, 0.6, random) for pitch in ("D4", "A4", "D5", "F#5")))
    sparkle = phrase(chime, "D6 A6 F#6 D7 A6 D7:2", 7, 0.085, random)
    return layer(run, after(0.33, layer(0.28 * chord, 0.5 * sparkle, 0.2 * drums.cymbal(random))))


def quest(random: Random) -> Signal:
    tune = "D5 G5 B5 D6:4"
    chord = layer(*(phrase(accordion, pitch, 1, 0.25, random) for pitch in ("G4", "B4", "D5")))
    return layer(
        phrase(guitar, tune, 7, 0.08, random),
        0.5 * phrase(chime, tune, 7, 0.08, random),
        after(0.24, layer(0.18 * chord, 0.2 * drums.tambourine(random))),
    )


def save(random: Random) -> Signal:
    """A quill in the log, then all is well."""
    quill = [after(start, 0.3 * rustle(0.09, 2500, 7500, random)) for start in (0, 0.09, 0.2)]
    settled = layer(phrase(guitar, "A4 D5:4", 5, 0.12, random), 0.4 * phrase(chime, "A5 D6", 2, 0.12, random))
    return layer(*quill, after(0.28, settled))


def set_sail(random: Random) -> Signal:
    """Two strokes of the ship's bell, a rope taking the strain, and the canvas filling."""
    partials = (
        (0.5, 0.3, 0.7),
        (1, 1, 0.55),
        (1.003, 0.4, 0.6),
        (1.19, 0.4, 0.4),
        (2, 0.7, 0.3),
        (3.01, 0.4, 0.15),
    )
    bell = ring(2, [(880 * ratio, 0.3 * strength, life) for ratio, strength, life in partials])
    stroke = layer(bell, 0.3 * clink(3500, 0.03, random))
    canvas = layer(0.5 * thud(75, 0.06), 0.6 * rustle(0.25, 200, 1800, random))
    return layer(
        stroke,
        after(0.26, stroke),
        after(0.45, 0.5 * creak(0.6, {0: 28, 0.7: 75, 1: 45}, 330, random)),
        after(1.0, canvas),
        after(0.5, 0.7 * whoosh(2, {0: 400, 0.4: 1300, 1: 2200}, 0.35, random)),
    )


def cleared(random: Random) -> Signal:
    """A fanfare that opens with the main theme's leap of a fifth."""
    pulse = 0.125
    melody = "G4:1.5 G4:0.5 D5:3 C5 D5 E5 F#5:2 G5:7"
    harmony = ("D4:1.5 D4:0.5 B4:3 G4 B4 C5 D5:2 D5:7", "B3:1.5 B3:0.5 G4:3 E4 G4 G4 A4:2 B4:7")
    beats = [after(beat * pulse, 0.5 * drums.war_drum(random)) for beat in (0, 2, 8, 10)]
    roll = [after(beat * pulse / 2, 0.18 * drums.snare(random)) for beat in range(12, 21)]
    return layer(
        phrase(horn, melody, 17, pulse, random),
        0.35 * phrase(accordion, melody, 17, pulse, random),
        *(0.5 * phrase(horn, line, 17, pulse, random) for line in harmony),
        0.6 * phrase(upright_bass, "G2:2 G2:3 C3:3 D3:2 G2:7", 17, pulse, random),
        *beats,
        *roll,
        after(10 * pulse, 0.35 * drums.cymbal(random)),
    )


def keystone(random: Random) -> Signal:
    """A great stone grinds into its place, and a choir answers with the title's rising fifth."""
    grind = layer(creak(0.36, {0: 45, 1: 110}, 240, random), 0.6 * rustle(0.36, 300, 2200, random))
    seated = driven(layer(knock(210, 0.07, random), 0.4 * thud(62, 0.1), burst(250, 1800, 0.04, random)), 2)
    voices = [phrase(choir, line, 12, 0.13, random) for line in ("D4:3 D4 A4:8", "A3:4 F#4:8", "D3:4 D4:8")]
    return layer(
        0.5 * grind,
        after(0.3, layer(seated, 0.3 * layer(*voices))),
        after(0.82, 0.4 * phrase(bell, "A5", 1, 1.0, random)),
    )


EFFECTS = (
    Effect(click, -27, room_seconds=0.12),
    Effect(open_panel, -22),
    Effect(close_panel, -23),
    Effect(refuse, -20),
    Effect(equip, -19),
    Effect(unlock, -17, room_seconds=0.9),
    Effect(keystone, -13.5, room_seconds=1.6),
    Effect(level_up, -13, room_seconds=1.5),
    Effect(quest, -16, room_seconds=1.0),
    Effect(save, -19, room_seconds=0.9),
    Effect(set_sail, -15, room_seconds=1.4),
    Effect(cleared, -13, room_seconds=1.6),
)
