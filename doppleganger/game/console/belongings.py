"""These verbs give the captain items and skills."""

from doppleganger.campaign.loot import named_item
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.core.events import ItemGiven
from doppleganger.game.console.line import Line, LineError, count, one_of
from doppleganger.world.zone.ground import leave_on_ground

AMOUNTS = ("gold", "points")
ALL = "all"
_MOST_ITEMS = 99


def give(line: Line) -> None:
    campaign, progress, (what, how_many) = line.game.campaign, line.game.progress, line.arguments(1, 2)
    what = one_of(what, [*AMOUNTS, *campaign.rules.gifts])
    amount = count(how_many, LARGEST_NUMBER if what in AMOUNTS else _MOST_ITEMS)
    line.cheats()
    if what == "gold":
        progress.gold = min(progress.gold + amount, LARGEST_NUMBER)
    elif what == "points":
        campaign.earn(amount)
    else:
        item = named_item(campaign.rules, what, progress.gear_tide, amount, line.game.charted_tier)
        if rest := campaign.receive(item):
            leave_on_ground(line.game.world, rest, line.game.world.captain.at)
        if rest != item:
            campaign.emit(ItemGiven(item))
    line.reply("console/given", count=amount, what=what)


def unlock(line: Line) -> None:
    """Give a skill, a fork or a keystone, free and in any order, or give every skill."""
    campaign, [what] = line.game.campaign, line.arguments(1, 1)
    what = one_of(what, [ALL, *campaign.rules.nodes])
    if what in campaign.progress.nodes:
        raise LineError("console/already_unlocked", skill=what)
    line.cheats()
    for node in campaign.rules.skills if what == ALL else [what]:
        if node not in campaign.progress.nodes:
            campaign.grant(node)
    line.reply("console/unlocked_all" if what == ALL else "console/unlocked", skill=what)
