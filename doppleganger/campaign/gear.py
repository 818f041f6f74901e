"""Putting gear on and taking it off."""

from doppleganger.campaign.campaign import Campaign, gear_source, wear
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import GearChanged
from doppleganger.core.items import Item
from doppleganger.core.words import Slot


def equip(campaign: Campaign, place: int) -> None:
    """The old piece takes the new one's place in the bag, so this works with a full bag."""
    item, worn = campaign.bag.at(place), campaign.progress.gear
    if (kind := campaign.rules.gear.get(item.id)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    campaign.bag.places[place] = worn.get(kind.slot)
    worn[kind.slot] = item
    wear(campaign.sheet, campaign.rules, kind.slot, item)
    campaign.emit(GearChanged())


def unequip(campaign: Campaign, slot: Slot) -> None:
    worn = campaign.progress.gear
    if slot not in worn:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if campaign.bag.add(worn[slot]):
        raise RefusalError(Reason.BAG_FULL)
    del worn[slot]
    campaign.sheet.detach(gear_source(slot))
    campaign.emit(GearChanged())


def stats_if_equipped(campaign: Campaign, item: Item) -> dict[str, float]:
    rules = campaign.rules
    return campaign.sheet.preview(add={gear_source(rules.gear[item.id].slot): rules.item_traits(item)})


def stats_if_removed(campaign: Campaign, slot: Slot) -> dict[str, float]:
    return campaign.sheet.preview(remove=[gear_source(slot)])
