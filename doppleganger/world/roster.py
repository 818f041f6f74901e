"""Bodies' places and forces, passed in one call to pymunk, as one for each is most of a crowd's cost."""

import struct
import zlib
from array import array
from collections.abc import Sequence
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


class _Group(NamedTuple):
    """The bodies of some layers."""

    radii: NDArray[np.float64]
    """By slot. A body of another layer is near to nothing."""
    few: list[tuple[int, int, float]] | None
    """If they are few: the owner, slot and radius of each, by owner."""


_FEW = 8
"""So few bodies are looked through sooner without numpy."""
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
        group, spot = self._group(layers), complex(*at)
        if group.few is not None:
            centre = self._centres.item
            return [
                owner for owner, slot, radius in group.few if abs(centre(slot) - spot) - radius < distance
            ]
        return sorted(self._owners[np.abs(self._centres - spot) - group.radii < distance].tolist())

    def round_each(
        self, spots: NDArray[np.float64], layers: int
    ) -> tuple[NDArray[np.intp], NDArray[np.complex128]]:
        """From rows of x, y and distance. For each body that near a spot: which row, and its offset."""
        self._bring_up_to_date()
        offsets = self._centres - spots[:, :2].view(complex)
        gaps = np.abs(offsets)
        gaps -= self._group(layers).radii
        [pairs] = (gaps < spots[:, 2:]).ravel().nonzero()
        return pairs // len(self._centres), offsets.take(pairs)

    def _group(self, layers: int) -> _Group:
        if layers not in self._groups:
            within, few = self._layers & layers, None
            if len(slots := within.nonzero()[0].tolist()) <= _FEW:
                few = sorted((self._owners.item(slot), slot, self._radii.item(slot)) for slot in slots)
            self._groups[layers] = _Group(np.where(within, self._radii, -np.inf), few)
        return self._groups[layers]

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
        self._groups: dict[int, _Group] = {}
        self._last_placed = None
        self._listed, self._located = True, False

    def _read(self, fields: batch.BodyFields) -> None:
        _BUFFER.clear()
        batch.get_space_bodies(self._space, fields, _BUFFER)
