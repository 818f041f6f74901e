"""What the captain wins: bounties, the chests of a cleared zone, and items that wait on the ground."""

from random import Random

import numpy as np
from pymunk import Vec2d

from doppleganger.campaign.loot import find, roll_items
from doppleganger.campaign.quests import count_cleared, count_kill
from doppleganger.content.binds import Bind
from doppleganger.content.kinds import Drops
from doppleganger.core.clock import ticks
from doppleganger.core.errors import Reason
from doppleganger.core.events import ChestAppeared, GoldWon, ItemWon, Refused, ZoneCleared
from doppleganger.core.items import Item
from doppleganger.core.words import ANY_UNIQUE, ThingKind
from doppleganger.world.actors import SUMMONED, Actor, Boss, Enemy
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.ground import leave_on_ground, note_the_deck
from doppleganger.world.zone.people import bring_out_people
from doppleganger.world.zone.tokens import take_token

_ROOM_FOR_A_CHEST = 1.1
_CHEST_SPACING = 2.0
_NEAR = 14.0
_BESIDE_THE_CAPTAIN = 6.0
_CANDIDATES = 20
_BOSS_FALLS, _LID_RISES = ticks(1.5), ticks(0.8)


def count_for_quests(world: World, fallen: Actor) -> None:
    if isinstance(fallen, Enemy) and not fallen.is_summoned:
        count_kill(world.campaign, fallen.kind_id)


def reward_kill(world: World, enemy: Actor) -> None:
    if not isinstance(enemy, Enemy) or (enemy.is_summoned and not enemy.has_bounty):
        return
    tuning = world.rules.tuning
    drops = tuning.elite_drops if enemy.strong else tuning.common_drops
    gold = world.rules.whole("gold_roll", world.dice.loot, bounty=enemy.stat(Bind.BOUNTY_GOLD))
    win(world, Drops() if enemy.is_summoned else drops, gold, enemy.at)
    world.campaign.earn(round(enemy.stat(Bind.BOUNTY_POINTS)))
    if not isinstance(enemy, Boss):
        return
    world.scenarios_wait_until = world.captain.untouchable_until = world.tick + _BOSS_FALLS
    if not world.voyage:
        world.campaign.progress.bosses.append(world.boss_record(enemy.kind_id))
        count_cleared(world.campaign, world.zone.id)
        set_out_treasure(world, enemy.kind_id, enemy.at)
        if world.is_guest(enemy.kind_id) or not enemy.plan.falls:
            world.gates_released = True
        else:
            world.pending_scenarios.append(enemy.plan.falls)


def tell_of_a_beaten_pack(world: World, enemy: Actor) -> None:
    packs = world.map.packs
    if (
        isinstance(enemy, Enemy)
        and not isinstance(enemy, Boss)
        and SUMMONED < enemy.pack < len(packs)
        and packs[enemy.pack].scenario
        and all(e.pack != enemy.pack for e in (*world.enemies, *_fallen_enemies(world)))
    ):
        world.pending_scenarios.append(packs[enemy.pack].scenario)


def _fallen_enemies(world: World) -> list[Enemy]:
    """Return those that have yet to be rewarded, so that a pack that dies at once is told of only once."""
    return [actor for actor in world.fallen if isinstance(actor, Enemy)]


def settle_zone(world: World) -> None:
    """A zone is cleared once all are dead and no scenario waits, since that may bring another wave."""
    if world.cleared or world.enemies or world.pending_scenarios or _a_gated_fight_remains(world):
        return
    if not any(isinstance(actor, Enemy) and actor.pack != SUMMONED for actor in world.actors.values()):
        return
    world.cleared = True
    count_cleared(world.campaign, world.zone.id)
    bring_out_people(world)
    world.emit(ZoneCleared(world.zone.id))
    for spot in chest_spots(world, world.dice.loot):
        world.add_thing(ThingKind.CHEST, spot)
        world.emit(ChestAppeared(spot))


def _a_gated_fight_remains(world: World) -> bool:
    """An ambush that was walked round does not count, since nothing would lead the player to it."""
    waiting = [pack for n, pack in enumerate(world.map.packs) if pack.hidden and n not in world.sprung]
    # A switch's gate may guard only a side room, and stay shut for good.
    if world.map.shut.difference(*(switch.gates for switch in world.map.switches)):
        return bool(waiting)
    grid = world.captain_grid
    return bool(world.map.shut) and not all(grid.connects(world.captain.at, p.area.centre) for p in waiting)


