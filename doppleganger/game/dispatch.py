"""Which rule carries out which command."""

from typing import assert_never

from doppleganger.campaign import shop, stash
from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.gear import equip, unequip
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
            leave_on_ground(world, world.campaign.bag.take(place), world.captain.at)
        case _:
            give_order(world, command)


def manage(campaign: Campaign, command: do.CampaignCommand, *, aboard: bool) -> None:
    match command:
        case do.Drink(potion):
            drink(campaign, potion)
        case do.Equip(place):
            equip(campaign, place)
        case do.Unequip(slot):
            unequip(campaign, slot)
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


def trade(world: World, command: do.TradeCommand) -> None:
    """Trading works only while the captain is at the shop, or at the stash."""
    if world.using is not (ThingKind.SHOP if isinstance(command, do.Buy | do.Sell) else ThingKind.STASH):
        raise RefusalError(Reason.OUT_OF_REACH)
    match command:
        case do.Buy(shelf, place):
            shop.buy(world.campaign, shelf, place)
        case do.Sell(place):
            shop.sell(world.campaign, place)
        case do.Stow(place):
            stash.stow(world.campaign, place)
        case do.Fetch(place):
            stash.fetch(world.campaign, place)
        case do.StowGold(amount):
            stash.stow_gold(world.campaign, amount)
        case _:
            assert_never(command)
