"""A zone in play taking on its campaign's new rules."""

from dataclasses import replace

from doppleganger.content.binds import Bind, Pool, fill_alike
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.abilities.statuses import STATUS_SOURCE, put_status
from doppleganger.world.actors import Actor, Boss, Enemy, Monster
from doppleganger.world.monsters import attach_boosts, boosts_of
from doppleganger.world.state import World
from stats import Sheet


def adopt_rules(world: World) -> None:
    """Everyone gets new numbers and keeps their share of health. A body keeps its size and mass."""
    world.rules, world.library = world.campaign.rules, library_of(world.campaign.rules)
    world.level, world.loadouts = world.enemy_level(), {}
    for actor in (*world.actors.values(), *world.traps.values()):
        if actor is world.captain:
            actor.sheet = world.campaign.sheet
        elif actor.alive:
            _rebuild(world, actor)
        actor.health = Pool(actor.sheet, Bind.HEALTH)
    for actor, held in world.statuses.items():
        for active in list(held.values()):
            if not world.rules.traits(active.id):
                actor.sheet.detach(STATUS_SOURCE + active.id)
            put_status(world, actor, replace(active, kind=world.library.statuses[active.id]))
    refresh_loadout(world)


def _rebuild(world: World, actor: Actor) -> None:
    saved, is_ghost = actor.sheet.snapshot(), actor is world.ghost
    saved["level"] = saved["level"] if is_ghost else world.level
    sheet = Sheet.from_snapshot(
        world.rules.pack, saved, {"owner": world.campaign.sheet} if is_ghost else None
    )
    elite = actor.elite if isinstance(actor, Enemy) else None
    attach_boosts(world, sheet, elite)
    fill_alike(sheet, actor.sheet)
    actor.sheet, actor.loadout = sheet, world.loadout_of(sheet.character or "", *boosts_of(elite))
    if isinstance(actor, Monster):
        actor.cache_stats()
        # A boss is another class of actor, so an enemy stays one or the other until the captain returns.
        if bool((kind := world.rules.enemies[actor.kind_id]).boss) == isinstance(actor, Boss):
            actor.kind = kind
            actor.element = (world.rules.elite_traits[elite.trait].element if elite else None) or kind.element
    if isinstance(actor, Boss):
        actor.phase = min(actor.phase, len(actor.plan.rests) - 1)
