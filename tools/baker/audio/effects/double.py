"""Her double, who has her voice with another an octave under it, and is made of mirror."""

from dataclasses import replace

from baker.audio.effect import Effect
from baker.audio.foley import burst, clatter, clink, thud, warble, whoosh
from baker.audio.signals import Random, Signal, after, driven, layer, normalised
from baker.audio.voice import AH, ARR, AW, EE, OO, UH, Utterance, utter


def double_windup(random: Random) -> Signal:
    """Glass rings backward, and she draws breath."""
    ringing = layer(clink(1480, 0.07, random), 0.7 * clink(2090, 0.06, random))[::-1]
    breath = Utterance(0.2, {0: 230, 1: 310}, {0: UH, 1: AH}, {0: 0.2, 0.7: 1, 1: 0}, breath=0.7)
    return layer(0.6 * normalised(ringing), after(0.08, _doubled(breath, random)))


def double_attack(random: Random) -> Signal:
    return layer(whoosh(0.18, {0: 900, 1: 3200}, 0.5, random), after(0.03, 0.7 * _doubled(_ha(340), random)))


def double_roar(random: Random) -> Signal:
    """It laughs at her, and ends on her own "yaaarr"."""
    laugh = (
        after(0.17 * beat, _doubled(_ha(430 - 35 * beat), random)) * (1 - 0.1 * beat) for beat in range(3)
    )
    shout = Utterance(
        0.8,
        pitch={0: 250, 0.25: 400, 0.6: 360, 1: 200},
        vowels={0: EE, 0.2: AH, 0.55: AW, 0.75: ARR, 1: ARR},
        effort={0: 0.3, 0.2: 1, 0.7: 0.8, 1: 0},
        growl=0.7,
    )
    return layer(*laugh, after(0.55, _doubled(shout, random)), 0.25 * warble(1.3, {0: 500, 1: 340}, 0.5))


def double_death(random: Random) -> Signal:
    """A cry that a breaking mirror cuts short."""
    cry = Utterance(
        0.6, {0: 380, 0.2: 520, 1: 240}, {0: AH, 0.6: AW, 1: OO}, {0: 0.6, 0.15: 1, 0.8: 0.6, 1: 0}, growl=0.5
    )
    shards = [clink(random.uniform(1700, 5200), 0.06, random) for _ in range(22)]
    crash = layer(burst(1500, 9000, 0.05, random), 0.7 * thud(80, 0.08), clatter(1.1, shards, random))
    return layer(_doubled(cry, random), after(0.45, normalised(crash)))


def _ha(hertz: float) -> Utterance:
    return Utterance(0.14, {0: hertz, 1: hertz * 0.85}, {0: AH, 1: AH}, {0: 0.3, 0.3: 1, 1: 0}, breath=0.5)


def _doubled(hers: Utterance, random: Random) -> Signal:
    under = replace(hers, pitch={time: hertz / 2 for time, hertz in hers.pitch.items()}, growl=0.8)
    return normalised(driven(layer(utter(hers, random), 0.8 * utter(under, random)), 1.5))


EFFECTS = (
    Effect(double_windup, -19.5, room_seconds=0.5),
    Effect(double_attack, -17.5, room_seconds=0.5),
    Effect(double_roar, -13.5, room_seconds=1.6),
    Effect(double_death, -13.5, room_seconds=1.5),
)
