"""The picture that fills the window behind a scenario's speech. It is in memory only while it shows."""

from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.palette import NIGHT
from doppleganger.client.drawing.sprites import Sprite, frame_afresh, free_sheets
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.art_index import PICTURE, art_index

_FADES_IN = 0.35


class StoryPicture:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.name: str | None = None
        self._sprite: Sprite | None = None
        self._age = 0.0

    def show(self, name: str | None) -> None:
        """Change the picture, or take it down with None. Call this between frames."""
        if self._sprite:
            self._shell.ui.canvas.forget_sprites()
        self.name, self._sprite, self._age = name, None, 0.0
        if name:
            self._sprite = frame_afresh(PICTURE + name, 0)
            free_sheets([art_index()[PICTURE + name][0]])
        else:
            self._shell.fade_in()

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, ui: Ui) -> None:
        if self._sprite:
            ui.backdrop(self._sprite)
        if self._sprite and self._age < _FADES_IN:
            ui.canvas.fill(ui.canvas.box, NIGHT.faded(1 - self._age / _FADES_IN))
