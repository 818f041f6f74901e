"""Curios, each with the pointer on it, and an elite of three traits."""

from collections.abc import Callable
from functools import partial

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import BEACH, quietly_ashore, wait, watch
from doppleganger.client.scene.scene import Target
from doppleganger.client.screens.play import PlayScreen
from doppleganger.core.commands import Cast
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.maps.placements import Elite
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.state import Thing
from doppleganger.world.zone.spawning import free_pack_number

_TO_THE_LEFT = Vec2d(-1, 1.6)
_KIND, _TRAITS = "seedling", ("flailing", "armoured", "mirroring")


def _beside(shell: Shell, zone: str, kind: ThingKind) -> tuple[PlayScreen, Thing]:
    game = quietly_ashore(shell, zone)
    world, captain = game.world, game.world.captain
    thing = world.usable(kind)[0]
    captain.at = world.captain_grid.nearest(thing.at, thing.at + _TO_THE_LEFT)
    world.physics.teleport(captain.circle, captain.at)
    # No pack comes to spoil the picture.
    world.awaits_player = True
    return watch(shell, game), thing


def _point_at(shell: Shell, screen: PlayScreen, target: Target) -> None:
    shell.draw()
    frame, x, y = screen.session.scene.picture_of(target)
    box = frame.box_at(x, y)
    shell.point_at(Vec2d(box.centre_x, box.centre_y))
    shell.update(0)


def _curio(zone: str, kind: ThingKind, shell: Shell) -> None:
    _point_at(shell, *_beside(shell, zone, kind))


def _buried_treasure(shell: Shell) -> None:
    screen, clue = _beside(shell, BEACH, ThingKind.CLUE)
    screen.session.submit(Cast(CLONE_KEY, clue.at + _TO_THE_LEFT.perpendicular() / 2))
    screen.session.game.world.awaits_player = True
    wait(shell, 1.1)
    _point_at(shell, screen, clue)


def _elite_traits(shell: Shell) -> None:
    screen, _ = _beside(shell, BEACH, ThingKind.CLUE)
    world = screen.session.game.world
    at = world.captain.at + _TO_THE_LEFT
    elite = spawn(
        world, _KIND, at, free_pack_number(world), Elite(at, _KIND, _TRAITS, world.rules.name(_KIND))
    )
    rouse(world, elite)
    wait(shell, 1.9)


CURIO_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "shrine": partial(_curio, BEACH, ThingKind.OFFERING),
    "cursed_chest": partial(_curio, "caribbean/2", ThingKind.CURSED_CHEST),
    "buried_treasure": _buried_treasure,
    "elite_traits": _elite_traits,
}
