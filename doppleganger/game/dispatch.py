"""Which rule carries out which command."""

from typing import assert_never

from doppleganger.campaign import shop, stash
from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.crew import galley, rerolling, smithy
from doppleganger.campaign.gear import equip, lock, look_at, unequip
from doppleganger.campaign.potions import assign_potion, drink
from doppleganger.campaign.skill_keys import assign_skill
from doppleganger.campaign.skill_tree import give_up, unlock
from doppleganger.core import commands as do
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Shouted
from doppleganger.core.words import ThingKind
from doppleganger.world.abilities.skills import cast, sidestep
from doppleganger.world.orders import give_order
from doppleganger.world.state import World
from doppleganger.world.zone.ground import leave_on_ground

_COUNTER_FOR: dict[type, ThingKind] = {
    **dict.fromkeys((do.Buy, do.Sell, do.SellJunk), ThingKind.SHOP),
    **dict.fromkeys((do.Reroll, do.KeepRoll), ThingKind.REROLL),
    **dict.fromkeys((do.BreakDown, do.BreakJunk, do.Temper), ThingKind.SMITHY),
    do.Eat: ThingKind.GALLEY,
}


def act(world: World, command: do.WorldCommand) -> None:
    world.awaits_player = False
    match command:
        case do.Cast(key, at):
            cast(world, key, at)
        case do.Sidestep(toward):
            sidestep(world, toward)
        case do.Shout():
            world.emit(Shouted())
        case do.Drop(place):
            item = world.campaign.bag.unlocked_at(place).changed(new=False)
            world.campaign.bag.take(place)
            leave_on_ground(world, item, world.captain.at)
        case _:
            give_order(world, command)


def manage(campaign: Campaign, command: do.CampaignCommand, *, aboard: bool) -> None:
    match command:
        case do.Drink(potion):
            drink(campaign, potion)
        case do.Equip(place):
            equip(campaign, place)
        case do.Unequip(slot, to):
            unequip(campaign, slot, to)
        case do.Lock(holder, locked):
            lock(campaign, holder, locked=locked)
        case do.LookAt(place):
            look_at(campaign, place)
        case do.Rearrange(place, to):
            campaign.bag.move(place, to)
        case do.SortBag():
            campaign.bag.sort()
        case do.Unlock(node):
            unlock(campaign, node, aboard=aboard)
        case do.GiveUp(node):
            give_up(campaign, node, aboard=aboard)
        case do.AssignSkill(key, skill):
            assign_skill(campaign, key, skill)
        case do.AssignPotion(key, potion):
            assign_potion(campaign, key, potion)
        case _:
            assert_never(command)


def trade(world: World, command: do.TradeCommand, charted_tier: int) -> None:
    """Trading works only while the captain is at the stash, or at the right counter."""
    if world.using is not _COUNTER_FOR.get(type(command), ThingKind.STASH):
        raise RefusalError(Reason.OUT_OF_REACH)
    if isinstance(command, do.StashCommand):
        _at_the_stash(world.campaign, command)
    else:
        _at_a_counter(world.campaign, command, charted_tier)


def _at_the_stash(campaign: Campaign, command: do.StashCommand) -> None:
    match command:
        case do.Stow(place, to):
            stash.stow(campaign, place, to)
        case do.Fetch(place, to):
            stash.fetch(campaign, place, to)
        case do.RearrangeStash(place, to):
            campaign.stash.move(place, to)
        case do.SortStash():
            campaign.stash.sort()
        case do.StowGold(amount):
            stash.stow_gold(campaign, amount)
        case _:
            assert_never(command)


def _at_a_counter(campaign: Campaign, command: do.CounterCommand, charted_tier: int) -> None:
    match command:
        case do.Buy(shelf, place, to):
            shop.buy(campaign, shelf, place, to)
        case do.Sell(place):
            shop.sell(campaign, place)
        case do.SellJunk():
            shop.sell_junk(campaign)
        case do.Reroll(holder, affix):
            rerolling.reroll(campaign, holder, affix)
        case do.KeepRoll(holder, choice):
            rerolling.keep_roll(campaign, holder, choice)
        case do.BreakDown(place):
            smithy.break_down(campaign, [place])
        case do.BreakJunk():
            smithy.break_junk(campaign)
        case do.Temper(holder):
            smithy.temper(campaign, holder, charted_tier)
        case do.Eat(meal):
            galley.eat(campaign, meal, charted_tier)
        case _:
            assert_never(command)
