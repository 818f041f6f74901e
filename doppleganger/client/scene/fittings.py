"""What plunder has bought, where it stands on the ship and in the water beside her."""

from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.campaign.voyages.fittings import fitted
from doppleganger.client.drawing.palette import WHITE
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.core.clock import TICK
from doppleganger.world.state import World

_LOOP_SECONDS = 1.6


def fitting_pictures(world: World, camera: Camera) -> Iterator[Standing]:
    for kind in fitted(world.campaign).values() if world.zone.island.home else ():
        for tile in kind.at:
            at = Vec2d(*tile) - world.map.tiled.origin
            frame = looped(f"fitting/{kind.look}", world.tick * TICK / _LOOP_SECONDS + at.y / 3)
            x, y = camera.on_canvas(at)
            yield depth_of(at), (frame, x, y - kind.height, WHITE)
