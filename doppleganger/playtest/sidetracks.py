"""What the bot turns aside for: shrines, cursed chests, buried treasure, and barrels on its way."""

from doppleganger.core.clock import ticks
from doppleganger.core.commands import Attack, Cast, Command, WalkTo
from doppleganger.core.words import CLONE_KEY, ThingKind
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception, is_walk_in_view
from doppleganger.world.abilities.skills import ability_of
from doppleganger.world.abilities.use import why_unusable
from doppleganger.world.actors import Breakable
from doppleganger.world.state import Thing, World
from doppleganger.world.zone.curios.shrines import price_of

_WORTH_A_WALK, _WORTH_A_BLOW = 11.0, 3.0
_PATIENCE = ticks(12)
_FIT = 0.6
"""The bot takes no gamble that would start, or leave her, below this share of her health."""
_SPARE_GOLD = 0.1
_AT_THE_CLUE, _ONE_CLICK = 2.5, 3.0


class Sidetracks:
    def __init__(self, world: World, perception: Perception, navigator: Navigator) -> None:
        self._world, self._perception, self._navigator = world, perception, navigator
        self._aim: Thing | Breakable | None = None
        self._ticks_spent: dict[int, int] = {}

    def follow(self, ticks_passed: int) -> list[Command] | None:
        """Return None when there is nothing to turn aside for. Each curio gets only so much of its time."""
        if not (self._aim and self._is_wanted(self._aim)):
            self._aim = self._choose()
        if (aim := self._aim) is None:
            return None
        self._ticks_spent[aim.id] = self._ticks_spent.get(aim.id, 0) + ticks_passed
        if isinstance(aim, Breakable):
            self._navigator.stop()
            return [Attack(aim.id)]
        return self._search(aim) if aim.kind is ThingKind.CLUE else self._navigator.use(aim)

    def _choose(self) -> Thing | Breakable | None:
        world, here = self._world, self._world.captain.at
        for each in world.breakables:
            is_near = here.get_distance(each.at) <= _WORTH_A_BLOW
            if (
                is_near
                and self._is_wanted(each)
                and is_walk_in_view(world, each.at + (here - each.at).normalized() / 2)
            ):
                return each
        for kind in (ThingKind.CROSS, ThingKind.OFFERING, ThingKind.CURSED_CHEST, ThingKind.CLUE):
            for thing in self._perception.things(kind):
                is_near = here.get_distance(thing.at) <= _WORTH_A_WALK
                if is_near and self._is_wanted(thing) and self._perception.ground.connects(here, thing.at):
                    return thing
        return None

    def _is_wanted(self, aim: Thing | Breakable) -> bool:
        world, health = self._world, self._world.captain.health
        if self._ticks_spent.get(aim.id, 0) >= _PATIENCE:
            return False
        if isinstance(aim, Breakable):
            return aim.alive
        if aim.opened_at is not None:
            return False
        if aim.kind is ThingKind.OFFERING and aim.choice:
            price = price_of(world, aim.choice)
            is_cheap = price.gold <= world.campaign.progress.gold * _SPARE_GOLD
            is_safe = not price.health or health.current - price.health >= health.maximum * _FIT
            return bool(world.enemies) and is_cheap and is_safe
        return aim.kind is not ThingKind.CURSED_CHEST or health.share >= _FIT

    def _search(self, clue: Thing) -> list[Command]:
        """Raise the ghost by the clue, and then walk the way that its footprints point."""
        world, here = self._world, self._world.captain.at
        if clue.sensed_since is not None and clue.buried_at is not None:
            self._navigator.stop()
            heading, distance = (clue.buried_at - here).normalized_and_length()
            return [WalkTo(here + heading * min(distance, _ONE_CLICK))]
        if here.get_distance(clue.at) > _AT_THE_CLUE:
            return self._navigator.head_for(clue.at)
        ability = ability_of(world, world.campaign.progress.skill_keys[CLONE_KEY])
        return (
            [Cast(CLONE_KEY, clue.at)]
            if ability and not why_unusable(world, world.captain, ability, clue.at)
            else []
        )
