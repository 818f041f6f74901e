"""The marks on the ground that fill as an attack comes, and what flies to them."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import DANGER, DANGER_RIM, GHOST, NIGHT, WHITE, Colour
from doppleganger.client.drawing.shapes import Shape, fan, flat, split
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.scene.camera import Camera
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.marks import Mark
from doppleganger.world.actors import Boss
from doppleganger.world.ongoing import Hazard

_DART_SPACING = 0.55
_DART = (Vec2d(0, 0), Vec2d(-0.14, -0.17), Vec2d(0.16, 0), Vec2d(-0.14, 0.17))
_THROWN_FROM, _LOB_HEIGHT = 34, 70
_DART_FILLED, _DART_WAITING, _UNDER_DARTS = DANGER.faded(0.8), DANGER.faded(0.28), DANGER.faded(0.14)
_CORNERS_A_RADIAN = 4
_Floats = NDArray[np.float64]
_POOL_FADES = ticks(0.4)
_Place = tuple[int, int]


class _Drawn(NamedTuple):
    """These are a mark's shapes, from its centre."""

    inside: Shape
    rim: Shape


class _Ink(NamedTuple):
    fill: Colour
    grown: Colour
    rim: Colour


_HOSTILE = _Ink(DANGER.faded(0.26), DANGER.faded(0.38), DANGER_RIM)
_FRIENDLY = _Ink(GHOST.faded(0.14), GHOST.faded(0.2), GHOST)


def draw_hazard(canvas: Canvas, hazard: Hazard, centre: _Place, tick: int) -> None:
    """A common enemy's line of fire is a row of darts. Any other mark fills as its time comes."""
    if hazard.landings and hazard.look:
        pool = looped(f"fx/{hazard.look}", tick / ticks(0.7))
        for spot in hazard.placed.spots():
            x, y = to_pixels(spot - hazard.placed.at).int_tuple
            canvas.draw(pool, centre[0] + x, centre[1] + y, WHITE.faded((hazard.ends - tick) / _POOL_FADES))
    elif _is_drawn_as_darts(hazard):
        _draw_darts(canvas, hazard.placed, centre, _progress(hazard, tick))
    else:
        _draw_mark(canvas, hazard.placed, centre, _progress(hazard, tick), _ink_of(hazard))


def draw_rim_over_all(canvas: Canvas, hazard: Hazard, centre: _Place) -> None:
    """The rim is drawn again, faintly, so that neither bushes nor a crowd can hide a mark."""
    if not (hazard.landings or _is_drawn_as_darts(hazard)):
        _draw_rim(canvas, _shapes_of(hazard.placed).rim, centre, _ink_of(hazard).rim, 0.4)


def draw_flash(canvas: Canvas, mark: Mark, centre: _Place, strength: float) -> None:
    """This shows the extent of an area that has no picture of its own."""
    inside, rim = _shapes_of(mark)
    canvas.fill_shape(inside, WHITE.faded(0.45 * strength), *centre)
    _draw_rim(canvas, rim, centre, WHITE, strength)


def _ink_of(hazard: Hazard) -> _Ink:
    return _HOSTILE if hazard.endangers_captain else _FRIENDLY


def _is_drawn_as_darts(hazard: Hazard) -> bool:
    return hazard.is_line_of_fire and hazard.endangers_captain and not isinstance(hazard.context.caster, Boss)


def draw_missile(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    if hazard.missile and tick < hazard.lands:
        progress = _progress(hazard, tick)
        x, y = camera.on_canvas(hazard.thrown_from.interpolate_to(hazard.mark.at, progress))
        height = _THROWN_FROM * (1 - progress) + _LOB_HEIGHT * math.sin(progress * math.pi)
        canvas.draw(looped(f"fx/{hazard.missile}", tick / ticks(0.4)), x, y - round(height))


def _progress(hazard: Hazard, tick: int) -> float:
    return min((tick - hazard.began) / max(hazard.lands - hazard.began, 1), 1)


def _draw_mark(canvas: Canvas, mark: Mark, centre: _Place, progress: float, ink: _Ink) -> None:
    inside, rim = _shapes_of(mark)
    canvas.fill_shape(inside, ink.fill, *centre)
    if mark.shape == "lane":
        # It grows only along its length.
        canvas.fill_shape(fan(_in_pixels(mark.outline(progress))), ink.grown, *centre)
    else:
        canvas.fill_shape(inside, ink.grown, *centre, progress)
    _draw_rim(canvas, rim, centre, ink.rim, 0.9)


def _draw_rim(canvas: Canvas, rim: Shape, centre: _Place, colour: Colour, opacity: float) -> None:
    x, y = centre
    canvas.fill_shape(rim, NIGHT.faded(opacity / 2), x, y + 1)
    canvas.fill_shape(rim, colour.faded(opacity), x, y)


def _shapes_of(mark: Mark) -> _Drawn:
    return _drawn(mark.shape, mark.size, mark.breadth, mark.facing)


@lru_cache(maxsize=256)
def _drawn(shape: Literal["circle", "slice", "lane"], size: float, breadth: float, facing: Vec2d) -> _Drawn:
    """An arc has only the corners that keep it true to a pixel."""
    steps = min(max(math.ceil(math.radians(breadth) * math.sqrt(size) * _CORNERS_A_RADIAN), 2), 24)
    starts = _in_pixels(Mark(shape, Vec2d.zero(), size, breadth, facing).outline(steps=steps))
    ends = np.concatenate([starts[1:], starts[:1]])
    across, down = np.abs(ends - starts).T
    half = np.where((across > down)[:, None], (0, 0.5), (0.5, 0))
    return _Drawn(fan(starts), flat(np.hstack([starts - half, ends - half, ends + half, starts + half])))


def _in_pixels(points: list[Vec2d]) -> _Floats:
    return np.array([to_pixels(point) for point in points])


def _draw_darts(canvas: Canvas, lane: Mark, centre: _Place, progress: float) -> None:
    count = max(int(lane.size / _DART_SPACING), 1)
    canvas.fill_shape(_shapes_of(lane).inside, _UNDER_DARTS, *centre)
    filled, waiting = split(_darts(count, lane.facing), int(progress * count))
    canvas.fill_shape(filled, _DART_FILLED, *centre)
    canvas.fill_shape(waiting, _DART_WAITING, *centre)


@lru_cache(maxsize=64)
def _darts(count: int, facing: Vec2d) -> Shape:
    dart = _in_pixels([point.rotated(facing.angle) for point in _DART]).ravel()
    return flat(dart + np.outer(range(1, count + 1), (*to_pixels(facing * _DART_SPACING),) * 4))
