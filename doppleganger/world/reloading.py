"""A zone in play taking on its campaign's new rules."""

from dataclasses import replace

from doppleganger.content.binds import Bind, Pool, fill_alike
from doppleganger.world.abilities.kinds import library_of
from doppleganger.world.abilities.skills import refresh_loadout
from doppleganger.world.abilities.statuses import STATUS_SOURCE, put_status
from doppleganger.world.abilities.targeting import new_context
from doppleganger.world.actors import Actor, Ally, Boss, Double, Enemy, Ghost, Monster
from doppleganger.world.context import Context
from doppleganger.world.doubles import follow_the_captain
from doppleganger.world.monsters import attach_boosts, boosts_of, class_of, element_of
from doppleganger.world.state import World
from stats import Sheet


def adopt_rules(world: World) -> None:
    """Everyone gets new numbers and keeps their share of health. A body keeps its size and mass."""
    world.rules, world.library = world.campaign.rules, library_of(world.campaign.rules)
    world.level, world.loadouts = world.enemy_level(), {}
    for actor in (*world.actors.values(), *world.traps.values()):
        if actor is world.captain:
            actor.sheet = world.campaign.sheet
        else:
            _rebuild(world, actor)
        actor.health = Pool(actor.sheet, Bind.HEALTH)
    for actor, held in world.statuses.items():
        for active in list(held.values()):
            if not world.rules.traits(active.id):
                actor.sheet.detach(STATUS_SOURCE + active.id)
            put_status(world, actor, replace(active, kind=world.library.statuses[active.id]))
    for each in world.lasting():
        each.context = _with_new_numbers(world, each.context)
    refresh_loadout(world)
    for boss in world.bosses:
        if isinstance(boss, Double):
            boss.mirrored = ()
            follow_the_captain(world, boss)


def _with_new_numbers(world: World, context: Context) -> Context:
    """A new formula may read a stat that the old numbers lack."""
    fresh = new_context(world, context.caster, context.source, context.granter, context.tags, context.aim)
    return context._replace(sheet=fresh.sheet, modifiers=fresh.modifiers)


def _rebuild(world: World, actor: Actor) -> None:
    saved, is_ghost = actor.sheet.snapshot(), isinstance(actor, Ghost)
    saved["level"] = saved["level"] if is_ghost else world.level
    owner = world.captain_of(actor)
    is_owned = isinstance(actor, Ghost | Ally) or owner not in {world.captain, actor}
    sheet = Sheet.from_snapshot(world.rules.pack, saved, {"owner": owner.sheet} if is_owned else None)
    elite = actor.elite if isinstance(actor, Enemy) else None
    boosts = boosts_of(world, actor.kind_id, elite) if isinstance(actor, Enemy) else ()
    attach_boosts(world, sheet, boosts)
    fill_alike(sheet, actor.sheet)
    actor.sheet.close()
    if not actor.alive:
        sheet.close()
    actor.sheet, actor.loadout = sheet, world.loadout_of(sheet.character or "", *boosts)
    if isinstance(actor, Monster):
        actor.cache_stats()
        # A boss is another class of actor, so an enemy stays one or the other until the captain returns.
        if class_of(kind := world.rules.enemies[actor.kind_id]) is class_of(actor.kind):
            actor.kind = kind
            actor.element = element_of(world.rules, kind, elite)
    if isinstance(actor, Boss):
        actor.phase = min(actor.phase, len(actor.plan.rests) - 1)
