"""What the ship does to the water: her shadow on it, and the foam that laps round her."""

import numpy as np
from PIL import Image
from scipy.spatial import KDTree

from baker.illustrations.canvas import Canvas, Field, Mask
from baker.sheet import Frame
from baker.ship.hull import CABLE_END
from baker.ship.lines import FAR, NEAR, STEM, STERN, WATERLINE, side_point
from baker.ship.raster import View
from baker.ship.shading import Sun

FOAM_FRAMES = 8
MARGIN = 70


class Wash:
    """The water round a picture of the hull."""

    def __init__(self, hull: Frame, view: View) -> None:
        self._size = (hull.image.width + 2 * MARGIN, hull.image.height + MARGIN)
        self._anchor = (hull.anchor[0] + MARGIN, hull.anchor[1])
        self._hull = Image.new("RGBA", self._size)
        self._hull.paste(hull.image, (MARGIN, 0))
        canvas = Canvas(*self._size)
        self._water = view.unproject(canvas.x - self._anchor[0], canvas.y - self._anchor[1], WATERLINE)
        run = np.linspace(STERN, STEM, 900)
        waterline = np.concatenate([side_point(run, WATERLINE, side) for side in (NEAR, FAR)])
        self._offshore: Field = KDTree(waterline).query(self._water, distance_upper_bound=200)[0].clip(0, 200)
        self._from_cable: Field = np.linalg.norm(self._water - CABLE_END, axis=-1)
        self._open: Mask = np.array(self._hull)[..., 3] == 0

    def hull_on_its_shadow(self, sun: Sun) -> Frame:
        canvas = Canvas(*self._size)
        ripple = canvas.noise(1, 7, 0.8)
        swaying = self._water + ripple[..., None] * (-3, 3, 0)
        canvas.fill(sun.is_hidden_from(swaying) & (self._offshore < 84 + ripple * 9), "#1428a050")
        canvas.fill(self._offshore < 44 + ripple * 6, "#14208478")
        canvas.fill(self._offshore < 22 + ripple * 5, "#181460a0")
        return Frame(Image.alpha_composite(canvas.image(), self._hull), self._anchor)

    def foam(self) -> list[Frame]:
        return [self._foam(step / FOAM_FRAMES) for step in range(FOAM_FRAMES)]

    def _foam(self, phase: float) -> Frame:
        canvas = Canvas(*self._size)
        lumps, lace = canvas.noise(2, 5, 2.5), canvas.noise(3, 2.2, 1.1)
        cycle = phase + self._water[..., 0] / 170
        travelled = cycle % 1
        ring = np.abs(self._offshore - 9 - travelled * 26 + lumps * 2) < 1.5
        canvas.fill(self._open & ring & (canvas.noise(4, 5, 2.5) > travelled * 2.8 - 1.5), "#a8e8f0")
        reach = 7 + np.sin(cycle * 2 * np.pi) * 2.6 + lumps * 1.7
        lapping = self._open | ((self._offshore < reach * 0.45) & (self._water[..., 1] > 0))
        canvas.fill(self._open & (self._offshore < reach + 7) & (np.abs(lace) < 0.32), "#6cc8e4")
        canvas.fill(lapping & (self._offshore < reach + 1.6), "#a8e8f0")
        canvas.fill(lapping & (self._offshore < reach) & (lace < 1.1), "#f4fffc")
        ripples = (self._from_cable < 6) | (np.abs(self._from_cable - 7 - phase * 12) < 1.2 - phase * lace)
        canvas.fill(self._open & ripples, "#d4f8f8")
        return Frame(canvas.image(), self._anchor)
