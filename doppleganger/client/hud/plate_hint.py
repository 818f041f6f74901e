"""While the captain stands on a plate, a line beneath it says that the ghost can hold one too."""

from doppleganger.client.drawing.palette import GHOST
from doppleganger.client.scene.scene import Scene
from doppleganger.client.ui.widgets import Ui
from doppleganger.maps.switches import PLATE, set_of
from doppleganger.saves.controls import Control
from doppleganger.world.zone.switches import holds

_BELOW = 20


def draw_plate_hint(ui: Ui, scene: Scene) -> None:
    world = scene.world
    for plate in world.map.switches:
        if plate.what != PLATE or not holds(world.captain, plate) or scene.highlights.in_a_fight:
            continue
        plates = set_of(plate, world.map.switches)
        is_latched = plate.pair and all(each.id in world.switches_on for each in plates)
        if not (is_latched or (world.ghost and any(holds(world.ghost, each) for each in plates))):
            x, y = scene.camera.on_canvas(plate.at)
            text = ui.say("hud/plate_pair" if plate.pair else "hud/plate", key=ui.key_label(Control.GHOST))
            ui.text(text, x, y + _BELOW, GHOST, ui.reading_outlined, "centre")
