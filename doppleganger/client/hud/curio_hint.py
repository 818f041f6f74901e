"""Between fights, a line by a curio that is near says what to do with it."""

from doppleganger.client.drawing.palette import GHOST
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.words import ThingKind
from doppleganger.saves.controls import Control

_NEAR = 4.5
_BELOW = {ThingKind.SHRINE: 48, ThingKind.CLUE: 18, ThingKind.CROSS: 10}


def draw_curio_hints(ui: Ui, scene: Scene) -> None:
    world = scene.world
    for kind, below in () if scene.highlights.in_a_fight else _BELOW.items():
        for thing in world.usable(kind):
            if (
                thing.curio
                and thing.at.get_distance(world.captain.at) <= _NEAR
                and thing.sensed_since is None
            ):
                x, y = scene.camera.on_canvas(thing.at)
                text = ui.say(f"curio/{kind}/prompt", key=ui.key_label(Control.GHOST))
                ui.text(text, x, y + below, GHOST, ui.reading_outlined, "centre")
