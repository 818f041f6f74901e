"""Spells. Those with a pitch keep to the notes of D, the key of the maze's tunes."""

from baker.audio.effect import Effect
from baker.audio.foley import (
    bubble,
    burst,
    clatter,
    crackle,
    flame,
    knock,
    phrase,
    rustle,
    thud,
    warble,
    whoosh,
)
from baker.audio.instruments import (
    Instrument,
    bell,
    chime,
    choir,
    cuatro,
    guitar,
    horn,
    music_box,
    musical_saw,
)
from baker.audio.notation import frequency, read_pitch
from baker.audio.signals import Random, Signal, after, driven, layer, normalised


def maze_fire(random: Random) -> Signal:
    catching = driven(layer(burst(220, 2400, 0.07, random), 0.25 * thud(75, 0.06)), 2.5)
    return layer(
        flame(0.9, {0: 380, 0.2: 1500, 1: 420}, 0.18, random),
        after(0.1, 0.6 * catching),
        after(0.12, 0.6 * crackle(0.85, 34, random)),
    )


def maze_water(random: Random) -> Signal:
    """A swell, a splash, and drops."""
    drops = clatter(0.7, [bubble(random.uniform(420, 1500), 0.018) for _ in range(22)], random)
    splash = layer(
        burst(500, 7000, 0.09, random), 0.6 * bubble(240, 0.05), 0.5 * rustle(0.6, 1500, 8000, random)
    )
    return layer(
        0.6 * whoosh(0.4, {0: 350, 1: 1500}, 0.5, random), after(0.22, splash), after(0.26, 0.55 * drops)
    )


def maze_air(random: Random) -> Signal:
    """Lightning cracks twice in a gust, and thunder follows."""
    cracks = [
        after(start, force * driven(layer(burst(700, 5500, 0.03, random), crackle(0.12, 30, random)), 3))
        for start, force in ((0, 1), (0.2, 0.7))
    ]
    gust = whoosh(0.95, {0: 700, 0.3: 2300, 0.55: 1200, 0.75: 1900, 1: 800}, 0.4, random)
    return layer(*cracks, 0.55 * gust, after(0.08, rustle(1.0, 110, 600, random)))


def maze_earth(random: Random) -> Signal:
    """Three spikes break the floor, and rubble falls."""
    breaks = [
        after(
            0.09 * order,
            driven(
                layer(burst(200, 1900, 0.045, random), knock(hertz, 0.03, random), 0.3 * thud(64, 0.06)), 3
            ),
        )
        for order, hertz in enumerate((230, 290, 205))
    ]
    rubble = clatter(0.7, [knock(random.uniform(300, 1200), 0.01, random) for _ in range(20)], random)
    return layer(*breaks, 0.6 * rustle(0.85, 150, 900, random), after(0.3, 0.6 * rubble))


def maze_light(random: Random) -> Signal:
    return layer(
        0.7 * _chord(chime, "D6 A6 D7", 0.3, random),
        0.7 * _chord(choir, "D5 A5 E6", 0.45, random),
        0.3 * whoosh(0.6, {0: 3000, 1: 8000}, 0.2, random),
    )


def maze_dark(random: Random) -> Signal:
    """Air is sucked in, and something implodes."""
    implosion = driven(layer(burst(200, 1300, 0.08, random), 0.35 * thud(58, 0.1)), 3)
    return layer(
        0.6 * whoosh(0.42, {0: 2800, 1: 320}, 0.5, random),
        0.55 * warble(0.95, {0: 587, 0.4: 294, 1: 208}, 0.3),
        0.4 * _chord(choir, "D3 Eb3 Ab3", 0.6, random),
        after(0.34, 0.8 * implosion),
    )


def maze_heal(random: Random) -> Signal:
    return layer(
        phrase(music_box, "D5 G5 A5 D6 E6 A6", 6, 0.075, random),
        0.3 * _chord(choir, "D4 A4", 0.6, random),
        0.08 * whoosh(0.8, {0: 3500, 1: 7000}, 0.5, random),
    )


def maze_buff(random: Random) -> Signal:
    """The main theme's call."""
    return layer(
        phrase(horn, "D4:1.5 D4:0.5 A4:4", 6, 0.09, random),
        0.3 * whoosh(0.4, {0: 600, 1: 4200}, 0.6, random),
        after(0.18, 0.4 * _chord(chime, "A5 D6", 0.2, random)),
    )


def maze_hex(random: Random) -> Signal:
    """A cracked bell, and a whine that sinks by a tritone."""
    return layer(
        0.7 * _chord(bell, "D4 Ab4", 0.1, random),
        0.5 * phrase(musical_saw, "D6 C#6 Ab5:3", 5, 0.12, random),
        0.25 * rustle(0.7, 2500, 7000, random),
    )


def maze_song(random: Random) -> Signal:
    strum = phrase(guitar, "D3 A3 D4 F4", 4, 0.02, random)
    return layer(0.6 * strum, phrase(cuatro, "A4 D5 E5 F5:2 E5 A5:5", 11, 0.08, random))


def _chord(instrument: Instrument, pitches: str, seconds: float, random: Random) -> Signal:
    notes = [instrument(frequency(read_pitch(pitch)), seconds, random) for pitch in pitches.split()]
    return normalised(layer(*notes))


EFFECTS = (
    Effect(maze_fire, -16, room_seconds=1.0),
    Effect(maze_water, -16.5, room_seconds=1.0),
    Effect(maze_air, -15.5, room_seconds=1.3),
    Effect(maze_earth, -15.5, room_seconds=1.1),
    Effect(maze_light, -17, room_seconds=1.6),
    Effect(maze_dark, -16, room_seconds=1.4),
    Effect(maze_heal, -18, room_seconds=1.4),
    Effect(maze_buff, -18, room_seconds=1.1),
    Effect(maze_hex, -18, room_seconds=1.4),
    Effect(maze_song, -18, room_seconds=1.1),
)
