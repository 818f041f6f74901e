"""Each of our parsers as a function of bytes, with samples. Only a clear error may come out of one."""

import hashlib
import json
import math
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import msgpack

from doppleganger.campaign.vetting import new_games_stage, rule_problems
from doppleganger.content.abilities.ability import Ability
from doppleganger.content.abilities.status import Status
from doppleganger.content.abilities.trigger import Trigger
from doppleganger.content.gear import GearKind
from doppleganger.content.loading import load_rules, read_pack
from doppleganger.content.record import records_in
from doppleganger.core.errors import InputError
from doppleganger.core.folders import RESOURCES
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.game.maze_game import MazeGame
from doppleganger.maps.zone_map import load_zone_map
from doppleganger.maze.vetting import vet_maze
from doppleganger.playtest.bot import Bot
from doppleganger.playtest.maze.bot import decide
from doppleganger.playtest.replays.format import read_replay
from doppleganger.playtest.replays.playback import Playback
from doppleganger.playtest.replays.recorder import Recorder
from doppleganger.saves.format import SavedGame, SavedMaze, read_as
from doppleganger.world.abilities.advice import ability_warnings
from doppleganger.world.abilities.figures import Figures
from stats import Formula, Pack, PackError, ScenarioRun, Sheet, check_scenario, load_pack
from tests.arena import BOAT, shape, write_map
from tests.modding import gloves
from tests.soak.monkeys import maze_command
from tests.soak.random_mods import Inventor

FIXTURES = Path(__file__).parents[1] / "saves" / "fixtures"
_content = cache(load_content)


def formula(data, _folder):
    """A broken one counts as 0, unless its fault is asked for."""
    read, values = Formula(data.decode(errors="replace")), {"a": 3.0, "b": -0.5, "level": 2.0}
    assert math.isfinite(read.evaluate(values, Random(0)))
    try:
        read.evaluate_or_raise(values, Random(0))
    except ValueError as error:
        raise InputError("formula", "", str(error)) from None


def scenario(data, folder):
    (folder / "a.scenario").write_bytes(data)
    script, stage = load_pack(folder).scenarios["a"], new_games_stage(_content().rules, 0)
    list(check_scenario(script, stage))
    run = ScenarioRun(script, stage)
    for _ in range(20):
        if run.speech:
            run.answer(0 if run.speech.choices else None)


def pack(data, folder):
    (folder / "pack.json").write_bytes(data)
    loaded = load_pack(folder)
    loaded.check()
    for entity in loaded.entities.values():
        if entity.kind in {"archetype", "character"}:
            sheet = Sheet(loaded, **{entity.kind: entity.id}, rng=Random(0))
            sheet.gain_experience(500)
            for stat in loaded.stats:
                sheet.explain(stat)


def mod(data, folder):
    (folder / "mod.json").write_bytes(data)
    rule_problems(load_rules(folder))


def abilities(data, folder):
    """Read a mod's abilities, search them for loops, and quote their numbers as a tooltip does."""
    (folder / "mod.json").write_bytes(data)
    try:
        rules = _with_only_the_games_stats(read_pack(folder))
        ability_warnings(rules)
    except PackError as error:
        if vague := [each for each in error.problems if not (each.file.name and each.message)]:
            raise AssertionError(vague) from None
        raise
    figures = Figures(rules, Sheet(rules.pack, rng=Random(0)))
    for entity in rules.pack.entities.values():
        if entity.kind == "ability":
            figures.of_ability(entity.id, "captain")
        elif entity.kind == "status":
            figures.of_status(entity.id)
        else:
            figures.of_grants(entity.id)


def _with_only_the_games_stats(mod):
    """Reading all of the game's rules again would leave the fuzzer a few tries a second."""
    game, problems = _content().rules, []
    pack = Pack([*game.pack.stats.values(), *mod.entities.values()])
    gear = records_in(pack, problems, "gear", GearKind)
    if problems:
        raise PackError(problems)
    kinds = ("affixes", "meals", "skills", "forks", "keystones", "upgrades", "elite_traits", "characters")
    unused = {kind: {} for kind in (*kinds, "whispers", "omens", "fittings")}
    return replace(game, pack=pack, gear=gear, enemies={"crab": game.enemies["crab"]}, **unused)


def tiled_map(data, folder):
    if not (folder / "arena.tmx").exists():
        write_map(folder)
    (folder / "other.tmx").write_bytes(data)
    load_zone_map(folder / "other.tmx", _content().rules)


