"""A trial is the game with an island added, and a captain who is fit for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Self

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.loot import roll_gear
from doppleganger.campaign.progress import Progress
from doppleganger.content.mods import manifest_in
from doppleganger.core.errors import InputError
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity, Slot
from doppleganger.game.content import Content, load_content
from doppleganger.game.game import Game
from doppleganger.game.witness import Origin
from doppleganger.maps.islands import Island, Zone
from doppleganger.workshop.locating import as_mods, island_folder_of, maps_in, must_exist
from stats import read_json

_LOOSE = "trial"
POINTS_PER_SQUARED_LEVEL = 20
_SPARE_POTIONS = 5


@dataclass(frozen=True)
class Trial:
    path: Path
    mods: tuple[Path, ...]
    content: Content
    zone: Zone
    """This is the map that was named, or the island's first."""

    @classmethod
    def of(cls, path: Path, mods: Sequence[Path] = ()) -> Self:
        """A map that no manifest lists is an island by itself."""
        must_exist(path)
        folder = island_folder_of(path)
        content = load_content(*dict.fromkeys([*mods, *as_mods(folder)]))
        named = (
            Island.read(read_json(manifest), manifest).id
            if folder and (manifest := manifest_in(folder))
            else None
        )
        listed = (zone for zone in content.islands.zones.values() if zone.island.id == named)
        if zone := next(
            (each for each in listed if path.is_dir() or each.file.samefile(path) or path == manifest), None
        ):
            return cls(path, tuple(mods), content, zone)
        if (file := next(iter(maps_in(path)), None) if path.is_dir() else path) is None:
            raise InputError(path, "", "it holds neither an island.json nor a map")
        loose = {"Id": _LOOSE, "Name": file.stem, "Zones": [{"Map": file.name, "Name": file.stem}]}
        content.islands.add(Island.read(loose, file), file.parent)
        return cls(path, tuple(mods), content, content.islands.zones[f"{_LOOSE}/1"])

    def game_ashore(self, seed: int) -> Game:
        return Game.begin(
            self.content, Origin(progress=captain_for(self.content, self.zone, seed), ashore=self.zone.id)
        )


def captain_for(content: Content, zone: Zone, seed: int, archetype: str = "duellist") -> Progress:
    """Return a captain in fine gear of the zone's tier, with about the points of one who came that far."""
    rules, island, rng = content.rules, zone.island, Random(seed)
    progress = new_progress(rules, seed, island.id)
    progress.archetype = archetype
    progress.experience = progress.points = POINTS_PER_SQUARED_LEVEL * zone.entry.level**2
    progress.treasures += [island.after] if island.after else []
    progress.cleared = [
        each for each in content.islands.route_to(zone.id) if not each.startswith(f"{island.id}/")
    ]
    rolled: list[Item] = []
    for _ in range(len(Slot) - 1):
        filled = {rules.gear[item.id].slot for item in rolled}
        # Gear with a perk would make one seed's captain play unlike another's.
        avoided = {gear for gear, kind in rules.gear.items() if kind.slot in filled or kind.perk}
        rolled.append(roll_gear(rules, island.tier, Rarity.FINE, avoided, rng))
    progress.gear |= {rules.gear[item.id].slot: item for item in rolled}
    bag = Campaign(rules, progress, lambda _: None).bag
    for potion in filter(None, progress.potion_keys[:1]):
        bag.add(Item(id=potion, count=_SPARE_POTIONS))
    return progress
