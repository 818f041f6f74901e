"""The captain and her ghost talk to each other ashore, when there is nothing to fight."""

from doppleganger.campaign.small_talk import banter_due
from doppleganger.core.clock import ticks
from doppleganger.core.events import Spoke
from doppleganger.world.state import World
from doppleganger.world.zone.resuming import is_calm

_ASKS_EVERY = ticks(2)
_BETWEEN = ticks(40)
_SETTLES_IN = ticks(8)
"""A zone's name and its arrival speech come first."""
_ELBOW_ROOM = 9.0


def banter_if_idle(world: World) -> None:
    progress = world.campaign.progress
    if world.tick % _ASKS_EVERY or world.tick < _SETTLES_IN or world.zone.island.home:
        return
    if progress.ticks - progress.bantered_at < _BETWEEN or not is_calm(world):
        return
    if any(enemy.gap_to(world.captain) < _ELBOW_ROOM for enemy in world.active_enemies):
        return
    if name := banter_due(world.campaign, world.zone.id):
        progress.heard.append(name)
        progress.bantered_at = progress.ticks
        for line in world.rules.banter[name].lines:
            world.emit(Spoke(line.who, line.says, line.mood, idly=True))
