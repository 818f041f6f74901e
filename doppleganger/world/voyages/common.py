"""What several tasks do: find their sites, pay once, and send raiders."""

from pymunk import Vec2d

from doppleganger.campaign.voyage import Voyage
from doppleganger.campaign.voyages.packs import has_twins, roll_pack
from doppleganger.content.kinds import Drops
from doppleganger.maps.placements import Elite
from doppleganger.maps.sites import sites_named
from doppleganger.world.actors import SUMMONED, Enemy
from doppleganger.world.monsters import rouse, spawn
from doppleganger.world.quests.defence import approaches_to
from doppleganger.world.state import World
from doppleganger.world.zone.elites import as_on_this_visit
from doppleganger.world.zone.loot import win

FROM_THE_EDGE = 5.0, 7.0
"""Raiders rise between these distances, which is about at the edge of the view."""
_TOGETHER = 2.5


def sites_of(world: World, name: str) -> list[Vec2d]:
    """The start stands in for a site that the map lacks, so that the task can still be done."""
    grid, start = world.map.with_shut(frozenset()).walk_grid(world.captain.radius), world.map.start
    return [grid.nearest(start, at) for at in sites_named(world.map, name)] or [start]


def has_paid_for(world: World, feat: str) -> bool:
    return _record_of(world, feat) in world.campaign.progress.caches


def pay_for(world: World, feat: str, drops: Drops, at: Vec2d) -> None:
    """The save notes it, so that no checkpoint has it paid twice."""
    if not has_paid_for(world, feat):
        world.campaign.progress.caches.append(_record_of(world, feat))
        win(world, drops, 0, at)


def foes_within(world: World, at: Vec2d, radius: float) -> int:
    return sum(each.awake and each.at.get_distance(at) <= radius for each in world.active_enemies)


def named_elite(world: World, voyage: Voyage, at: Vec2d, subject: str) -> Elite:
    """A course's first foe has no role in a pack, so it can fight alone."""
    name = world.dice_for(f"{subject}/name").choice(world.rules.waters[voyage.course.waters].elite_names)
    return as_on_this_visit(world, Elite(at, voyage.course.foes[0], (), name), subject)


def send_raiders(
    world: World,
    voyage: Voyage,
    toward: Vec2d,
    subject: str,
    between: tuple[float, float] = FROM_THE_EDGE,
    *,
    led: bool = False,
    has_bounty: bool = True,
) -> list[Enemy]:
    """A pack rises together on one side."""
    rng, spots = world.dice_for(subject), approaches_to(world, toward, *between)
    kinds = roll_pack(world.rules, voyage.charter, voyage.course.foes, rng)
    middle = rng.choice(spots)
    side = [spot for spot in spots if spot.get_distance(middle) <= _TOGETHER]
    raiders = [spawn(world, kind, rng.choice(side), SUMMONED) for kind in kinds]
    if led:
        leader = named_elite(world, voyage, middle, f"{subject}/leader")
        places = (middle, rng.choice(side)) if has_twins(world.rules, voyage.charter) else (middle,)
        raiders += [spawn(world, leader.enemy, at, SUMMONED, leader) for at in places]
    for raider in raiders:
        raider.has_bounty = has_bounty
        rouse(world, raider)
    return raiders


def chiefs_of(world: World) -> list[Enemy]:
    """Return the elites who live on the islet, and to whom she can walk."""
    elites = (each for each in world.enemies if each.elite and each.pack != SUMMONED)
    return [each for each in elites if world.captain_grid.connects(world.captain.at, each.at)]


class Raid:
    """A raid is one pack after another. A checkpoint keeps only those that are beaten."""

    def __init__(self) -> None:
        self.raiders: list[Enemy] = []

    def is_just_beaten(self) -> bool:
        """A raider who has lost her and gone to sleep counts as beaten, so that she need not look for it."""
        if not self.raiders or any(raider.alive and raider.awake for raider in self.raiders):
            return False
        self.raiders = []
        return True

    @staticmethod
    def is_led(wave: int, waves: int) -> bool:
        """An elite leads the last pack, and every third before it."""
        return (waves - wave) % 3 == 0

    def state(self) -> tuple[object, ...]:
        return tuple(raider.id for raider in self.raiders)


def _record_of(world: World, feat: str) -> str:
    return f"{world.zone.id}#{feat}"
