"""Loot that lands, in more splendour the rarer it is, and the bag that takes it in."""

from baker.audio import drums
from baker.audio.effect import Effect
from baker.audio.foley import bubble, burst, clink, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import bell, chime, choir, guitar, horn, marimba, strings
from baker.audio.signals import Random, Signal, after, layer


def potion(random: Random) -> Signal:
    """Glass, and a slosh."""
    return layer(clink(1980, 0.025, random), after(0.05, 0.7 * bubble(520, 0.02)))


def common(random: Random) -> Signal:
    """One wooden note."""
    return layer(_landing(random), 0.6 * phrase(marimba, "E5", 1, 0.12, random))


def fine(random: Random) -> Signal:
    """Two chimes, a fifth apart."""
    return layer(0.7 * _landing(random), 0.8 * phrase(chime, "E5 B5:3", 4, 0.09, random))


def rare(random: Random) -> Signal:
    """A harp runs up to the octave, and a chord holds under it."""
    run = "E5 G#5 B5 E6:5"
    chord = layer(*(phrase(strings, pitch, 1, 0.45, random) for pitch in ("E4", "B4", "G#5")))
    return layer(
        0.6 * _landing(random),
        0.7 * phrase(guitar, run, 8, 0.07, random),
        0.7 * phrase(chime, run, 8, 0.07, random),
        after(
            0.2,
            layer(
                0.16 * chord, 0.2 * drums.tambourine(random), 0.3 * phrase(chime, "B6 E7", 2, 0.12, random)
            ),
        ),
    )


def unique(random: Random) -> Signal:
    """A great drum and a bell, and then horns and a choir take the main theme's fifth up to the octave."""
    pulse = 0.125
    lines = (
        "E4:1.5 E4:0.5 B4:2 A4 B4 E5:8",
        "B3:1.5 B3:0.5 G#4:2 E4 F#4 B4:8",
        "G#3:1.5 G#3:0.5 E4:2 C#4 D#4 G#4:8",
    )
    lead, *harmony = (phrase(horn, line, 14, pulse, random) for line in lines)
    voices = layer(*(phrase(choir, pitch, 1, 1.1, random) for pitch in ("E4", "B4", "G#5")))
    crown = layer(
        0.25 * voices,
        0.5 * phrase(chime, "E6 G#6 B6 E7 B6 G#6 B6 E7:2", 9, 0.075, random),
        0.4 * drums.war_drum(random),
        0.3 * drums.cymbal(random),
    )
    return layer(
        0.6 * drums.great_drum(random),
        0.6 * phrase(bell, "E5", 1, 0.9, random),
        0.3 * whoosh(0.4, {0: 1200, 1: 7000}, 0.7, random),
        after(0.3, layer(lead, 0.5 * layer(*harmony), after(6 * pulse, crown))),
    )


def bagged(random: Random) -> Signal:
    """It follows every drop, so it is soft and has no tune."""
    return layer(
        rustle(0.1, 500, 3200, random),
        after(0.03, layer(0.7 * knock(300, 0.016, random), 0.2 * clink(1900, 0.012, random))),
    )


def _landing(random: Random) -> Signal:
    touch = layer(
        0.3 * thud(140, 0.018), 0.6 * burst(300, 2200, 0.012, random), 0.35 * clink(1320, 0.02, random)
    )
    return layer(touch, after(0.2, 0.35 * touch))


EFFECTS = (
    Effect(potion, -24, prefix="drop."),
    Effect(common, -21, prefix="drop."),
    Effect(fine, -18.5, room_seconds=0.7, prefix="drop."),
    Effect(rare, -16, room_seconds=1.2, prefix="drop."),
    Effect(unique, -13, room_seconds=1.7, prefix="drop."),
    Effect(bagged, -24, room_seconds=0.15),
)
