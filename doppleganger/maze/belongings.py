"""What heroes carry, drink and learn, and what it is worth."""

from doppleganger.content.maze_kinds import MazeBind
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.elements import Element
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.items import Item
from doppleganger.core.words import Slot
from doppleganger.maze.events import Healed, Tidings
from doppleganger.maze.fighter import UNTIL_IT_ENDS, Fighter
from doppleganger.maze.skills import TOP_RANK, bestow, rank_of
from doppleganger.maze.table import Table


def price_of(rules: MazeRules, item: Item) -> int:
    ware = rules.wares.get(item.id)
    return rules.whole("asking_price", price=ware.price, elemental=bool(item.element)) if ware else 0


def sale_price(rules: MazeRules, item: Item) -> int:
    return rules.whole("sale_price", asking_price=price_of(rules, item))


def roll_gear(table: Table, tier: int, element: Element | None = None) -> Item:
    """Roll gear of that element, or perhaps of any."""
    rules, rng = table.rules, table.rng
    kinds = rules.armours if rng.random() < 1 / 3 else rules.weapons
    gear = rng.choice([name for name, kind in kinds.items() if kind.tier <= tier] or list(kinds))
    elemental = rng.random() * 100 < rules.whole("element_chance", tier=tier)
    return Item(id=gear, element=element or (rng.choice(list(Element)) if elemental else None))


def stow(table: Table, item: Item) -> None:
    """Put an item in the bag. With no room for it, the Archmage has it sold."""
    if table.bag.add(item):
        table.earn(price := sale_price(table.rules, item))
        table.tell(Tidings.NO_ROOM, amount=price, thing=item.id)


def give(table: Table, place: int, hero: Fighter) -> None:
    item = table.bag.at(place)
    if (kind := table.rules.gear.get(item.id)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if not hero.can_use(item.id):
        raise RefusalError(Reason.NOT_MARTIAL)
    table.bag.places[place] = hero.worn[kind.slot]
    hero.wear(kind.slot, item)
    table.tell(Tidings.EQUIPPED, hero.id, thing=item.id)


def take_back(table: Table, hero: Fighter, slot: Slot) -> None:
    if (item := hero.worn.get(slot)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    if table.bag.add(item):
        raise RefusalError(Reason.BAG_FULL)
    hero.wear(slot, None)


def quaff(table: Table, potion: str, hero: Fighter) -> None:
    if (kind := table.rules.potions.get(potion)) is None or not table.bag.count(potion):
        raise RefusalError(Reason.NO_POTION)
    if kind.restores and hero.left(kind.restores) >= hero[kind.restores]:
        raise RefusalError(Reason.HEALTH_FULL if kind.restores is MazeBind.HEALTH else Reason.MANA_FULL)
    table.bag.use_one(potion)
    table.tell(Tidings.DRINKS, hero.id, thing=potion)
    if kind.restores:
        refresh(table, hero, kind.restores, kind.share)
    if kind.state:
        bestow(table, hero, kind.state, kind.turns)
    table.count_deed(f"drank/{potion}")


def refresh(table: Table, hero: Fighter, pool: MazeBind, percent: int) -> None:
    if gained := hero.adjust(pool, -(-hero[pool] * percent // 100)):
        if pool is MazeBind.HEALTH:
            table.emit(Healed(hero.id, gained))
        else:
            table.tell(Tidings.MANA, hero.id, gained)


def training_price(hero: Fighter, skill: str) -> int | None:
    """Return None at the top rank, and for a skill that has neither dice nor turns to add to."""
    kind, rank = hero.rules.skills[skill], rank_of(hero, skill)
    grows = kind.dice or kind.turns < UNTIL_IT_ENDS
    return hero.rules.whole("training_price", rank=rank + 1) if grows and rank < TOP_RANK else None


def train(table: Table, hero: Fighter, skill: str) -> None:
    if skill not in hero.skills or (price := training_price(hero, skill)) is None:
        raise RefusalError(Reason.NOT_POSSIBLE)
    table.pay(price)
    hero.being.training[skill] = rank_of(hero, skill)
    table.tell(Tidings.TRAINED, hero.id, rank_of(hero, skill), skill)
