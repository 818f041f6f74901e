"""An island as a mod, in the player's folder, on trial, and as a picture."""

import json
import shutil

import pytest
from PIL import Image

from doppleganger.core.folders import ISLANDS
from doppleganger.core.words import QuestState, Slot, ThingKind
from doppleganger.game.content import load_content, load_with_own_islands
from doppleganger.game.game import Game
from doppleganger.workshop.checking import check
from doppleganger.workshop.trial import Trial
from tests.arena import BOAT, Play, plain_game, shape, write_manifest, write_map
from tests.command_line import doppleganger

FILES = {
    "enemies.json": {"Id": "whelk", "Name": "Whelk", "Look": "crab", "Radius": 0.3, "Stats": {"health": 5}},
    "quests.json": {"Id": "shells", "Name": "Shells", "Enemy": "whelk", "Count": 2, "Gold": 7},
    "people.json": {
        "Type": "person",
        "Id": "beachcomber",
        "Look": "cook",
        "Scenario": "comb",
        "Quest": "shells",
    },
    "spare.json": {"tiledversion": "1.8.2", "tilewidth": 64},
}


def cove(folder):
    objects = (
        shape("pack", 22, 22, 2, 2, enemies="2 whelk"),
        shape("person", 13, 17, who="beachcomber"),
        BOAT,
    )
    write_manifest(folder, write_map(folder, *objects).name, Id="cove")
    for name, contents in FILES.items():
        (folder / name).write_text(json.dumps(contents), encoding="utf-8")
    scenario = 'action quest.take id=shells\nsay beachcomber "Shells!"\naction quest.finish id=shells'
    (folder / "comb.scenario").write_text(scenario, encoding="utf-8")
    return folder


@pytest.mark.parametrize("within", ["", "cove", "islands/cove"])
def test_a_mods_island_is_charted_with_its_own_enemies_people_and_quest(tmp_path, within):
    cove(tmp_path / "mod" / within)
    play = Play(plain_game(load_content(tmp_path / "mod"), 1))
    play.sail("cove/1")
    play.slay_all()
    gold = play.progress.gold
    play.talk("beachcomber")
    assert (play.progress.cleared, play.progress.gold - gold) == (["cove/1"], 7)


def test_the_players_folder_is_read_but_for_a_broken_island_and_a_save_outlives_one(home, content):
    cove(home / "islands" / "cove")
    write_manifest(home / "islands" / "wreck", "gone.tmx")
    broken = []
    play = Play(plain_game(load_with_own_islands((), home, lambda folder, _: broken.append(folder)), 1))
    assert (play.game.landings(), broken) == (["caribbean/1", "cove/1"], [home / "islands" / "wreck"])
    play.sail("cove/1")
    play.talk("beachcomber")
    play.slay_all()
    shutil.rmtree(home / "islands")
    later = Play(Game(content, play.game.campaign.snapshot()))
    later.sail("caribbean/1")
    assert (later.progress.cleared, later.progress.quests) == (["cove/1"], {"shells": "taken"})


def test_a_trial_drops_her_into_the_named_zone_in_gear_of_its_tier(rules):
    game = Trial.of(ISLANDS / "ghost" / "graveyard.tmx").game_ashore(1)
    assert (game.world.zone.id, set(game.progress.gear)) == ("ghost/2", set(Slot) - {Slot.STONE})
    assert {rules.gear[item.id].tier for item in game.progress.gear.values()} == {2}


def test_the_bot_tries_an_island_or_a_map_that_has_no_manifest(tmp_path):
    loose = write_map(tmp_path / "loose", shape("pack", 22, 22, 2, 2, enemies="3 crab"), BOAT)
    for path, zone in ((cove(tmp_path / "cove"), "cove/1"), (loose, "trial/1")):
        [run] = json.loads(doppleganger("playtest", "--map", path, "--json").stdout)["runs"]
        assert (run["won"], run["zones"]) == (True, [zone])


def test_a_preview_marks_spawns_and_the_route_unless_it_is_plain(tmp_path):
    def colours(*flags):
        doppleganger(
            "island", "preview", cove(tmp_path / "cove") / "arena.tmx", "-o", tmp_path / "a.png", *flags
        )
        return {colour for _, colour in Image.open(tmp_path / "a.png").convert("RGB").getcolors(10**6)}

    marks = {(255, 122, 106), (255, 255, 255), (16, 48, 255)}
    assert (marks <= colours(), marks & colours("--plain")) == (True, set())


def test_two_islands_that_define_one_name_do_not_replace_each_others(home):
    for name in ("bay", "cove"):
        write_manifest(cove(home / "islands" / name), "arena.tmx")
    left_out = {}
    content = load_with_own_islands((), home, left_out.__setitem__)
    assert ("bay/1" in content.islands.zones, list(left_out)) == (True, [home / "islands" / "cove"])
    clash = "the islands in 'bay' and 'cove' both have the Id 'whelk'; rename one"
    assert clash in str(left_out[home / "islands" / "cove"])
    assert clash in [finding.message for finding in check([home / "islands"])]


def test_a_quests_giver_is_still_there_once_it_is_done(tmp_path):
    play = Play(plain_game(load_content(cove(tmp_path / "cove")), 1))
    play.progress.quests["shells"] = QuestState.DONE
    play.sail("cove/1")
    assert [thing.person for thing in play.world.usable(ThingKind.PERSON)] == ["beachcomber"]


def test_the_check_finds_a_quest_with_no_quarry_and_a_misspelt_speaker(tmp_path):
    folder = cove(tmp_path / "cove")
    write_map(folder, shape("pack", 22, 22, 2, 2, enemies="crab"), BOAT)
    (folder / "comb.scenario").write_text('say beachcombr "Shells!"', encoding="utf-8")
    assert {
        "no map of the island has the enemy 'whelk', so the quest cannot be done",
        "unknown speaker 'beachcombr'; did you mean 'beachcomber'?",
    } <= {finding.message for finding in check([folder])}


def test_a_broken_rule_file_is_not_blamed_on_the_map_too(tmp_path):
    (cove(tmp_path / "cove") / "quests.json").write_text("{", encoding="utf-8")
    messages = [finding.message for finding in check([tmp_path / "cove"])]
    assert [message for message in messages if "whelk" in message or "beachcomber" in message] == []
