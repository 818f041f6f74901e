"""The zone map shows as much of the zone as the captain has seen."""

import math

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.hud.minimap import draw_pin, pins
from doppleganger.client.hud.task_maps import draw_task_areas
from doppleganger.client.play.session import Session
from doppleganger.client.scene.explored import PLAN_SIZE
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.words import ThingKind
from doppleganger.saves.controls import Control

_LEGEND = ("captain", "chest", "boat", "exit", "gate", "person", "quest", "enemy")
_NAMED = (ThingKind.HELM, ThingKind.CABIN_DOOR, ThingKind.STASH)


class ZoneMapScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._world, self._plan = session.game.world, session.scene.explored.full_size.plan()
        self._scene, self.pins = session.scene, list(pins(session.scene))
        if session.game.aboard:
            self._plan.reveal_all()
        session.shell.ui.canvas.refresh(self._plan.picture)

    def actions(self) -> Actions:
        return self.panel_actions(Control.ZONE_MAP)

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(616, 330, ui.say(self._world.zone.entry.name))
        sheet = inside._replace(height=inside.height - BUTTON_HEIGHT - 3)
        ui.frame("parchment", sheet)
        corner = sheet.centred(*PLAN_SIZE)
        ui.canvas.draw_part(self._plan.picture, Box(0, 0, *PLAN_SIZE), corner)
        draw_task_areas(ui, self._scene, self._plan, Box(0, 0, *PLAN_SIZE), corner)
        for pin, at in self.pins:
            across, down = self._plan.place_of(at)
            hop = round(abs(2 * math.sin(ui.seconds * 4))) if pin == "captain" else 0
            draw_pin(ui, pin, corner.x + across, corner.y + down - hop)
        for thing in (thing for kind in _NAMED for thing in self._world.usable(kind)):
            across, down = self._plan.place_of(thing.at)
            name = ui.say(f"thing/{thing.kind}")
            ui.text(name, corner.x + across, corner.y + down - 6, face=BODY_OUTLINED, align="centre")
        button = Box(inside.x, inside.bottom - BUTTON_HEIGHT, 110, BUTTON_HEIGHT)
        ui.button("common/resume", button, self.close)
        x = button.right + 20
        for pin in _LEGEND:
            draw_pin(ui, pin, x, button.centre_y)
            x += 22 + ui.text(ui.say(f"map/{pin}"), x + 9, button.y + 4)
