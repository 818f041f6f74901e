"""A stats engine: a game describes its numbers as data, and gets every character's sheet.

    pack = load_pack("rules")
    hero = Sheet(pack, archetype="warrior")
    hero.attach("gear/sword", [Trait("attack", add=2)])
    hero["attack"], hero.explain("attack")

The names exported here are the public interface. The modules behind them are internal.
"""

from stats.entities import Entity, Learning, Stat, Trait
from stats.explanation import Explanation
from stats.formulas.formula import Formula
from stats.frozen import FrozenSheet
from stats.json_text import read_json
from stats.listeners import Change, PoolChange
from stats.loading import CLASSIC, load_pack
from stats.pack import Pack
from stats.problems import PackError, Problem, nearest
from stats.scenarios.parser import load_scenario, parse_scenario
from stats.scenarios.running import Roll, ScenarioRun, Speech
from stats.scenarios.stage import Stage
from stats.scenarios.vetting import check_condition, check_scenario
from stats.script import Scenario
from stats.sheet import Sheet
from stats.snapshot import Snapshot, TimedEffect

__all__ = [
    "CLASSIC",
    "Change",
    "Entity",
    "Explanation",
    "Formula",
    "FrozenSheet",
    "Learning",
    "Pack",
    "PackError",
    "PoolChange",
    "Problem",
    "Roll",
    "Scenario",
    "ScenarioRun",
    "Sheet",
    "Snapshot",
    "Speech",
    "Stage",
    "Stat",
    "TimedEffect",
    "Trait",
    "check_condition",
    "check_scenario",
    "load_pack",
    "load_scenario",
    "nearest",
    "parse_scenario",
    "read_json",
]
