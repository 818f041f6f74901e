"""Side quests. Their steps are done in order, and what the captain killed or cleared beforehand counts."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.progress import QuestRecord
from doppleganger.content.quests import QuestStep
from doppleganger.core.events import QuestAdvanced, QuestFinished, QuestStepDone, QuestTaken
from doppleganger.core.words import QuestState


def headway(campaign: Campaign, step: QuestStep) -> int:
    """Return how much of a step is done, up to its `count`. One that is done in a moment has none."""
    progress = campaign.progress
    if step.do == "clear":
        return int(step.zone in progress.cleared or step.zone in progress.once_cleared)
    if step.item:
        return min(campaign.carried(step.item), step.count)
    return min(progress.kills.get(step.enemy or "", 0), step.count)


def under_way(campaign: Campaign) -> list[str]:
    """Return the quests that are taken and not yet paid, but for those of a mod that is gone."""
    states, known = campaign.progress.quests, campaign.rules.quests
    return [quest for quest, state in states.items() if state is QuestState.TAKEN and quest in known]


def steps_done(campaign: Campaign, quest: str) -> int:
    steps, state = campaign.rules.quests[quest].all_steps, campaign.progress.quests.get(quest)
    if state is not QuestState.TAKEN:
        return len(steps) if state else 0
    record = campaign.progress.quest_records.get(quest)
    done = min(record.steps_done, len(steps)) if record else 0
    while done < len(steps) and headway(campaign, steps[done]) == steps[done].count:
        done += 1
    return done


def current_step(campaign: Campaign, quest: str) -> QuestStep | None:
    steps, done = campaign.rules.quests[quest].all_steps, steps_done(campaign, quest)
    return steps[done] if quest in campaign.progress.quests and done < len(steps) else None


def step_number(campaign: Campaign, quest: str) -> int:
    """Return the step that a quest is at, from 1. It is 0 until taken, and one past the last when ready."""
    return steps_done(campaign, quest) + 1 if quest in campaign.progress.quests else 0


def is_ready(campaign: Campaign, quest: str) -> bool:
    """Tell whether a quest has been taken, and only waits to be handed in."""
    return quest in under_way(campaign) and current_step(campaign, quest) is None


def take(campaign: Campaign, quest: str, zone: str) -> None:
    if quest not in campaign.progress.quests:
        campaign.progress.quests[quest] = QuestState.TAKEN
        campaign.progress.quest_records[quest] = QuestRecord(taken_in=zone)
        campaign.emit(QuestTaken(quest))


def record_steps(campaign: Campaign, quest: str, *, one_more: bool = False) -> list[str]:
    """Keep the steps that are done, and the current one too if `one_more`. Return their scenarios.

    A step that is kept stays done, even if what she fetched is then taken from her.
    """
    steps, done = campaign.rules.quests[quest].all_steps, steps_done(campaign, quest) + one_more
    record = campaign.progress.quest_records.setdefault(quest, QuestRecord())
    new = range(record.steps_done, done)
    record.steps_done = max(record.steps_done, done)
    for number in new:
        campaign.emit(QuestStepDone(quest, number))
    return [scenario for number in new if (scenario := steps[number].scenario)]


def finish(campaign: Campaign, quest: str) -> None:
    """A quest pays once, and only when it is ready. She hands over what she still has of its tokens."""
    if is_ready(campaign, quest):
        kind = campaign.rules.quests[quest]
        campaign.progress.quests[quest] = QuestState.DONE
        campaign.progress.quest_records.pop(quest, None)
        for step in kind.steps:
            if step.item:
                campaign.hand_over(step.item, step.count)
        campaign.emit(QuestFinished(quest))
        campaign.progress.gold += kind.gold
        campaign.earn(kind.points)


def talk_to(campaign: Campaign, person: str, zone: str) -> list[str]:
    """Do what her quests ask of a talk with somebody, and return the scenarios to hear."""
    for quest in under_way(campaign):
        step = current_step(campaign, quest)
        is_sought = step is not None and step.do == "talk" and step.person == person
        if is_sought and (scenarios := record_steps(campaign, quest, one_more=True)):
            return scenarios
    who = campaign.rules.people[person]
    if who.quest and (offer := campaign.rules.quests[who.quest].offer) and offers_a_quest(campaign, person):
        take(campaign, who.quest, zone)
        return [offer]
    if who.quest and (thanks := campaign.rules.quests[who.quest].thanks) and is_ready(campaign, who.quest):
        finish(campaign, who.quest)
        return [thanks]
    return [who.scenario]


def count_kill(campaign: Campaign, enemy: str) -> None:
    steps = {quest: current_step(campaign, quest) for quest in under_way(campaign)}
    kills = campaign.progress.kills[enemy] = campaign.progress.kills.get(enemy, 0) + 1
    for quest, step in steps.items():
        if step and step.enemy == enemy:
            campaign.emit(QuestAdvanced(quest, kills, step.count))


def count_cleared(campaign: Campaign, zone: str) -> None:
    if zone not in campaign.progress.cleared:
        campaign.progress.cleared.append(zone)


def is_present(campaign: Campaign, person: str, *, aboard: bool) -> bool:
    """Whoever can join the crew is ashore until they do, and aboard from then on."""
    who, progress = campaign.rules.people[person], campaign.progress
    if who.quest and who.joins:
        return (progress.quests.get(who.quest) is QuestState.DONE) == aboard
    return (
        who.joins_after is None or (who.joins_after in progress.bosses or progress.highest_tide > 0) == aboard
    )


def owes_a_reward(campaign: Campaign, person: str) -> bool:
    quest = campaign.rules.people[person].quest
    return quest is not None and is_ready(campaign, quest)


def offers_a_quest(campaign: Campaign, person: str) -> bool:
    quest, progress = campaign.rules.people[person].quest, campaign.progress
    if quest is None or quest in progress.quests:
        return False
    return campaign.rules.quests[quest].after in {None, *progress.treasures} or progress.highest_tide > 0
