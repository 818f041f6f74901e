from functools import partial

import pytest

from tests.maze.delve import Delve


@pytest.fixture
def delve(setting):
    return partial(Delve, setting)


@pytest.fixture(scope="session")
def maze(setting):
    return setting.maze
