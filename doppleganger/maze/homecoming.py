"""The three ways in which an expedition ends."""

from doppleganger.maze.events import Tidings
from doppleganger.maze.story import ENDING, WIPED_OUT
from doppleganger.maze.table import Table
from doppleganger.maze.tavern import open_for_the_day


def come_home(table: Table) -> None:
    """The party comes home with everything, and with the relics of the floors that it got through."""
    depth, state = table.expedition.floor.number, table.state
    table.tell(Tidings.RETURNED, amount=depth)
    table.count_deed("returned")
    for plan in table.rules.tuning.floors[:depth]:
        if plan.relic and plan.relic not in state.relics:
            state.relics.append(plan.relic)
            table.tell(Tidings.RELIC, thing=plan.relic)
    _back_to_the_tavern(table)


def triumph(table: Table) -> None:
    table.state.victories += 1
    table.score("score_victory", expeditions=table.state.expeditions)
    table.tell(Tidings.LICH_SLAIN)
    come_home(table)
    table.state.cue = ENDING


def lose_everything(table: Table) -> None:
    """Only the gold is left."""
    state = table.state
    state.heroes_lost += len(state.party)
    state.party, state.bag[:] = [], [None] * len(state.bag)
    table.tell(Tidings.WIPED_OUT)
    _back_to_the_tavern(table)
    state.cue = WIPED_OUT


def _back_to_the_tavern(table: Table) -> None:
    table.state.expedition = None
    for hero in table.party:
        for state in list(hero.being.states):
            hero.lose(state)
        hero.restore()
    open_for_the_day(table)
