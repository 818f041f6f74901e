"""The map of as much of the zone as she has seen."""

import math
from collections.abc import Iterator

from pymunk import Vec2d

from doppleganger.client import keys
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.scene.camera import whole
from doppleganger.client.session import Session
from doppleganger.client.shell import Screen
from doppleganger.client.ui.widgets import BUTTON_HEIGHT, Ui
from doppleganger.core.isometric import to_pixels
from doppleganger.core.words import ThingKind

_WIDTH, _HEIGHT = 560, 250
_PINS = {
    ThingKind.BOAT: "boat",
    ThingKind.EXIT: "exit",
    ThingKind.PERSON: "person",
    ThingKind.CHEST: "chest",
    ThingKind.CACHE: "chest",
}
_LEGEND = ("captain", "chest", "boat", "exit", "person", "boss")


class ZoneMapScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.shell)
        self._world, self._explored = session.game.world, session.scene.explored
        self._picture, self._scale = self._explored.picture(_WIDTH, _HEIGHT)
        self.pins = list(self._pins())

    def key(self, name: str) -> None:
        self.give_way(name, keys.ZONE_MAP)

    def draw(self, ui: Ui) -> None:
        inside = ui.panel(616, 330, ui.say(self._world.zone.entry.name))
        sheet = inside._replace(height=inside.height - BUTTON_HEIGHT - 3)
        ui.frame("parchment", sheet)
        corner = sheet.centred(_WIDTH, _HEIGHT)
        x, y = corner.x + self._picture.anchor_x, corner.y + self._picture.anchor_y
        ui.canvas.draw(self._picture, x, y)
        for pin, at in self.pins:
            across, down = whole(to_pixels(at) * self._scale)
            hop = round(abs(2 * math.sin(ui.seconds * 4))) if pin == "captain" else 0
            ui.canvas.draw(sprite(f"pin/{pin}"), x + across, y + down - hop)
        button = Box(inside.x, inside.bottom - BUTTON_HEIGHT, 110, BUTTON_HEIGHT)
        ui.button("common/resume", button, self.close)
        x = button.right + 20
        for pin in _LEGEND:
            ui.canvas.draw(sprite(f"pin/{pin}"), x, button.centre_y)
            x += 28 + ui.text(ui.say(f"map/{pin}"), x + 9, button.y + 4)

    def _pins(self) -> Iterator[tuple[str, Vec2d]]:
        """The chests of a cleared zone show from afar; a cache has to be found."""
        world, seen = self._world, self._explored.has_seen
        for kind, pin in _PINS.items():
            yield from (
                (pin, thing.at) for thing in world.usable(kind) if kind is ThingKind.CHEST or seen(thing.at)
            )
        if world.boss and seen(world.boss.at):
            yield "boss", world.boss.at
        yield "captain", world.captain.at