def set_out_treasure(world: World, boss: str, at: Vec2d) -> None:
    chest, plan = world.add_thing(ThingKind.CHEST, at), world.rules.enemies[boss].boss
    chest.boss = boss
    if plan and not world.is_guest(boss):
        chest.prize = plan.prize or (ANY_UNIQUE if plan.favourites else None)


def open_chest(world: World, chest: Thing) -> None:
    chest.opened_at = world.tick
    tuning, plan = world.rules.tuning, world.rules.enemies[chest.boss].boss if chest.boss else None
    tier, favourites = world.zone.island.tier, plan.favourites if plan else ()
    if chest.prize and (prize := find(world.campaign, chest.prize, tier, world.dice.loot, favourites)):
        _take(world, prize, chest.at)
    drops = (tuning.cache_drops if chest.cache else None) or tuning.chest_drops
    # A boss's chest waits for a later visit, which could be the only one on Hard.
    win(world, drops, 0, chest.at, by_difficulty=not chest.boss)
    if chest.cache:
        world.campaign.progress.caches.append(chest.cache)
    if chest.boss:
        world.campaign.progress.treasures.append(world.boss_record(chest.boss))
    if chest.boss and plan and plan.treasure and not world.is_guest(chest.boss):
        world.pending_scenarios.append(plan.treasure)
        world.scenarios_wait_until = world.captain.untouchable_until = world.tick + _LID_RISES


def pick_up(world: World, loot: Thing) -> None:
    if loot.token:
        take_token(world, loot.token, loot.at)
    loot.item = _stow(world, loot.item, loot.at) if loot.item and not loot.token else None
    if loot.item is None:
        del world.things[loot.id]
    note_the_deck(world)


def chest_spots(world: World, rng: Random) -> list[Vec2d]:
    """Return open ground within a walk: in the map's chest areas if one is near, else by the captain."""
    grid, captain = world.captain_grid, world.captain.at
    marked = [area.random_point(rng) for area in world.map.chest_areas for _ in range(_CANDIDATES)]
    marked = [spot for spot in marked if grid.walking_distance(captain, spot) <= _NEAR]
    beside = [
        Vec2d(*spot) for spot in grid.places[grid.distances_from(captain) <= _BESIDE_THE_CAPTAIN].tolist()
    ]
    rng.shuffle(marked)
    rng.shuffle(beside)
    candidates = marked + beside
    room = [min(world.map.obstacles.clearance_at(*spot), _ROOM_FOR_A_CHEST) for spot in candidates]
    spots: list[Vec2d] = []
    for index in np.argsort(np.negative(room), kind="stable"):
        spot = candidates[index]
        if all(
            spot.get_distance(taken) >= _CHEST_SPACING
            for taken in [captain, *spots, *(thing.at for thing in world.things.values())]
        ):
            spots.append(spot)
    return spots[: world.rules.tuning.chests]


def win(world: World, drops: Drops, bounty: int, at: Vec2d, *, by_difficulty: bool = True) -> None:
    rng = world.dice.loot
    has_gold = drops.gold_chance >= 100 or rng.random() * 100 < drops.gold_chance
    gold = bounty + rng.randint(*sorted(drops.gold)) * world.level * has_gold
    if by_difficulty and (step := world.campaign.progress.easiest_here.step):
        gold = world.rules.whole("difficulty_gold", rng, gold=gold, difficulty=step)
        inputs = {"chance": drops.gear_chance, "difficulty": step}
        chance = world.rules.pack.formulas["difficulty_gear"].evaluate(inputs, rng)
        drops = drops.model_copy(update={"gear_chance": chance})
    world.campaign.progress.gold += gold
    if gold:
        world.emit(GoldWon(gold, at))
    for item in roll_items(world.campaign, drops, world.zone.island.tier, rng, world.zone.depth):
        _take(world, item, at)


def _take(world: World, item: Item, at: Vec2d) -> None:
    if rest := _stow(world, item, at):
        leave_on_ground(world, rest, at)


def _stow(world: World, item: Item, at: Vec2d) -> Item | None:
    """Return what did not fit."""
    rest = world.campaign.receive(item)
    if stowed := item.count - (rest.count if rest else 0):
        world.emit(ItemWon(item.counted(stowed), at))
    if rest:
        world.emit(Refused(Reason.BAG_FULL))
    return rest