def save(data, folder):
    """As a file, and as the contents of one whose checksum is right."""
    (file := folder / "a.sav").write_bytes(data)
    with suppress(InputError):
        read_as(SavedGame, file)
    kind = SavedMaze if b"\xa4maze" in data else SavedGame
    file.write_bytes(
        msgpack.packb(
            {"format": kind.label, "version": 1, "sha256": hashlib.sha256(data).hexdigest(), "game": data}
        )
    )
    if kind is SavedMaze:
        _play_maze(read_as(kind, file).maze, file)
    else:
        _play(read_as(SavedGame, file).progress)


def _play(progress):
    game = Game(_content(), progress)
    game.step()
    game.landings()
    game.state_hash()


def _play_maze(state, file):
    vet_maze(state, _content().maze, file)
    game, rng = MazeGame(_content(), state), Random(0)
    for _ in range(20):
        game.step([maze_command(game, rng)])


def replay(data, folder):
    (folder / "a.replay").write_bytes(data)
    playback = Playback(read_replay(folder / "a.replay"), _content())
    while not playback.finished and playback.tick < 40:
        playback.skip()


def _recordings():
    campaign, maze = Game.new(_content(), 1), MazeGame.new(_content(), 1)
    recorders, bot = (Recorder(campaign), Recorder(maze)), Bot(campaign, "caribbean/1")
    for _ in range(35):
        campaign.step(bot.decide())
        maze.step([decide(maze)])
    return [recorder.so_far() for recorder in recorders]


def _typed(kind, file, count=3):
    """A few entities of the game's own, as a mod would have them."""
    return json.dumps(
        [{"Type": kind, **each} for each in json.loads(file.read_text("utf-8"))[-count:]]
    ).encode()


def _invented(seed):
    """Return a random ability, status and trigger, which name only the game's own."""
    inventor = Inventor(Random(seed))
    entities = [
        {"Type": "ability", "Id": "mine", **inventor.record(Ability, depth=1)},
        {"Type": "status", "Id": "curse", **inventor.record(Status, depth=2)},
        {"Type": "gear", **gloves("mitts", inventor.record(Trigger, depth=2))},
    ]
    names = {"ability": "mine", "status": "curse", "enemy": "crab"}
    return re.sub(r"(ability|status|enemy)_\d+", lambda found: names[found[1]], json.dumps(entities)).encode()


def samples(name, folder):
    rules = RESOURCES / "rules"
    return {
        "formula": lambda: [
            b"max(1, a * 2 - b / 4) ^ 2 % 3",
            b"level > 2 && !(a == 8) ? rand(1, 6) : floor(-b)",
        ],
        "scenario": lambda: [file.read_bytes() for file in sorted((RESOURCES / "scenarios").glob("[copm]*"))],
        "pack": lambda: [_PACK],
        "mod": lambda: [_typed(kind, rules / f"{file}.json") for kind, file in _KINDS.items()],
        "abilities": lambda: [_invented(seed) for seed in range(40)],
        "tiled_map": lambda: [
            write_map(folder, BOAT, shape("pack", 2, 2, 1, 1, enemies="2 crab")).read_bytes()
        ],
        "save": lambda: [
            msgpack.unpackb((FIXTURES / name).read_bytes())["game"]
            for name in ("late_game.sav", "maze_format1.sav")
        ],
        "replay": _recordings,
    }[name]()


_KINDS = {
    "gear": "gear",
    "enemy": "enemies",
    "skill": "skills",
    "formula": "formulas",
    "quest": "quests",
    "affix": "affixes",
}
_PACK = b"""[{"Type": "stat", "Id": "vit", "Default": 5, "Min": 1, "Max": 99, "Decimals": 1},
{"Type": "stat", "Id": "hp", "Formula": "12 + vit * 3 + level", "Pool": true, "Binds": "health"},
{"Type": "archetype", "Id": "w", "Stats": {"vit": "4 + level"}, "ExpCurve": "level * 20", "MaxLevel": 9,
 "Learnings": [{"Level": 2, "Action": "cut"}], "Traits": [{"Stat": "hp", "Percent": 10, "Add": 2}]},
{"Type": "character", "Id": "c", "Archetype": "w", "Level": 3, "Stats": {"vit": 7}}]"""
TARGETS = {each.__name__: each for each in (formula, scenario, pack, mod, abilities, tiled_map, save, replay)}


def feed(name, data, folder):
    """Returns whether it was accepted."""
    try:
        TARGETS[name](data, folder)
    except (InputError, PackError):
        return False
    return True
