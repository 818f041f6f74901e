"""The situations of `doppleganger shot` in which the captain has a bag of loot to compare or work on."""

from collections.abc import Callable
from random import Random

from doppleganger.campaign.loot import find, roll_gear
from doppleganger.client.app.shell import Shell
from doppleganger.client.devtools.shots.staging import (
    CALDERA,
    SEED,
    click,
    played_until,
    point_at,
    wait,
    watch,
)
from doppleganger.core.commands import Equip
from doppleganger.core.events import CounterOpened, Used
from doppleganger.core.words import QuestState, Rarity, Slot, ThingKind
from doppleganger.game.game import Game
from doppleganger.saves.controls import Control

_GOLD, _SCRAP = 2400, 36
_PLAIN_FINDS = [Rarity.RARE, Rarity.RARE, Rarity.FINE, Rarity.COMMON] * 3
_RARE, _UNIQUE = 0, len(_PLAIN_FINDS)
"""These are places in the bag that `with_loot` packs."""


def with_loot(shell: Shell) -> Game:
    """Return a game aboard, with all the crew. She wears a unique weapon, and has outgrown some others."""
    progress = played_until(shell, lambda *_: True, CALDERA)[0].progress
    progress.quests = dict.fromkeys(shell.content.rules.quests, QuestState.DONE)
    game, rng = Game(shell.content, progress), Random(SEED)
    campaign, rules, tier = game.campaign, shell.content.rules, game.charted_tier
    game.progress.gold, game.progress.scrap = _GOLD, _SCRAP
    carried = list(filter(None, campaign.bag.places))
    campaign.bag.places[:] = [None] * len(campaign.bag.places)
    uniques = [gear for gear, kind in rules.gear.items() if kind.power and kind.grows]
    weapons = [gear for gear in uniques if rules.gear[gear].slot is Slot.MELEE]
    campaign.bag.places[0] = find(campaign, weapons[0], tier, rng)
    game.submit([Equip(0)])
    campaign.bag.places[0] = None
    plain = [roll_gear(rules, tier - (rarity is Rarity.COMMON), rarity, (), rng) for rarity in _PLAIN_FINDS]
    found = [find(campaign, gear, 1, rng) for gear in (weapons[-1], *uniques[3:6])]
    for item in filter(None, (*plain, *found, *carried)):
        campaign.bag.add(item)
    return game


def _at_counter(shell: Shell, counter: ThingKind) -> None:
    """The counter is opened by whoever's scenario has the action for it."""
    game = with_loot(shell)
    rules, world = shell.content.rules, game.world
    watch(shell, game)
    for thing in world.things.values():
        actions = rules.pack.scenarios[rules.people[thing.person].scenario].actions() if thing.person else []
        if any(action == f"{counter}.open" for _, action, _ in actions):
            world.emit(Used(thing.id, thing.kind))
    world.using = counter
    world.emit(CounterOpened(counter))
    wait(shell, 0.1)


def _compare(shell: Shell) -> None:
    watch(shell, with_loot(shell)).act(Control.INVENTORY)
    point_at(shell, f"place/{_UNIQUE}")


def _reroll(shell: Shell) -> None:
    _at_counter(shell, ThingKind.REROLL)
    click(shell, f"place/{_RARE}")


def _smithy(shell: Shell) -> None:
    _at_counter(shell, ThingKind.SMITHY)
    click(shell, f"place/{_UNIQUE}")


def _galley(shell: Shell) -> None:
    _at_counter(shell, ThingKind.GALLEY)
    first, *_, last = shell.content.rules.meals
    click(shell, f"galley/eat {last}")
    point_at(shell, f"galley/eat {first}")


LOOT_SITUATIONS: dict[str, Callable[[Shell], object]] = {
    "compare": _compare,
    "reroll": _reroll,
    "smithy": _smithy,
    "galley": _galley,
}
