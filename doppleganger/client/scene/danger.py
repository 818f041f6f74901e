"""The mark on the ground that fills as an enemy winds up: a slice for a blow, a lane for a throw."""

from itertools import pairwise

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import DANGER
from doppleganger.client.scene.camera import Camera
from doppleganger.content.binds import Bind
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import AttackKind
from doppleganger.world.actors import Enemy
from doppleganger.world.attacks import strike_radius

_ARC_STEPS = 12
_DART_SPACING = 0.55
_DART = (Vec2d(0, 0), Vec2d(-0.14, -0.17), Vec2d(0.16, 0), Vec2d(-0.14, 0.17))


def draw_danger(canvas: Canvas, camera: Camera, enemy: Enemy, at: Vec2d, tick: int) -> None:
    swing = enemy.swing
    if swing is None or tick >= swing.lands:
        return
    progress = (tick - swing.began) / (swing.lands - swing.began)
    centre = Vec2d(*camera.on_canvas(at))
    (_slice if swing.kind is AttackKind.MELEE else _lane)(canvas, enemy, centre, progress)


def _slice(canvas: Canvas, enemy: Enemy, centre: Vec2d, progress: float) -> None:
    reach, arc = enemy.facing * strike_radius(enemy), enemy.stat(Bind.ARC)
    rim = [
        to_pixels(reach.rotated_degrees(arc * (step / _ARC_STEPS - 0.5))) for step in range(_ARC_STEPS + 1)
    ]
    outline = [centre, *(centre + point for point in rim)]
    canvas.fill_fan(outline, DANGER.faded(0.18))
    canvas.fill_fan([centre, *(centre + point * progress for point in rim)], DANGER.faded(0.38))
    for start, end in pairwise([*outline, centre]):
        canvas.line(start, end, DANGER.faded(0.9))


def _lane(canvas: Canvas, enemy: Enemy, centre: Vec2d, progress: float) -> None:
    darts = int(enemy.stat(Bind.SHOT_RANGE) / _DART_SPACING)
    for dart in range(1, darts + 1):
        along = enemy.facing * dart * _DART_SPACING
        points = [centre + to_pixels(along + point.rotated(enemy.facing.angle)) for point in _DART]
        canvas.fill_fan(points, DANGER.faded(0.8 if dart / darts <= progress else 0.28))
