"""An island in the player's folder changes neither the game nor another island."""

import json
import shutil

import pytest

from doppleganger.game import content as loading
from doppleganger.game.content import load_content, load_with_own_islands
from doppleganger.workshop.checking import check
from stats import PackError
from tests.arena import BOAT, write_manifest, write_map

CRAB = {"Id": "crab", "Look": "crab", "Radius": 0.3}
CHANGES = {
    "Prologue.scenario": ('say "Mine."', "the game's scenario 'prologue'"),
    "enemies.json": (CRAB, "the game's Id 'crab'"),
    "stats.json": ({"Id": "health", "Default": 9, "Binds": "health"}, "the game's stat 'health'"),
    "more/stats.json": ({"Id": "vigour", "Binds": "health"}, "the game's Binds 'health'"),
    "text/en.json": ({"title/quit": "Flee"}, "the game's en line 'title/quit'"),
    "settings.json": ({"stats.leveling": "all"}, "set stats.leveling"),
    "maze/stats.json": ({"Id": "grit"}, "change the maze"),
}


def island(folder, files=(), **keys):
    write_manifest(folder, write_map(folder, BOAT).name, **keys)
    for name, content in dict(files).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return folder


def load(home, *mods):
    told = {}
    content = load_with_own_islands(mods, home, lambda path, error: told.update({path.name: str(error)}))
    return content, told


def test_one_that_would_change_the_game_is_left_out_and_told(home, rules):
    for number, (name, (content, _)) in enumerate(CHANGES.items()):
        island(home / "islands" / f"i{number}", {name: content})
    island(home / "islands" / "fair", {"text/en.json": {"title/quit": rules.pack.texts["en"]["title/quit"]}})
    content, told = load(home)
    assert [cause in told[f"i{number}"] for number, (_, cause) in enumerate(CHANGES.values())] == [True] * 7
    assert [mod.name for mod in content.mods] == ["fair"]
    assert content.rules.pack.scenarios["prologue"].file == rules.pack.scenarios["prologue"].file


def test_as_a_mod_it_replaces_and_the_check_says_what_the_players_folder_would_do(home, tmp_path):
    folder = island(home / "islands" / "cove", {"prologue.scenario": 'say "Mine."'})
    content, told = load(home, folder)
    assert (content.rules.pack.scenarios["prologue"].file.parent, told) == (folder, {})
    elsewhere = shutil.copytree(folder, tmp_path / "cove")
    found = [each for path in (folder, elsewhere) for each in check([path]) if "only adds" in each.message]
    assert [each.severity for each in found] == ["error", "warning"]


@pytest.mark.parametrize("island_id", ["cove", "smugglers"])
def test_the_original_wins_over_its_copies_and_each_error_names_both(home, island_id):
    original = island(home / "islands" / "cove", {"enemies.json": CRAB | {"Id": "whelk"}}, Id=island_id)
    copies = {"Copy of cove", "cove - Copy", "cove (1)", "cove copy", "Copia de cove"}
    for name in copies:
        shutil.copytree(original, original.with_name(name))
    content, told = load(home)
    assert (content.islands.zones[f"{island_id}/1"].file.parent, set(told)) == (original, copies)
    assert all(f"the islands in 'cove' and '{name}'" in told[name] for name in copies)
    with pytest.raises(PackError) as caught:
        load_content(home)
    assert {problem.file.parent.name for problem in caught.value.problems} == copies


def test_two_islands_do_not_replace_each_others_stats_or_lines(home):
    for number, name in enumerate(("bay", "cove")):
        island(home / "islands" / name, {"stats.json": {"Id": "grit"}, "text/es.json": {"a/b": str(number)}})
    _, told = load(home)
    assert ("stat 'grit'" in told["cove"], "es line 'a/b'" in told["cove"], len(told)) == (True, True, 1)


def test_many_broken_islands_do_not_cost_a_loading_each(home, monkeypatch):
    for number in range(12):
        enemy = {"Id": f"e{number}", "Look": "crab" if number % 3 else "crag", "Radius": 0.3}
        island(home / "islands" / f"i{number}", {"enemies.json": enemy}, Home=number % 3 == 1)
    loadings, load_rules = [], loading.load_rules
    monkeypatch.setattr(loading, "load_rules", lambda *a, **k: loadings.append(a) or load_rules(*a, **k))
    content, told = load(home)
    assert (len(content.mods), len(told), len(loadings)) == (4, 8, 5)


def test_a_fault_that_shows_in_a_mods_file_leaves_out_the_island_that_causes_it(home, tmp_path):
    skill = {"Look": "swap", "Branch": "combat", "Cost": 1}
    island(home / "islands" / "bay")
    island(home / "islands" / "cove", {"statuses.json": {"Id": "b"}})
    mod = island(tmp_path / "mod", {"skills.json": skill | {"Id": "b"}})
    assert list(load(home, mod)[1]) == ["cove"]
    (mod / "skills.json").write_text("{", encoding="utf-8")
    with pytest.raises(PackError, match="ends too soon"):
        load(home, mod)
