import gc
import os
from functools import partial

import pytest

from doppleganger.game.content import load_content
from doppleganger.maps.islands import Archipelago
from tests.arena import Play

os.environ.setdefault("ALSOFT_DRIVERS", "null")


def pytest_collection_finish():
    """The collector is kept off the modules and made to run seldom, as the game does for itself."""
    gc.freeze()
    gc.set_threshold(5000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's saves."""
    monkeypatch.setenv("DOPPLEGANGER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def rules(content):
    return content.rules


@pytest.fixture
def arena(content, rules, tmp_path, monkeypatch):
    """Makes a game on an empty field with the given objects. All arenas share one reading of the ship."""
    ship, map_of = content.islands.ship, Archipelago.map_of

    def shared_map_of(islands, zone):
        return map_of(content.islands, ship) if zone.file == ship.file else map_of(islands, zone)

    monkeypatch.setattr(Archipelago, "map_of", shared_map_of)
    return partial(Play.in_arena, rules, tmp_path / "islands")


@pytest.fixture
def play(arena):
    return arena()
