"""The marks on the ground that fill as an attack comes, and what flies to them."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import DANGER, DANGER_RIM, NIGHT, WHITE, Colour
from doppleganger.client.drawing.shapes import Shape, fan, flat, split
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.scene.camera import Camera
from doppleganger.content.binds import Bind
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Enemy
from doppleganger.world.attacks import blow_mark
from doppleganger.world.marks import Hazard, Mark

_DART_SPACING = 0.55
_DART = (Vec2d(0, 0), Vec2d(-0.14, -0.17), Vec2d(0.16, 0), Vec2d(-0.14, 0.17))
_THROWN_FROM, _LOB_HEIGHT = 34, 70
_FILL, _GROWN = DANGER.faded(0.26), DANGER.faded(0.38)
_DART_FILLED, _DART_WAITING = DANGER.faded(0.8), DANGER.faded(0.28)
_ON_THE_GROUND, _OVER_SCENERY, _OVER_A_CROWD = (
    (NIGHT.faded(opacity / 2), DANGER_RIM.faded(opacity)) for opacity in (0.9, 0.45, 0.35)
)
"""A rim's shadow and its line."""
_CORNERS_A_RADIAN = 4
_Floats = NDArray[np.float64]
_POOL_FADES = ticks(0.4)
_Place = tuple[int, int]


class _Drawn(NamedTuple):
    """A mark's shapes, from its centre."""

    inside: Shape
    rim: Shape


def draw_danger(canvas: Canvas, enemy: Enemy, centre: _Place, tick: int) -> None:
    """Of a basic attack: a slice for a blow, darts for a throw. A lob is marked where it will fall."""
    swing = enemy.swing
    if swing is None or swing.animation or tick >= swing.lands:
        return
    progress = (tick - swing.began) / (swing.lands - swing.began)
    if swing.kind is AttackKind.MELEE:
        _draw_mark(canvas, blow_mark(enemy), centre, progress)
    elif not enemy.stat(Bind.LOB_SECONDS):
        _draw_darts(canvas, enemy, centre, progress)


def draw_hazard(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    centre = camera.on_canvas(hazard.mark.at)
    if tick < hazard.lands:
        _draw_mark(canvas, hazard.mark, centre, _progress(hazard, tick))
    elif hazard.look:
        pool = looped(f"fx/{hazard.look}", tick / ticks(0.7))
        canvas.draw(pool, *centre, WHITE.faded((hazard.ends - tick) / _POOL_FADES))


def draw_rim_over_scenery(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    """Faintly, so that bushes cannot hide a mark."""
    if tick < hazard.lands:
        _draw_rim(canvas, _shapes_of(hazard.mark).rim, camera.on_canvas(hazard.mark.at), _OVER_SCENERY)


def draw_rim_over_a_crowd(canvas: Canvas, enemy: Enemy, centre: _Place, tick: int) -> None:
    """Faintly, so that other enemies cannot hide the mark of a blow."""
    swing = enemy.swing
    if swing and not swing.animation and swing.kind is AttackKind.MELEE and tick < swing.lands:
        _draw_rim(canvas, _shapes_of(blow_mark(enemy)).rim, centre, _OVER_A_CROWD)


def draw_missile(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    if hazard.missile and tick < hazard.lands:
        progress = _progress(hazard, tick)
        x, y = camera.on_canvas(hazard.thrown_from.interpolate_to(hazard.mark.at, progress))
        height = _THROWN_FROM * (1 - progress) + _LOB_HEIGHT * math.sin(progress * math.pi)
        canvas.draw(looped(f"fx/{hazard.missile}", tick / ticks(0.4)), x, y - round(height))


def _progress(hazard: Hazard, tick: int) -> float:
    return (tick - hazard.began) / (hazard.lands - hazard.began)


def _draw_mark(canvas: Canvas, mark: Mark, centre: _Place, progress: float) -> None:
    inside, rim = _shapes_of(mark)
    canvas.fill_shape(inside, _FILL, *centre)
    if mark.shape == "lane":
        # It grows only along its length.
        canvas.fill_shape(fan(_in_pixels(mark.outline(progress))), _GROWN, *centre)
    else:
        canvas.fill_shape(inside, _GROWN, *centre, progress)
    _draw_rim(canvas, rim, centre, _ON_THE_GROUND)


def _draw_rim(canvas: Canvas, rim: Shape, centre: _Place, colours: tuple[Colour, Colour]) -> None:
    (x, y), (shadow, line) = centre, colours
    canvas.fill_shape(rim, shadow, x, y + 1)
    canvas.fill_shape(rim, line, x, y)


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


def _draw_darts(canvas: Canvas, enemy: Enemy, centre: _Place, progress: float) -> None:
    count = int(enemy.stat(Bind.SHOT_RANGE) / _DART_SPACING)
    filled, waiting = split(_darts(count, enemy.facing), int(progress * count))
    canvas.fill_shape(filled, _DART_FILLED, *centre)
    canvas.fill_shape(waiting, _DART_WAITING, *centre)


@lru_cache(maxsize=64)
def _darts(count: int, facing: Vec2d) -> Shape:
    dart = _in_pixels([point.rotated(facing.angle) for point in _DART]).ravel()
    return flat(dart + np.outer(range(1, count + 1), (*to_pixels(facing * _DART_SPACING),) * 4))
