"""Gear that drops beside the captain. It is set up, since play would take long to give each rarity."""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from pymunk import Vec2d

from doppleganger.campaign.loot import named_item, roll_gear
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import BEACH, SEED, quietly_ashore, wait, watch
from doppleganger.core.events import ItemWon
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity
from doppleganger.world.state import World

_FROM_HER = Vec2d(-0.6, 0.6)


def sample_of(world: World, rarity: Rarity, rng: Random) -> Item:
    if rarity is Rarity.UNIQUE:
        return named_item(
            world.rules,
            rng.choice([gear for gear, kind in world.rules.gear.items() if kind.power and kind.weight]),
        )
    return roll_gear(world.rules, world.zone.island.tier, rarity, (), rng)


def _drop(rarities: Iterable[Rarity], shell: Shell) -> None:
    game, rng = quietly_ashore(shell, BEACH), Random(SEED)
    watch(shell, game)
    world = game.world
    for rarity in rarities:
        world.campaign.bag.add(item := sample_of(world, rarity, rng).changed(new=True))
        world.emit(ItemWon(item, world.captain.at + _FROM_HER))
    wait(shell, 1.3)


DROP_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "drop": partial(_drop, [Rarity.COMMON, Rarity.FINE, Rarity.RARE]),
    "unique_drop": partial(_drop, [Rarity.UNIQUE]),
}
