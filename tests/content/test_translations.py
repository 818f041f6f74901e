import ast
import re
from pathlib import Path

import pytest

import doppleganger
from doppleganger.content.art_index import art_index
from doppleganger.content.loading import read_pack
from doppleganger.content.maze_kinds import DamageType
from doppleganger.content.maze_rules import load_maze_rules
from doppleganger.content.translations import Language, Translator, system_language
from doppleganger.core.elements import Element
from doppleganger.core.errors import Reason
from doppleganger.core.folders import RESOURCES
from doppleganger.core.words import COUNTERS, Difficulty, Rarity, Slot, ThingKind
from doppleganger.maze.commands import Style
from doppleganger.maze.events import Outcome, Tidings
from doppleganger.maze.state import FixtureKind
from doppleganger.saves.controls import Control
from doppleganger.saves.settings import AnimationSpeed, Settings

PACK = load_maze_rules(read_pack(RESOURCES)).pack
"""Its words are those of both modes."""
ENGLISH, SPANISH = Translator(PACK, Language.ENGLISH), Translator(PACK, Language.SPANISH)
CURIO_THINGS = ("shrine", "offering", "cursed_chest", "clue", "cross")
ALSO_SOURCES_OR_WIDGETS = {"card/1", "card/2", "maze/ahead", "maze/face", "maze/long_log"}


def test_both_languages_have_the_same_keys_with_the_same_placeholders():
    def placeholders(language):
        return {key: sorted(re.findall(r"\{\w+\}", line)) for key, line in PACK.texts[language].items()}

    assert placeholders("en") == placeholders("es")


def test_every_key_written_in_the_code_has_a_line(content):
    families = "|".join({key.split("/")[0] for key in PACK.texts["en"]})
    written = {
        node.value
        for file in Path(doppleganger.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and re.fullmatch(rf"({families})/[\w/]*[a-z0-9]", str(node.value))
    }
    assert len(written) > 50
    assert written - {*PACK.texts["en"], *art_index(), *content.islands.zones} == ALSO_SOURCES_OR_WIDGETS


def test_every_key_in_the_data_has_a_line(content):
    pack, zones = content.rules.pack, content.islands.zones.values()
    named = [e for e in (*pack.stats.values(), *pack.entities.values()) if e.name != e.id]
    keys = {key for each in named for key in (each.name, each.description)}
    keys |= {key for zone in zones for key in (zone.entry.name, zone.island.name, zone.island.description)}
    keys |= {zone.island.goal for zone in zones} | {kind.power or "" for kind in content.rules.gear.values()}
    keys |= {kind.family or "" for kind in content.rules.gear.values()}
    with_perks = (content.rules.gear, content.rules.affixes, content.rules.meals)
    keys |= {kind.perk or "" for kinds in with_perks for kind in kinds.values()}
    keys |= {landing.name for zone in zones for landing in content.islands.map_of(zone).landings}
    steps = [step for kind in content.rules.quests.values() for step in kind.steps]
    keys |= {step.text for step in steps} | {w.cry.says for step in steps for w in step.waves if w.cry}
    keys |= {text for _, text in content.rules.small_talk_texts()}
    keys |= {f"pace/{speed}" for speed in AnimationSpeed}
    keys |= {f"element/{element}" for element in Element} | {"thing/cache", "guide/person"}
    keys |= {f"control/{control}" for control in Control} | {f"difficulty/{each}" for each in Difficulty}
    keys |= {f"options/{option}" for option in set(Settings.model_fields) - {"version", "maze_log"}}
    keys |= {elite.name for zone in zones for elite in content.islands.map_of(zone).elites}
    keys |= {f"stats/group/{group}" for group in pack.groups}
    keys |= {getattr(step, "text", "") for scenario in pack.scenarios.values() for step in scenario.steps}
    for family, members in {
        "refused": Reason,
        "slot": Slot,
        "rarity": Rarity,
        "branch": content.rules.branches,
    }.items():
        keys |= {f"{family}/{member}" for member in members}
    named = set(ThingKind) - {"loot", "cache", "person", "site", "stash", *COUNTERS, *CURIO_THINGS}
    keys |= {f"thing/{kind}" for kind in named} | {f"guide/{kind}" for kind in named - {"lever", "lock"}}
    keys |= {
        f"curio/{kind}/{part}" for kind in set(CURIO_THINGS) - {"offering"} for part in ("name", "about")
    }
    keys |= {f"curio/{kind}/prompt" for kind in ("shrine", "clue", "cross")}
    assert keys - set(PACK.texts["en"]) == {""}


def test_every_key_in_the_maze_has_a_line():
    named = [each for each in (*PACK.stats.values(), *PACK.entities.values()) if each.name != each.id]
    keys = {key for each in named for key in (each.name, each.description)}
    keys |= {getattr(step, "text", "") for scenario in PACK.scenarios.values() for step in scenario.steps}
    families = {
        "news": set(Tidings) - {"turn", "at_the_exit"},
        "outcome": Outcome,
        "style": Style,
        "damage": DamageType,
        "floor": Element,
        "use": FixtureKind,
    }
    keys |= {f"maze/{family}/{member}" for family, members in families.items() for member in members}
    assert keys - set(PACK.texts["en"]) == {""}


def test_a_players_text_stays_text():
    assert ENGLISH("save/done", name="{name} {0} %s \\1") == "Saved: {name} {0} %s \\1"


def test_spanish_writes_a_decimal_comma():
    assert (SPANISH.number(1.5, 1), ENGLISH.number(1.5, 1, signed=True)) == ("1,5", "+1.5")


@pytest.mark.parametrize(("setting_of_system", "language"), [("es_MX.UTF-8", "es"), ("de_DE", "en")])
def test_the_language_follows_the_system(monkeypatch, setting_of_system, language):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LANGUAGE", setting_of_system)
    assert system_language() == language
