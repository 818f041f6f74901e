"""The overlay of what collides and what hurts: pymunk's shapes, attack areas, shots and triggers."""

from collections.abc import Iterator

import pymunk
from pymunk import Vec2d

from doppleganger.client.devtools.overlays.zone_widgets import ZoneOverlayGui
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, GHOST, GOLD, WHITE, Colour
from doppleganger.core.isometric import to_tiles
from doppleganger.core.marks import Mark
from doppleganger.core.words import AttackKind
from doppleganger.world.abilities.effects.area import Area
from doppleganger.world.abilities.effects.projectile import Projectile
from doppleganger.world.abilities.use import preview_context
from doppleganger.world.actors import Actor, Monster
from doppleganger.world.physics.space import Layer
from doppleganger.world.state import World

_LOW_WALL, _HIGH_WALL = Colour.of("4aa0ff"), Colour.of("ff30ff")
_ATTACK = Colour.of("ff3c3c")
_COLOURS: dict[int, Colour] = {
    Layer.LOW_WALL: _LOW_WALL,
    Layer.HIGH_WALL: _HIGH_WALL,
    Layer.GHOST: GHOST,
    Layer.CAPTAIN: BETTER,
}
LEGEND = {
    "kit/legend/low_wall": _LOW_WALL,
    "kit/legend/high_wall": _HIGH_WALL,
    "kit/legend/body": WHITE,
    "kit/legend/attack": _ATTACK,
    "kit/legend/trigger": GOLD,
}


def tiles_in(view: Box) -> tuple[Vec2d, Vec2d]:
    """Return the least and the greatest tile coordinates that a view shows."""
    corners = [to_tiles(Vec2d(x, y)) for x in (view.x, view.right) for y in (view.y, view.bottom)]
    across, down = zip(*corners, strict=True)
    return Vec2d(min(across), min(down)), Vec2d(max(across), max(down))


def draw_shapes(gui: ZoneOverlayGui) -> None:
    world = gui.scene.world
    for trigger in world.trigger_areas:
        gui.trace([*trigger.area.points, trigger.area.points[0]], GOLD)
        gui.label(trigger.scenario, gui.on_glass(trigger.area.centre), GOLD)
    shapes = world.physics.shapes_within(*tiles_in(gui.scene.camera.view))
    walls: dict[int, list[Vec2d]] = {Layer.LOW_WALL: [], Layer.HIGH_WALL: []}
    for shape in shapes:
        if isinstance(shape, pymunk.Segment):
            walls[shape.filter.categories] += shape.a, shape.b
        elif isinstance(shape, pymunk.Circle):
            colour = _COLOURS.get(shape.filter.categories, WHITE)
            gui.outline(Mark("circle", shape.body.position, shape.radius), colour, 1.4)
    # What stops shots stops feet too, so its line is the thinner, and both show.
    for (layer, ends), weight in zip(walls.items(), (2.2, 1.1), strict=True):
        points = gui.all_on_glass(ends)
        gui.glass.lines(points[::2], points[1::2], _COLOURS[layer], weight)
    for actor in filter(
        None, (world.captain, world.ghost, *(enemy for enemy in world.active_enemies if enemy.awake))
    ):
        for mark in _reach_of(world, actor):
            striking = actor.winding_up(world.tick)
            gui.outline(mark, _ATTACK.faded(1 if striking else 0.8), 2 if striking else 1)
    for hazard in world.hazards:
        gui.outline(hazard.mark, _ATTACK, 2)
    for shot in world.shots:
        gui.trace([shot.at, shot.at + shot.velocity.normalized() * shot.range_left], _ATTACK)


def _reach_of(world: World, actor: Actor) -> Iterator[Mark]:
    """Yield the ground that the ability under way would cover, or else the basic blow."""
    blow = actor.loadout.basic_attacks.get(AttackKind.MELEE)
    ability = actor.casting.granted if actor.casting else blow
    # A monster's wind-up is among the hazards already.
    if ability and actor.alive and not (actor.casting and isinstance(actor, Monster)):
        context = preview_context(world, actor, ability, actor.at + actor.facing)
        for effect in ability.ability.effects:
            if isinstance(effect, Projectile) or (isinstance(effect, Area) and effect.shape != "circle"):
                yield from effect.marks(world, context)
