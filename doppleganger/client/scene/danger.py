"""The marks on the ground that fill as an attack comes, and what flies to them."""

import math
from itertools import pairwise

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
_BELOW = Vec2d(0, 1)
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
    whole, grown = ([centre + to_pixels(point) for point in mark.outline(share)] for share in (1, progress))
    canvas.fill_fan(whole, DANGER.faded(0.26))
    canvas.fill_fan(grown, DANGER.faded(0.38))
    _draw_rim(canvas, mark, centre, 0.9)


def _draw_rim(canvas: Canvas, mark: Mark, centre: Vec2d, opacity: float) -> None:
    rim = [centre + to_pixels(point) for point in mark.outline()]
    for start, end in pairwise([*rim, rim[0]]):
        canvas.line(start + _BELOW, end + _BELOW, NIGHT.faded(opacity / 2))
        canvas.line(start, end, DANGER_RIM.faded(opacity))


def _draw_darts(canvas: Canvas, enemy: Enemy, centre: Vec2d, progress: float) -> None:
    darts = int(enemy.stat(Bind.SHOT_RANGE) / _DART_SPACING)
    for dart in range(1, darts + 1):
        along = enemy.facing * dart * _DART_SPACING
        points = [centre + to_pixels(along + point.rotated(enemy.facing.angle)) for point in _DART]
        canvas.fill_fan(points, DANGER.faded(0.8 if dart / darts <= progress else 0.28))
