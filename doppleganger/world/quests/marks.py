"""Where the captain's quests lead in this zone. The HUD, the maps and the bot all read these marks."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pymunk import Vec2d

from doppleganger.campaign.objectives import person_sought
from doppleganger.campaign.quests import current_step, under_way
from doppleganger.core.words import ThingKind
from doppleganger.world.quests.sites import places_of
from doppleganger.world.state import Thing, World


class QuestMark(NamedTuple):
    quest: str
    asks: Literal["use", "captain", "ghost", "guard"]
    """She must use the thing, or she or the ghost must stand there, or it is the ward under attack."""
    at: Vec2d
    thing: Thing | None = None


def quest_marks(world: World) -> list[QuestMark]:
    return [mark for quest in under_way(world.campaign) for mark in _marks_of(world, quest)]


def _marks_of(world: World, quest: str) -> Iterator[QuestMark]:
    step, person = current_step(world.campaign, quest), person_sought(world.campaign, quest)
    if (defence := world.questing.defence) and defence.quest == quest:
        yield QuestMark(quest, "guard", defence.ward.at)
    elif step and step.do == "reach":
        yield from (QuestMark(quest, "ghost", at) for at in places_of(world, step, step.ghost_site))
        yield from (QuestMark(quest, "captain", at) for at in places_of(world, step, step.site))
    elif person or (step and step.site):
        for thing in world.usable(ThingKind.PERSON if person else ThingKind.SITE):
            if thing.person == person if person else thing.quest == quest:
                yield QuestMark(quest, "use", thing.at, thing)
