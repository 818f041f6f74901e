import json
from xml.etree import ElementTree

import pytest

from doppleganger.core.errors import InputError
from doppleganger.core.folders import ISLANDS
from doppleganger.maps.obstacles import Blocks
from doppleganger.maps.survey import CLASSES, Survey
from doppleganger.maps.tiled.reader import read_map
from doppleganger.workshop.template import PROJECT_FILE, install_template
from tests.arena import write_map

TEMPLATES = sorted(file.stem for file in (ISLANDS / "templates").glob("*.tx"))
OBJECT_TYPES = ElementTree.parse(ISLANDS / "objecttypes.xml").getroot()
PROJECT = json.loads((ISLANDS / PROJECT_FILE).read_text(encoding="utf-8"))
ENUMS = {enum["name"]: set(enum["values"]) for enum in PROJECT["propertyTypes"]}


@pytest.fixture(scope="module")
def island(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit") / "isla pequeña"
    install_template(folder)
    return folder


def test_every_template_loads_from_the_kit_with_its_defaults_and_its_picture_unscaled(island, rules):
    dropped = (f'<object id="ID" template="templates/{name}.tx" x="320" y="320"/>' for name in TEMPLATES)
    objects = read_map(write_map(island, *dropped, start=None)).objects
    assert [placed.node.type for placed in objects] == TEMPLATES
    survey = Survey(rules)
    for placed in objects:
        survey.add(placed)
        assert (placed.node.width, placed.node.height) == (
            placed.tile.picture.width,
            placed.tile.picture.height,
        )
        assert placed.tile.class_name in ("", placed.node.type)
    assert survey.packs[0].enemies == ("crab", "crab", "monkey")
    assert survey.gates[0].barrier


def test_installing_again_mends_what_is_missing_and_keeps_what_was_changed(island):
    (island / "objecttypes.xml").write_text("mine", encoding="utf-8")
    (island / "extensions/doppleganger.js").unlink()
    install_template(island)
    assert (island / "objecttypes.xml").read_text(encoding="utf-8") == "mine"
    assert (island / "extensions/doppleganger.js").is_file()


def test_a_file_in_a_folders_place_is_told_and_kept(tmp_path):
    (tmp_path / "tilesets").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match=r"tilesets.*cannot be written"):
        install_template(tmp_path)
    assert (tmp_path / "tilesets").read_text(encoding="utf-8") == "mine"


def test_the_project_knows_every_class_and_offers_what_the_game_takes(rules):
    assert {kind.get("name") for kind in OBJECT_TYPES} == set(CLASSES)
    bosses = {enemy for enemy, kind in rules.enemies.items() if kind.boss}
    assert {
        "Blocks": {blocks.name.lower() for blocks in Blocks},
        "BossEnemy": bosses,
        "Person": set(rules.people),
        "Trait": set(rules.elite_traits),
    } == ENUMS


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_has_the_typed_properties_of_its_class(name):
    def typed(properties):
        return {
            (each.get("name"), each.get("type", "string"), each.get("propertytype")) for each in properties
        }

    template = ElementTree.parse(ISLANDS / f"templates/{name}.tx")
    assert typed(template.iter("property")) == typed(OBJECT_TYPES.find(f"objecttype[@name='{name}']"))
