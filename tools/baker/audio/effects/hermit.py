"""The hermit crab, who scolds like a matron, and her lighthouse."""

from baker.audio.effect import Effect
from baker.audio.filters import lowpass
from baker.audio.foley import bubble, burst, clatter, clink, creak, flame, knock, phrase, rustle, thud, whoosh
from baker.audio.instruments import bell, chime, horn
from baker.audio.signals import Random, Signal, after, curve, driven, faded, layer, normalised, sine
from baker.audio.voice import AH, AW, EE, OO, UH, Utterance, utter

_SMALLNESS = 1.08


def hermit_windup(random: Random) -> Signal:
    """Two clacks of the claw, and a "hmph"."""
    huff = Utterance(
        0.3,
        pitch={0: 230, 0.4: 310, 1: 250},
        vowels={0: OO, 0.5: UH, 1: OO},
        effort={0: 0.3, 0.35: 1, 1: 0},
        growl=0.4,
        breath=0.4,
        smallness=_SMALLNESS,
    )
    return layer(
        knock(620, 0.02, random), after(0.1, knock(740, 0.02, random)), after(0.18, utter(huff, random))
    )


def hermit_attack(random: Random) -> Signal:
    snap = layer(knock(410, 0.04, random), 0.6 * burst(900, 6000, 0.012, random), 0.5 * thud(110, 0.04))
    return layer(0.5 * whoosh(0.16, {0: 700, 1: 2600}, 0.7, random), after(0.08, driven(snap, 2)))


def hermit_roar(random: Random) -> Signal:
    """An outraged "ooh-ah", over her foghorn."""
    scold = Utterance(
        1.2,
        pitch={0: 260, 0.25: 470, 0.4: 380, 0.6: 560, 1: 300},
        vowels={0: OO, 0.3: AW, 0.45: OO, 0.62: AH, 1: AW},
        effort={0: 0.3, 0.22: 1, 0.42: 0.3, 0.6: 1, 1: 0},
        growl=0.6,
        smallness=_SMALLNESS,
    )
    return layer(utter(scold, random), after(0.3, 0.6 * _horn(87, 1.1, random)))


def hermit_death(random: Random) -> Signal:
    """She swoons, the tower comes down with all her china in it, and the drain gurgles."""
    swoon = Utterance(
        1.0,
        pitch={0: 420, 0.15: 640, 1: 170},
        vowels={0: EE, 0.2: AH, 0.7: AW, 1: OO},
        effort={0: 0.6, 0.15: 1, 0.7: 0.6, 1: 0},
        growl=0.4,
        smallness=_SMALLNESS,
    )
    gurgle = clatter(0.9, [bubble(random.uniform(140, 380), 0.05) for _ in range(10)], random)
    return layer(
        utter(swoon, random),
        after(0.3, 0.4 * creak(0.6, {0: 25, 1: 70}, 240, random)),
        after(0.9, homecoming(random)),
        after(0.95, 0.6 * crockery(random)),
        after(1.5, 0.6 * gurgle),
    )


def foghorn(random: Random) -> Signal:
    """Two falling blasts warn that the lamp is coming."""
    return layer(_horn(117, 0.6, random), after(0.68, _horn(87, 0.9, random)))


def lamplight(random: Random) -> Signal:
    """A great switch is thrown, and the lamp roars and hums."""
    hum = layer(
        *(sine(curve(1.6, {0: hertz * 0.8, 0.15: hertz, 1: hertz})) for hertz in (220, 331, 441, 663))
    )
    return layer(
        driven(layer(knock(290, 0.05, random), 0.2 * thud(70, 0.08)), 2),
        0.7 * flame(1.6, {0: 600, 0.2: 2600, 1: 1500}, 0.15, random),
        0.09 * faded(hum, 0.1, 1.1),
    )


def brimming(random: Random) -> Signal:
    return phrase(chime, "D6 F#6 A6 D7:3", 6, 0.06, random)


def dazzle(random: Random) -> Signal:
    """A flash of glass, and a cork that leaves its bottle."""
    glass = clatter(0.6, [clink(random.uniform(2200, 5200), 0.07, random) for _ in range(10)], random)
    return layer(
        burst(1200, 9000, 0.05, random),
        0.6 * whoosh(0.5, {0: 6000, 1: 1500}, 0.1, random),
        0.4 * glass,
        after(0.14, 1.3 * bubble(190, 0.05)),
    )


def crockery(random: Random) -> Signal:
    shards = clatter(0.4, [clink(random.uniform(1500, 4600), 0.025, random) for _ in range(11)], random)
    return layer(0.8 * burst(1500, 8000, 0.02, random), 0.4 * knock(520, 0.02, random), shards)


def claw_slam(random: Random) -> Signal:
    blow = layer(0.2 * thud(58, 0.11), burst(220, 2200, 0.08, random), knock(300, 0.06, random))
    grit = clatter(0.4, [knock(random.uniform(500, 1400), 0.012, random) for _ in range(7)], random)
    return layer(driven(blow, 3), after(0.1, 0.25 * grit))


def house_dust(random: Random) -> Signal:
    return layer(rustle(0.3, 1800, 7000, random), 0.8 * whoosh(0.32, {0: 500, 1: 2200}, 0.4, random))


def homecoming(random: Random) -> Signal:
    """The tower lands, and its bell rings."""
    blow = layer(0.18 * thud(46, 0.18), 1.3 * burst(200, 1600, 0.14, random))
    return layer(driven(blow, 3), after(0.05, 0.4 * normalised(bell(294, 0.6, random))))


def _horn(hertz: float, seconds: float, random: Random) -> Signal:
    reeds = layer(horn(hertz, seconds, random), 0.6 * horn(hertz * 1.5, seconds, random))
    return normalised(lowpass(driven(reeds, 2.5), 1400))


EFFECTS = (
    Effect(hermit_windup, -17.5, room_seconds=0.7),
    Effect(hermit_attack, -16.5, room_seconds=0.7),
    Effect(hermit_roar, -13, room_seconds=1.6),
    Effect(hermit_death, -13.5, room_seconds=1.5),
    Effect(foghorn, -14, room_seconds=1.8),
    Effect(lamplight, -15.5, room_seconds=1.0),
    Effect(brimming, -17, room_seconds=0.9),
    Effect(dazzle, -14, room_seconds=1.2),
    Effect(crockery, -18, room_seconds=0.5),
    Effect(claw_slam, -14.5, room_seconds=0.9),
    Effect(house_dust, -18, room_seconds=0.4),
    Effect(homecoming, -13.5, room_seconds=1.4),
)
