"""Each lever, lock and plate is drawn with the sign of its gate, and with a row of studs that leads there."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from pymunk import Vec2d

from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.sprites import Sprite, frames, played, sprite
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.depth import Standing, depth_of
from doppleganger.content.art_index import looks
from doppleganger.core.clock import TICK, ticks
from doppleganger.maps.switches import LEVER, LOCK, PLATE, PLATE_RADIUS, Switch, circuits_of
from doppleganger.maps.zone_map import CAPTAIN_RADIUS, ZoneMap
from doppleganger.world.state import World

_MOVES_IN = {LEVER: ticks(0.35), LOCK: ticks(0.5), PLATE: ticks(0.15)}
_BETWEEN_STUDS, _BESIDE_A_POST = 0.4, 0.4
_STUDS_A_SECOND, _BETWEEN_PULSES = 10, 6
_UP_THE_GATE, _OVER_THE_POST = 30, 50
_IN_FRONT = 0.6
_OFF_SCREEN = 80


class Switches:
    def __init__(self, world: World, camera: Camera) -> None:
        self._world, self._camera = world, camera
        count, circuits = len(looks("switch/badge.")), circuits_of(world.map.switches)
        self.signs = {switch: number % count for number, each in enumerate(circuits) for switch in each}
        self.gate_signs = {name: sign for switch, sign in self.signs.items() for name in switch.gates}
        self._studs = {switch: list(_studs_from(switch, world.map)) for switch in self.signs}
        self._gates = [(gate, gate.middle) for gate in world.map.gates]

    def landmarks(self) -> list[Vec2d]:
        """Return the places of the gates and the switches, which the maps show once she has seen them."""
        return [*(at for _, at in self._gates), *(switch.at for switch in self.signs)]

    def pins(self) -> Iterator[tuple[str, Vec2d]]:
        world = self._world
        for gate, at in self._gates:
            pin, sign = "gate" if gate.name in world.map.shut else "gate_open", self.gate_signs.get(gate.name)
            yield pin if sign is None else f"{pin}.{sign}", at
        for switch, sign in self.signs.items():
            if switch.shuts or switch.must_be_held or switch.id not in world.switches_on:
                yield f"{switch.what}.{sign}", switch.at

    def picture_of(self, switch: Switch) -> tuple[Sprite, int, int]:
        world, moved_at = self._world, self._world.switches_moved_at.get(switch.id)
        moved = 1 if moved_at is None else min((world.tick - moved_at) / _MOVES_IN[switch.what], 1)
        progress = moved if switch.id in world.switches_on else 1 - moved
        frame = played(f"switch/{switch.what}.{self.signs[switch]}", progress)
        return frame, *self._camera.on_canvas(switch.at)

    def draw_on_the_ground(self, canvas: Canvas) -> None:
        """Light runs down the studs while their switch is on."""
        pulse = int(self._world.tick * TICK * _STUDS_A_SECOND)
        for switch, studs in self._studs.items():
            dull, lit, bright = frames(f"switch/stud.{self.signs[switch]}")
            is_on = switch.id in self._world.switches_on
            for number, at in studs:
                if self._camera.shows(at, _OFF_SCREEN):
                    stud = dull if not is_on else lit if (pulse - number) % _BETWEEN_PULSES else bright
                    canvas.draw(stud, *self._camera.on_canvas(at))
        for switch in self.signs:
            if switch.what == PLATE and self._camera.shows(switch.at, _OFF_SCREEN):
                canvas.draw(*self.picture_of(switch))

    def standing(self, canvas: Canvas) -> Iterator[Standing]:
        """Yield the badges, on each shut gate and over each lever or lock that is still of use."""
        world = self._world
        for gate, at in self._gates:
            if gate.name in world.map.shut and gate.name in self.gate_signs:
                depth = max(depth_of(at), depth_of(gate.prop.at)) + _IN_FRONT
                yield depth, partial(self._draw_badge, canvas, self.gate_signs[gate.name], at, _UP_THE_GATE)
        for thing in world.things.values():
            if thing.switch and thing.opened_at is None:
                sign = self.signs[thing.switch]
                yield depth_of(thing.at), partial(self._draw_badge, canvas, sign, thing.at, _OVER_THE_POST)

    def _draw_badge(self, canvas: Canvas, sign: int, at: Vec2d, height: int) -> None:
        if self._camera.shows(at, _OFF_SCREEN):
            x, y = self._camera.on_canvas(at)
            canvas.draw(sprite(f"switch/badge.{sign}"), x, y - height)


def _studs_from(switch: Switch, zone_map: ZoneMap) -> Iterator[tuple[int, Vec2d]]:
    """Yield each stud's number and place, along the way that she would walk to each of a switch's gates."""
    grid = zone_map.with_shut(frozenset()).walk_grid(CAPTAIN_RADIUS)
    for gate in (gate for gate in zone_map.gates if gate.name in switch.gates):
        number, ahead = 0, PLATE_RADIUS + _BETWEEN_STUDS / 2 if switch.what == PLATE else _BESIDE_A_POST
        way = grid.route(grid.nearest(switch.at, switch.at), gate.middle)
        for start, end in pairwise([switch.at, *way]):
            heading, length = (end - start).normalized_and_length()
            while ahead <= length:
                yield number, start + heading * ahead
                number, ahead = number + 1, ahead + _BETWEEN_STUDS
            ahead -= length
