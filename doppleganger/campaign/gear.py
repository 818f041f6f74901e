"""Putting gear on and taking it off, locking it, and telling which of it is junk."""

from doppleganger.campaign.campaign import Campaign, gear_source
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import GearChanged
from doppleganger.core.items import Item
from doppleganger.core.words import Holder, Rarity, Slot


def equip(campaign: Campaign, place: int) -> None:
    """The old piece takes the new one's place in the bag, so this works with a full bag."""
    item, worn = campaign.bag.at(place), campaign.progress.gear
    if (kind := campaign.rules.gear.get(item.id)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    campaign.bag.places[place] = worn.get(kind.slot)
    campaign.put(kind.slot, item.changed(new=False))
    campaign.emit(GearChanged())


def unequip(campaign: Campaign, slot: Slot, to: int | None = None) -> None:
    """If `to` holds other gear for that slot, the two trade places."""
    item, bag = campaign.item_in(slot), campaign.bag
    if to is not None and not bag.has_room_at(to, item):
        other = campaign.rules.gear.get(bag.at(to).id)
        if other and other.slot is slot:
            equip(campaign, to)
            return
    if bag.add(item, to):
        raise RefusalError(Reason.BAG_FULL)
    del campaign.progress.gear[slot]
    campaign.sheet.detach(gear_source(slot))
    campaign.emit(GearChanged())


def lock(campaign: Campaign, holder: Holder, *, locked: bool) -> None:
    if (item := campaign.item_in(holder)).id not in campaign.rules.gear:
        raise RefusalError(Reason.NOT_POSSIBLE)
    campaign.put(holder, item.changed(locked=locked))


def look_at(campaign: Campaign, place: int) -> None:
    campaign.put(place, campaign.bag.at(place).changed(new=False))


def is_junk(campaign: Campaign, item: Item) -> bool:
    """Junk is of a lower grade than what the captain wears, or the same piece and neither rare nor rarer.

    A unique is never junk, and nor is what she has locked or paid to reroll.
    """
    rules, kind = campaign.rules, campaign.rules.gear.get(item.id)
    if not kind or kind.power or item.locked or item.rerolls or kind.slot not in campaign.progress.gear:
        return False
    worn = campaign.progress.gear[kind.slot]
    if lead := rules.grade_of(worn) - rules.grade_of(item):
        return lead > 0
    is_alike = (rules.base_of(worn) or worn.id) == item.id
    return is_alike and item.rarity.rank <= min(worn.rarity.rank, Rarity.FINE.rank)


def junk_places(campaign: Campaign) -> list[int]:
    return [place for place, item in enumerate(campaign.bag.places) if item and is_junk(campaign, item)]


def stats_if_equipped(campaign: Campaign, item: Item) -> dict[str, float]:
    rules = campaign.rules
    return campaign.sheet.preview(add={gear_source(rules.gear[item.id].slot): rules.item_traits(item)})


def stats_if_removed(campaign: Campaign, slot: Slot) -> dict[str, float]:
    return campaign.sheet.preview(remove=[gear_source(slot)])
