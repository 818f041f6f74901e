"""The marks on the ground that fill as an attack comes, and what flies to them."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import DANGER, DANGER_RIM, NIGHT, WHITE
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
_CORNERS_A_RADIAN = 4
_Floats = NDArray[np.float64]
_POOL_FADES = ticks(0.4)


def draw_danger(canvas: Canvas, camera: Camera, enemy: Enemy, at: Vec2d, tick: int) -> None:
    """Of a basic attack: a slice for a blow, darts for a throw. A lob is marked where it will fall."""
    swing = enemy.swing
    if swing is None or swing.animation or tick >= swing.lands:
        return
    progress = (tick - swing.began) / (swing.lands - swing.began)
    centre = Vec2d(*camera.on_canvas(at))
    if swing.kind is AttackKind.MELEE:
        _draw_mark(canvas, blow_mark(enemy), centre, progress)
    elif not enemy.stat(Bind.LOB_SECONDS):
        _draw_darts(canvas, enemy, centre, progress)


def draw_hazard(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    x, y = camera.on_canvas(hazard.mark.at)
    if tick < hazard.lands:
        _draw_mark(canvas, hazard.mark, Vec2d(x, y), _progress(hazard, tick))
    elif hazard.look:
        pool = looped(f"fx/{hazard.look}", tick / ticks(0.7))
        canvas.draw(pool, x, y, WHITE.faded((hazard.ends - tick) / _POOL_FADES))


def draw_rim_over_scenery(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    """Faintly, so that bushes cannot hide a mark."""
    if tick < hazard.lands:
        _draw_rim(canvas, hazard.mark, Vec2d(*camera.on_canvas(hazard.mark.at)), 0.45)


def draw_rim_over_a_crowd(canvas: Canvas, camera: Camera, enemy: Enemy, at: Vec2d, tick: int) -> None:
    """Faintly, so that other enemies cannot hide the mark of a blow."""
    swing = enemy.swing
    if swing and not swing.animation and swing.kind is AttackKind.MELEE and tick < swing.lands:
        _draw_rim(canvas, blow_mark(enemy), Vec2d(*camera.on_canvas(at)), 0.35)


def draw_missile(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    if hazard.missile and tick < hazard.lands:
        progress = _progress(hazard, tick)
        x, y = camera.on_canvas(hazard.thrown_from.interpolate_to(hazard.mark.at, progress))
        height = _THROWN_FROM * (1 - progress) + _LOB_HEIGHT * math.sin(progress * math.pi)
        canvas.draw(looped(f"fx/{hazard.missile}", tick / ticks(0.4)), x, y - round(height))


def _progress(hazard: Hazard, tick: int) -> float:
    return (tick - hazard.began) / (hazard.lands - hazard.began)


def _draw_mark(canvas: Canvas, mark: Mark, centre: Vec2d, progress: float) -> None:
    fan, _ = _quads_of(mark.shape, mark.size, mark.breadth, mark.facing)
    # A lane grows only along its length.
    grown = _fan(_in_pixels(mark.outline(progress))) if mark.shape == "lane" else fan * progress
    canvas.fill_many(fan + (*centre,) * 4, _FILL)
    canvas.fill_many(grown + (*centre,) * 4, _GROWN)
    _draw_rim(canvas, mark, centre, 0.9)


def _draw_rim(canvas: Canvas, mark: Mark, centre: Vec2d, opacity: float) -> None:
    _, rim = _quads_of(mark.shape, mark.size, mark.breadth, mark.facing)
    canvas.fill_many(rim + (centre.x, centre.y + 1) * 4, NIGHT.faded(opacity / 2))
    canvas.fill_many(rim + (*centre,) * 4, DANGER_RIM.faded(opacity))


@lru_cache(maxsize=256)
def _quads_of(
    shape: Literal["circle", "slice", "lane"], size: float, breadth: float, facing: Vec2d
) -> tuple[_Floats, _Floats]:
    """Its inside and its rim, from its centre. An arc has only the corners that keep it true to a pixel."""
    steps = min(max(math.ceil(math.radians(breadth) * math.sqrt(size) * _CORNERS_A_RADIAN), 2), 24)
    starts = _in_pixels(Mark(shape, Vec2d.zero(), size, breadth, facing).outline(steps=steps))
    ends = np.concatenate([starts[1:], starts[:1]])
    across, down = np.abs(ends - starts).T
    half = np.where((across > down)[:, None], (0, 0.5), (0.5, 0))
    return _fan(starts), np.hstack([starts - half, ends - half, ends + half, starts + half])


def _in_pixels(points: list[Vec2d]) -> _Floats:
    return np.array([to_pixels(point) for point in points])


def _fan(points: _Floats) -> _Floats:
    last = len(points) - 1
    return points[[(0, each, each + 1, min(each + 2, last)) for each in range(1, last, 2)], :].reshape(-1, 8)


def _draw_darts(canvas: Canvas, enemy: Enemy, centre: Vec2d, progress: float) -> None:
    darts = _darts(int(enemy.stat(Bind.SHOT_RANGE) / _DART_SPACING), enemy.facing) + (*centre,) * 4
    filled = int(progress * len(darts))
    canvas.fill_many(darts[:filled], DANGER.faded(0.8))
    canvas.fill_many(darts[filled:], DANGER.faded(0.28))


@lru_cache(maxsize=64)
def _darts(count: int, facing: Vec2d) -> _Floats:
    dart = _in_pixels([point.rotated(facing.angle) for point in _DART]).ravel()
    return np.asarray(
        dart + np.outer(range(1, count + 1), (*to_pixels(facing * _DART_SPACING),) * 4), np.float64
    )
