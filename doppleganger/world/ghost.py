"""The ghost's sheet and loadout, both of which follow the captain's."""

from random import Random

from doppleganger.content.abilities.ability import GHOST_ONLY
from doppleganger.content.binds import Bind
from doppleganger.world.actors import Ghost
from doppleganger.world.loadout import Loadout, loadout_with
from doppleganger.world.state import World
from stats import Sheet, Trait

GHOST = "ghost"


def ghost_sheet(captain: Sheet) -> Sheet:
    """The sheet follows the captain's until it is closed. Any number left to chance is the same each time."""
    return Sheet(captain.pack, GHOST, links={"owner": captain}, rng=Random(0))


def ghost_loadout(world: World) -> Loadout:
    """The ghost has its own abilities, and those of the captain's that are tagged `ghost`."""
    own = world.loadout_of(GHOST)
    lent = (each for each in world.captain.loadout.abilities if GHOST_ONLY in each.ability.tags)
    return loadout_with([*own.abilities, *lent], own.triggers, own.granters)


def set_ghost(world: World, ghost: Ghost | None) -> None:
    """The captain's sheet is told too, for the traits that count only while the ghost stands."""
    if world.ghost:
        world.ghost.sheet.close()
    world.ghost, sheet = ghost, world.captain.sheet
    if ghost:
        standing = Trait(sheet.pack.binds[Bind.GHOST_STANDING], add=1)
        sheet.attach(GHOST, [standing], name=world.rules.name(GHOST))
    else:
        sheet.detach(GHOST)
