"""Gold, potions and chests."""

from baker.audio.effect import Effect
from baker.audio.filters import lowpass
from baker.audio.foley import bubble, burst, clatter, clink, creak, knock, phrase, rustle, thud
from baker.audio.instruments import chime, guitar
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


def _gulp(hertz: float, random: Random) -> Signal:
    slosh = clatter(0.09, [bubble(random.uniform(500, 1100), 0.009) for _ in range(4)], random)
    throat = lowpass(rustle(0.1, 200, 1200, random), 900)
    return layer(0.8 * bubble(hertz, 0.032), 0.3 * slosh, 0.3 * throat)


EFFECTS = (
    Effect(coin, -21),
    Effect(pickup, -19),
    Effect(drink, -18),
    Effect(chest, -16, room_seconds=0.7),
)
