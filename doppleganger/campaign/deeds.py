"""The scenario conditions that tell what the captain has done, for those who talk about it."""

from collections.abc import Callable, Collection

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.quests import is_present
from doppleganger.content.rules import Rules
from doppleganger.core.words import QuestState


def deed_conditions(campaign: Campaign) -> dict[str, Callable[..., object]]:
    progress = campaign.progress
    return {
        "deaths": lambda: progress.deaths,
        "just_fell": lambda: progress.just_fell,
        "killed": lambda enemy: progress.kills.get(enemy, 0),
        "kills": lambda: sum(progress.kills.values()),
        "quests_done": lambda: sum(state is QuestState.DONE for state in progress.quests.values()),
        "uniques_found": lambda: len(progress.uniques_found),
        "learned": lambda node: node in progress.nodes,
        "has_keystone": lambda: progress.keystone is not None,
        "meals_tried": lambda: len(progress.meals_tried),
        "tried": lambda meal: meal in progress.meals_tried,
        "joined": lambda person: (
            person in campaign.rules.people and is_present(campaign, person, aboard=True)
        ),
        "heard": lambda talk: talk in progress.heard,
        "stashed_gold": lambda: progress.stashed_gold,
        "scrap": lambda: progress.scrap,
        "crafts": lambda: progress.crafts,
    }


def names_in_deeds(rules: Rules) -> dict[str, dict[str, Collection[str]]]:
    """Return what those conditions may be asked about, as `Stage.known` takes it."""
    return {
        "killed": {"enemy": rules.enemies},
        "learned": {"node": rules.nodes},
        "tried": {"meal": rules.meals},
        "joined": {"person": rules.people},
        "heard": {"talk": {*rules.remarks, *rules.banter}},
    }
