"""Hiring and dismissing heroes, and buying and selling."""

from doppleganger.core.elements import Element
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.items import Item
from doppleganger.maze.belongings import price_of, roll_gear, sale_price
from doppleganger.maze.events import Tidings
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.state import PARTY_SIZE
from doppleganger.maze.table import Table

RECRUITS = 6
_GEAR_IN_STOCK = 12
_TALENTS = ("strength", "dexterity", "constitution", "intelligence")
_FACES = 3


def open_for_the_day(table: Table) -> None:
    """Bring in new recruits and wares, and have the Lich rebuild the maze."""
    state, rules, rng = table.state, table.rules, table.rng
    call_recruits(table)
    gear = dict.fromkeys(roll_gear(table, state.deepest + 1) for _ in range(_GEAR_IN_STOCK))
    order = list(rules.gear)
    state.stock = [
        *(Item(id=potion) for potion in rules.potions),
        *sorted(gear, key=lambda item: order.index(item.id)),
    ]
    others = [element for element in Element if element is not rules.tuning.last_element]
    state.elements = [*rng.sample(others, len(rules.tuning.floors) - 1), rules.tuning.last_element]


def call_recruits(table: Table) -> None:
    """Replace the recruits who were waiting."""
    state, rules, rng = table.state, table.rules, table.rng
    best = max(rules.whole("best_recruit", deepest=state.deepest), 1)
    state.recruits = []
    for calling in rng.sample(list(rules.callings), min(RECRUITS, len(rules.callings))):
        state.recruits.append(recruit(table, calling, rng.randint(max(best - 2, 1), best)).being)
    table.forget_the_absent()
    offer_novices(table)


def recruit(table: Table, calling: str, level: int, *, unpaid: bool = False) -> Fighter:
    """A recruit who is unpaid has nothing to fight with."""
    rules, rng = table.rules, table.rng
    taken = {being.name for being in (*table.state.party, *table.state.recruits)}
    return table.bring_in(
        calling,
        level,
        name=rng.choice([name for name in rules.tuning.names if name not in taken] or rules.tuning.names),
        face=rng.randrange(_FACES),
        talents={} if unpaid else {rng.choice(_TALENTS): rng.randint(1, 2)},
        weapon=None if unpaid else Item(id=rules.callings[calling].weapon),
        price=0 if unpaid else max(rules.whole("hero_price", level=level), 1),
    )


def offer_novices(table: Table) -> None:
    """An Archmage who can afford nobody is offered a party of novices, in place of the dearest recruits."""
    state = table.state
    if any(0 < being.price <= state.gold for being in state.recruits):
        return
    while sum(not being.price for being in state.recruits) + len(state.party) < PARTY_SIZE:
        if len(state.recruits) >= RECRUITS:
            state.recruits.remove(max(state.recruits, key=lambda being: being.price))
        state.recruits.append(
            recruit(table, table.rng.choice(list(table.rules.callings)), 1, unpaid=True).being
        )


def hire(table: Table, who: int) -> None:
    state = table.state
    if (being := next((each for each in state.recruits if each.id == who), None)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if len(state.party) >= PARTY_SIZE:
        raise RefusalError(Reason.PARTY_FULL)
    table.pay(being.price)
    state.recruits.remove(being)
    state.party.append(being)
    table.tell(Tidings.HIRED, who, being.price)
    table.count_deed(f"hired/{being.kind}")


def buy_back_price(hero: Fighter) -> int:
    return hero.rules.whole(
        "hero_sale", paid=hero.being.price, levels_gained=hero.sheet.level - hero.being.level
    )


def dismiss(table: Table, hero: Fighter) -> None:
    """Dismissal is refused unless the bag has room for the hero's gear."""
    gear = [item for item in hero.worn.values() if item]
    if len(gear) > table.state.bag.count(None):
        raise RefusalError(Reason.BAG_FULL)
    table.earn(price := buy_back_price(hero))
    table.tell(Tidings.DISMISSED, hero.id, price)
    table.state.party.remove(hero.being)
    for item in gear:
        table.bag.add(item)
    table.count_deed("dismissed")


def purchase(table: Table, place: int) -> None:
    """Potions never run out."""
    stock = table.state.stock
    if not 0 <= place < len(stock) or stock[place].id not in table.rules.wares:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if (price := price_of(table.rules, item := stock[place])) > table.state.gold:
        raise RefusalError(Reason.NO_GOLD)
    if table.bag.add(item):
        raise RefusalError(Reason.BAG_FULL)
    table.pay(price)
    if item.id not in table.rules.potions:
        del stock[place]
    table.tell(Tidings.TRADED, amount=-price, thing=item.id)


def sell(table: Table, place: int) -> None:
    """Sell one of a stack."""
    if (item := table.bag.at(place)).id not in table.rules.wares:
        raise RefusalError(Reason.NOT_POSSIBLE)
    table.bag.take_one(place)
    table.earn(price := sale_price(table.rules, item))
    table.tell(Tidings.TRADED, amount=price, thing=item.id)
