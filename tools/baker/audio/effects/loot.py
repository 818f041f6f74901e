"""Gold, potions, chests, and the rare finds in them."""

from baker.audio import drums
from baker.audio.effect import Effect
from baker.audio.filters import lowpass
from baker.audio.foley import bubble, burst, clatter, clink, creak, knock, phrase, rustle, thud
from baker.audio.instruments import chime, guitar, horn, strings, whistle
from baker.audio.signals import Random, Signal, after, layer


def coin(random: Random) -> Signal:
    return layer(0.7 * clink(2349, 0.035, random), after(0.055, clink(3136, 0.08, random)))


def pickup(random: Random) -> Signal:
    satchel = layer(0.4 * rustle(0.13, 600, 4000, random), 0.35 * bubble(330, 0.02))
    return layer(satchel, after(0.03, phrase(guitar, "D5 A5:2", 3, 0.065, random)))


def drink(random: Random) -> Signal:
    """A cork, three gulps, and a glow."""
    cork = layer(bubble(560, 0.012), 0.5 * burst(700, 3500, 0.004, random), 0.15 * clink(2100, 0.05, random))
    gulps = [after(0.13 + 0.16 * order, _gulp(hertz, random)) for order, hertz in enumerate((190, 220, 260))]
    return layer(cork, *gulps, after(0.58, 0.25 * phrase(chime, "G5 D6", 2, 0.07, random)))


def chest(random: Random) -> Signal:
    latch = layer(0.6 * clink(1050, 0.025, random), 0.7 * knock(300, 0.02, random))
    lid = layer(knock(150, 0.05, random), 0.5 * thud(80, 0.04))
    gold = clatter(0.45, [clink(random.uniform(2200, 4200), 0.05, random) for _ in range(12)], random)
    return layer(
        latch,
        after(0.05, 0.7 * creak(0.42, {0: 45, 0.6: 170, 1: 110}, 420, random)),
        after(0.44, 0.8 * lid),
        after(0.46, layer(0.4 * gold, 0.45 * phrase(chime, "G5 B5 D6 G6", 4, 0.07, random))),
    )


def unique(random: Random) -> Signal:
    """The main theme's leap of a fifth, carried on up to the octave."""
    pulse = 0.11
    lines = ("E4:1.5 E4:0.5 B4:2 E5:6", "B3:1.5 B3:0.5 F#4:2 B4:6", "G#3:1.5 G#3:0.5 D#4:2 G#4:6")
    lead, *harmony = (phrase(horn, line, 10, pulse, random) for line in lines)
    sparkle = phrase(chime, "E6 G#6 B6 E7 B6 E7:2", 7, 0.07, random)
    return layer(
        lead,
        0.5 * layer(*harmony),
        0.4 * drums.tambourine(random),
        after(4 * pulse, layer(0.55 * sparkle, 0.4 * drums.war_drum(random), 0.25 * drums.cymbal(random))),
    )


def map_piece(random: Random) -> Signal:
    """Parchment unfolds, and the main theme's opening climbs out of it into the major."""
    pulse = 0.13
    folds = [after(start, rustle(0.22, 1300, 7000, random)) for start in (0, 0.15, 0.33)]
    rise = "E5:1.5 E5:0.5 B5:2 C#6 D#6 E6:6"
    harp = phrase(guitar, "E3 B3 E4 G#4 A4 B4 E5:6", 12, pulse, random)
    chord = layer(*(phrase(strings, pitch, 1, 6 * pulse, random) for pitch in ("E4", "G#4", "B4")))
    music = layer(
        0.4 * phrase(whistle, rise, 12, pulse, random),
        0.5 * phrase(chime, rise, 12, pulse, random),
        0.8 * harp,
        after(6 * pulse, 0.25 * chord),
    )
    return layer(*folds, after(0.5, music))


def _gulp(hertz: float, random: Random) -> Signal:
    slosh = clatter(0.09, [bubble(random.uniform(500, 1100), 0.009) for _ in range(4)], random)
    throat = lowpass(rustle(0.1, 200, 1200, random), 900)
    return layer(0.8 * bubble(hertz, 0.032), 0.3 * slosh, 0.3 * throat)


EFFECTS = (
    Effect(coin, -21),
    Effect(pickup, -19),
    Effect(drink, -18),
    Effect(chest, -16, room_seconds=0.7),
    Effect(unique, -14, room_seconds=1.4),
    Effect(map_piece, -14.5, room_seconds=1.5),
)
