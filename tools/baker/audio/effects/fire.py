"""Fire, and the volcano."""

from baker.audio.effect import Effect
from baker.audio.foley import bubble, burst, clatter, crackle, flame, knock, thud, whoosh
from baker.audio.signals import Random, Signal, after, driven, layer


def embers(random: Random) -> Signal:
    """Coals flare up and scatter."""
    flare = flame(0.45, {0: 450, 0.25: 1500, 1: 600}, 0.15, random)
    return layer(0.6 * burst(250, 2200, 0.03, random), flare, after(0.04, 0.8 * crackle(0.55, 24, random)))


def fire_pool(random: Random) -> Signal:
    """The ground catches, and burns thickly."""
    lava = clatter(0.7, [bubble(random.uniform(190, 380), 0.03) for _ in range(6)], random)
    return layer(
        flame(1.1, {0: 320, 0.15: 850, 1: 420}, 0.12, random),
        after(0.15, 0.3 * lava),
        0.5 * crackle(0.95, 26, random),
    )


def vent(random: Random) -> Signal:
    """A plug of rock gives way to a jet of steam, and comes back down as gravel."""
    plug = driven(layer(burst(180, 1800, 0.06, random), 0.3 * thud(66, 0.07)), 3)
    gravel = clatter(0.5, [knock(random.uniform(400, 1400), 0.008, random) for _ in range(11)], random)
    return layer(
        0.8 * plug,
        flame(0.9, {0: 300, 0.25: 950, 1: 450}, 0.2, random),
        0.55 * whoosh(1.05, {0: 2200, 0.25: 5200, 1: 3400}, 0.22, random),
        after(0.55, 0.25 * gravel),
    )


EFFECTS = (
    Effect(embers, -19, room_seconds=0.5),
    Effect(fire_pool, -20, room_seconds=0.5),
    Effect(vent, -16.5, room_seconds=0.9),
)
