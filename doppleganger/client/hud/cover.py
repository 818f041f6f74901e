"""Whether a part of the HUD would lie over the fight."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene

_BODY_WIDTH = 40
_FADES, _CALM = 0.12, 0.8


class Fading:
    """A part of the HUD fades away while any of the fight is behind it."""

    def __init__(self) -> None:
        self.opacity, self._calm_in = 1.0, 0.0

    def update(self, seconds: float, scene: Scene, box: Box | None) -> None:
        self._calm_in = _CALM if box and hides_the_fight(scene, box) else self._calm_in - seconds
        step = seconds / _FADES
        self.opacity = max(self.opacity - step, 0) if self._calm_in > 0 else min(self.opacity + step, 1)


def hides_the_fight(scene: Scene, box: Box) -> bool:
    world, on_canvas = scene.world, scene.camera.on_canvas
    foes = [enemy for enemy in world.active_enemies if enemy.awake]
    ghost = [world.ghost] if world.ghost and foes else []
    ward = [world.questing.defence.ward] if world.questing.defence else []
    taken = [
        Box(-_BODY_WIDTH // 2, -height_of(actor), _BODY_WIDTH, height_of(actor)).moved(*on_canvas(actor.at))
        for actor in (world.captain, *ghost, *ward, *foes)
    ]
    for mark in (hazard.placed for hazard in world.hazards if hazard.endangers_captain):
        xs, ys = zip(*(on_canvas(mark.at + corner) for corner in mark.outline(steps=8)), strict=True)
        taken.append(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))
    return any(all(box.overlap(other)[2:]) for other in taken)
