"""The trench's round pavements. They have no red in them, so that marks of danger show."""

import numpy as np

from baker.scenery.roundel import Roundel
from baker.sheet import Frame
from baker.terrain.sea_floor import DUSK

_STONES = ("283870", "345890", "3880a0", "58b0b4", "b4b0b8", "d0a860", "605ca0", "485088")
_NAVY, _BLUE, _TEAL, _AQUA, _PEARL, _GOLD, _VIOLET, _SLATE = range(len(_STONES))
_SPROUTS = ("..1../.010./..0..", "1...1/0.1.0/.000.", ".1./101/.0.", "1/0")


def sunburst(radius: int) -> Frame:
    """A sun inside a ring of waves."""
    floor = Roundel(radius, 7.5, radius)
    reach, wave, ray = floor.reach, floor.turn * 18 % 1, np.abs(floor.turn * 12 % 1 - 0.5)
    layers = (
        (reach > 0.95, _GOLD),
        (reach > 0.9, _NAVY),
        (reach > 0.74 + 0.15 * wave**2, _BLUE),
        (reach > 0.7, np.where(wave > 0.7, _PEARL, _AQUA)),
        (reach > 0.65, _GOLD),
        (reach < 0.64 - 0.5 * ray, _GOLD),
    )
    pattern = np.select([where for where, _ in layers], [stone for _, stone in layers], _NAVY)
    floor.lay((reach <= 1) & ((floor.luck < 0.97) | (reach > 0.95)), pattern, _STONES, 0.7)
    return floor.frame()


def whirlpool(radius: int) -> Frame:
    """The sea as it went down the plughole, with fish caught in it and scallops round its rim."""
    floor = Roundel(radius, radius / 36, radius + 10)
    reach, turn, ring = floor.reach, floor.turn, floor.stone_reach
    swirl = (turn * 7 + reach * 4.2) % 1
    # The fish and the scallops are drawn in pixels along their ring, and across it.
    along, across = (turn * 14 % 1 - 0.5) * radius * 0.3, (reach - 0.667) * radius
    fish = (np.hypot((along - 7) / 23, across / 11) < 1) | ((along > -30) & (np.abs(across) < -along - 14))
    eye, gill = np.hypot(along - 21, across + 2) < 2.6, np.abs(along - 14 + across**2 / 24) < 1.2
    aside, out = (turn * 36 % 1 - 0.5) * radius * 0.15, (reach - 0.8) * radius
    scallop = (np.hypot(aside, out - 10) < 25) & (out > np.abs(aside) * 0.6)
    ribs = np.arctan2(aside, out) * 3.2 % 1 < 0.3
    layers = (
        (ring > 0.945, np.where(floor.luck > 0.5, _VIOLET, _SLATE)),
        (ring > 0.915, _GOLD),
        ((ring > 0.78) & scallop, np.where(ribs, _VIOLET, _PEARL)),
        (ring > 0.78, _NAVY),
        (ring > 0.75, _TEAL),
        ((ring > 0.585) & fish & ~eye & ~gill, np.where(turn * 7 % 1 < 0.5, _GOLD, _AQUA)),
        (ring > 0.585, _SLATE),
        (ring > 0.555, _GOLD),
        (ring < 0.165, _NAVY),
        (swirl < 0.09, _AQUA),
        (swirl < 0.34, _TEAL),
        (swirl < 0.7, _BLUE),
    )
    pattern = np.select([where for where, _ in layers], [stone for _, stone in layers], _NAVY)
    silt = floor.blotches(70, 3) + 0.25 * floor.blotches(9) + 9 * np.maximum(reach - 0.85, 0)
    floor.lay((ring < 1) & (silt + floor.luck < 2.7), pattern, _STONES, 0.7)
    floor.fill(floor.joints & (ring < 1) & (silt > 1.2), DUSK.weed[4])
    rng = np.random.default_rng(0)
    for bearing in rng.uniform(0, 2 * np.pi, 46):
        middle = radius * rng.uniform(0.9, 0.97) * np.array((np.cos(bearing), np.sin(bearing)))
        colours = DUSK.sparks[int(rng.random() < 0.3)]
        for x, y in middle + rng.uniform(-12, 12, (4, 2)):
            floor.stamp(x, y, str(rng.choice(_SPROUTS)), colours)
    return floor.frame()
