"""Bodies' places and forces, passed in one call to pymunk, as one for each is most of a crowd's cost."""

import zlib
from array import array
from collections.abc import Sequence
from itertools import chain, repeat
from typing import NamedTuple, Protocol

from pymunk import Circle, Space, Vec2d, batch

from doppleganger.world.physics.neighbours import Neighbours

# pymunk never frees a buffer, so all spaces share these.
_BUFFER, _OUTGOING = batch.Buffer(), batch.Buffer()
_BODY_ID, _POSITION, _FORCE = batch.BodyFields.BODY_ID, batch.BodyFields.POSITION, batch.BodyFields.FORCE
_NO_FORCE = 0.0, 0.0


class Owner(Protocol):
    id: int
    at: Vec2d


class _Entry(NamedTuple):
    owner: int
    radius: float
    layer: int


_NOBODY = _Entry(-1, 0, 0)
"""This entry stands for the static body, which holds the walls."""


class Roster:
    """The roster's sequences have a slot for each body, in the space's order."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._entries: dict[int, _Entry] = {}
        self._slots: dict[int, int] = {}
        self._forces = array("d")
        self._listed = self._located = False
        self._last_placed: Sequence[Owner] | None = None

    def add(self, circle: Circle, owner: int, layer: int) -> None:
        self._entries[circle.body.id] = _Entry(owner, circle.radius, layer)
        self._listed = False

    def remove(self, circle: Circle) -> None:
        del self._entries[circle.body.id]
        self._listed = False

    def note_movement(self) -> None:
        self._located = False

    def set_force(self, owner: int, x: float, y: float) -> None:
        """Set a body's force for every step from now on."""
        if not self._listed:
            self._list()
        slot = 2 * self._slots[owner]
        self._forces[slot], self._forces[slot + 1] = x, y

    def push(self) -> None:
        """Hand over the forces again, since pymunk forgets them after each step."""
        self._bring_up_to_date()
        _OUTGOING.set_float_buf(self._forces)
        batch.set_space_bodies(self._space, _FORCE, _OUTGOING)

    def place(self, owners: Sequence[Owner]) -> None:
        """Tell each owner where its body is. They change little between ticks, so their slots are kept."""
        self._bring_up_to_date()
        if owners != self._last_placed:
            self._last_placed, self._embodied = owners, [each for each in owners if each.id in self._slots]
            self._their_slots = [self._slots[each.id] for each in self._embodied]
        slots = self._their_slots
        pairs = zip(map(self._xs.__getitem__, slots), map(self._ys.__getitem__, slots), strict=True)
        # As `vector` does, with one call fewer for each.
        for owner, at in zip(self._embodied, map(tuple.__new__, repeat(Vec2d), pairs), strict=True):
            owner.at = at

    def checksum(self) -> int:
        """Return a checksum of every body's position."""
        self._bring_up_to_date()
        return zlib.crc32(self._packed)

    def near(self, at: Vec2d, distance: float, layers: int) -> list[int]:
        """Return the owners of the bodies whose edge is that near, in order of id."""
        found = self._group(layers).within(distance, at, self._xs, self._ys)
        return sorted([self._owners[slot] for slot in found]) if found else []

    def crowding(self, at: Vec2d, facing: Vec2d, distance: float, layers: int) -> int:
        return self._group(layers).crowding(distance, at, facing, self._xs, self._ys)

    def _group(self, layers: int) -> Neighbours:
        if not (self._listed and self._located):
            self._bring_up_to_date()
        if (group := self._groups.get(layers)) is None:
            slots = [slot for slot, layer in enumerate(self._layers) if layer & int(layers)]
            group = self._groups[layers] = Neighbours(slots, self._radii)
        return group

    def _bring_up_to_date(self) -> None:
        if not self._listed:
            self._list()
        if not self._located:
            self._packed = self._read(_POSITION).float_buf()[:]
            numbers = array("d", self._packed).tolist()
            self._xs, self._ys, self._located = numbers[::2], numbers[1::2], True

    def _list(self) -> None:
        bodies = memoryview(self._read(_BODY_ID).int_buf()).cast("P").tolist()
        owners, radii, layers = zip(*map(self._entries.get, bodies, repeat(_NOBODY)), strict=True)
        forces = dict(zip(self._slots, zip(self._forces[::2], self._forces[1::2], strict=True), strict=True))
        self._forces = array("d", chain.from_iterable(map(forces.get, owners, repeat(_NO_FORCE))))
        self._slots = {owner: slot for slot, owner in enumerate(owners)}
        self._owners, self._radii, self._layers = owners, radii, layers
        self._groups: dict[int, Neighbours] = {}
        self._last_placed = None
        self._listed, self._located = True, False

    def _read(self, fields: batch.BodyFields) -> batch.Buffer:
        _BUFFER.clear()
        batch.get_space_bodies(self._space, fields, _BUFFER)
        return _BUFFER
