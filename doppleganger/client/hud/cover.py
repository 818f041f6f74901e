"""Whether a part of the HUD would lie over the fight."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.scene.poses import height_of
from doppleganger.client.scene.scene import Scene

_BODY_WIDTH = 40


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
