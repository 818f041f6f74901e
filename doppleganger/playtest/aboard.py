"""The bot's errands on the ship: the stash, the shop, the stash again, and then the helm or the cabin."""

from collections.abc import Iterator

from doppleganger.core.commands import Command, StowGold
from doppleganger.core.words import ThingKind
from doppleganger.playtest.builds import Build
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.shopping import next_trade
from doppleganger.world.state import World

Errand = Iterator[list[Command]]
"""An errand yields the commands of each moment, until it is done."""

_MERCHANT = "merchant"


def walk_up_to(world: World, navigator: Navigator, kind: ThingKind) -> Errand:
    while world.using is not kind:
        yield navigator.use_nearest(kind)


def resupply(world: World, perception: Perception, navigator: Navigator, build: Build) -> Errand:
    """The bot goes ashore with no gold, since a death would lose it."""
    progress = world.campaign.progress
    has_stash = bool(world.usable(ThingKind.STASH))
    if build.outfits and progress.gold + progress.stashed_gold:
        if has_stash and progress.stashed_gold:
            yield from walk_up_to(world, navigator, ThingKind.STASH)
            yield [StowGold(-progress.stashed_gold)]
        yield from _shop(world, perception, navigator, build)
    if has_stash and progress.gold:
        yield from walk_up_to(world, navigator, ThingKind.STASH)
        yield [StowGold(progress.gold)]


def _shop(world: World, perception: Perception, navigator: Navigator, build: Build) -> Errand:
    merchant = next((thing for thing in world.things.values() if thing.person == _MERCHANT), None)
    while merchant and world.using not in {ThingKind.PERSON, ThingKind.SHOP}:
        yield (
            navigator.use(merchant)
            if merchant in perception.things(ThingKind.PERSON)
            else navigator.explore()
        )
    while world.using is ThingKind.SHOP and (trade := next_trade(world.campaign, build)):
        yield trade
