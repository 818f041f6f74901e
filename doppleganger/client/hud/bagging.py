"""What the captain has won flies to the bag's button, which bumps as it arrives."""

import math
from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import RARITY
from doppleganger.client.drawing.sprites import played
from doppleganger.client.play.session import Session
from doppleganger.client.scene.drop_pictures import HOVERS
from doppleganger.client.ui.name_tags import draw_rim
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import item_icon
from doppleganger.core.events import Event, ItemGiven
from doppleganger.core.items import Item

_FLIGHT_SECONDS, _ONE_AFTER_ANOTHER = 0.6, 0.1
_SWOOP = 60
_SPARKS_A_RARITY, _BETWEEN_SPARKS = 3, 0.035
_SHRINKS_FROM, _SMALLEST = 0.8, 0.5
_BUMP_SECONDS, _BUMP_HEIGHT = 0.3, 4


@dataclass(slots=True)
class Flight:
    item: Item
    start: Vec2d
    """This is a point of the canvas, since the bag does not move with the zone."""
    age: float = 0.0

    def place(self, progress: float, bag: Box) -> tuple[int, int]:
        """It lifts off gently, and then swoops."""
        share, end = progress**2, Vec2d(bag.centre_x, bag.centre_y)
        bend = Vec2d((self.start.x + 2 * end.x) / 3, self.start.y - _SWOOP)
        return (
            self.start.interpolate_to(bend, share)
            .interpolate_to(bend.interpolate_to(end, share), share)
            .int_tuple
        )


class Bagging:
    def __init__(self, session: Session) -> None:
        self._session, self._drops = session, session.scene.drops
        self.flights: list[Flight] = []
        self._bump_left, self._last_in = 0.0, Item(id="")

    @property
    def bump(self) -> int:
        """The button is raised by this many pixels."""
        return round(_BUMP_HEIGHT * math.sin(math.pi * (self._bump_left / _BUMP_SECONDS) ** 2))

    def notice(self, event: Event) -> None:
        if isinstance(event, ItemGiven):
            self._send_from_her(event.item)

    def update(self, seconds: float) -> list[Item]:
        """Return what has just arrived."""
        self._take_from_the_zone()
        self._bump_left = max(self._bump_left - seconds, 0)
        for flight in self.flights:
            flight.age += seconds
        arrived = [flight.item for flight in self.flights if flight.age >= _FLIGHT_SECONDS]
        self.flights = [flight for flight in self.flights if flight.age < _FLIGHT_SECONDS]
        if arrived:
            self._bump_left, self._last_in = _BUMP_SECONDS, arrived[-1]
            self._session.shell.audio.play("bagged")
        return arrived

    def draw(self, ui: Ui, bag: Box) -> None:
        if self._bump_left:
            glow = RARITY[self._last_in.rarity].faded(2 * self._bump_left / _BUMP_SECONDS)
            for margin in (0, -1):
                draw_rim(ui, bag.moved(0, -self.bump).inset(margin), glow)
        for flight in self.flights:
            if flight.age >= 0:
                self._draw_flight(ui, flight, bag)

    def _draw_flight(self, ui: Ui, flight: Flight, bag: Box) -> None:
        progress, colour = flight.age / _FLIGHT_SECONDS, RARITY[flight.item.rarity]
        sparks = _SPARKS_A_RARITY * flight.item.rarity.rank
        for spark in range(sparks):
            behind = max(progress - (spark + 1) * _BETWEEN_SPARKS, 0)
            ui.canvas.draw(
                played("fx/sparkle", 0.35 + 0.5 * spark / sparks), *flight.place(behind, bag), colour
            )
        icon, (x, y) = (
            item_icon(self._session.game.content.rules, flight.item.id),
            flight.place(progress, bag),
        )
        if progress < _SHRINKS_FROM:
            ui.canvas.outline(icon, x, y, colour)
            ui.canvas.draw(icon, x, y)
        else:
            size = 1 - (1 - _SMALLEST) * (progress - _SHRINKS_FROM) / (1 - _SHRINKS_FROM)
            into = Box.around(x, y, round(icon.width * size), round(icon.height * size))
            ui.canvas.draw_part(icon, Box(0, 0, icon.width, icon.height), into)

    def _take_from_the_zone(self) -> None:
        """What was still on show in a zone that she has left follows her, and flies from where she is now."""
        scene = self._session.scene
        if scene.drops is not self._drops:
            for drop in self._drops.all:
                if drop.thing is None:
                    self._send_from_her(drop.item)
            self._drops = scene.drops
        window = self._session.shell.ui.canvas.box
        for drop in scene.drops.just_left:
            start = Vec2d(*scene.camera.on_canvas(drop.lands)) - (0, HOVERS)
            self.flights.append(Flight(drop.item, Vec2d(*window.nearest(start))))

    def _send_from_her(self, item: Item) -> None:
        scene = self._session.scene
        start = Vec2d(*scene.camera.on_canvas(scene.world.captain.at)) - (0, HOVERS)
        youngest = min((flight.age for flight in self.flights), default=math.inf)
        self.flights.append(Flight(item, start, min(youngest - _ONE_AFTER_ANOTHER, 0)))
