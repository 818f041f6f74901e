import json
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from doppleganger.core.errors import InputError
from doppleganger.islets.shelf import Shelf
from doppleganger.islets.sketches.first_map import draw_map
from doppleganger.islets.sketches.sketch import built_in_sketch
from doppleganger.maps.islands import Island
from doppleganger.maps.tiled.writer import tmx_of
from doppleganger.maps.zone_map import load_zone_map
from doppleganger.workshop import new_island
from doppleganger.workshop.checking import check
from doppleganger.workshop.new_island import create_island

SHELF = Shelf()


@pytest.fixture(scope="module", params=SHELF.themes)
def founded(request, tmp_path_factory):
    return request.param, create_island(tmp_path_factory.mktemp("new") / "Isla Añil", request.param)


@pytest.fixture(scope="module")
def zone(founded, rules):
    return load_zone_map(founded[1], rules)


@pytest.fixture
def no_template(monkeypatch):
    """Copying it is most of the time that founding takes."""
    monkeypatch.setattr(new_island, "install_template", lambda folder: None)


def manifest_beside(map_file):
    file = map_file.with_name("island.json")
    return Island.read(json.loads(file.read_text(encoding="utf-8")), file)


def test_each_theme_is_playable_and_has_something_of_everything(founded, zone):
    assert check([founded[1].parent]) == []
    assert (len(zone.packs), len(zone.elites), len(zone.caches), len(zone.chest_areas)) == (4, 1, 1, 1)
    assert bool(zone.lights) == bool(SHELF.theme(founded[0]).glows)
    assert min(pack.area.centre.get_distance(zone.start) for pack in zone.packs) > 8


def test_the_manifest_is_the_themes(founded):
    theme, map_file = founded
    island = manifest_beside(map_file)
    assert (island.id, island.name, island.tier) == (
        "isla-anil",
        "Isla Añil",
        SHELF.theme(theme).new_island.tier,
    )
    assert [(zone.map, zone.music) for zone in island.zones] == [(map_file.name, theme)]


def test_ten_tiles_of_sea_lie_all_round(zone):
    width, height = zone.tiled.width, zone.tiled.height
    rim = [
        (x, y) for x in range(1, width) for y in range(1, height) if min(x, y, width - x, height - y) <= 10
    ]
    assert all(zone.obstacles.clearance_at(x, y) <= 0 for x, y in rim)


def test_tiles_meet_corner_to_corner_in_the_set_that_names_their_layer(founded):
    root = ElementTree.parse(founded[1]).getroot()
    wang_ids = {
        (terrain_set.get("name"), int(tileset.get("firstgid")) + int(tile.get("tileid"))): tile.get("wangid")
        for tileset in root.iter("tileset")
        for terrain_set in ElementTree.parse(founded[1].parent / tileset.get("source")).iter("wangset")
        for tile in terrain_set.iter("wangtile")
    }
    for layer in root.iter("layer"):
        corners = {}
        for index, gid in enumerate(map(int, layer.findtext("data").split(","))):
            y, x = divmod(index, int(root.get("width")))
            terrains = wang_ids[layer.get("name"), gid].split(",")[1::2] if gid else "0000"
            for corner, terrain in zip(
                [(x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y)], terrains, strict=True
            ):
                assert corners.setdefault(corner, terrain) == terrain
        assert set(corners.values()) != {"0"}


def test_the_same_call_gives_the_same_map(founded):
    assert tmx_of(draw_map(built_in_sketch(), SHELF.theme(founded[0]))) == founded[1].read_text(
        encoding="utf-8"
    )


def test_a_ragged_sketch_with_only_land_is_made_playable(tmp_path, rules):
    dice = Random(1)
    rows = ["".join(dice.choices("....,,,,=TT^o~LAWM", k=dice.randint(5, 9))) for _ in range(8)]
    (tmp_path / "ragged.txt").write_text("\n".join(rows))
    map_file = create_island(tmp_path / "ragged", "volcanic", tmp_path / "ragged.txt")
    assert check([map_file]) == []
    zone = load_zone_map(map_file, rules)
    assert len(zone.packs) == len(zone.chest_areas) == 1


@pytest.mark.usefixtures("no_template")
@pytest.mark.parametrize(
    ("folder", "island_id", "name"),
    [
        ("smugglers_cove", "smugglers_cove", "Smugglers cove"),
        ("Ghost", "ghost-2", "Ghost"),
        ("Pen\u0303o\u0301n (v1.2)", "penon-v1-2", "Peñón (v1.2)"),
        ("!!", "island", "!!"),
    ],
)
def test_the_id_and_the_name_come_from_the_folder(tmp_path, folder, island_id, name):
    island = manifest_beside(create_island(tmp_path / "deep" / folder))
    assert (island.id, island.name) == (island_id, name)


@pytest.mark.usefixtures("no_template")
def test_the_current_folder_will_do_if_it_is_empty(tmp_path, monkeypatch):
    (tmp_path / "cove").mkdir()
    monkeypatch.chdir(tmp_path / "cove")
    assert create_island(Path()) == Path("cove.tmx")
    assert Path("cove.tmx").is_file()


@pytest.mark.parametrize(("target", "cause"), [(".", "it is not empty"), ("notes.txt", "it is a file")])
def test_what_is_there_is_left_alone(tmp_path, target, cause):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match=cause):
        create_island(tmp_path / target)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_an_unknown_theme_is_told_the_nearest(tmp_path):
    with pytest.raises(InputError, match="did you mean 'caribbean'"):
        create_island(tmp_path / "cove", "carribean")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("target", [".", "deep/cove"])
def test_a_full_disk_leaves_nothing_behind(tmp_path, monkeypatch, target):
    def fill_the_disk(folder):
        (folder / "tilesets").mkdir()
        (folder / "objecttypes.xml").touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(new_island, "install_template", fill_the_disk)
    with pytest.raises(InputError, match="No space left"):
        create_island(tmp_path / target)
    assert list(tmp_path.iterdir()) == []
