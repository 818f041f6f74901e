"""This module turns what is typed after `doppleganger stats` into packs, sheets and stages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from doppleganger.content.loading import load_rules, read_pack
from doppleganger.content.mods import MAZE
from doppleganger.content.skipped import skipped_in_mods
from doppleganger.core.errors import InputError, unknown
from doppleganger.core.folders import RESOURCES
from stats import CLASSIC, Pack, Problem, Sheet, Stage
from stats.pack import Leveling

_SHIPPED = {"classic": CLASSIC, "pirate": RESOURCES, MAZE: RESOURCES / MAZE}
_OWNER = "owner"


@dataclass(frozen=True)
class Opened:
    name: str
    pack: Pack
    folders: Sequence[Path]
    """These are the user's own folders, among those that the pack was made from."""
    new_game: Callable[[int], Stage] | None = None
    """This makes a new game's stage from a seed. Only the game's own packs have it."""
    warnings: Sequence[Problem] = ()
    """These are no faults, but may not be what the author meant."""
    host_problems: Callable[[], list[Problem]] = list
    """This finds the faults that only the game knows to look for."""

    def problems(self) -> list[Problem]:
        """Return the problems that a game can still run with."""
        return [*skipped_in_mods(self.folders), *self.pack.check(), *self.host_problems()]

    def find(self, what: str, typed: str, kind: str | None = None) -> str:
        """Find an entity's id, whole or from its last slash on: `warrior` finds `classic/warrior`."""
        ids = [entity.id for entity in self.pack.entities.values() if kind in {None, entity.kind}]
        found = [typed] if typed in ids else [each for each in ids if each.endswith(f"/{typed}")]
        if len(found) != 1:
            raise InputError(self.name, "", unknown(what, typed, found or ids))
        return found[0]

    def sheet(
        self,
        character: str | None,
        archetype: str | None,
        level: int | None,
        extras: Sequence[str],
        seed: int,
    ) -> Sheet:
        """Make a sheet.

        One that reads an `owner`, as the ghost's does, follows the sheet of the other options.
        """
        character = character and self.find("character", character)
        archetype = archetype and self.find("archetype", archetype, "archetype")
        highest = self.pack.entities[archetype].max_level if archetype else None
        if level and highest and level > highest:
            raise InputError(self.name, f"archetype {archetype!r}", f"its MaxLevel is {highest}, not {level}")
        if character and self._has_owner(character):
            owner = self.sheet(None, archetype, level, extras, seed)
            return Sheet(self.pack, character, level=level, links={_OWNER: owner}, rng=Random(seed))
        sheet = Sheet(self.pack, character, archetype=archetype, level=level, rng=Random(seed))
        for number, extra in enumerate(extras):
            entity = self.pack.entities[self.find("entity", extra)]
            sheet.attach(f"{number}", entity.traits, name=entity.name)
        sheet.restore()
        return sheet

    def stage(self, party: Sequence[str], seed: int) -> Stage:
        """Stage a new game for the game's own pack.

        Any other pack gets its characters, or else one player.
        """
        rng = Random(seed)
        if self.new_game:
            return self.new_game(seed)
        ids = [entity.id for entity in self.pack.entities.values() if entity.kind == "character"]
        characters = {each: Sheet(self.pack, each, rng=rng) for each in ids} or {
            "player": Sheet(self.pack, rng=rng)
        }
        members = [self.find("character", member, "character") for member in party]
        return Stage(characters, party=members or None, rng=rng)

    def stage_for_checks(self) -> Stage:
        """A check asks only who is there, so one sheet stands for all, however many they are."""
        if self.new_game:
            return self.new_game(0)
        ids = [entity.id for entity in self.pack.entities.values() if entity.kind == "character"]
        return Stage(dict.fromkeys(ids or ["player"], Sheet(self.pack, rng=Random(0))))

    def _has_owner(self, character: str) -> bool:
        entity = self.pack.entities[character]
        return any(
            f"({_OWNER}" in str(part).replace(" ", "") for part in (*entity.stats.values(), *entity.traits)
        )


def open_pack(name: str, mods: Sequence[Path], leveling: Leveling | None = None) -> Opened:
    """A shipped pack's name wins over a folder of that name, which `./classic` reaches."""
    from doppleganger.campaign.vetting import condition_problems, new_games_stage
    from doppleganger.content.maze_rules import load_maze_rules
    from doppleganger.maze.scenario_words import stage_of
    from doppleganger.maze.state import MazeState
    from doppleganger.maze.table import Table
    from doppleganger.world.abilities.advice import ability_warnings

    def chosen(pack: Pack) -> Pack:
        return pack.with_leveling(leveling) if leveling else pack

    path = _SHIPPED.get(name, Path(name))
    if not path.exists():
        raise InputError(
            name, "", f"there is no such file or folder, and the shipped packs are {', '.join(_SHIPPED)}"
        )
    if path.resolve() == RESOURCES:
        rules = load_rules(*mods)
        rules = replace(rules, pack=chosen(rules.pack))
        new_game, host_problems = partial(new_games_stage, rules), partial(condition_problems, rules)
        return Opened(name, rules.pack, mods, new_game, ability_warnings(rules), host_problems)
    if path.resolve() == _SHIPPED[MAZE]:
        maze = load_maze_rules(load_rules(*mods).pack, *mods)
        maze = replace(maze, pack=chosen(maze.pack))
        return Opened(
            name, maze.pack, mods, lambda seed: stage_of(Table(maze, MazeState(seed=seed), lambda _: None))
        )
    return Opened(name, chosen(read_pack(path, *mods)), [path, *mods])
