"""The maze's rules: a stats pack of its own, which speaks with the game's words as well as its own."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from doppleganger.content.art_index import looks
from doppleganger.content.maze_kinds import (
    Achievement,
    Armour,
    Calling,
    Draught,
    MazeBind,
    MazeTuning,
    Monster,
    Skill,
    State,
    Weapon,
)
from doppleganger.content.mods import MAZE
from doppleganger.content.record import Record, host_keys_of, records_in
from doppleganger.content.references import lost_essentials
from doppleganger.content.rules import PackRules
from doppleganger.core.errors import unknown
from doppleganger.core.folders import RESOURCES
from stats import Pack, PackError, Problem, load_pack

MAZE_SCHEMAS: dict[str, type[Record]] = {
    "archetype": Calling,
    "weapon": Weapon,
    "armour": Armour,
    "potion": Draught,
    "state": State,
    "skill": Skill,
    "monster": Monster,
    "achievement": Achievement,
    "tuning": MazeTuning,
}


@dataclass(frozen=True)
class MazeRules(PackRules):
    tuning: MazeTuning
    callings: Mapping[str, Calling]
    weapons: Mapping[str, Weapon]
    armours: Mapping[str, Armour]
    potions: Mapping[str, Draught]
    states: Mapping[str, State]
    skills: Mapping[str, Skill]
    monsters: Mapping[str, Monster]
    achievements: Mapping[str, Achievement]

    @cached_property
    def gear(self) -> Mapping[str, Weapon | Armour]:
        return {**self.weapons, **self.armours}

    @cached_property
    def wares(self) -> Mapping[str, Weapon | Armour | Draught]:
        return {**self.gear, **self.potions}


def maze_folders(mods: Sequence[Path]) -> list[Path]:
    """Return the game's own folder, and then the folder `maze` of each mod that has one."""
    return [folder / MAZE for folder in (RESOURCES, *mods) if (folder / MAZE).is_dir()]


def load_maze_rules(words: Pack, *mods: Path) -> MazeRules:
    """`words` is the campaign's pack, whose lines of text the menus need. Raises PackError."""
    load = partial(load_pack, host_keys=host_keys_of(MAZE_SCHEMAS), binds=list(MazeBind))
    own, *others = maze_folders(mods)
    read = load(own, *others)
    texts = {language: {**lines, **read.texts.get(language, {})} for language, lines in words.texts.items()}
    pack = Pack(
        [*read.stats.values(), *read.entities.values()], read.leveling, read.scenarios, texts, read.unread
    )
    problems = list(lost_essentials(pack, load(own))) if others else []
    records = partial(records_in, pack, problems)
    tunings, callings, weapons = (
        records("tuning", MazeTuning),
        records("archetype", Calling),
        records("weapon", Weapon),
    )
    armours, potions, states = records("armour", Armour), records("potion", Draught), records("state", State)
    skills, monsters, feats = (
        records("skill", Skill),
        records("monster", Monster),
        records("achievement", Achievement),
    )
    if problems:
        raise PackError(problems)
    rules = MazeRules(
        pack, tunings[MAZE], callings, weapons, armours, potions, states, skills, monsters, feats
    )
    for owner, key, name, known in _references(rules):
        if name is not None and name not in known and (others or key not in {"Look", "Effect"}):
            entity = pack.entities[owner]
            problems.append(Problem(entity.file, f"{entity.where}, {key}", unknown("name", name, known)))
    if problems:
        raise PackError(problems)
    return rules


def _references(rules: MazeRules) -> Iterator[tuple[str, str, str | None, Collection[str]]]:
    """Yield an entity, its key, the name there, and the names that are allowed."""
    for name, calling in rules.callings.items():
        yield name, "Weapon", calling.weapon, rules.weapons
        yield name, "Look", calling.look, looks("portrait/")
        yield from (
            (name, "Learnings", each.action, rules.skills) for each in rules.pack.entities[name].learnings
        )
    for name, skill in rules.skills.items():
        yield name, "State", skill.state, rules.states
        yield name, "Summons", skill.summons, rules.monsters
        yield name, "Look", skill.look, looks("skill/")
        yield name, "Effect", skill.effect, looks("maze/fx/")
    for name, monster in rules.monsters.items():
        yield from ((name, "Skills", skill, rules.skills) for skill in monster.skills)
        yield name, "Look", monster.look, looks("maze/monster/", "/idle")
    yield from ((name, "State", potion.state, rules.states) for name, potion in rules.potions.items())
    yield from ((name, "Look", ware.look, looks("item/")) for name, ware in rules.wares.items())
    yield from ((name, "Look", state.look, looks("mark/")) for name, state in rules.states.items())
    yield from ((MAZE, "Chamber", monster, rules.monsters) for monster in rules.tuning.chamber)
