from functools import partial

import pytest

from tests.maze.delve import Delve


@pytest.fixture
def delve(content):
    return partial(Delve, content)


@pytest.fixture(scope="session")
def maze(content):
    return content.maze
