"""The window's icon."""

import numpy as np

from baker.interface.canvas import Canvas
from baker.interface.palette import (
    BRASS,
    INK,
    NAVY,
)
from baker.interface.shapes import disc, ring
from baker.interface.skills.motifs import (
    GHOST,
    GHOST_TONES,
)
from baker.interface.skills.tile import (
    GHOST_SKY,
)
from baker.sheet import Frame


def sprites() -> dict[str, list[Frame]]:
    return {"app/icon": [_badge().centred()]}


def _badge() -> Canvas:
    """The ghost, seen through the ring."""
    picture = Canvas(32, 32)
    picture.shade(
        disc(16, 16, 13), (NAVY[0], *GHOST_SKY[1:4]), 3.8 - np.hypot(picture.x - 16, picture.y - 15) / 3.6
    )
    ghost = Canvas(32, 32)
    ghost.stamp(GHOST, GHOST_TONES, (8, 6))
    ghost.outline()
    picture.cover(ghost)
    picture.fill(ring(16, 16, 11, 13), INK)
    picture.emboss(ring(16, 16, 11.8, 15), BRASS, level=2.5)
    picture.outline()
    return picture
