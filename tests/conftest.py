import gc
import os
from functools import partial

import pytest

from doppleganger.game.content import load_content
from tests.arena import Play

os.environ.setdefault("ALSOFT_DRIVERS", "null")


def pytest_collection_finish():
    """As the game does at its title. Each new game collects garbage, and would search every module again."""
    gc.collect()
    gc.freeze()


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
def arena(rules, tmp_path):
    """Makes a game on an empty field with the given objects."""
    return partial(Play.in_arena, rules, tmp_path / "islands")


@pytest.fixture
def play(arena):
    return arena()
