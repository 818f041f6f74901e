"""This module opens an island in Tiled, with its project, and tells the extension how to run the game."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from doppleganger.content.mods import MANIFEST, manifest_in
from doppleganger.core.errors import InputError
from doppleganger.maps.islands import Island
from doppleganger.workshop.locating import maps_in
from stats import PackError, read_json

COMMAND_VARIABLE = "DOPPLEGANGER_COMMAND"
_FLATPAK = "exports/bin/org.mapeditor.Tiled"


def open_in_tiled(path: Path) -> subprocess.Popen[bytes]:
    """Start Tiled on a map, or on the first map of an island's folder. It outlives this program."""
    file = _map_at(path).resolve()
    program, project = find_tiled(), _project_of(file)
    if project:
        _name_in_session(project)
    # A Tiled that is already running would take the files, without the variable.
    words = [str(word) for word in (program, "--new-instance", project, file) if word]
    command = json.dumps([sys.executable, "-m", "doppleganger"])
    try:
        return subprocess.Popen(words, env=os.environ | {COMMAND_VARIABLE: command}, start_new_session=True)
    except OSError as error:
        raise InputError(program, "", f"Tiled cannot be started: {error.strerror}") from None


def find_tiled() -> Path:
    if chosen := os.environ.get("TILED"):
        place = Path(chosen).expanduser()
        if found := shutil.which(str(place / "Contents/MacOS/Tiled" if place.suffix == ".app" else place)):
            return Path(found)
        raise InputError(chosen, "", "the variable TILED names this, but it is not a program")
    places, how_to_install = _usual_places(sys.platform)
    for candidate in (Path("tiled"), *places):
        if found := shutil.which(str(candidate)):
            return Path(found)
    cause = f"it was not found; install it with `{how_to_install}` or from https://www.mapeditor.org"
    raise InputError("Tiled", "", f"{cause}, or set the variable TILED to its program")


def _usual_places(platform: str) -> tuple[list[Path], str]:
    """Return where installers put Tiled off the PATH, and a command that installs it."""
    if platform == "win32":
        roots = filter(None, map(os.environ.get, ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")))
        places = [Path(root, inner, "Tiled", "tiled.exe") for root in roots for inner in ("", "Programs")]
        return places, "winget install Tiled.Tiled"
    if platform == "darwin":
        places = [root / "Applications/Tiled.app/Contents/MacOS/Tiled" for root in (Path("/"), Path.home())]
        return places, "brew install --cask tiled"
    flatpaks = [Path("/var/lib/flatpak", _FLATPAK), Path.home() / ".local/share/flatpak" / _FLATPAK]
    return [Path("/snap/bin/tiled"), *flatpaks], "sudo apt install tiled"


def _map_at(path: Path) -> Path:
    if path.is_file() and path.name.casefold() != MANIFEST:
        return path
    if not path.exists():
        raise InputError(path, "", "there is no such map or folder; `doppleganger island new` makes one")
    folder = path if path.is_dir() else path.parent
    if file := _first_zone(folder) or next(iter(maps_in(folder)), None):
        return file
    raise InputError(folder, "", "there is no map in this folder; `doppleganger island new` makes one")


def _first_zone(folder: Path) -> Path | None:
    """A faulty manifest is no reason to keep a designer from the maps."""
    manifest = manifest_in(folder) or folder / MANIFEST
    try:
        file = folder / Island.read(read_json(manifest), manifest).zones[0].map
    except (InputError, PackError):
        return None
    return file if file.is_file() else None


def _project_of(file: Path) -> Path | None:
    """Return the nearest Tiled project above the map."""
    projects = (project for folder in file.parents for project in sorted(folder.glob("*.tiled-project")))
    return next(projects, None)


def _name_in_session(project: Path) -> None:
    """Tiled 1.8 ignores a project on its command line unless the project's session file names it."""
    file = project.with_suffix(".tiled-session")
    with suppress(OSError, PackError):
        session = read_json(file) if file.exists() else {"expandedProjectPaths": [".", "templates"]}
        if isinstance(session, dict) and not session.get("project"):
            file.write_text(json.dumps(session | {"project": project.name}), encoding="utf-8")
