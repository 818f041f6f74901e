"""The provenance is what a replay was made with, which may differ from what is installed."""

import hashlib
import platform
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Self

import pymunk
from pydantic import BaseModel

import doppleganger
import stats
from doppleganger.content.maze_rules import maze_folders
from doppleganger.content.rule_files import may_be_rules
from doppleganger.game.content import Content
from doppleganger.game.witness import MazeOrigin, Origin
from doppleganger.maps.zone_map import ZoneMap
from stats.json_text import read_text

_DECIDE_THE_GAME = ("core", "content", "maps", "campaign", "world", "maze", "game")
_MOST_NAMED = 5


class Provenance(BaseModel):
    version: str
    platform: str
    mods: list[str]
    """These are the names of the mods' folders, without the path."""
    content: dict[str, str]
    """This holds a digest of each rule file and manifest. A map's digest is taken when it is entered."""

    @classmethod
    def of(cls, content: Content, origin: Origin | MazeOrigin | None = None) -> Self:
        digests = _maze_content(content) if isinstance(origin, MazeOrigin) else _campaign_content(content)
        return cls(
            version=game_version(),
            platform=f"{sys.platform} {platform.machine()}, pymunk {pymunk.version}",
            mods=[mod.resolve().name.encode(errors="replace").decode() for mod in content.mods],
            content=digests,
        )

    def differences(self, here: "Provenance") -> Iterator[str]:
        if self.version != here.version:
            yield f"it was recorded by another version, {self.version}; this is {here.version}"
        if self.platform != here.platform:
            yield f"it was recorded on another platform, {self.platform}; this is {here.platform}"
        names = sorted({*self.content, *here.content})
        if other := [name for name in names if self.content.get(name) != here.content.get(name)]:
            more = f" and {len(other) - _MOST_NAMED} more" if len(other) > _MOST_NAMED else ""
            lacking = ", ".join(mod for mod in self.mods if mod not in here.mods)
            advice = f"; give --mod for {lacking}" if lacking else ""
            yield f"it was recorded with other content: {', '.join(other[:_MOST_NAMED])}{more}{advice}"


def _campaign_content(content: Content) -> dict[str, str]:
    digests = {name.partition("/")[2]: _digest([data]) for name, data in content.rule_files.items()}
    for island in (zone.island for zone in content.islands.zones.values()):
        digests[f"the manifest of {island.id}"] = _digest([island.model_dump_json().encode()])
    return digests


def _maze_content(content: Content) -> dict[str, str]:
    return {
        file.relative_to(folder.parent).as_posix(): _digest([read_text(file).encode()])
        for folder in maze_folders(content.mods)
        for file in sorted(folder.rglob("*"))
        if may_be_rules(file.relative_to(folder)) and file.parent.name != "text" and file.is_file()
    }


@cache
def game_version() -> str:
    """Return the version with a digest of the rules' code, since different checkouts share a number."""
    package = Path(doppleganger.__file__).parent
    folders = (Path(stats.__file__).parent, *(package / name for name in _DECIDE_THE_GAME))
    files = (file for folder in folders for file in sorted(folder.rglob("*.py"), key=lambda each: each.parts))
    return f"{version('doppleganger')}+{_digest(read_text(file).encode() for file in files)}"


def map_digest(zone_map: ZoneMap) -> str:
    """Digest only what the rules take from a map, so that repainting it or changing its format keeps it."""
    markers = [
        (marker.what, marker.area, marker.placed.node.name, marker.placed.node.properties)
        for marker in zone_map.markers
    ]
    open_ground = zone_map.with_shut(frozenset()).obstacles.grid
    return _digest([repr(markers).encode(), open_ground.tobytes()])


def _digest(files: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for data in files:
        digest.update(data)
    return digest.hexdigest()[:8]
