import pytest

from doppleganger.client.app.opening import open_window
from doppleganger.client.launch.assembly import new_shell
from doppleganger.client.screens.title import TitleScreen
from doppleganger.content.translations import Language
from tests.client.player import Player, let_go_of_everything


@pytest.fixture(scope="session")
def window():
    """With no display this fails, and never skips."""
    window = open_window()
    window.set_vsync(False)
    window.activate()
    yield window
    window.close()


@pytest.fixture
def launch(window, content, home):
    """Starts the game at its title screen, as often as a test likes."""

    def launch(language=Language.ENGLISH, content=content):
        window.shell = new_shell(window.picture, content, home, language=language, seed=1, silent=True)
        window.shell.show(TitleScreen(window.shell))
        return Player(window)

    yield launch
    window.shell = None
    let_go_of_everything()


@pytest.fixture
def player(launch):
    return launch()
