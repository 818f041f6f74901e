"""Which rule carries out which command, and where each may be given."""

from typing import assert_never

from doppleganger.core.commands import Sell
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.maze import belongings, exploring, fights, tavern
from doppleganger.maze import commands as do
from doppleganger.maze.homecoming import lose_everything
from doppleganger.maze.skills import perform
from doppleganger.maze.story import KEEPER, talk_to
from doppleganger.maze.table import Table
from doppleganger.maze.weapons import attack, swings_of


def carry_out(
    table: Table,
    command: do.TavernCommand | do.WalkingCommand | do.FightCommand | do.PartyCommand | do.Abandon,
) -> None:
    if isinstance(command, do.FightCommand):
        _take_turn(table, command)
    elif isinstance(command, do.Abandon) and table.state.expedition:
        lose_everything(table)
    elif table.fight:
        raise RefusalError(Reason.IN_A_FIGHT)
    elif isinstance(command, do.PartyCommand):
        _manage(table, command)
    elif isinstance(command, do.Interact) and table.state.expedition is None:
        talk_to(table.state, KEEPER)
    elif isinstance(command, do.WalkingCommand):
        _walk(table, command)
    elif isinstance(command, do.TavernCommand) and table.state.expedition is None:
        _deal(table, command)
    else:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if table.state.expedition is None:
        tavern.offer_novices(table)


def _take_turn(table: Table, command: do.FightCommand) -> None:
    """Potions and healing also work with no fight on."""
    hero = table.acting
    match command:
        case do.Quaff(potion, drinker):
            belongings.quaff(table, potion, table.hero(drinker))
        case do.Perform(user, skill, target) if hero is None or hero.id == user:
            perform(table, table.hero(user), skill, target)
        case do.Strike(target, style) if (
            hero and (foe := table.find(target)) and foe.monster and style in swings_of(hero)
        ):
            attack(table, hero, foe, style)
        case do.Defend() if hero:
            fights.defend(table, hero)
        case do.Flee() if hero:
            fights.flee(table, hero)
        case _:
            raise RefusalError(Reason.NOT_POSSIBLE)
    if hero:
        fights.end_turn(table, hero)


def _manage(table: Table, command: do.PartyCommand) -> None:
    hero = table.hero(command.hero)
    match command:
        case do.Give(place):
            belongings.give(table, place, hero)
        case do.TakeBack(slot=slot):
            belongings.take_back(table, hero, slot)
        case do.Train(skill=skill):
            belongings.train(table, hero, skill)
        case _:
            assert_never(command)


def _walk(table: Table, command: do.WalkingCommand) -> None:
    match command:
        case do.Advance():
            exploring.advance(table)
        case do.Turn(right):
            exploring.turn(table, right=right)
        case do.Interact():
            exploring.interact(table)
        case do.Descend() | do.Leave():
            exploring.pass_the_exit(table, deeper=isinstance(command, do.Descend))
        case _:
            assert_never(command)


def _deal(table: Table, command: do.TavernCommand) -> None:
    match command:
        case do.Hire(recruit):
            tavern.hire(table, recruit)
        case do.Dismiss(hero):
            tavern.dismiss(table, table.hero(hero))
        case do.Purchase(place):
            tavern.purchase(table, place)
        case Sell(place):
            tavern.sell(table, place)
        case do.SetOut():
            exploring.set_out(table)
        case _:
            assert_never(command)
