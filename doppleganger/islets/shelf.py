"""The shelf holds the themes and set pieces of the game and its mods. Each is read when first needed."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from doppleganger.content.mods import MAP_SUFFIXES, SET_PIECES
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import ISLANDS
from doppleganger.islets.palette import Palette
from doppleganger.islets.pieces.piece import Role, role_of
from doppleganger.islets.theme import Theme
from doppleganger.maps.tiled.documents import read_document
from doppleganger.maps.tiled.schema import MapNode
from stats import read_json
from stats.loading import visible_files

THEME_FILE = "theme.json"


class Shelf:
    """A mod's file takes the place of an earlier one of the same theme and name."""

    def __init__(self, mods: Sequence[Path] = ()) -> None:
        self._folders = [each / SET_PIECES for each in (ISLANDS, *mods)]
        self._themes: dict[str, Theme] = {}
        self._roles: dict[Path, Role] = {}

    @cached_property
    def _files(self) -> dict[tuple[str, str], Path]:
        found = {
            (file.parent.name.casefold(), file.name.casefold()): file
            for folder in self._folders
            for file in visible_files(folder)
            if file.parent.parent == folder
        }
        return dict(sorted(found.items()))

    @property
    def themes(self) -> list[str]:
        return [theme for theme, name in self._files if name == THEME_FILE]

    def _theme_file(self, name: str) -> Path:
        if (file := self._files.get((name.strip().casefold(), THEME_FILE))) is None:
            raise InputError(self._folders[-1], "", unknown("theme", name, self.themes))
        return file

    def theme(self, name: str) -> Theme:
        if name not in self._themes:
            theme = Theme.read(read_json(file := self._theme_file(name)), file)
            try:
                _try_out(theme)
            except ValueError as error:
                raise InputError(file, "", str(error)) from None
            self._themes[name] = theme
        return self._themes[name]

    def pieces(self, theme: str | None, role: Role) -> list[Path]:
        """Return the files of a theme's set pieces, or with None those of every theme."""
        wanted = theme and theme.strip().casefold()
        files = (file for (folder, _), file in self._files.items() if wanted in {None, folder})
        return [
            file for file in files if file.suffix.casefold() in MAP_SUFFIXES and self._role_of(file) is role
        ]

    def _role_of(self, file: Path) -> Role:
        if file not in self._roles:
            self._roles[file] = role_of(read_document(file, MapNode), file)
        return self._roles[file]


def _try_out(theme: Theme) -> None:
    """Raise ValueError if the theme names what its tilesets lack."""
    palette = Palette.of(theme.tilesets)
    for name, regions in theme.layers.items():
        if name not in palette.terrain_counts:
            raise ValueError(unknown("terrain set", name, palette.terrain_counts))
        if len(regions) > (count := palette.terrain_counts[name]):
            raise ValueError(f"the terrain set {name!r} has {count} terrains, and not {len(regions)}")
    palette.stamp(theme.boat)
    for name in (name for name in theme.soft if name not in theme.layers):
        raise ValueError(unknown("layer", name, theme.layers))
    for old, new in theme.stand_ins.items():
        if palette.stamp(old).footprint != palette.stamp(new).footprint:
            raise ValueError(f"{new!r} cannot stand in for {old!r}, since they block different ground")
    underfoot = [stamp for patterns in theme.walked_through() for stamp in palette.stamps(patterns)]
    for stamp in (stamp for stamp in underfoot if stamp.radius):
        raise ValueError(f"{stamp.name!r} is solid, so it cannot be in a border, a skirt or an open scene")
    for stamp in (*underfoot, *(stamp for each in theme.patterns() for stamp in palette.stamps(each))):
        if stamp.class_name:
            raise ValueError(
                f"{stamp.name!r} cannot be scenery, since its tile has the class {stamp.class_name!r}"
            )
