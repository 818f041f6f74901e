"""A captain who only walks from a zone's start to its end. `python -m tests.runner` prints what she loses."""

from typing import NamedTuple

from doppleganger.core.clock import TICK, ticks
from doppleganger.core.commands import Answer, WalkTo
from doppleganger.core.events import Hit
from doppleganger.core.words import ThingKind
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.workshop.trial import captain_for

ZONES = [f"{island}/{number}" for island in ("caribbean", "ghost") for number in (1, 2, 3)]
ARRIVED = 2.5
POINTER_AHEAD = 4
AT_THE_GATE = ticks(3)
BETWEEN_CLICKS = ticks(0.25)


class Dash(NamedTuple):
    ending: str
    """She is `dead`, at the `exit`, in the `lair` of a boss, or at a `gate` that only a fight opens."""
    lost: float
    """The share of her health."""
    lost_soon_after: float
    """The same, once she has also pushed at a gate for three seconds."""
    hits: int
    seconds: float


def run_through(content, zone_id, seed):
    progress = captain_for(content, content.islands.zones[zone_id], seed)
    game = Game.begin(content, Origin(progress=progress, ashore=zone_id))
    world, captain, hits = game.world, game.world.captain, 0
    goal = (world.boss or world.usable(ThingKind.EXIT)[0]).at
    goal = world.map.with_shut(frozenset()).walk_grid(captain.radius).nearest(captain.at, goal)
    while not (ending := ending_of(world, goal)):
        while game.speech:
            game.submit([Answer(0 if game.speech.choices else None)])
        events = game.step([] if world.tick % BETWEEN_CLICKS else [WalkTo(pointer(world, goal))])
        hits += sum(isinstance(event, Hit) and event.target == captain.id for event in events)
    lost, seconds = 1 - captain.health.share, world.tick * TICK
    for _ in range(AT_THE_GATE if ending == "gate" else 0):
        if captain.alive:
            game.step()
    return Dash(ending, lost, 1 - captain.health.share, hits, seconds)


def pointer(world, goal):
    """A held button leads her only a few tiles, so the enemies learn no more of her way than that."""
    at, left = world.captain.at, POINTER_AHEAD
    for corner in world.captain_grid.route(at, goal):
        if (length := at.get_distance(corner)) > left:
            return at.interpolate_to(corner, left / length)
        at, left = corner, left - length
    return at


def ending_of(world, goal):
    captain, grid = world.captain, world.captain_grid
    if not captain.alive:
        return "dead"
    if world.boss and world.boss.awake:
        return "lair"
    if captain.at.get_distance(goal) < ARRIVED:
        return "exit"
    assert world.tick < ticks(300), "she is stuck"
    barred = world.tick % BETWEEN_CLICKS == 0 and not grid.connects(captain.at, goal)
    return "gate" if barred and captain.at.get_distance(grid.nearest(captain.at, goal)) < ARRIVED else None


if __name__ == "__main__":
    shipped = load_content()
    for zone in ZONES:
        dashes = [run_through(shipped, zone, seed) for seed in (1, 2, 3)]
        print(
            zone,
            *(
                f"{d.ending} {d.lost:4.0%} {d.lost_soon_after:4.0%} {d.hits:2} hits {d.seconds:3.0f} s"
                for d in dashes
            ),
            sep=" | ",
        )
