"""What quests put on a map's sites, and what the captain does there."""

from pymunk import Vec2d

from doppleganger.campaign.quests import current_step, headway, record_steps, steps_done, under_way
from doppleganger.content.quests import QuestStep
from doppleganger.core.clock import ticks
from doppleganger.core.errors import Reason
from doppleganger.core.events import ItemGiven, Refused, ScenarioFailed
from doppleganger.core.items import Item
from doppleganger.core.words import ThingKind
from doppleganger.maps.sites import site_faults, sites_named
from doppleganger.world.actors import Actor
from doppleganger.world.quests.defence import advance_defence, begin_defence
from doppleganger.world.state import Thing, World

SITE_RADIUS = 0.8
_BETWEEN_LOOKS = ticks(0.1)


def tend_quests(world: World) -> None:
    if world.tick % _BETWEEN_LOOKS != 1 or not world.captain.alive:
        return
    campaign, questing = world.campaign, world.questing
    if questing.defence:
        advance_defence(world, questing.defence)
    for quest in under_way(campaign):
        step = current_step(campaign, quest)
        is_reached = step is not None and step.do == "reach" and _has_been_held(world, quest, step)
        world.pending_scenarios += record_steps(campaign, quest, one_more=is_reached)
        step = current_step(campaign, quest)
        state = steps_done(campaign, quest), headway(campaign, step) if step else 0
        if questing.set_out_for.get(quest) != state:
            questing.set_out_for[quest] = state
            _set_out(world, quest, step)


def use_site(world: World, thing: Thing) -> None:
    campaign, quest = world.campaign, thing.quest or ""
    step = current_step(campaign, quest)
    if step and step.item:
        campaign.progress.tokens_found.append(_record_of(world, quest, thing.at))
        campaign.receive(token := Item(id=step.item))
        world.emit(ItemGiven(token))
    elif step and step.waves and not world.questing.defence:
        begin_defence(world, quest, step, thing.at)
    else:
        world.emit(Refused(Reason.NOT_POSSIBLE))
        return
    world.remove_thing(thing)


def places_of(world: World, step: QuestStep, site: str | None) -> list[Vec2d]:
    """Return where a site of a step is, which is nowhere in any other zone."""
    return sites_named(world.map, site) if site and step.zone == world.zone.id else []


def stands_on(actor: Actor | None, places: list[Vec2d]) -> bool:
    return actor is not None and any(actor.at.get_distance(at) <= SITE_RADIUS for at in places)


def _has_been_held(world: World, quest: str, step: QuestStep) -> bool:
    wanted = ((world.captain, step.site), (world.ghost, step.ghost_site))
    held_since = world.questing.held_since
    if not all(stands_on(actor, places_of(world, step, site)) for actor, site in wanted if site):
        held_since.pop(quest, None)
        return False
    return world.tick - held_since.setdefault(quest, world.tick) >= ticks(step.seconds)


def _set_out(world: World, quest: str, step: QuestStep | None) -> None:
    world.questing.held_since.pop(quest, None)
    wanted = _places_for_things(world, quest, step) if step and step.zone == world.zone.id else []
    for thing in world.usable(ThingKind.SITE):
        if thing.quest == quest:
            world.remove_thing(thing)
    for at in wanted:
        world.add_thing(ThingKind.SITE, at).quest = quest
    for thing in world.usable(ThingKind.PERSON) if step and step.waves and wanted else ():
        if step and thing.person == step.person:
            world.remove_thing(thing)


def _places_for_things(world: World, quest: str, step: QuestStep) -> list[Vec2d]:
    for fault in site_faults(world.rules, quest, world.zone.id, world.map):
        world.emit(ScenarioFailed(str(fault)))
    places, defence = places_of(world, step, step.site), world.questing.defence
    if step.waves:
        return [] if defence and defence.quest == quest else places[:1]
    if not step.item:
        return []
    # The sites that she has emptied fill again if they are needed, so that the step can always be done.
    found = world.campaign.progress.tokens_found
    full = [at for at in places if _record_of(world, quest, at) not in found]
    return full if len(full) >= step.count - headway(world.campaign, step) else places


def _record_of(world: World, quest: str, at: Vec2d) -> str:
    return f"{world.zone.id}#{quest}@{at.x:.0f},{at.y:.0f}"
