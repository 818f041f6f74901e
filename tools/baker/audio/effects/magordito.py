"""Magordito, who is round and shrill, and his magic."""

from baker.audio.effect import Effect
from baker.audio.foley import (
    bubble,
    burst,
    clatter,
    clink,
    crackle,
    phrase,
    rustle,
    thud,
    warble,
    whoosh,
)
from baker.audio.instruments import chime
from baker.audio.signals import Random, Signal, after, driven, layer
from baker.audio.voice import AH, AW, EE, OO, UH, Formants, Utterance, utter

WIZARD_SMALLNESS = 0.98


def magordito_windup(random: Random) -> Signal:
    """Three syllables of a spell, each higher than the last."""
    spell = Utterance(
        seconds=0.7,
        pitch={0: 165, 0.26: 175, 0.34: 208, 0.56: 214, 0.66: 262, 1: 311},
        vowels={0: OO, 0.14: AW, 0.3: OO, 0.44: AH, 0.6: OO, 0.8: EE, 1: EE},
        effort={0: 0.3, 0.14: 0.7, 0.3: 0.1, 0.44: 0.85, 0.6: 0.1, 0.8: 1, 1: 0},
        growl=0.35,
        smallness=WIZARD_SMALLNESS,
    )
    return layer(utter(spell, random), 0.35 * warble(0.75, {0: 420, 1: 1250}, 0.85))


def magordito_attack(random: Random) -> Signal:
    return layer(
        _syllable(0.17, 330, AH, random),
        after(0.03, 0.5 * warble(0.3, {0: 1700, 0.3: 800, 1: 420}, 0.08)),
        0.5 * whoosh(0.3, {0: 3800, 1: 900}, 0.2, random),
    )


def magordito_death(random: Random) -> Signal:
    """He wails, deflates like a balloon, and pops."""
    wail = Utterance(
        seconds=1.3,
        pitch={0: 330, 0.1: 520, 0.3: 400, 0.38: 450, 0.56: 290, 0.64: 330, 1: 110},
        vowels={0: EE, 0.12: AH, 0.5: AW, 1: OO},
        effort={0: 0.6, 0.1: 1, 0.3: 0.6, 0.38: 0.9, 0.56: 0.5, 0.64: 0.7, 1: 0},
        growl=0.6,
        smallness=WIZARD_SMALLNESS,
    )
    pop = layer(bubble(300, 0.03), burst(400, 5000, 0.03, random), 0.4 * thud(90, 0.05))
    return layer(
        utter(wail, random),
        after(0.6, 0.3 * warble(0.85, {0: 300, 0.6: 700, 1: 2000}, 0.85)),
        after(1.42, 0.8 * driven(pop, 2)),
        after(1.5, 0.3 * phrase(chime, "Bb6 G6 E6 C#6 A5", 5, 0.09, random)),
    )


def magordito_roar(random: Random) -> Signal:
    """A cackle: a long "hee", a tumble of "ha"s, and one more for luck."""
    tumble = [
        after(0.36 + 0.135 * order, (1 - 0.06 * order) * _syllable(0.105, 500 * 0.92**order, AH, random))
        for order in range(6)
    ]
    cackle = layer(
        0.8 * _syllable(0.31, 480, EE, random), *tumble, after(1.2, _syllable(0.42, 350, AH, random))
    )
    return layer(driven(cackle, 1.8), 0.12 * warble(1.7, {0: 196, 1: 147}, 0.4))


def hex_bolt(random: Random) -> Signal:
    return layer(
        0.8 * burst(700, 6000, 0.016, random),
        0.3 * thud(160, 0.02),
        0.7 * warble(0.24, {0: 1500, 0.25: 700, 1: 330}, 0.04),
        0.35 * crackle(0.2, 9, random),
    )


def curse(random: Random) -> Signal:
    """A funeral bell, and a moan out of the ground."""
    return layer(
        1.3 * clink(311, 0.3, random),
        0.6 * burst(200, 1800, 0.05, random),
        0.6 * _moan(0.75, 150, random),
        0.3 * whoosh(0.6, {0: 500, 1: 2800}, 0.25, random),
    )


