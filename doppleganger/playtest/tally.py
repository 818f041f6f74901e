"""What is counted while the bot plays."""

from collections import Counter
from dataclasses import dataclass, field

from doppleganger.core.events import BossRoared, Died, Event, Hit, ShopOpened
from doppleganger.game.game import Game
from doppleganger.playtest.builds import Build
from doppleganger.playtest.shopping import wish_list_price


@dataclass
class Tally:
    damage_by_zone: Counter[str] = field(default_factory=Counter)
    deaths_by_boss: Counter[str] = field(default_factory=Counter)
    """Each boss that she has woken is here, with the times that she fell in its fight."""
    shop_visits: list[dict[str, int]] = field(default_factory=list)

    def notice(self, event: Event, game: Game, build: Build) -> None:
        world = game.world
        match event:
            case Hit(target=target, damage=damage) if target == world.captain.id:
                self.damage_by_zone[world.zone.id] += damage
            case BossRoared() if world.boss:
                self.deaths_by_boss[world.boss.kind_id] += 0
            case Died(actor) if actor == world.captain.id and world.boss and world.boss.awake:
                self.deaths_by_boss[world.boss.kind_id] += 1
            case ShopOpened():
                self.shop_visits.append(
                    {"gold": game.progress.gold, "wanted": wish_list_price(game.campaign, build)}
                )
