"""The materials that the crew share. Linen, leather and metal are the captain's, so that they match her."""

from baker.figures.captain.wardrobe import LIVING
from baker.solid import Material

GOLD, LEATHER, LINEN, STEEL = LIVING.trim, LIVING.leather, LIVING.linen, LIVING.steel


def toned(tones: str, like: Material = LINEN) -> Material:
    """A material from five colours, dark to light, which takes the light as `like` does."""
    darkest, dark, shade, base, light = tones.split()
    return Material(base, steps=like.steps, tones=(darkest, dark, shade, base, light))


def complexion(tones: str) -> Material:
    return toned(tones, like=LIVING.skin)


RED = LIVING.coat
WOOD = toned("48242c 6c3c30 905434 b0703c d09450")
IRON = toned("201c34 34344c 4c506c 687490 94a4bc")
BLACK_HAIR = toned("1c1428 281c34 342440 443050 685078", like=LIVING.hair)
VAPOUR = Material("eef0fa", steps=(-0.9, 0.1, 0.8), outline=False)
EMBER = Material("ff8428", glow=True, outline=False)
