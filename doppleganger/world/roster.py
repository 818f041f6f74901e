"""Bodies' places and forces, passed in one call to pymunk, as one for each is most of a crowd's cost."""

import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, repeat
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from pymunk import Circle, Space, Vec2d, batch

# pymunk never frees a buffer, so all spaces share these.
_BUFFER, _OUTGOING = batch.Buffer(), batch.Buffer()
_NO_FORCE = 0.0, 0.0
_X_AND_Y = struct.Struct("2d")


class Owner(Protocol):
    id: int
    at: Vec2d


class _Entry(NamedTuple):
    owner: int
    radius: float
    layer: int


_NOBODY = _Entry(-1, 0, 0)
"""For the static body, which holds the walls."""


class Roster:
    """Its arrays have a slot for each body, in the space's order."""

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
        """For every step from now on."""
        if not self._listed:
            self._list()
        slot = 2 * self._slots[owner]
        self._forces[slot], self._forces[slot + 1] = x, y

    def push(self) -> None:
        """pymunk forgets each force after a step."""
        self._bring_up_to_date()
        _OUTGOING.set_float_buf(self._forces)
        batch.set_space_bodies(self._space, batch.BodyFields.FORCE, _OUTGOING)

    def place(self, owners: Sequence[Owner]) -> None:
        """They are mostly the same from tick to tick, so their slots are kept."""
        self._bring_up_to_date()
        if owners != self._last_placed:
            self._last_placed, self._embodied = owners, [each for each in owners if each.id in self._slots]
            self._their_slots = np.array([self._slots[each.id] for each in self._embodied], np.intp)
        pairs = _X_AND_Y.iter_unpack(self._centres.take(self._their_slots).data)
        # As `vector` does, with one call fewer for each.
        for owner, at in zip(self._embodied, map(tuple.__new__, repeat(Vec2d), pairs), strict=True):
            owner.at = at

    def checksum(self) -> int:
        """Of everyone's place."""
        self._bring_up_to_date()
        return zlib.crc32(self._packed)

    def near(self, at: Vec2d, distance: float, layers: int) -> list[int]:
        """The owners of those whose edge is that near, by id."""
        self._bring_up_to_date()
        within = np.abs(self._centres - complex(*at)) - self._radii_in(layers) < distance
        return sorted(self._owners[within].tolist())

    def round_each(
        self, spots: Iterable[tuple[float, float, float]], layers: int
    ) -> Iterator[tuple[int, float, float]]:
        """For each pair of an x, y and distance and a body that near: which spot, and the offset."""
        self._bring_up_to_date()
        rows = np.fromiter(chain.from_iterable(spots), float).reshape(-1, 3)
        offsets = self._centres - rows[:, :2].view(complex)
        [pairs] = (np.abs(offsets) - self._radii_in(layers) < rows[:, 2:]).ravel().nonzero()
        whose, found = pairs // len(self._centres), offsets.take(pairs)
        return zip(whose.tolist(), found.real.tolist(), found.imag.tolist(), strict=True)

    def _radii_in(self, layers: int) -> NDArray[np.float64]:
        """A body of another layer is near to nothing."""
        if layers not in self._radii_by_layers:
            self._radii_by_layers[layers] = np.where(self._layers & layers, self._radii, -np.inf)
        return self._radii_by_layers[layers]

    def _bring_up_to_date(self) -> None:
        if not self._listed:
            self._list()
        if not self._located:
            self._read(batch.BodyFields.POSITION)
            self._packed = _BUFFER.float_buf()[:]
            self._centres = np.frombuffer(self._packed, complex)
            self._located = True

    def _list(self) -> None:
        self._read(batch.BodyFields.BODY_ID)
        bodies = np.frombuffer(_BUFFER.int_buf(), np.uintp).tolist()
        owners, radii, layers = zip(*map(self._entries.get, bodies, repeat(_NOBODY)), strict=True)
        forces = dict(zip(self._slots, zip(self._forces[::2], self._forces[1::2], strict=True), strict=True))
        self._forces = array("d", chain.from_iterable(map(forces.get, owners, repeat(_NO_FORCE))))
        self._slots = {owner: slot for slot, owner in enumerate(owners)}
        self._owners, self._radii, self._layers = np.array(owners), np.array(radii), np.array(layers)
        self._radii_by_layers: dict[int, NDArray[np.float64]] = {}
        self._last_placed = None
        self._listed, self._located = True, False

    def _read(self, fields: batch.BodyFields) -> None:
        _BUFFER.clear()
        batch.get_space_bodies(self._space, fields, _BUFFER)
