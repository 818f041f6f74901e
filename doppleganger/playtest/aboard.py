"""The bot's errands on the ship: the stash, the crew, the stash again, and then the helm or the cabin."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from doppleganger.campaign.campaign import Campaign
from doppleganger.campaign.quests import is_present
from doppleganger.core.commands import Command, StowGold
from doppleganger.core.words import COUNTERS, ThingKind
from doppleganger.game.game import Game
from doppleganger.playtest.builds import Build
from doppleganger.playtest.crafting import at_the_galley, at_the_rerolls, at_the_smithy
from doppleganger.playtest.navigation import Navigator
from doppleganger.playtest.perception import Perception
from doppleganger.playtest.shopping import next_trade
from doppleganger.world.state import Thing, World

Errand = Iterator[list[Command]]
"""An errand yields the commands of each moment, until it is done."""

_Wish = Callable[[Campaign, Build, int], list[Command]]
_ROUND: tuple[tuple[ThingKind, str, _Wish], ...] = (
    (ThingKind.SMITHY, "smith", at_the_smithy),
    (ThingKind.SHOP, "merchant", next_trade),
    (ThingKind.GALLEY, "cook", at_the_galley),
    (ThingKind.REROLL, "old_man", at_the_rerolls),
)
"""Each counter has its keeper, and a function that gives the next thing to do there."""


def walk_up_to(world: World, navigator: Navigator, kind: ThingKind) -> Errand:
    while world.using is not kind:
        yield navigator.use_nearest(kind)


def resupply(game: Game, perception: Perception, navigator: Navigator, build: Build) -> Errand:
    """The bot goes ashore with no gold, since a death would lose it."""
    world, progress = game.world, game.progress
    stash = yield from _look_for(navigator, lambda: perception.things(ThingKind.STASH))
    if build.outfits and progress.gold + progress.stashed_gold:
        if stash and progress.stashed_gold:
            yield from walk_up_to(world, navigator, ThingKind.STASH)
            yield [StowGold(-progress.stashed_gold)]
        for counter, keeper, wish in _ROUND:
            next_step = partial(wish, game.campaign, build, game.charted_tier)
            # She cannot know the merchant's stock without asking.
            if is_present(game.campaign, keeper, aboard=True) and (counter is ThingKind.SHOP or next_step()):
                yield from _call_at(world, perception, navigator, keeper)
                while world.using is counter and (step := next_step()):
                    yield step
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


def _call_at(world: World, perception: Perception, navigator: Navigator, keeper: str) -> Errand:
    person = yield from _look_for(
        navigator, lambda: [each for each in perception.things(ThingKind.PERSON) if each.person == keeper]
    )
    if person:
        yield navigator.use(person)
    while person and world.using not in {ThingKind.PERSON, *COUNTERS}:
        yield navigator.use(person)
