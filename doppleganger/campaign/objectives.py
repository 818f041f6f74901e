"""An objective is what a quest asks for now, and where. The tracker shows these, and the bot follows them."""

from typing import NamedTuple

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.quests import current_step, headway, is_present, steps_done, under_way
from doppleganger.content.quests import QuestStep


class Objective(NamedTuple):
    quest: str
    number: int
    """This many steps are done."""
    step: QuestStep | None
    """This is None when only the reward is left."""
    done: int
    person: str | None
    """She must talk to them."""
    zone: str | None
    """This is None if any zone may do, or if nobody knows which."""


def objectives(campaign: Campaign, ship: str) -> list[Objective]:
    """Return one for each quest that is under way. `ship` is the id of that zone."""
    return [_objective(campaign, quest, ship) for quest in under_way(campaign)]


def person_sought(campaign: Campaign, quest: str) -> str | None:
    """Return whom a quest that is under way sends her to: for a talk, or for the reward."""
    if step := current_step(campaign, quest):
        return step.person if step.do == "talk" else None
    return next((person for person, who in campaign.rules.people.items() if who.quest == quest), None)


def _objective(campaign: Campaign, quest: str, ship: str) -> Objective:
    step, person = current_step(campaign, quest), person_sought(campaign, quest)
    record = campaign.progress.quest_records.get(quest)
    if person and not is_present(campaign, person, aboard=False):
        zone: str | None = ship
    elif step:
        zone = step.zone or (ship if person and is_present(campaign, person, aboard=True) else None)
    else:
        zone = (record.taken_in or None) if record and person else None
    done = headway(campaign, step) if step else 0
    return Objective(quest, steps_done(campaign, quest), step, done, person, zone)
