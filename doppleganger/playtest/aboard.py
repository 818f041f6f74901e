"""The bot's errands on the ship: the stash, the shop, the stash again, and then the helm or the cabin."""

from collections.abc import Callable, Generator, Iterator

from doppleganger.core.commands import Command, StowGold
from doppleganger.core.words import ThingKind
from doppleganger.playtest.builds import Build
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.shopping import next_trade
from doppleganger.world.state import Thing, World

Errand = Iterator[list[Command]]
"""An errand yields the commands of each moment, until it is done."""

_MERCHANT = "merchant"


def walk_up_to(world: World, navigator: Navigator, kind: ThingKind) -> Errand:
    while world.using is not kind:
        yield navigator.use_nearest(kind)


def resupply(world: World, perception: Perception, navigator: Navigator, build: Build) -> Errand:
    """The bot goes ashore with no gold, since a death would lose it."""
    progress = world.campaign.progress
    stash = yield from _look_for(navigator, lambda: perception.things(ThingKind.STASH))
    if build.outfits and progress.gold + progress.stashed_gold:
        if stash and progress.stashed_gold:
            yield from walk_up_to(world, navigator, ThingKind.STASH)
            yield [StowGold(-progress.stashed_gold)]
        yield from _shop(world, perception, navigator, build)
    if stash and progress.gold:
        yield from walk_up_to(world, navigator, ThingKind.STASH)
        yield [StowGold(progress.gold)]


def _look_for(
    navigator: Navigator, seen: Callable[[], list[Thing]]
) -> Generator[list[Command], None, Thing | None]:
    """A mod's ship may lack a thing, which the bot learns only by searching all of it."""
    while not seen() and navigator.has_more_to_see():
        yield navigator.explore()
    return next(iter(seen()), None)


def _shop(world: World, perception: Perception, navigator: Navigator, build: Build) -> Errand:
    merchant = yield from _look_for(
        navigator, lambda: [each for each in perception.things(ThingKind.PERSON) if each.person == _MERCHANT]
    )
    while merchant and world.using not in {ThingKind.PERSON, ThingKind.SHOP}:
        yield navigator.use(merchant)
    while world.using is ThingKind.SHOP and (trade := next_trade(world.campaign, build)):
        yield trade
