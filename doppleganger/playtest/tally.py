"""What is counted while the bot plays."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from doppleganger.campaign.shop import sale_price
from doppleganger.core.clock import TICK, ticks
from doppleganger.core.events import AbilityUsed, BossRoared, CounterOpened, Died, Event, Hit
from doppleganger.core.words import ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.builds import Build
from doppleganger.playtest.crafting import crew_bill
from doppleganger.playtest.loot_tally import LootTally
from doppleganger.playtest.shopping import wish_list_price
from doppleganger.world.actors import Enemy
from doppleganger.world.state import World

SAMPLED_EVERY = ticks(15)


class Death(NamedTuple):
    zone: str
    at: tuple[float, float]
    killer: str
    seconds: float


class Sample(NamedTuple):
    gold: int
    """This counts the purse and the stash."""
    points: int
    """This counts the points earned so far, spent or not."""


@dataclass
class Tally:
    damage_by_zone: Counter[str] = field(default_factory=Counter)
    ticks_by_zone: Counter[str] = field(default_factory=Counter)
    deaths_by_boss: Counter[str] = field(default_factory=Counter)
    """Each boss that has been woken is here, with the times that the captain fell in its fight."""
    shop_visits: list[dict[str, int]] = field(default_factory=list)
    kills: dict[tuple[str, bool], list[float]] = field(default_factory=dict)
    """By kind and whether elite, these are the seconds from the first hit on each enemy to its death."""
    casts: Counter[str] = field(default_factory=Counter)
    """This counts the uses of each ability of the captain's skills, by the key of its name."""
    deaths: list[Death] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    loot: LootTally = field(default_factory=LootTally)
    _ticks: int = 0
    _visit: int = -1
    _tier: int = 1
    _first_hit: dict[int, int] = field(default_factory=dict)
    _last_hurt_by: str = ""

    def before_tick(self, game: Game) -> None:
        world, progress = game.world, game.progress
        if progress.visits != self._visit:
            self._visit, self._first_hit, self._tier = progress.visits, {}, game.charted_tier
        if self._ticks % SAMPLED_EVERY == 0:
            self.samples.append(
                Sample(progress.gold + progress.stashed_gold, progress.points + progress.points_spent)
            )
        self._ticks += 1
        self.ticks_by_zone[world.zone.id] += 1

    def notice(self, event: Event, world: World, build: Build) -> None:
        """Count an event. `world` is the one that it happened in."""
        self.loot.notice(event, world, self._ticks * TICK)
        match event:
            case Hit(attacker, target, damage) if target == world.captain.id:
                self.damage_by_zone[world.zone.id] += damage
                self._last_hurt_by = world.character_of(attacker)
            case Hit(target=target):
                self._first_hit.setdefault(target, world.tick)
            case AbilityUsed(actor, ability, granter) if (
                actor == world.captain.id and granter in world.rules.skills
            ):
                self.casts[world.rules.name(ability)] += 1
            case BossRoared() if world.boss:
                self.deaths_by_boss[world.boss.kind_id] += 0
            case Died(actor) if actor == world.captain.id:
                x, y = world.captain.at
                self.deaths.append(Death(world.zone.id, (x, y), self._last_hurt_by, self._ticks * TICK))
                if world.boss and world.boss.awake:
                    self.deaths_by_boss[world.boss.kind_id] += 1
            case Died(actor) if actor in self._first_hit and isinstance(enemy := world.actors[actor], Enemy):
                if enemy.health.current <= 0:
                    seconds = (world.tick - self._first_hit[actor]) * TICK
                    self.kills.setdefault((enemy.kind_id, bool(enemy.elite)), []).append(seconds)
            case CounterOpened(ThingKind.SHOP):
                campaign, rules = world.campaign, world.rules
                spare = (item for item in campaign.bag.places if item and item.id in rules.gear)
                self.shop_visits.append(
                    {
                        "gold": campaign.progress.gold,
                        "to_sell": sum(sale_price(rules, item) for item in spare),
                        "wanted": wish_list_price(campaign, build),
                        "crew": crew_bill(campaign, build, self._tier),
                    }
                )
