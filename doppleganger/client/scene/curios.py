"""The pictures of curios, and the footprints that lead from the ghost toward buried treasure."""

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.palette import NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, looped, played, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.headings import pointing
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import ThingKind
from doppleganger.world.state import Thing, World

_LOOP, _RATTLE, _OPENING = ticks(0.8), ticks(0.45), ticks(0.55)
_STEPS, _STRIDE, _FIRST_STEP, _GAIT = 6, 0.42, 0.6, 0.11
_BETWEEN_STEPS, _STEP_FADES = ticks(0.14), ticks(1.5)
_OVER_A_BOWL = 40


def curio_picture(thing: Thing, tick: int) -> Sprite:
    name = f"curio/{thing.kind}"
    if thing.guards:
        return looped(f"{name}.guarded", tick / _RATTLE)
    if thing.opened_at is None:
        return looped(name, tick / _LOOP + thing.id / 3)
    return played(f"{name}.used", (tick - thing.opened_at) / _OPENING)


def blessing_icon(world: World, bowl: Thing) -> tuple[Sprite, Colour] | None:
    """Return what floats over a bowl that has not been put out, and the colour of its rim."""
    if bowl.kind is not ThingKind.OFFERING or bowl.opened_at is not None or not bowl.choice:
        return None
    status = world.library.statuses[world.rules.blessings[bowl.choice].status]
    return sprite(f"skill/{status.look}" if status.look else "mark/quest"), Colour.of(status.colour)


def icon_box(icon: Sprite, x: int, y: int) -> Box:
    return icon.box_at(x, y - _OVER_A_BOWL)


def draw_blessing(canvas: Canvas, world: World, bowl: Thing, x: int, y: int) -> None:
    if shown := blessing_icon(world, bowl):
        icon, colour = shown
        canvas.fill(icon_box(icon, x, y).inset(-2), NIGHT)
        canvas.fill(icon_box(icon, x, y).inset(-1), colour)
        canvas.draw(icon, x, y - _OVER_A_BOWL)


def draw_footprints(canvas: Canvas, world: World, camera: Camera) -> None:
    """They set off again and again, and stop short, so they tell the way but not the spot."""
    for clue in world.usable(ThingKind.CLUE) if (ghost := world.ghost) else ():
        if ghost is None or clue.sensed_since is None or clue.buried_at is None:
            continue
        heading, distance = (clue.buried_at - ghost.at).normalized_and_length()
        footprint = sprite(pointing("footprint", *to_pixels(heading)))
        for step in range(min(_STEPS, int((distance - _FIRST_STEP) / _STRIDE))):
            if (age := world.tick - clue.sensed_since - step * _BETWEEN_STEPS) >= 0:
                aside = heading.perpendicular() * _GAIT * (-1) ** step
                x, y = camera.on_canvas(ghost.at + heading * (_FIRST_STEP + step * _STRIDE) + aside)
                canvas.draw(footprint, x, y, WHITE.faded(2 - 2 * (age % _STEP_FADES) / _STEP_FADES))
