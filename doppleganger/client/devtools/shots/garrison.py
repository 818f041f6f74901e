"""A mixed pack of the garrison, with each at its own trick. It is set up, not played."""

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import BEACH, quietly_ashore, wait, watch
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import CLONE_KEY
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.zone.spawning import free_pack_number

_RIGHT = Vec2d(1, -1).normalized()
_PLACES = (
    ("shield_bearer", 1.2, 1.2, 2.0),
    ("boar", -4.0, 0.0, 1.1),
    ("archer", -1.8, -4.6, 0.7),
    ("surgeon", -1.4, 3.6, 0.3),
    ("drummer", 4.2, 2.6, 0.5),
    ("swab", 3.2, -3.4, 2.0),
)
"""Each is so many tiles to the right and toward the viewer, and acts after so many seconds."""
_CLEARED = 12
"""The beach's own enemies are sent away from this many tiles round."""
_HURT = "shield_bearer"


def garrison(shell: Shell) -> None:
    game = quietly_ashore(shell, BEACH)
    world = game.world
    spot = next(pack.area.centre for pack in world.map.packs if pack.name == "showcase")
    for local in [enemy for enemy in world.enemies if enemy.at.get_distance(spot) < _CLEARED]:
        teleport(world, local, world.map.start)
    teleport(world, world.captain, spot)
    watch(shell, game)
    pack = free_pack_number(world)
    for kind, right, nearer, seconds in _PLACES:
        rouse(world, enemy := spawn(world, kind, spot + _RIGHT * right + TOWARD_VIEWER * nearer, pack))
        enemy.ready_at = dict.fromkeys(enemy.ready_at, world.tick + ticks(seconds))
        enemy.provoked_until = world.tick + ticks(9)
        enemy.health.adjust(-enemy.health.maximum / 2 * (kind == _HURT))
    game.submit([Cast(CLONE_KEY, spot + _RIGHT * 2.2 + TOWARD_VIEWER * 2.2)])
    wait(shell, 1.4)
