"""These verbs move the captain about, and spawn and kill enemies."""

from pymunk import Vec2d

from doppleganger.content.kinds import MOST_ELITE_TRAITS
from doppleganger.core.events import Teleported
from doppleganger.game.console.belongings import ALL
from doppleganger.game.console.line import Line, LineError, count, number, one_of
from doppleganger.maps.placements import Elite
from doppleganger.world.abilities.deaths import kill as kill_actor
from doppleganger.world.actors import Enemy
from doppleganger.world.monsters import rouse
from doppleganger.world.monsters import spawn as spawn_enemy
from doppleganger.world.state import World
from doppleganger.world.zone.spawning import free_pack_number

_MOST_SPAWNED = 200
_GOLDEN_ANGLE, _SPACING = 2.4, 0.45


def spawn(line: Line) -> None:
    """Spawn enemies, already awake, in a spiral round the pointer."""
    world, (kind, *words) = line.game.world, filter(None, line.arguments(1, 2 + MOST_ELITE_TRAITS))
    how_many = words.pop(0) if words and not words[0][0].isalpha() else ""
    if len(words) > MOST_ELITE_TRAITS:
        raise line.misuse()
    kind, amount = one_of(kind, world.rules.enemies), count(how_many, _MOST_SPAWNED)
    traits = tuple(dict.fromkeys(one_of(word, world.rules.elite_traits) for word in words))
    if world.rules.enemies[kind].boss:
        raise LineError("console/no_bosses")
    line.cheats()
    pack = free_pack_number(world)
    for place in range(amount):
        at = line.pointer + Vec2d(_SPACING * place**0.5, 0).rotated(place * _GOLDEN_ANGLE)
        elite = Elite(at, kind, traits, world.rules.name(kind)) if traits else None
        rouse(world, spawn_enemy(world, kind, at, pack, elite))
    line.reply("console/spawned", count=amount, kind=kind)


def kill(line: Line) -> None:
    """Kill enemies, who give their usual rewards."""
    world, [who] = line.game.world, line.arguments(1, 1)
    doomed = list(world.enemies) if who.casefold() == ALL else [enemy_numbered(world, who)]
    line.cheats()
    for enemy in doomed:
        # A boss takes its followers with it.
        if enemy.alive:
            kill_actor(world, enemy)
    line.reply("console/killed", count=len(doomed))


def teleport(line: Line) -> None:
    game, (first, second) = line.game, line.arguments(0, 2)
    if first and not second:
        zone = game.content.islands.zones[one_of(first, game.content.islands.zones)]
        game.put_ashore(zone)
    else:
        tiled = game.world.map.tiled
        _move_captain(
            game.world,
            Vec2d(number(first, 0, tiled.width), number(second, 0, tiled.height)) if first else line.pointer,
        )
    line.cheats()
    x, y = game.world.captain.at
    line.reply("console/teleported", zone=game.world.zone.id, x=f"{x:.1f}", y=f"{y:.1f}")


def enemy_numbered(world: World, word: str) -> Enemy:
    """Find an enemy by the number that the overlays show, as in `#12`."""
    if enemy := next((each for each in world.enemies if str(each.id) == word.removeprefix("#")), None):
        return enemy
    raise LineError("console/no_such_enemy", word=word)


def _move_captain(world: World, to: Vec2d) -> None:
    """Move the captain, even past shut gates, but never onto ground that she could not leave."""
    captain = world.captain
    reachable = world.map.with_shut(frozenset()).walk_grid(captain.radius).nearest(world.map.start, to)
    captain.at, captain.order, world.using = world.captain_grid.nearest(reachable, reachable), None, None
    world.physics.teleport(captain.circle, captain.at)
    world.emit(Teleported())
