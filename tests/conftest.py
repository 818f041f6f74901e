import gc
import os
from functools import partial
from pathlib import Path

import pytest
from filelock import FileLock

from doppleganger.core.garbage import collector_paused
from doppleganger.game.content import load_content
from doppleganger.islets.generator import Generator
from doppleganger.maps.islands import Archipelago
from doppleganger.maps.zone_map import load_zone_map
from tests.arena import BOAT, Play, shape, write_map
from tests.reuse import reuse_work

os.environ.setdefault("ALSOFT_DRIVERS", "null")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The collector is kept off the modules and made to run seldom, as the game does for itself."""
    with collector_paused():
        collected = yield
        gc.freeze()
    gc.set_threshold(5000)
    return collected


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """The processes take turns, so that one compiles a test file and the others find it compiled."""
    config = collector.config
    if not hasattr(config, "workerinput"):
        return (yield)
    with FileLock(Path(config.option.basetemp).with_name("collecting.lock")):
        return (yield)


@pytest.fixture(scope="session", autouse=True)
def work_reused():
    with pytest.MonkeyPatch.context() as monkeypatch:
        reuse_work(monkeypatch)
        yield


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


@pytest.fixture(scope="session")
def empty_field(rules, tmp_path_factory):
    names = ("refuge", "dig", "hold", "high_ground", "vault", "guardian")
    sites = [shape("site", 27, 27, name=name) for name in names]
    objects = (BOAT, shape("pack", 27, 2, 1, 1, enemies="crab"), *sites)
    return load_zone_map(write_map(tmp_path_factory.mktemp("islet"), *objects), rules)


@pytest.fixture
def bare_islets(empty_field, monkeypatch):
    """Every islet of a voyage is one empty field, with a crab in its far corner."""
    monkeypatch.setattr(Generator, "map_for", lambda *_: empty_field)
