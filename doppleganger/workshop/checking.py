"""`island check` reports every problem with some islands or maps at once."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from doppleganger.campaign.vetting import rule_problems
from doppleganger.content.clashes import changes_to_the_game, clashes, islands_in
from doppleganger.content.loading import load_rules, unmodded_pack
from doppleganger.content.mods import ISLANDS_FOLDER, MANIFEST, SET_PIECES, island_folders, manifest_in
from doppleganger.content.rules import Rules
from doppleganger.content.skipped import skipped_in_mods, skipped_islands
from doppleganger.core.errors import InputError
from doppleganger.core.folders import ISLANDS, RESOURCES, home
from doppleganger.maps.advice import advice_on
from doppleganger.maps.findings import Finding, Severity
from doppleganger.maps.islands import Archipelago, Island, manifest_faults
from doppleganger.maps.tiled.reader import TiledMap, read_map
from doppleganger.maps.zone_map import ZoneMap, survey_map
from doppleganger.workshop.curio_checks import check_curios
from doppleganger.workshop.gate_checks import check_gates
from doppleganger.workshop.ground_checks import check_ground
from doppleganger.workshop.link_checks import check_scenarios, check_zone_links
from doppleganger.workshop.locating import as_mods, island_folder_of, maps_in, must_exist
from doppleganger.workshop.piece_checks import check_pieces, is_a_piece, shelf_of
from doppleganger.workshop.solving.circumstances import circumstances_of
from doppleganger.workshop.story_checks import check_story
from doppleganger.workshop.text_checks import check_island_texts, check_map_texts
from doppleganger.world.abilities.advice import ability_warnings
from stats import PackError, Problem, read_json
from stats.problems import rationed_hints

_NAMED_BY_RULES = re.compile(r"unknown (enemy|elite enemy|boss|person|item|token|trait|scenario) ")


@rationed_hints()
def check(paths: Sequence[Path], mods: Sequence[Path] = ()) -> list[Finding]:
    """Check each path, which is a map, an island's folder, or a folder of either. Errors come first."""
    findings = _errors(skipped_in_mods(mods))
    for path in paths:
        try:
            must_exist(path)
            findings += _check_path(path.parent if path.name.casefold() == MANIFEST else path, mods)
        except InputError as error:
            findings.append(Finding.of(error))
    return sorted(dict.fromkeys(findings), key=lambda finding: finding.severity)


def check_made(maps: Iterable[TiledMap], mods: Sequence[Path] = ()) -> Iterator[list[Finding]]:
    """Check maps that were made in memory, each as if it were a file."""
    inspection = _Inspection(None, mods)
    return map(inspection.of_made, maps)


def _check_path(path: Path, mods: Sequence[Path]) -> Iterator[Finding]:
    if shelf := shelf_of(path):
        yield from _Inspection(None, [*mods, *_mods_with(shelf)]).of_pieces(path)
        return
    if path.is_file():
        yield from _Inspection(island_folder_of(path), mods).of_map(path)
        return
    if has_pieces := (path / SET_PIECES).is_dir():
        yield from _check_path(path / SET_PIECES, mods)
    islands = island_folders(path)
    loose = [] if islands == [path] else maps_in(path)
    is_mod = islands == [path] or (path / ISLANDS_FOLDER).is_dir()
    is_shelf = path.resolve().name == ISLANDS_FOLDER
    unread = list(
        skipped_in_mods([path]) if is_mod else skipped_islands(path, islands, only_islands=is_shelf)
    )
    yield from _errors(unread)
    if not (islands or loose or unread or has_pieces):
        raise InputError(path, "", "it holds neither an island.json nor a map")
    for folder in islands:
        yield from _Inspection(folder, mods).of_island()
    yield from _check_names([mod for folder in islands for mod in as_mods(folder)], mods)
    for file in loose:
        yield from _Inspection(None, mods).of_map(file)


def _mods_with(shelf: Path) -> list[Path]:
    """A mod's set pieces may name what its rules add."""
    return [] if shelf.parent == ISLANDS.resolve() else [shelf.parent]


def _check_names(folders: Sequence[Path], mods: Sequence[Path]) -> Iterator[Finding]:
    yield from _errors(clashes(islands_in([*mods, *folders])))
    players = (home() / ISLANDS_FOLDER).resolve()
    for problem in changes_to_the_game(islands_in(folders), unmodded_pack(RESOURCES)) if folders else ():
        # An island given with --mod may replace what it likes, but one in the player's folder is then left
        # out.
        severity: Severity = "error" if problem.file.resolve().is_relative_to(players) else "warning"
        yield Finding(severity, problem.file, problem.message, problem.where)


def _errors(problems: Iterable[Problem]) -> list[Finding]:
    return [Finding("error", each.file, each.message, each.where) for each in problems]


