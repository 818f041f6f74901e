"""The Commandant's voice, his ballista, and the ghost's catch."""

from collections.abc import Mapping

from baker.audio.drums import chains, cymbal, great_drum
from baker.audio.effect import Effect
from baker.audio.filters import highpass
from baker.audio.foley import burst, clatter, clink, creak, knock, phrase, thud, whoosh
from baker.audio.instruments import chime, horn, upright_bass
from baker.audio.signals import Random, Signal, after, curve, driven, layer, normalised, sine
from baker.audio.voice import AH, AW, EE, OO, Formants, Utterance, utter

_HERTZ = 175


def _bark(
    seconds: float, tune: Mapping[float, float], vowels: tuple[Formants, Formants], random: Random
) -> Signal:
    """His is a plummy tenor. `tune` is in multiples of its pitch."""
    utterance = Utterance(
        seconds=seconds,
        pitch={time: _HERTZ * times for time, times in tune.items()},
        vowels={0: vowels[0], 1: vowels[1]},
        effort={0: 0.6, 0.15: 1, 0.75: 0.8, 1: 0},
        growl=0.3,
        breath=0.25,
        smallness=0.88,
    )
    return utter(utterance, random)


def _ratchet(seconds: float, clicks: int, random: Random) -> Signal:
    """The clicks come faster and higher as the string tightens."""
    shares = [number / clicks for number in range(clicks)]
    return layer(*(after(seconds * share**0.75, knock(620 + 700 * share, 0.009, random)) for share in shares))


def _twang(hertz: float, seconds: float, random: Random) -> Signal:
    """Its deepest notes are cut, since small speakers could not play them."""
    return normalised(highpass(driven(normalised(upright_bass(hertz, seconds, random)), 5), 240))


def commandant_windup(random: Random) -> Signal:
    return layer(_bark(0.22, {0: 1, 1: 1.5}, (AH, EE), random), 0.6 * _ratchet(0.6, 7, random))


def commandant_attack(random: Random) -> Signal:
    flights = (after(0.02 * each, 0.4 * whoosh(0.3, {0: 4600, 1: 1500}, 0.15, random)) for each in range(3))
    return layer(_twang(98, 0.25, random), 0.7 * knock(300, 0.02, random), *flights)


def commandant_roar(random: Random) -> Signal:
    """He laughs down his nose, to a flourish."""
    laugh = (
        after(0.2 * number, _bark(0.17, {0: pitch, 1: pitch * 0.85}, (OO, AW), random))
        for number, pitch in enumerate((1.3, 1.7, 1.5, 1.3))
    )
    return layer(*laugh, after(0.75, 0.7 * phrase(horn, "D4 D4 A4:4", 6, 0.1, random)))


def commandant_death(random: Random) -> Signal:
    """The string goes, then the wheels, and a bugle gives up."""
    timbers = clatter(0.9, [knock(random.uniform(140, 420), 0.035, random) for _ in range(10)], random)
    return layer(
        _twang(73, 0.5, random),
        after(0.1, 0.8 * _bark(0.8, {0: 1.6, 0.2: 2.2, 1: 0.7}, (AH, OO), random)),
        after(0.5, layer(normalised(great_drum(random)), timbers)),
        after(1.3, 0.6 * phrase(horn, "A3 G#3 G3 F#3:3", 6, 0.2, random)),
    )


def ballista_crank(random: Random) -> Signal:
    """It lasts as long as the wind-up, so that the ear can time a sidestep."""
    return layer(_ratchet(1.6, 20, random), 0.6 * creak(1.6, {0: 22, 1: 190}, 430, random))


def ballista_loose(random: Random) -> Signal:
    rush = whoosh(0.4, {0: 3200, 1: 700}, 0.2, random)
    return layer(_twang(62, 0.5, random), 0.3 * thud(70, 0.06), 0.8 * knock(320, 0.03, random), 0.8 * rush)


def bolt_strike(random: Random) -> Signal:
    return layer(0.3 * thud(62, 0.06), knock(340, 0.03, random), 0.9 * burst(400, 4000, 0.05, random))


def bolt_caught(random: Random) -> Signal:
    """A ball smacks into a glove, and the ring is pleased."""
    return layer(
        burst(700, 3000, 0.015, random), after(0.06, 0.7 * phrase(chime, "A5 D6 A6:2", 4, 0.07, random))
    )


def bolt_hurled(random: Random) -> Signal:
    howl = sine(curve(0.45, {0: 420, 1: 1250})) * curve(0.45, {0: 0, 0.5: 0.35, 1: 0})
    return layer(whoosh(0.45, {0: 600, 1: 3600}, 0.5, random), howl)


def breach(random: Random) -> Signal:
    plates = clatter(0.7, [clink(random.uniform(300, 900), 0.07, random) for _ in range(7)], random)
    return layer(0.5 * normalised(great_drum(random)), 0.4 * normalised(cymbal(random)), after(0.04, plates))


def bow_sweep(random: Random) -> Signal:
    return layer(
        *(after(0.14 * turn, whoosh(0.24, {0: 350, 0.5: 1100, 1: 400}, 0.5, random)) for turn in range(3))
    )


def arrow_whistle(random: Random) -> Signal:
    """A flight of them comes down from high up."""
    swell = curve(1, {0: 0.05, 0.85: 0.2, 1: 0})
    notes = (sine(curve(1, {0: random.uniform(2400, 3400), 1: random.uniform(1200, 1700)})) for _ in range(5))
    return layer(whoosh(1, {0: 5200, 1: 2000}, 0.85, random), *(note * swell for note in notes))


def arrow_fall(random: Random) -> Signal:
    return clatter(0.25, [knock(random.uniform(380, 760), 0.012, random) for _ in range(7)], random)


def bugle(random: Random) -> Signal:
    return phrase(horn, "A3 D4 F#4 A4:2 F#4 A4:3", 9, 0.1, random)


def winch(random: Random) -> Signal:
    return layer(
        *(after(0.16 * link, normalised(chains(random))) for link in range(4)), _ratchet(0.6, 6, random)
    )


EFFECTS = (
    Effect(commandant_windup, -19),
    Effect(commandant_attack, -18),
    Effect(commandant_roar, -15, room_seconds=0.8),
    Effect(commandant_death, -15, room_seconds=0.8),
    Effect(ballista_crank, -18),
    Effect(ballista_loose, -15.5, room_seconds=0.6),
    Effect(bolt_strike, -17),
    Effect(bolt_caught, -16, room_seconds=0.7),
    Effect(bolt_hurled, -17),
    Effect(breach, -14.5, room_seconds=0.7),
    Effect(bow_sweep, -18),
    Effect(arrow_whistle, -21),
    Effect(arrow_fall, -20),
    Effect(bugle, -18, room_seconds=0.9),
    Effect(winch, -18),
)
