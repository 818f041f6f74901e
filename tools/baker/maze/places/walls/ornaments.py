"""What more than one element hangs on its walls, and the form in which each hands in its textures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from baker.illustrations.canvas import Mask, Point, outline, shifted
from baker.maze.places.relief import Ramp, Relief, matte

IRON = matte("14121e 2a2a3c 44485c 687088 b0b8c8")
GOLD = matte("50280c 94581c d09430 f4c850 fff4b0")
TIMBER = matte("1e1014 48281e 74482a 9c6c3a c89c5c")


@dataclass(frozen=True)
class Theme:
    wall: Callable[[int], Relief]
    """A plain wall, from a seed."""
    features: Sequence[Callable[[Relief], None]]
    floor: Callable[[int], Relief]
    ceiling: Callable[[], Relief]
    stone: Ramp
    glow: Ramp


def rivet(art: Relief, centre: Point, ramp: Ramp = IRON) -> None:
    art.emboss(art.disc(centre, 1.6), ramp, 4, drop=0)


def chain(art: Relief, x: int, top: int, links: int) -> None:
    """It ends in a shackle."""
    for y in range(top, top + links * 10, 10):
        art.emboss(art.ellipse((x, y + 4), 3.4, 4.6) & ~art.ellipse((x, y + 4), 1.2, 2.6), IRON, 4)
    for y in range(top, top + links * 10, 10):
        art.emboss(art.box(x - 1, y + 6, x + 1, y + 13), IRON, 5, drop=0)
    art.emboss(art.ring((x, top + links * 10 + 6), 5, 2.6), IRON, 4)


def bars(art: Relief, opening: Mask, spacing: int, rails: Sequence[int] = ()) -> None:
    grille = (art.x + spacing // 2 - 63) % spacing < 3
    for y in rails:
        grille |= art.rows(y, y + 3)
    art.emboss(grille & opening, IRON, 2, drop=0)


def beam(art: Relief, mask: Mask, upright: bool) -> None:
    fibres = art.noise(11, 0.6, 9) if upright else art.noise(12, 9, 0.6)
    art.emboss(mask, TIMBER, 3 + 1.0 * (fibres > 0.9) - (fibres < -0.8) - (fibres < -1.9), 1.5, 3)


def sunburst(art: Relief, centre: Point, radius: float, rays: int) -> Mask:
    turn = art.turns(centre) * rays
    length = np.where(np.round(turn) % 2 == 0, 1, 0.7)
    return np.asarray(art.distance_to(centre) < radius * length * (1 - np.abs(turn - np.round(turn)) * 1.1))


def spiral(art: Relief, centre: Point, radius: float, pitch: float, arms: int = 1) -> Mask:
    distance = art.distance_to(centre)
    return np.asarray(((distance / pitch - art.turns(centre) * arms) % 1 < 0.45) & (distance < radius))


def inlay(art: Relief, mask: Mask, glow: Ramp) -> None:
    """Lines of light, with a halo."""
    art.paint(outline(mask), glow, 1)
    art.paint(mask, glow, 4 + 1.0 * ~shifted(mask, 0, 1))
