import json
import re

import pytest

from doppleganger.cli.catalog_art import art_rows
from doppleganger.client.ui.descriptions import status_lines
from doppleganger.client.ui.wording import Wording
from doppleganger.content.translations import Language
from doppleganger.game.content import load_content
from doppleganger.game.game import Game
from doppleganger.world.abilities.kinds import library_of
from tests.command_line import doppleganger, in_a_new_process
from tests.modding import ability, damage, do, enemy, gloves, on, skill_for, write_mod

MARKUP = "[bold]Odd[/] \x1b[31m"


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return write_mod(
        tmp_path_factory.mktemp("mod"),
        abilities=[ability("jab", damage(7), Description="Jabs for {damage}.")],
        statuses=[{"Id": "sore", "Description": "Aches for {damage}.", "Effects": [damage(3)]}],
        skills=[skill_for("jab") | {"Name": MARKUP}],
        gear=[gloves("mitts", on("hit", damage("melee_damage"), Chance=30), Power="{chance}%: {damage}")],
        enemies=[enemy("brute", "jab")],
        elite_traits=[{"Id": "spiny", "Triggers": [on("hurt", damage(5))]}],
    )


def catalog(*arguments):
    tables = json.loads(doppleganger("catalog", "--json", *arguments).stdout)
    return {kind: {row["id"]: row for row in rows} for kind, rows in tables.items()}


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_row_is_worded_with_no_key_or_placeholder_left(mod, rules, language):
    tables = catalog("--mod", mod, "--lang", language)
    words = [row[key] for rows in tables.values() for row in rows.values() for key in ("name", "text")]
    assert [each for each in words if not each or re.search(r"\{\w+\}|[a-z]/[a-z]", each)] == []
    assert tables["skills"]["whirlwind"]["name"] == rules.pack.translate("skill/whirlwind", language)


def test_rows_have_their_keys_and_quote_the_data(mod):
    tables = catalog("--mod", mod, "--lang", "en")
    assert tables["abilities"]["jab"]["text"].startswith("Jabs for 7.")
    assert tables["statuses"]["sore"]["text"].startswith("Aches for 3.")
    assert tables["uniques"]["mitts"]["text"].startswith("30%: 12")
    assert "Damage 5" in tables["elite_traits"]["spiny"]["text"]
    assert (tables["skills"]["jab_skill"]["active"], tables["skills"]["invincible"]["active"]) == (
        True,
        False,
    )
    assert (tables["enemies"]["brute"]["stats"]["health"], tables["enemies"]["plant"]["boss"]) == (200, True)
    assert (tables["builds"]["melee"]["finishes"], tables["builds"]["bare"]["finishes"]) == (True, False)
    assert tables["uniques"].keys() < tables["gear"].keys()


def test_a_statuss_tooltip_quotes_its_numbers_too(mod):
    game = Game.new(load_content(mod), seed=1)
    lines = status_lines(Wording(game.content.rules, Language.ENGLISH), game.campaign, "sore")
    assert lines[1].text == "Aches for 3."


def test_a_mods_text_stays_text_and_the_window_is_not_imported(mod):
    result = in_a_new_process("catalog", "skills", "--mod", mod, PYTHONPROFILEIMPORTTIME="1")
    assert "[bold]Odd[/] \\u001b[31m" in result.stdout
    assert "doppleganger.game.describing" in result.stderr
    assert not re.search(r"doppleganger\.client|arcade|pyglet", result.stderr)


def test_an_unknown_kind_lists_the_known_ones():
    result = doppleganger("catalog", "hats", "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "unknown kind 'hats'; choose from skills, " in result.stderr


def test_a_mod_can_use_every_name_that_is_listed(tmp_path):
    def names(kind, use=""):
        found = [row["id"] for row in art_rows(kind) if use in row["text"]]
        assert found
        return found

    keys = [
        *({"Cue": name} for name in names("pictures", "cue Look")),
        *({"Cue": {"Sound": name}} for name in names("sounds", "cue Sound")),
        *({"Animation": name} for name in names("animations")),
        *({"Icon": name} for name in names("icons", "ability Icon")),
    ]
    abilities = [ability(f"a{number}", do("heal", Amount=1), **each) for number, each in enumerate(keys)]
    enemies = [enemy(f"as_{name}", Look=name) for name in names("looks", "enemy Look")]
    gear = [gloves(f"as_icon_{name}", Icon=name) for name in names("icons", "gear Icon")]
    rules = load_content(write_mod(tmp_path, abilities=abilities, enemies=enemies, gear=gear)).rules
    assert {each["Id"] for each in abilities} <= library_of(rules).abilities.keys()
