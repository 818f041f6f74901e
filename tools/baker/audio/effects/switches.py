"""Levers, locks, plates and keys."""

from baker.audio.effect import Effect
from baker.audio.foley import clatter, clink, creak, knock, phrase, rustle, thud
from baker.audio.instruments import chime
from baker.audio.signals import Random, Signal, after, layer


def lever(random: Random) -> Signal:
    """A ratchet runs over its teeth, and the arm slams home."""
    teeth = [after(0.04 * tooth, 0.5 * knock(900 + 90 * tooth, 0.007, random)) for tooth in range(6)]
    home = layer(0.3 * thud(120, 0.04), 0.8 * knock(310, 0.02, random), 0.35 * clink(760, 0.06, random))
    return layer(*teeth, 0.25 * creak(0.24, {0: 40, 1: 90}, 420, random), after(0.26, home))


def lock(random: Random) -> Signal:
    """The key scrapes in and turns, the shackle springs, and the padlock drops with its chain."""
    chain = clatter(0.25, [clink(random.uniform(1500, 2600), 0.025, random) for _ in range(6)], random)
    return layer(
        0.25 * rustle(0.1, 2500, 7000, random),
        after(0.1, 0.6 * knock(1400, 0.006, random)),
        after(0.17, layer(clink(1320, 0.07, random), 0.6 * knock(620, 0.012, random))),
        after(0.36, layer(0.7 * thud(140, 0.03), 0.45 * chain)),
    )


def plate_down(random: Random) -> Signal:
    """Stone grinds down onto a catch."""
    return layer(
        0.6 * rustle(0.14, 200, 1300, random),
        after(0.1, layer(0.25 * thud(120, 0.04), 0.8 * knock(520, 0.02, random))),
    )


def plate_up(random: Random) -> Signal:
    """The catch lets go, and the stone rises."""
    return layer(knock(740, 0.008, random), after(0.03, 0.6 * rustle(0.18, 350, 1900, random)))


def token(random: Random) -> Signal:
    """Keys jingle on their ring, to a small fanfare."""
    ring = clatter(0.16, [clink(random.uniform(2600, 4200), 0.03, random) for _ in range(5)], random)
    return layer(0.6 * ring, after(0.08, phrase(chime, "G5 B5 D6 G6:2", 5, 0.07, random)))


EFFECTS = (
    Effect(lever, -17, room_seconds=0.5),
    Effect(lock, -17, room_seconds=0.5),
    Effect(plate_down, -19, room_seconds=0.4),
    Effect(plate_up, -23, room_seconds=0.4),
    Effect(token, -18, room_seconds=0.7, prefix="drop."),
)
