"""The words for a quest's steps, which the journal, the tracker and the catalog share."""

from collections.abc import Callable

from doppleganger.content.quests import QuestStep
from doppleganger.game.content import Content


def zone_name(say: Callable[..., str], content: Content, zone: str) -> str:
    return say(content.islands.zones[zone].entry.name)


def step_text(say: Callable[..., str], content: Content, step: QuestStep) -> str:
    """The one step of a quest in the short form has no text of its own."""
    if step.text:
        return say(step.text)
    if step.enemy:
        return say("quest/step/kill", enemy=say(content.rules.name(step.enemy)))
    return say("quest/step/clear", zone=zone_name(say, content, step.zone or ""))


def reward_text(say: Callable[..., str], content: Content, giver: str | None) -> str:
    if giver is None:
        return say("quest/step/reward")
    return say("quest/step/reward_from", person=say(content.rules.name(giver)))
