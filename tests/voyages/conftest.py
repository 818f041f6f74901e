import pytest

from doppleganger.islets.generator import Generator
from doppleganger.maps.zone_map import load_zone_map
from tests.arena import BOAT, shape, write_map
from tests.voyages.sailor import Sailor


@pytest.fixture(scope="session")
def empty_field(rules, tmp_path_factory):
    names = ("refuge", "dig", "hold", "high_ground", "vault", "guardian")
    sites = [shape("site", 27, 27, name=name) for name in names]
    objects = (BOAT, shape("pack", 27, 2, 1, 1, enemies="crab"), *sites)
    return load_zone_map(write_map(tmp_path_factory.mktemp("islet"), *objects), rules)


@pytest.fixture
def sailor(content, empty_field, monkeypatch):
    monkeypatch.setattr(Generator, "map_for", lambda *_: empty_field)
    return Sailor.aboard(content)
