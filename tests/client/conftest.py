import gc
from functools import lru_cache, partial

import pytest

from doppleganger.client.app.opening import open_window
from doppleganger.client.launch.assembly import new_shell
from doppleganger.client.play.session import Session
from doppleganger.client.scene import explored, preloading
from doppleganger.client.screens.title import TitleScreen
from doppleganger.content.translations import Language
from tests.client.desktop_player import DesktopPlayer
from tests.client.player import Player

_PLANS = lru_cache(maxsize=64)(explored._drawn)


@pytest.fixture(scope="session")
def window():
    """With no display this fails, and never skips."""
    window = open_window()
    window.set_vsync(False)
    yield window
    window.close()


@pytest.fixture
def art_kept():
    """A game frees other zones' art and grids as it enters one, and the next test would make them again."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in ("keep_sheets", "keep_images", "forget_tiles"):
            monkeypatch.setattr(preloading, name, lambda *_, **__: None)
        monkeypatch.setattr(Session, "_free_other_zones", lambda *_, **__: None)
        monkeypatch.setattr(explored, "_drawn", _PLANS)
        yield monkeypatch


@pytest.fixture
def art_freed(art_kept):
    """The game frees what it does for a player."""
    art_kept.undo()


@pytest.fixture
def launch(window, content, home, art_kept):
    """Starts the game at its title screen, as often as a test likes."""
    # The collector would search again all that earlier tests have loaded.
    gc.collect()
    gc.freeze()

    def launch(language=Language.ENGLISH, content=content, player=Player):
        window.shell = new_shell(window.picture, content, home, language=language, seed=1, silent=True)
        window.shell.show(TitleScreen(window.shell))
        return player(window)

    yield launch
    window.shell = None


@pytest.fixture
def player(launch):
    return launch()


@pytest.fixture
def launch_on_the_desktop(launch, window, art_freed):
    """The few end-to-end tests start the game with this."""
    window.activate()
    # What the system told the window during other tests must not reach this one's game.
    window.dispatch_events()
    yield partial(launch, player=DesktopPlayer)
    DesktopPlayer(window).let_go_of_everything()
