"""How the bot hires, buys, equips and trains."""

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.commands import Sell
from doppleganger.core.items import Item
from doppleganger.maze import commands as do
from doppleganger.maze.belongings import price_of, training_price
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.state import PARTY_SIZE, Being
from doppleganger.maze.table import Table

_LIKED = {"cleric": 3, "warlock": 2, "warrior": 2, "barbarian": 2, "paladin": 2, "druid": 1.5, "ranger": 1}
_POTIONS_A_LEVEL = {MazeBind.HEALTH: 1.5, MazeBind.MANA: 0.6}


def in_the_tavern(table: Table) -> do.MazeCommand:
    state = table.state
    affordable = [being for being in state.recruits if being.price <= state.gold]
    if len(state.party) < PARTY_SIZE and affordable:
        share = state.gold / (PARTY_SIZE - len(state.party))
        within = [being for being in affordable if being.price <= share] or [
            min(affordable, key=lambda each: each.price)
        ]
        return do.Hire(max(within, key=lambda being: _appeal(table, being)).id)
    spare = (Sell(place) for place, item in enumerate(state.bag) if item and item.id in table.rules.gear)
    return better_gear(table) or next(spare, None) or _purchase(table) or _training(table) or do.SetOut()


def better_gear(table: Table) -> do.Give | None:
    gains = (
        (_gain(table, hero, item), do.Give(place, hero.id))
        for place, item in enumerate(table.state.bag)
        for hero in table.party
        if item
    )
    gain, command = max(gains, key=lambda each: each[0], default=(0, None))
    return command if gain > 0 else None


def _appeal(table: Table, being: Being) -> float:
    twins = sum(each.kind == being.kind for each in table.state.party)
    return _LIKED.get(being.kind, 0) + being.level + bool(being.weapon) - 2 * twins


def _gain(table: Table, hero: Fighter, item: Item) -> float:
    kind = table.rules.gear.get(item.id)
    if kind is None or not hero.can_use(item.id):
        return 0
    return _merit(table, hero, item) - _merit(table, hero, hero.worn[kind.slot])


def _merit(table: Table, hero: Fighter, item: Item | None) -> float:
    if item is None:
        return 0
    if weapon := table.rules.weapons.get(item.id):
        damage = weapon.dice.mean + max(hero[MazeBind.DAMAGE], 0) + 2 * bool(item.element)
        return (
            damage
            * (1.5 if weapon.area else 1)
            / (1 + weapon.loads)
            * (1 if hero[MazeBind.DAMAGE] > 0 else 0.3)
        )
    binds = table.rules.pack.binds
    guard = {binds[MazeBind.ARMOUR_CLASS], binds[MazeBind.EVASION]}
    darkproof = item.element is table.rules.tuning.last_element
    return sum(trait.add for trait in table.rules.traits(item.id) if trait.stat in guard) + 3 * darkproof


def _purchase(table: Table) -> do.Purchase | None:
    """Buy potions up to a number that grows with the party's level, and then the best gain for its price."""
    rules, level = table.rules, max(hero.sheet.level for hero in table.party)
    offers = [
        (place, item)
        for place, item in enumerate(table.state.stock)
        if price_of(rules, item) <= table.state.gold
    ]
    if None not in table.state.bag:
        return None
    for place, item in offers:
        pool = rules.potions[item.id].restores if item.id in rules.potions else None
        if pool and table.bag.count(item.id) < _POTIONS_A_LEVEL[pool] * level:
            return do.Purchase(place)
    gains = {place: max(_gain(table, hero, item) for hero in table.party) for place, item in offers}
    worthwhile = [
        (gains[place] / price_of(rules, item), place) for place, item in offers if gains[place] >= 1
    ]
    return do.Purchase(max(worthwhile)[1]) if worthwhile else None


def _training(table: Table) -> do.Train | None:
    """Buy the cheapest training, and keep enough back to replace a hero."""
    lessons = [
        (price, do.Train(hero.id, skill))
        for hero in table.party
        for skill in hero.skills
        if table.rules.skills[skill].dice and (price := training_price(hero, skill))
    ]
    price, lesson = min(lessons, key=lambda each: each[0], default=(0, None))
    return lesson if price + 150 <= table.state.gold else None
