"""The fights in which the captain, the ghost and danger are hardest to find. They are set up, not played."""

from collections.abc import Callable
from functools import partial
from random import Random

from pymunk import Vec2d

from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import SEED, quietly_ashore, wait, watch
from doppleganger.core.clock import ticks
from doppleganger.core.commands import Cast, Command
from doppleganger.core.elements import Affinity, Element
from doppleganger.core.events import Hit
from doppleganger.core.marks import TOWARD_VIEWER
from doppleganger.core.words import CLONE_KEY
from doppleganger.game.game import Game
from doppleganger.world.abilities.interrupts import interrupt
from doppleganger.world.abilities.motion import teleport
from doppleganger.world.abilities.use import use
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.state import World
from stats import Trait

_TOUGH = [Trait("health", add=700)]
_RIGHT = Vec2d(1, -1).normalized()
_BETWEEN_HITS = ticks(0.07)
_NO_PACK = -1


def _stand(game: Game, hers: Vec2d, ghosts: Vec2d) -> None:
    """Put the captain and the ghost in their places, fit to outlast the picture."""
    world = game.world
    teleport(world, world.captain, world.captain_grid.nearest(hers, hers))
    game.submit([Cast(CLONE_KEY, ghosts)])
    for actor in filter(None, (world.captain, world.ghost)):
        actor.sheet.attach("staged", _TOUGH)
        actor.sheet.restore()
    game.step()


def _behind_the_boss(zone: str, ability: str, shell: Shell) -> None:
    """Both stand behind a boss in its last phase, which is winding up that ability."""
    game = quietly_ashore(shell, zone)
    world, (boss,) = game.world, game.world.bosses
    behind = boss.at - TOWARD_VIEWER * (boss.radius + 0.5)
    _stand(game, behind - _RIGHT * 0.2, behind + _RIGHT * 0.5)
    boss.awake, boss.phase, boss.rests_until = True, len(boss.plan.rests) - 1, ticks(2)
    world.activate(boss)
    watch(shell, game)
    interrupt(world, boss)
    granted = next(each for each in boss.loadout.abilities if each.id == ability)
    use(world, boss, granted, world.captain.at, world.captain)
    wait(shell, 0.25)


def _surrounded(zone: str, pack: str, kinds: list[str], shell: Shell) -> None:
    """Enemies close round both, at the place of one of the map's packs, under a hail of hits."""
    game = quietly_ashore(shell, zone)
    world = game.world
    spot = next(each.area.centre for each in world.map.packs if each.name == pack)
    _stand(game, spot, spot + _RIGHT * 2)
    for number, kind in enumerate(kinds):
        place = spot + Vec2d(1.2 + number % 2, 0).rotated_degrees(360 * number / len(kinds))
        rouse(world, enemy := spawn(world, kind, place, _NO_PACK))
        # Two in three have turned on her, so that she is in the thick of them.
        enemy.provoked_until = ticks(9) if number % 3 else 0
    watch(shell, game).each_tick = partial(_hail, world, Random(SEED))
    wait(shell, 1.55)


def _hail(world: World, rng: Random) -> list[Command]:
    """Show hits of every kind on the enemies nearest to her. They cost no health, so the crowd stays."""
    if world.tick % _BETWEEN_HITS == 0:
        target = rng.choice(sorted(world.enemies, key=world.captain.gap_to)[:5])
        affinity, lingers = list(Affinity)[target.id % len(Affinity)], rng.random() < 0.4
        damage, critical = (3, False) if lingers else (rng.randint(11, 47), rng.random() < 0.15)
        world.emit(
            Hit(world.captain.id, target.id, damage, critical, Element.WATER, affinity, over_time=lingers)
        )
    return []


HARD_TO_READ: dict[str, Callable[[Shell], object]] = {
    "behind_plant": partial(_behind_the_boss, "caribbean/3", "plant_roots"),
    "behind_magordito": partial(_behind_the_boss, "ghost/3", "curse_rain"),
    "behind_cleon": partial(_behind_the_boss, "volcanic/1", "cleon_broadside"),
    "among_crabs": partial(_surrounded, "caribbean/1", "showcase", ["crab", "crab", "monkey"] * 2),
    "among_monkeys": partial(
        _surrounded, "caribbean/2", "flower glade", ["monkey", "crab", "bombardier"] * 2
    ),
    "among_skeletons": partial(_surrounded, "ghost/2", "showcase", ["skeleton"] * 12),
}
