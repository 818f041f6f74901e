"""Flat things that lie on any ground, painted pixel by pixel in the ground's own measure."""

from collections.abc import Sequence

import numpy as np

from baker.scenery.roundel import Roundel
from baker.sheet import Frame
from baker.solid import Floats

_COINS = (".11./1221/.00.", "121/000", ".2./121/.0.")
_GOLD = ("a86830", "f4bc3c", "fff4a8")


def patch(radius: int, seed: int) -> tuple[Roundel, Floats]:
    """Return a floor, and how far inside a ragged blot on it each pixel is, up to about 1."""
    floor = Roundel(radius, 6, 2 * (radius * 3 // 4 + 6))
    return floor, 1 - floor.reach + 0.13 * floor.blotches(radius * 0.7, seed)


def strew(
    floor: Roundel, seed: int, count: int, marks: Sequence[str], inks: Sequence[Sequence[str]]
) -> Frame:
    """Drop small drawings, thickest in the middle. Each takes one of the sets of inks."""
    rng, room = np.random.default_rng(seed), floor.x.max() - 16
    spots = rng.normal(0, (room / 2.2, room / 3), (count, 2)).clip(-room, room)
    for x, y in sorted(spots.tolist(), key=lambda spot: spot[1]):
        floor.stamp(x, y, str(rng.choice(marks)), inks[int(rng.integers(len(inks)))])
    return floor.frame()


def pool(seed: int, radius: int, bank: Sequence[str], water: Sequence[str]) -> Roundel:
    """`bank` has the wet ground and its shade, and `water` four tones from dark to light."""
    floor, depth = patch(radius, seed)
    wet = depth > 0.2
    floor.fill(depth > 0.04, bank[0], 150)
    floor.fill(wet, water[2])
    floor.fill(depth + 0.12 * np.sin(floor.y * np.pi / 4) > 0.5, water[1])
    floor.fill(wet & (floor.y % 6 < 2) & (floor.blotches(13, seed + 1) > 1.1), water[3])
    floor.fill(wet & ~np.roll(wet, 3, axis=0), water[0])
    floor.fill(wet & ~np.roll(wet, 1, axis=0), bank[1])
    floor.fill(wet & ~np.roll(wet, -1, axis=0), water[3])
    return floor


def coins(seed: int) -> Frame:
    return strew(patch(26, seed)[0], seed, 30, _COINS, [_GOLD])


def rug(halves: tuple[int, int], colours: Sequence[str]) -> Frame:
    """It lies along the map's axes. The colours are its edge, border, field and pattern."""
    floor = Roundel(1, 1, 2 * sum(halves))
    x, y = (floor.y + floor.x) / 2**0.5, (floor.y - floor.x) / 2**0.5
    inward = np.minimum(halves[0] - np.abs(x), halves[1] - np.abs(y))
    lozenges = np.abs(x % 18 - 9) + np.abs(y % 18 - 9)
    floor.fill((inward > -3) & (np.abs(x if halves[0] < halves[1] else y) % 4 < 2), colours[3])
    for where, colour in zip((inward > 0, inward > 2, inward > 7), colours, strict=False):
        floor.fill(where, colour)
    floor.fill((inward > 9) & ((np.abs(lozenges - 6) < 1.1) | (lozenges < 2)), colours[3])
    return floor.frame()


def medallion(radius: int, petals: int, colours: Sequence[str]) -> Frame:
    """A flower of stones. The colours are its kerb, ground, petals, their shade and its heart."""
    floor = Roundel(radius, radius / max(6, radius // 8), radius + radius % 2)
    reach, ring, across = floor.reach, floor.stone_reach, floor.turn * petals % 1 - 0.5
    flower = reach < 0.72 - 1.3 * across**2
    layers = (
        (ring > 0.88, np.where(floor.turn * petals * 3 % 1 < 0.5, 0, 1)),
        (ring > 0.76, 4),
        (ring < 0.17, 4),
        (flower, np.where(across > 0, 2, 3)),
    )
    pattern = np.select([where for where, _ in layers], [stone for _, stone in layers], 1)
    floor.lay((reach < 1) & (floor.luck < 0.97), pattern, colours, 0.45)
    return floor.frame()
