"""Nothing that was meant for the game is passed over in silence, misread, or read whole when it is huge."""

import json
import tracemalloc

import pytest

from doppleganger.content.loading import load_rules
from doppleganger.content.mods import is_not_rules
from doppleganger.content.rule_files import read_rule_files
from doppleganger.core.errors import InputError
from doppleganger.game.content import load_content, load_with_own_islands
from doppleganger.islets.sketches.sketch import read_sketch
from doppleganger.maps.tiled.reader import read_map
from doppleganger.playtest.replays.format import read_replay
from doppleganger.workshop.checking import check
from stats import PackError, load_scenario
from tests.arena import BOAT, write_manifest, write_map
from tests.command_line import doppleganger
from tests.maps.tiled_maps import layer, write

SPITE = {"Id": "spite", "Name": "Cañón", "Slot": "melee", "Look": "sabre", "Tier": 1}
UNREAD = {
    "gear.json.txt": "rename it to gear.json",
    "rules/Potions.TXT": "rename it to Potions.json",
    "weapons.toml": "write it as JSON, in weapons.json",
    "enemies.yaml": "write it as JSON, in enemies.json",
    "skills.json5": "write it as JSON, in skills.json",
    "quests.csv": "write it as JSON, in quests.json",
    "text/es.txt": "rename it to es.json",
    "x.scenario.txt": "rename it to x.scenario",
    "prologue.txt": "rename it to prologue.scenario",
}
SKIPPED_ISLANDS = {
    "cove.zip": "unpack it",
    "bay/bay/island.json": "move its folder straight into 'islands'",
    "reef/island.json.txt": "rename it to island.json",
    "cay/island.json.json": "rename it to island.json",
    "key/key.tmx": "it has no island.json",
    "loose.tmx": "put it in a folder that has an island.json",
}
HARMLESS = ("README.txt", "LICENSE", "cover.png", "gear.json.bak", ".hidden/gear.toml", "tilesets/sea.tsx")


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    return folder


def lacking(expected, text):
    lines = text.replace("\\", "/").splitlines()
    return [
        name
        for name, advice in expected.items()
        if not any(name.removesuffix("/key.tmx") in line and advice in line for line in lines)
    ]


@pytest.fixture
def mod(tmp_path):
    folder = touch(tmp_path / "mod", *HARMLESS, "gear.yaml")
    (folder / "gear.json").write_text(json.dumps(SPITE, ensure_ascii=False), encoding="utf-8")
    touch(folder / "islands", *HARMLESS)
    return folder


def test_notes_pictures_backups_and_sources_are_no_fault(mod):
    assert doppleganger("stats", "check", "pirate", "--mod", mod).returncode == 0


def test_a_mods_unread_files_are_named_by_the_check_and_when_playing(mod, caplog):
    touch(touch(mod, *UNREAD) / "islands", *SKIPPED_ISLANDS)
    result = doppleganger("stats", "check", "pirate", "--mod", mod)
    assert (result.returncode, lacking(UNREAD | SKIPPED_ISLANDS, result.stderr)) == (1, [])
    assert len(result.stderr.splitlines()) == len(UNREAD | SKIPPED_ISLANDS)
    assert "spite" in load_content(mod).rules.gear
    assert lacking(UNREAD | SKIPPED_ISLANDS, caplog.text) == []


def test_a_mod_with_nothing_else_names_them_too(tmp_path, caplog):
    with pytest.raises(PackError, match=r"gear\.json\.txt: .*rename it"):
        load_rules(touch(tmp_path / "a", "gear.json.txt"))
    with pytest.raises(PackError, match=r"b\.zip: .*unpack it"):
        load_rules(touch(tmp_path, "b.zip") / "b.zip")
    folder = touch(tmp_path / "c", "islands/cove.zip", "gear.json.txt", "maze/skills.toml")
    (folder / "maze" / "stats.json").write_text('{"Id": "grit"}', encoding="utf-8")
    assert "grit" in load_content(folder).maze.pack.stats
    assert all(name in caplog.text for name in ("cove.zip", "gear.json.txt", "skills.toml"))


def test_the_players_folder_and_the_island_check_name_each(home):
    shelf = touch(home / "islands", *SKIPPED_ISLANDS, *HARMLESS, "isle.zip", "isle/enemies.json.txt")
    write_manifest(shelf / "isle", write_map(shelf / "isle", BOAT).name)
    told = {}
    assert "isle/1" in load_with_own_islands((), home, told.__setitem__).islands.zones
    names = {"cove.zip", "bay", "reef", "cay", "key", "loose.tmx", "enemies.json.txt"}
    assert {path.name for path in told} == names
    expected = SKIPPED_ISLANDS | {"enemies.json.txt": "rename it to enemies.json"}
    assert lacking(expected, "\n".join(map(str, told.values()))) == []
    assert lacking(expected, "\n".join(map(str, check([shelf])))) == []
    assert "rename it to island.json" in str(check([shelf / "reef"])[0])


@pytest.mark.parametrize(
    ("document", "is_tileds"),
    [
        ({"tilewidth": 64, "layers": []}, True),
        ({"type": "template", "object": {}}, True),
        (SPITE | {"Name": "tilewidth", "Description": "tiledversion"}, False),
        ({"tilewidth": "Ancho", "object": "Objeto", "template": "Plantilla"}, False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_tileds_json_is_known_by_its_keys_and_not_by_its_words(tmp_path, document, is_tileds, encoding):
    (file := tmp_path / "some.json").write_text(json.dumps(document), encoding=encoding)
    assert is_not_rules(file) == is_tileds


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("gear.json", lambda file: load_rules(file.parent)),
        ("a.scenario", load_scenario),
        ("a.txt", read_sketch),
        ("a.tmx", read_map),
        ("a.tmj", read_map),
    ],
)
def test_every_reader_says_to_save_as_utf8(tmp_path, name, read):
    (tmp_path / name).write_bytes("Cañón\nIt".encode() + b"\x92s")
    with pytest.raises((InputError, PackError), match=f"{name}: line 2, column 3: .*save the file as UTF-8"):
        read(tmp_path / name)


def test_a_map_saved_again_as_utf16_reads_the_same(tmp_path):
    file = write(tmp_path, layer())
    clean = read_map(file).layers[0].gids.tolist()
    file.write_text(file.read_text(encoding="utf-8"), encoding="utf-16")
    assert read_map(file).layers[0].gids.tolist() == clean


def test_a_replay_knows_rules_by_their_text_however_they_are_saved(mod):
    (mod / "gear.json").write_bytes(b"[\n]")
    clean = read_rule_files([mod])
    (mod / "gear.json").write_bytes("[\r\n]".encode("utf-16"))
    assert read_rule_files([mod]) == clean


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("gear.json", lambda file: (read_rule_files([file.parent]), load_content(file.parent))),
        ("island.json", lambda file: load_content(file.parent)),
        ("a.scenario", load_scenario),
        ("a.replay", read_replay),
        ("a.zip", read_replay),
        ("el árbol.png", lambda file: read_map(file.with_name("map.tmx"))),
    ],
)
def test_a_huge_file_is_refused_unread(tmp_path, name, read):
    write(tmp_path, layer())
    with (tmp_path / name).open("wb") as stream:
        stream.truncate((260 << 20 if name.endswith(".png") else 64 << 20) + 1)
    tracemalloc.start()
    try:
        with pytest.raises((InputError, PackError), match=rf"{name}: .* \d+ MB"):
            read(tmp_path / name)
        assert tracemalloc.get_traced_memory()[1] < 32 << 20
    finally:
        tracemalloc.stop()