def curse_pool(random: Random) -> Signal:
    brew = clatter(0.75, [bubble(random.uniform(230, 620), 0.028) for _ in range(13)], random)
    return layer(brew, 0.25 * warble(0.9, {0: 277, 1: 233}, 0.3), 0.2 * rustle(0.8, 1500, 5000, random))


def nova(random: Random) -> Signal:
    """A ring that rushes outward, shedding glass."""
    boom = layer(burst(300, 4500, 0.05, random), 0.3 * thud(70, 0.08))
    shards = clatter(0.6, [clink(random.uniform(1700, 3800), 0.05, random) for _ in range(9)], random)
    return layer(
        driven(boom, 3),
        0.8 * whoosh(0.8, {0: 450, 1: 5200}, 0.25, random),
        0.55 * warble(0.85, {0: 260, 0.35: 740, 1: 990}, 0.15),
        after(0.15, 0.2 * shards),
    )


def blink(random: Random) -> Signal:
    """He is sucked away, and the air pops shut."""
    return layer(
        0.6 * warble(0.17, {0: 420, 0.6: 950, 1: 2400}, 0.5),
        0.4 * whoosh(0.17, {0: 900, 1: 5000}, 0.7, random),
        after(0.16, layer(bubble(520, 0.014), 0.4 * burst(600, 4000, 0.025, random))),
        after(0.2, 0.2 * phrase(chime, "Bb6 E6", 2, 0.05, random)),
    )


def cursed_explosion(random: Random) -> Signal:
    blast = layer(burst(600, 7000, 0.025, random), 1.5 * burst(120, 1500, 0.13, random), 0.3 * thud(52, 0.12))
    return layer(
        driven(blast, 4),
        after(0.06, 0.35 * burst(60, 450, 0.25, random)),
        after(0.08, 0.4 * warble(0.95, {0: 990, 0.4: 520, 1: 260}, 0.2)),
        after(0.2, 0.4 * _moan(0.85, 190, random)),
    )


def blocked(random: Random) -> Signal:
    """A blow skids off his shield, which hums like a glass bowl."""
    return layer(
        clink(1320, 0.06, random),
        0.5 * clink(1867, 0.04, random),
        0.4 * whoosh(0.16, {0: 2400, 1: 6500}, 0.15, random),
        0.3 * warble(0.32, {0: 620, 1: 700}, 0.06),
    )


def _syllable(seconds: float, hertz: float, vowel: Formants, random: Random) -> Signal:
    """A puff of breath, then the vowel."""
    voiced = Utterance(
        seconds,
        pitch={0: 0.88 * hertz, 0.35: 1.1 * hertz, 1: 0.8 * hertz},
        vowels={0: vowel, 0.7: vowel, 1: UH},
        effort={0: 0.5, 0.25: 1, 0.7: 0.7, 1: 0},
        growl=0.55,
        breath=0.4,
        smallness=WIZARD_SMALLNESS,
    )
    return layer(0.25 * rustle(0.05, 1100, 3600, random), after(0.02, utter(voiced, random)))


def _moan(seconds: float, hertz: float, random: Random) -> Signal:
    """Two of the dead, a semitone apart."""
    voices = [
        Utterance(
            seconds,
            pitch={0: start, 0.3: 1.25 * start, 1: 0.7 * start},
            vowels={0: OO, 0.35: AW, 1: OO},
            effort={0: 0.3, 0.3: 1, 1: 0},
            breath=0.7,
            smallness=0.8,
        )
        for start in (hertz, 1.06 * hertz)
    ]
    return 0.6 * layer(*(utter(voice, random) for voice in voices))


EFFECTS = (
    Effect(magordito_windup, -17.5, room_seconds=0.9),
    Effect(magordito_attack, -17, room_seconds=0.9),
    Effect(magordito_death, -13.5, room_seconds=1.5),
    Effect(magordito_roar, -13, room_seconds=1.6),
    Effect(hex_bolt, -19, room_seconds=0.6),
    Effect(curse, -16, room_seconds=1.3),
    Effect(curse_pool, -21, room_seconds=0.7),
    Effect(nova, -14, room_seconds=1.4),
    Effect(blink, -18, room_seconds=0.9),
    Effect(cursed_explosion, -13, room_seconds=1.5),
    Effect(blocked, -18.5, room_seconds=0.6),
)
