"""The materials that her gear dyes in the game, and the swatches that tell the game how.

The game knows a material by its colours alone, so each is a hair off the one that it looks like undyed.
"""

from dataclasses import replace

import numpy as np
from PIL import Image

from baker.figures.captain.wardrobe import LIVING, RING, SPECTRAL
from baker.sheet import Frame
from baker.solid import Material, rgb
from baker.solid.materials import swatches

# For each of the five tones, the glint and the outline: what multiplies the dye, and what is then added.
_CLOTH = (
    "584868 9080a8 ccc0d8 ffffff ffffff 606060 302838",
    "140c24 100820 080410 000000 2c2c20 a0a098 140c24",
)
_METAL = (
    "584868 9080a8 e8e0f0 ffffff b8c0b0 404040 484050",
    "140c24 100820 000000 101010 707860 c0c0c0 140c24",
)


def _apart(material: Material, step: int) -> Material:
    def nudged(tone: tuple[int, int, int]) -> tuple[int, int, int]:
        red, green, blue = tone
        return red, green + (step if green < 128 else -step), blue

    darkest, dark, shade, base, light = (nudged(rgb(tone)) for tone in material.tones or ())
    return replace(material, colour=base, tones=(darkest, dark, shade, base, light))


CLOTH, BOOTS = _apart(LIVING.coat, 2), _apart(LIVING.leather, 2)
HAND, CUFF = _apart(LIVING.skin, 2), _apart(LIVING.linen, 2)
BLADE, PENNANT = _apart(LIVING.steel, 4), _apart(LIVING.coat, 4)
STEEL_BARREL, BRASS_BARREL = _apart(LIVING.steel, 6), _apart(LIVING.trim, 2)
HAUNTED = replace(SPECTRAL, linen=_apart(SPECTRAL.linen, 2), steel=_apart(SPECTRAL.steel, 4))
"""The ghost's plume, shirt, cuffs and blade take the colour of the stone in the ring."""

_DYED_TOGETHER = {
    "chest": [(CLOTH, _CLOTH)],
    "gloves": [(HAND, _CLOTH), (CUFF, _CLOTH)],
    "boots": [(BOOTS, _CLOTH)],
    "melee": [(BLADE, _METAL), (PENNANT, _CLOTH)],
    "firearm": [(STEEL_BARREL, _CLOTH), (BRASS_BARREL, _CLOTH)],
    "stone": [(RING, _CLOTH)],
    "ghost": [(RING, _CLOTH), (HAUNTED.linen, _METAL), (HAUNTED.steel, _METAL)],
}


def dye_swatches() -> dict[str, list[Frame]]:
    """A swatch has three rows: the baked colours, what multiplies the dye for each, and what is added."""
    sprites = {}
    for name, materials in _DYED_TOGETHER.items():
        blocks = [
            [swatches(material)[0], *([rgb(code) for code in row.split()] for row in shading)]
            for material, shading in materials
        ]
        sprites[f"dye/{name}"] = [Frame(Image.fromarray(np.hstack(blocks).astype(np.uint8)).convert("RGBA"))]
    return sprites
