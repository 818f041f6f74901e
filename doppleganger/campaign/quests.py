"""Side quests. What the captain did before taking one counts toward it."""

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.events import QuestAdvanced, QuestFinished, QuestTaken
from doppleganger.core.words import QuestState


def headway(campaign: Campaign, quest: str) -> int:
    """Return how much of a quest is done, up to its `count`."""
    kind = campaign.rules.quests[quest]
    if kind.enemy is None:
        return int(kind.zone in (*campaign.progress.cleared, *campaign.progress.once_cleared))
    return min(campaign.progress.kills.get(kind.enemy, 0), kind.count)


def is_ready(campaign: Campaign, quest: str) -> bool:
    """Tell whether a quest has been taken, and only waits to be handed in."""
    kind = campaign.rules.quests.get(quest)
    taken = campaign.progress.quests.get(quest) is QuestState.TAKEN
    return kind is not None and taken and headway(campaign, quest) == kind.count


def take(campaign: Campaign, quest: str) -> None:
    if quest not in campaign.progress.quests:
        campaign.progress.quests[quest] = QuestState.TAKEN
        campaign.emit(QuestTaken(quest))


def finish(campaign: Campaign, quest: str) -> None:
    """A quest pays once, and only when it is ready."""
    if is_ready(campaign, quest):
        kind = campaign.rules.quests[quest]
        campaign.progress.quests[quest] = QuestState.DONE
        campaign.emit(QuestFinished(quest))
        campaign.progress.gold += kind.gold
        campaign.earn(kind.points)


def count_kill(campaign: Campaign, enemy: str) -> None:
    progress = campaign.progress
    progress.kills[enemy] = progress.kills.get(enemy, 0) + 1
    for quest, kind in campaign.rules.quests.items():
        if kind.enemy == enemy and quest in progress.quests and progress.kills[enemy] <= kind.count:
            campaign.emit(QuestAdvanced(quest, progress.kills[enemy], kind.count))


def count_cleared(campaign: Campaign, zone: str) -> None:
    progress = campaign.progress
    if zone not in progress.cleared:
        progress.cleared.append(zone)
        for quest, kind in campaign.rules.quests.items():
            if kind.zone == zone and progress.quests.get(quest) is QuestState.TAKEN:
                campaign.emit(QuestAdvanced(quest, 1, 1))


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
