"""The enemies of a bout: reading `--against`, and keeping their number up."""

import math
import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.content.kinds import MOST_ELITE_TRAITS
from doppleganger.content.rules import Rules
from doppleganger.core.errors import InputError
from doppleganger.maps.placements import Elite
from doppleganger.maps.properties import known_name
from doppleganger.world.actors import Enemy
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.state import World
from doppleganger.world.zone.spawning import free_pack_number

MOST_OPPONENTS = 200
_GROUP = re.compile(r"(?:(\d{1,9})(?:\s*[x×])?\s+)?([^\s:]+)(?:\s*:\s*([^\s:+]+(?:\s*\+\s*[^\s:+]+)*))?")
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_ENTERS_AT, _DEPTH_OF_A_CROWD = 4.5, 0.25
_OPEN_WITHIN = 7.0
_SPOTS_TRIED = 8


class Opponent(NamedTuple):
    kind: str
    traits: tuple[str, ...] = ()
    """An elite's traits."""

    def __str__(self) -> str:
        return f"{self.kind}:{'+'.join(self.traits)}" if self.traits else self.kind


def read_opponents(text: str, rules: Rules) -> list[Opponent]:
    """Read a list such as `5 crab, 1 wolf:swift+blazing`, and return one entry for each enemy."""
    opponents: list[Opponent] = []
    for entry in filter(None, map(str.strip, re.split("[,;\n]", text))):
        if not (group := _GROUP.fullmatch(entry)):
            raise _fault(f"cannot read {entry!r:.60}; write the enemies as '5 crab, 1 wolf:swift'")
        count, kind = int(group[1] or 1), _known("enemy", group[2], rules.enemies)
        named = group[3].split("+") if group[3] else ()
        traits = tuple(
            dict.fromkeys(_known("elite trait", name.strip(), rules.elite_traits) for name in named)
        )
        if len(traits) > MOST_ELITE_TRAITS:
            raise _fault(f"an elite has at most {MOST_ELITE_TRAITS} traits")
        if traits and rules.enemies[kind].boss:
            raise _fault(f"{kind!r} is a boss, and a boss cannot be an elite")
        if len(opponents) + count > MOST_OPPONENTS:
            raise _fault(f"a fight holds at most {MOST_OPPONENTS} enemies")
        opponents += [Opponent(kind, traits)] * count
    if not opponents:
        raise _fault("it names no enemy; write the enemies as '5 crab, 1 wolf:swift'")
    return opponents


def _known(what: str, name: str, known: Collection[str]) -> str:
    try:
        return known_name(what, name, known)
    except ValueError as error:
        raise _fault(str(error)) from None


def _fault(cause: str) -> InputError:
    return InputError("--against", "", cause)


class Opposition:
    """Each opponent that falls is replaced by another of its kind."""

    def __init__(self, world: World, opponents: Sequence[Opponent]) -> None:
        self._world, self._opponents, self._pack = world, opponents, free_pack_number(world)
        self._angle = world.dice.spawns.uniform(0, math.tau)
        self._standing = [self._bring_in(opponent) for opponent in opponents]

    def replace_the_fallen(self) -> None:
        for place, enemy in enumerate(self._standing):
            if not enemy.alive:
                self._standing[place] = self._bring_in(self._opponents[place])

    def _bring_in(self, opponent: Opponent) -> Enemy:
        world, (kind, traits), at = self._world, opponent, self._entrance()
        elite = Elite(at, kind, traits, world.rules.name(kind)) if traits else None
        enemy = spawn(world, kind, at, self._pack, elite)
        rouse(world, enemy)
        # It may open from afar at once, as one does that has caught sight of the captain.
        enemy.ready_at.clear()
        return enemy

    def _entrance(self) -> Vec2d:
        """Return a spot in the captain's view, on the side of the open ground if she has strayed from it."""
        world = self._world
        depth = _DEPTH_OF_A_CROWD * math.sqrt(len(self._opponents) - 1)
        offset = Vec2d(_ENTERS_AT + world.dice.spawns.uniform(0, depth), 0)
        for _ in range(_SPOTS_TRIED):
            self._angle += _GOLDEN_ANGLE
            spot = world.captain.at + offset.rotated(self._angle)
            if spot.get_distance(world.map.start) <= _OPEN_WITHIN + depth:
                return spot
        return world.captain.at + offset.rotated((world.map.start - world.captain.at).angle)
