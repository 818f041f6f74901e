"""Items on the ground. Those on deck stay there, and a unique is never left behind ashore."""

from pymunk import Vec2d

from doppleganger.campaign.campaign import Campaign
from doppleganger.core.events import Salvaged
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, ThingKind
from doppleganger.world.state import World

_SCATTER, _GOLDEN_ANGLE = 0.6, 2.4


def leave_on_ground(world: World, item: Item, near: Vec2d) -> None:
    """Items are scattered a little, so that each can be clicked."""
    scatter = Vec2d(_SCATTER, 0).rotated(len(world.things) * _GOLDEN_ANGLE)
    world.add_thing(ThingKind.LOOT, world.captain_grid.nearest(world.captain.at, near + scatter)).item = item
    note_the_deck(world)


def items_on_ground(world: World) -> list[Item]:
    return [loot.item for loot in world.usable(ThingKind.LOOT) if loot.item and not loot.token]


def note_the_deck(world: World) -> None:
    """Aboard, the progress follows what lies on the ground, so that every save holds it."""
    if world.zone.island.home:
        world.campaign.progress.on_deck = items_on_ground(world)


def salvage(campaign: Campaign, items: list[Item]) -> None:
    """The uniques among them go to the stash, or to the deck if that is full."""
    if uniques := [item.changed(new=False) for item in items if item.rarity is Rarity.UNIQUE]:
        no_room = [rest for item in uniques if (rest := campaign.stash.add(item))]
        campaign.progress.on_deck += no_room
        campaign.emit(Salvaged(to_deck=bool(no_room)))
