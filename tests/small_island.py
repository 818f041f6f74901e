"""An island that the bot clears in a moment, for tests that need it to play but not to be tried."""

from tests.arena import BOAT, shape, write_manifest, write_map

SMALL_ZONE = "islet/1"


def small_island(parent):
    """Returns its folder, which is also a mod."""
    folder = parent / "islet"
    write_manifest(folder, write_map(folder, shape("pack", 20, 20, 2, 2, enemies="4 crab"), BOAT).name)
    return folder
