"""What is held in memory for the zone in play, and work done ahead on another thread."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from doppleganger.client.drawing.sprites import keep_sheets, read_sheet
from doppleganger.client.scene.tile_art import forget_tiles
from doppleganger.client.scene.wardrobe import outfit_in
from doppleganger.content.art_index import ART, art_index
from doppleganger.maps.tiled.pixels import keep_images, sheet_of
from doppleganger.maps.tiled.tiles import Picture

if TYPE_CHECKING:
    from doppleganger.maps.tiled.model import TiledMap
    from doppleganger.world.state import World

_T = TypeVar("_T")
_HELPER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="preloading")
_IN_EVERY_ZONE = (
    "font",
    "widgets",
    "icons",
    "weapon_trails",
    "effects",
    "flourishes",
    "ghost_skills",
    "combat_skills",
    "precision_skills",
    "powers",
    "drops",
    "tokens",
    "switches",
    "errands",
    "statuses",
    "garrison_effects",
    "fort_life",
    "elites",
    "curios",
    "islet_tasks",
    "ghost",
    "portraits",
    "moods",
    "double",
    "night_life",
    "reef_effects",
)


def in_the_background(work: Callable[[], _T]) -> Future[_T]:
    return _HELPER.submit(work)


def finish_preloading() -> None:
    in_the_background(lambda: None).result()


def load_for(world: "World") -> None:
    """Load a zone's art in place of the last one's. A sheet's fault is reported when it is drawn."""
    figures = (art_index().get(f"{look}/idle/s") for look in _looks_in(world))
    sheets = dict.fromkeys(
        [
            *(ART / f"{name}.png" for name in _IN_EVERY_ZONE),
            *outfit_in(world).sheets,
            *(each[0] for each in figures if each),
        ]
    )
    keep_sheets(sheets)
    other_tilesets = keep_images(set(world.map.tiled.sources))
    forget_tiles(cut_outs_too=other_tilesets)
    for picture in _on_ground_sheets(world.map.tiled):
        in_the_background(partial(sheet_of, picture))
    for file in sheets:
        in_the_background(partial(read_sheet, file))


def _on_ground_sheets(tiled: "TiledMap") -> Iterable[Picture]:
    """Return one picture from each sheet of the ground."""
    return {tile.picture.file: tile.picture for tile in tiled.tiles.values() if tile.tileset.image}.values()


def _looks_in(world: "World") -> Iterator[str]:
    """Yield the looks of the others who are there, and of those who lie in wait."""
    yield from (actor.look for actor in world.actors.values() if actor is not world.captain)
    yield from (world.rules.enemies[kind].look for pack in world.map.packs for kind in pack.enemies)
    yield from (world.rules.people[each.person].look for each in world.things.values() if each.person)
