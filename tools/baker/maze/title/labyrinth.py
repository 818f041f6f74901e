"""The maze from a height, out to the horizon. Its walls are marched through as a field of heights."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from baker.illustrations.canvas import Canvas, Field, Mask, shifted

HORIZON = 240
_EYE, _FOCAL, _TURN = 8.5, 330, 0.5
_JUNCTIONS, _PITCH = 60, 3
"""A junction repeats every `_PITCH` wall thicknesses."""
_WALL_HEIGHT, _STEPS = 1.5, 60
_STONE = ("#080c18", "#0e1626", "#142234", "#1c3242", "#264850", "#34645c", "#4c8c6c", "#7cc48c")
# Each element's pool of light: where it is in the picture, how far it reaches, and its tones.
_POOLS = (
    ((400, 300), 4.4, ("#301828", "#68242c", "#b44020", "#f08428", "#ffd060")),
    ((730, 404), 3.0, ("#141c48", "#1c3888", "#2868cc", "#50a8f8", "#b0ecff")),
    ((580, 296), 4.8, ("#343030", "#706038", "#b8a050", "#f0dc80", "#fffad8")),
    ((764, 318), 4.0, ("#20143c", "#3c2070", "#6c38b4", "#a45cf0", "#e0b0ff")),
    ((496, 280), 6.5, ("#143840", "#247070", "#50b4a4", "#a5f2d4", "#f0fff8")),
    ((654, 356), 3.0, ("#281c20", "#50381c", "#886028", "#c09440", "#ecd070")),
    ((180, 326), 4.0, ("#141c48", "#1c3888", "#2868cc", "#50a8f8", "#b0ecff")),
    ((900, 420), 2.6, ("#301828", "#68242c", "#b44020", "#f08428", "#ffd060")),
)


class Labyrinth:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._walls = canvas, _carved()
        self._drop = np.maximum(canvas.y - HORIZON, 0.5) / _FOCAL
        self._height = np.zeros(canvas.x.shape)
        for height in np.linspace(0, _WALL_HEIGHT, _STEPS):
            self._height[self._is_wall(*self._ground(height))] = height
        self._across, self._along = self._ground(self._height)
        self._top: Mask = self._height == _WALL_HEIGHT

    def draw(self, moon_x: int, phase: float) -> None:
        canvas, top = self._canvas, self._top
        land, face = canvas.y > HORIZON, (self._height > 0) & ~top
        sideways = ~self._is_wall(self._ground(self._height + _WALL_HEIGHT / _STEPS * 1.1)[0], self._along)
        relief = np.where(face, self._height / _WALL_HEIGHT + 0.8 * sideways, 0) - self._joints(
            face, sideways
        )
        moonlight = np.exp(-(((canvas.x - moon_x) / 260) ** 2))
        edge = top & ~shifted(top, 0, 1)
        level = np.where(top, 3.1 + 1.3 * moonlight + 1.3 * edge + 0.25 * canvas.noise(5, 2, 1), 0.7) + relief
        mist = np.exp(-(canvas.y - HORIZON).clip(0) / 17)
        canvas.bands(land, level * (1 - mist) + (4.3 + 2.2 * moonlight) * mist, _STONE, dither=0.35)
        brightest = np.full(level.shape, -np.inf)
        for number, ((x, y), reach, tones) in enumerate(_POOLS):
            gap = np.hypot(self._across - self._across[y, x], self._along - self._along[y, x])
            breath = 1 + 0.05 * np.sin(phase + number * 2.1)
            glow = 5.4 * np.exp(-((gap / (reach * breath * 1.25)) ** 2)) - 0.7
            glow += np.where(face, np.minimum(relief, 0) - 0.8 * self._height + 0.5 * sideways, 0)
            lit, brightest = land & (glow > brightest), np.maximum(glow, brightest)
            canvas.bands(lit & ~top & (glow + canvas.dither * 0.6 > 0), glow, tones, dither=0.6)
            canvas.bands(lit & top & ~shifted(top, 0, -1) & (glow > 1), glow - 1, tones)

    def _ground(self, height: Field | float) -> tuple[Field, Field]:
        """Where each pixel's ray is, on the plan, when it has come down to that height."""
        ahead = (_EYE - height) / self._drop
        right = (self._canvas.x - self._canvas.size[0] / 2) / _FOCAL * ahead
        across = right * np.cos(_TURN) + ahead * np.sin(_TURN)
        return across + _JUNCTIONS * _PITCH / 2, ahead * np.cos(_TURN) - right * np.sin(_TURN)

    def _is_wall(self, across: Field, along: Field) -> Mask:
        side = len(self._walls)
        return np.asarray(
            self._walls[np.floor(across).astype(int) % side, np.floor(along).astype(int) % side]
        )

    def _joints(self, face: Mask, sideways: Mask) -> Field:
        """The lines between stones, where they are near enough to be made out."""
        course = np.floor(self._height / _WALL_HEIGHT * 3.99)
        run = np.floor(np.where(sideways, self._along, self._across) * 1.2 + course / 2)
        stone = np.where(face, course * 999 + run, np.floor(self._across) * 999 + np.floor(self._along))
        seam = (stone != np.roll(stone, 1, 0)) | (stone != np.roll(stone, 1, 1))
        inside = ndimage.binary_erosion(face) | ndimage.binary_erosion(self._top)
        return np.asarray(0.9 * (seam & inside & (self._canvas.y > HORIZON + 62)))


def _carved() -> NDArray[np.bool_]:
    """A winding tree of corridors, twice as wide as their walls."""
    rng, walls = Random(4), np.ones((_JUNCTIONS * _PITCH,) * 2, bool)
    trail, reached = [(0, 0)], {(0, 0)}
    while trail:
        x, y = trail[-1]
        around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        if fresh := [
            each for each in around if each not in reached and 0 <= min(each) <= max(each) < _JUNCTIONS
        ]:
            reached.add(onward := rng.choice(fresh))
            (left, right), (near, far) = sorted((x, onward[0])), sorted((y, onward[1]))
            walls[left * _PITCH + 1 : (right + 1) * _PITCH, near * _PITCH + 1 : (far + 1) * _PITCH] = False
            trail.append(onward)
        else:
            trail.pop()
    return walls