class _Inspection:
    """An inspection goes on past faults: with the game's rules if the island's are broken, and map by map."""

    def __init__(self, folder: Path | None, mods: Sequence[Path]) -> None:
        self._folder, self._mods = folder, mods
        self._rules_are_broken = False
        self._findings: list[Finding] = []
        self._manifest = manifest_in(folder) if folder else None
        self._rules = self._read_rules(list(dict.fromkeys([*mods, *as_mods(folder)])))
        self._island = self._read_manifest(self._manifest) if self._manifest else None

    def of_island(self) -> list[Finding]:
        folder = self._folder or Path()
        listed = [folder / entry.map for entry in self._island.zones] if self._island else maps_in(folder)
        zones = [self._read_map(file) if file.is_file() else None for file in listed]
        if self._island and self._manifest:
            self._findings += check_zone_links(self._island, self._manifest, zones)
            if all(zones):
                by_id = {self._island.zone_id(n): zone for n, zone in enumerate(zones, start=1) if zone}
                others = Archipelago(self._rules, mods=self._mods, on_fault=lambda _: None).zones
                self._findings += check_story(folder, self._rules, by_id, others)
            for file in set(maps_in(folder)) - set(listed):
                self._findings.append(Finding("warning", file, f"no zone in {MANIFEST} uses this map"))
        return self._findings

    def of_pieces(self, path: Path) -> list[Finding]:
        for finding in check_pieces(path, self._rules):
            self._note_on_a_map(finding)
        return self._findings

    def of_made(self, tiled: TiledMap) -> list[Finding]:
        self._findings = []
        self._inspect(survey_map(tiled, self._rules, self._note_on_a_map), whole=True)
        return self._findings

    def of_map(self, file: Path) -> list[Finding]:
        if is_a_piece(file):
            return self.of_pieces(file)
        zone = self._read_map(file)
        if self._island and self._manifest:
            files = [self._manifest.parent / entry.map for entry in self._island.zones]
            zones = [zone if each.is_file() and each.samefile(file) else None for each in files]
            self._findings += check_zone_links(self._island, self._manifest, zones)
        return self._findings

    def _note(self, problems: Sequence[Problem]) -> None:
        self._findings += _errors(problems)

    def _note_on_a_map(self, finding: Finding) -> None:
        """While the island's rules cannot be read, the names that they define would all seem unknown."""
        if not (self._rules_are_broken and _NAMED_BY_RULES.match(finding.message)):
            self._findings.append(finding)

    def _read_rules(self, mods: list[Path]) -> Rules:
        try:
            rules = load_rules(*mods)
            warnings = ability_warnings(rules) if mods else []
        except PackError as error:
            self._note(error.problems)
            self._rules_are_broken = True
            return load_rules()
        self._note(rule_problems(rules) if mods else [])
        self._findings += [Finding("warning", each.file, each.message, each.where) for each in warnings]
        return rules

    def _read_manifest(self, manifest: Path) -> Island | None:
        try:
            island = Island.read(read_json(manifest), manifest)
        except PackError as error:
            self._note(error.problems)
            return None
        except InputError as error:
            self._findings.append(Finding.of(error))
            return None
        self._findings += map(Finding.of, manifest_faults(island, manifest, self._rules))
        self._findings += check_island_texts(island, manifest, self._rules)
        if as_mods(self._folder) and island.zone_id(1) in Archipelago(self._rules).zones:
            self._findings.append(
                Finding("error", manifest, f"one of the game's islands is already called {island.id!r}", "Id")
            )
        return island

    def _read_map(self, file: Path) -> ZoneMap | None:
        before = len(self._findings)
        try:
            tiled = read_map(file, lambda error: self._findings.append(Finding.of(error)))
            whole = len(self._findings) == before
            zone = survey_map(tiled, self._rules, self._note_on_a_map)
        except InputError as error:
            self._findings.append(Finding.of(error))
            return None
        except PackError as error:
            self._note(error.problems)
            return None
        self._inspect(zone, whole=whole)
        return zone

    def _inspect(self, zone: ZoneMap, *, whole: bool) -> None:
        is_home, file = bool(self._island and self._island.home), zone.tiled.file
        # With a tileset missing, all the ground would seem to be water.
        if whole:
            self._findings += [*advice_on(zone, home=is_home), *check_ground(zone, self._rules, home=is_home)]
            self._findings += check_curios(zone, self._rules)
        entries = self._island.zones if self._island else ()
        arrivals = [entry.arrival for entry in entries if entry.arrival and Path(entry.map).name == file.name]
        self._findings += check_map_texts(zone, self._rules)
        if self._rules_are_broken:
            return
        self._findings += check_scenarios(zone, self._rules, arrivals)
        if whole and zone.gates:
            around = circumstances_of(zone, self._rules, arrivals, self._island, self._folder or Path())
            self._findings += check_gates(zone, self._rules, around)
