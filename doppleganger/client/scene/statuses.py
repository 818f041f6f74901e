"""The pictures of statuses: an aura on the bearer, and a tether to the ghost, the giver or down a lane."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from pymunk import Vec2d

from doppleganger.client.drawing.darkening import haunted
from doppleganger.client.drawing.palette import WHITE
from doppleganger.client.drawing.sprites import has_sprite, looped
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.client.scene.figures import Figures
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.poses import height_of
from doppleganger.content.art_index import looks
from doppleganger.core.clock import ticks
from doppleganger.world.actors import double_behind
from doppleganger.world.ongoing import Hazard
from doppleganger.world.state import World

_LOOP = ticks(0.6)
_JUST_IN_FRONT = 0.01
_HAND_HEIGHT = 19
_PIECE = 10
"""A tether's picture is this many pixels long."""
_SAG, _MOST_SAG = 0.07, 12
_SWAY, _SWAY_TICKS = 2.0, ticks(1.1)


def status_pictures(world: World, figures: Figures, camera: Camera) -> Iterator[Standing]:
    if world.statuses:
        yield from _auras(world, figures, own=False)
        yield from _tethers(world, figures, camera)
    for hazard in world.hazards:
        if hazard.tether and hazard.landings:
            yield from _along(hazard, camera, world.tick)


def own_auras(world: World, figures: Figures) -> Iterator[Standing]:
    """Those of the captain and the ghost go over their silhouettes, or they would count as hiding them."""
    if world.captain in world.statuses or world.ghost in world.statuses:
        yield from _auras(world, figures, own=True)


def _auras(world: World, figures: Figures, *, own: bool) -> Iterator[Standing]:
    her = figures.position(world.captain)
    her_across, pair = her.x - her.y, (world.captain, world.ghost)
    for shown in figures.shown:
        actor = shown.actor
        if (held := world.statuses.get(actor)) and actor.alive and (actor in pair) == own:
            height, cycles = height_of(actor), world.tick / _LOOP + actor.id * 0.37
            for aura, giver in {
                each.kind.aura: each.context.caster for each in held.values() if each.kind.aura
            }.items():
                name, mirrored = _fitted(aura, height)
                depth = shown.depth + _JUST_IN_FRONT
                if mirrored:
                    # It tells where she stands, so no crowd may hide it.
                    name, depth = mirrored if her_across > actor.at.x - actor.at.y else name, math.inf
                frame = looped(name, cycles)
                yield depth, (haunted(frame) if double_behind(giver) else frame, shown.x, shown.y, WHITE)


@cache
def _fitted(aura: str, height: int) -> tuple[str, str | None]:
    """Name the aura as baked for the nearest height, and its mirror image if it has one."""
    plain = f"fx/{aura}"
    # A picture that has headings is numbered from 0, and has no heights.
    heights = [] if has_sprite(f"{plain}/0") else [each for each in looks(f"{plain}/") if each.isdigit()]
    name = f"{plain}/{min(heights, key=lambda each: abs(int(each) - height))}" if heights else plain
    return name, f"{name}.mirrored" if has_sprite(f"{name}.mirrored") else None


def _tethers(world: World, figures: Figures, camera: Camera) -> Iterator[Standing]:
    for actor, held in world.statuses.items():
        for each in held.values():
            giver = each.context.caster
            other = giver if each.kind.channelled or each.kind.leash else world.ghost_of(giver)
            if each.kind.tether and actor.alive and other and other.alive:
                ends = figures.position(actor), figures.position(other)
                yield from _line(
                    each.kind.tether, *ends, camera, world.tick, hostile=bool(double_behind(giver))
                )


def _along(hazard: Hazard, camera: Camera, tick: int) -> Iterator[Standing]:
    """A tether that has a picture for its end, such as a flail's ball, ends in it."""
    lane = hazard.mark
    end = lane.at + lane.facing * lane.size
    yield from _line(hazard.tether, lane.at, end, camera, tick)
    if has_sprite(name := f"fx/{hazard.tether}.end"):
        x, y = camera.on_canvas(end)
        yield depth_of(end), (looped(name, tick / _LOOP), x, y - _HAND_HEIGHT, WHITE)


def _line(
    tether: str, start: Vec2d, end: Vec2d, camera: Camera, tick: int, *, hostile: bool = False
) -> Iterator[Standing]:
    """Lay pieces end to end along a curve, each at the depth of the ground below it."""
    (x, y), (end_x, end_y) = camera.on_canvas(start), camera.on_canvas(end)
    across, down, near, far = end_x - x, end_y - y, depth_of(start), depth_of(end)
    if (length := math.hypot(across, down)) < _PIECE:
        return
    count, sag = math.ceil(length / _PIECE), min(length * _SAG, _MOST_SAG)

    def joint(step: int) -> tuple[float, float]:
        along = step / count
        slack = 4 * along * (1 - along)
        sway = slack * _SWAY * math.sin(math.tau * (tick / _SWAY_TICKS - along)) / length
        return x + across * along - down * sway, y + down * along + across * sway + slack * sag - _HAND_HEIGHT

    for step, ((x0, y0), (x1, y1)) in enumerate(pairwise(map(joint, range(count + 1)))):
        frame = looped(pointing(tether, x1 - x0, y1 - y0), tick / _LOOP - step * 0.17)
        # The ends go behind the bodies that hold them.
        depth = near + (far - near) * (step + 0.5) / count - _JUST_IN_FRONT
        yield depth, (haunted(frame) if hostile else frame, round((x0 + x1) / 2), round((y0 + y1) / 2), WHITE)
