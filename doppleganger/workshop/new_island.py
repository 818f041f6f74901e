"""A new island is a folder with a manifest, one playable map, and the template's files to edit it with."""

import json
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from doppleganger.content.loading import load_rules
from doppleganger.content.mods import MANIFEST
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import ISLANDS
from doppleganger.core.words import Goal
from doppleganger.islets.brief import Brief, EliteBrief
from doppleganger.islets.generator import Generator
from doppleganger.islets.shelf import Shelf
from doppleganger.islets.sketches.first_map import draw_map
from doppleganger.islets.sketches.sketch import built_in_sketch, read_sketch
from doppleganger.islets.theme import NewIsland
from doppleganger.maps.islands import Island
from doppleganger.maps.tiled.writer import tmx_of
from doppleganger.workshop.template import install_template
from stats import read_json

_LONGEST_ID = 60


def create_island(
    folder: Path, theme: str = "caribbean", sketch: Path | None = None, seed: int | None = None
) -> Path:
    """Make an island and return its map. With a seed it is a generated islet.

    The folder must be new or empty, and a failure leaves it as it was.
    """
    shelf = Shelf()
    if theme.strip().casefold() not in shelf.themes:
        raise InputError(folder, "", unknown("theme", theme, shelf.themes))
    chosen = shelf.theme(theme)
    if seed is None:
        tmx = tmx_of(draw_map(read_sketch(sketch) if sketch else built_in_sketch(), chosen))
    else:
        tmx = tmx_of(Generator(load_rules()).document_for(_brief(seed, theme, chosen.new_island)))
    try:
        name = folder.resolve().name
        island_id = _id_from(name)
        map_file = folder / f"{island_id}.tmx"
        manifest = _manifest(island_id, _title_from(name), map_file.name, chosen.new_island)
        with _all_or_nothing(folder):
            install_template(folder)
            map_file.write_text(tmx, encoding="utf-8", newline="\n")
            (folder / MANIFEST).write_text(manifest, encoding="utf-8", errors="replace", newline="\n")
    except OSError as error:
        raise InputError(folder, "", f"it cannot be written: {error.strerror}") from None
    return map_file


def _brief(seed: int, theme: str, island: NewIsland) -> Brief:
    packs = tuple((pack,) for pack in island.packs for _ in range(2))
    elite = EliteBrief(island.elite.enemy, island.elite.name)
    return Brief(seed, theme, Goal.CLEAR, packs, (elite,), guards=packs[-1])


def _id_from(name: str) -> str:
    plain = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    wanted = "-".join(re.findall(r"\w+", plain.casefold().replace("'", "")))[:_LONGEST_ID] or "island"
    taken = {Island.read(read_json(file), file).id for file in ISLANDS.glob(f"*/{MANIFEST}")}
    choices = [wanted, *(f"{wanted}-{number}" for number in range(2, len(taken) + 2))]
    return next(choice for choice in choices if choice not in taken)


def _title_from(name: str) -> str:
    # macOS spells an accent as a character of its own, which the game's font does not have.
    words = re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", name)).strip() or "island"
    return words[0].upper() + words[1:]


def _manifest(island_id: str, title: str, map_name: str, theme: NewIsland) -> str:
    zone = {
        "Map": map_name,
        "Name": title,
        "Level": theme.level,
        "Music": theme.music,
        "Weather": theme.weather,
        "Life": theme.life,
    }
    island = {"Id": island_id, "Name": title, "Tier": theme.tier, "Chart": theme.chart, "Zones": [zone]}
    return json.dumps(island, indent=2, ensure_ascii=False) + "\n"


@contextmanager
def _all_or_nothing(folder: Path) -> Iterator[None]:
    """The folder is filled where it is, and not swapped for another, because a terminal may be in it."""
    folder_itself = folder.resolve()
    if folder_itself.exists() and not folder_itself.is_dir():
        raise InputError(folder, "", "it is a file; name a new or empty folder")
    if folder_itself.exists() and any(folder_itself.iterdir()):
        raise InputError(folder, "", "it is not empty; name a new or empty folder")
    missing = [each for each in (folder_itself, *folder_itself.parents) if not each.exists()]
    try:
        folder_itself.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        with suppress(OSError):
            for made in list(folder_itself.iterdir()):
                if made.is_dir():
                    shutil.rmtree(made)
                else:
                    made.unlink()
        for made in missing:
            with suppress(OSError):
                made.rmdir()
        raise
