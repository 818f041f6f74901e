"""The sound and language buttons stand on the title screen and in the pause menu."""

from functools import partial

from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.widgets import Ui


def draw_preferences(ui: Ui, shell: Shell, box: Box) -> None:
    label, icon = ("options/unmute", "sound_off") if shell.audio.muted else ("options/mute", "sound_on")
    ui.icon_button(label, icon, box._replace(width=30), partial(shell.toggle, "muted"))
    language = Box(box.x + 34, box.y, box.width - 34, box.height)
    ui.button("options/other_language", language, shell.switch_language)
    ui.canvas.draw(sprite("icon/language"), language.x + 16, language.centre_y - 1)
