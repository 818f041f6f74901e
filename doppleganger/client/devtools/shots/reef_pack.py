"""The reef's creatures together, each in the middle of what it does. The fight is set up, not played."""

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import BEACH, quietly_ashore, wait, watch
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import CLONE_KEY
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.use import use
from doppleganger.world.actors import Actor, Enemy
from doppleganger.world.monsters import spawn
from doppleganger.world.state import World
from doppleganger.world.zone.spawning import free_pack_number
from stats import Trait

_RIGHT, _DOWN = Vec2d(1, -1).normalized(), TOWARD_VIEWER.normalized()
_WATCHING = [Trait("sight", override=0), Trait("hears_fight", override=0)]


def reef_pack(shell: Shell) -> None:
    game = quietly_ashore(shell, BEACH)
    world, captain = game.world, game.world.captain
    showcase = next(pack for pack in world.map.packs if pack.name == "showcase")
    for enemy in world.enemies:
        enemy.staggered_until = ticks(9)
        teleport(world, enemy, world.map.start)
    spot = showcase.area.centre - _RIGHT * 0.9
    teleport(world, captain, world.captain_grid.nearest(spot, spot))
    game.submit([Cast(CLONE_KEY, captain.at - _RIGHT * 1.6 + _DOWN * 0.6)])
    watch(shell, game)
    ghost = world.ghost or captain
    _begin(world, _placed(world, "sandworm", 0.9, 3.2), "dive", ghost)
    _begin(world, _placed(world, "angler", 3.1, 0.7), "cast_hook", captain)
    wait(shell, 0.25)
    _begin(world, _placed(world, "puffer", 1.2, -3.2), "puff_up", captain)
    for kind, right, down in (
        ("sandworm", -1.6, -2.2),
        ("jelly", 2, 2.4),
        ("jellet", 2.4, -2.4),
        ("jellet", 3, 2.6),
    ):
        _placed(world, kind, right, down).sheet.attach("staged", _WATCHING)
    wait(shell, 0.25)
    _begin(world, _placed(world, "ghost_eater", -2.8, 0.4), "gulp", ghost)
    captain.face(captain.at + _RIGHT + _DOWN)
    wait(shell, 0.73)


def _placed(world: World, kind: str, right: float, down: float) -> Enemy:
    enemy = spawn(world, kind, world.captain.at + _RIGHT * right + _DOWN * down, free_pack_number(world))
    enemy.face(world.captain.at)
    return enemy


def _begin(world: World, enemy: Enemy, ability: str, target: Actor) -> None:
    enemy.awake, granted = True, next(each for each in enemy.loadout.abilities if each.id == ability)
    use(world, enemy, granted, target.at, target)
