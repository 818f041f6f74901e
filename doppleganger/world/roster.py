"""Bodies' places and forces, passed in one call to pymunk, as one for each is most of a crowd's cost."""

from array import array
from collections.abc import Mapping
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from pymunk import Circle, Space, Vec2d, batch

# pymunk never frees a buffer, so all spaces share these.
_BUFFER, _OUTGOING = batch.Buffer(), batch.Buffer()
Force = tuple[float, float]


class _Entry(NamedTuple):
    owner: int
    radius: float
    layer: int


_NOBODY = _Entry(-1, 0, 0)
"""For the static body, which holds the walls."""


class Roster:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._entries: dict[int, _Entry] = {}
        self._listed = self._located = False

    def add(self, circle: Circle, owner: int, layer: int) -> None:
        self._entries[circle.body.id] = _Entry(owner, circle.radius, layer)
        self._listed = False

    def remove(self, circle: Circle) -> None:
        del self._entries[circle.body.id]
        self._listed = False

    def note_movement(self) -> None:
        self._located = False

    def push(self, forces: Mapping[int, Force]) -> None:
        """By owner, for the next step."""
        self._bring_up_to_date()
        in_order = map(forces.get, self._owners, repeat((0.0, 0.0)))
        _OUTGOING.set_float_buf(array("d", list(chain.from_iterable(in_order))))
        batch.set_space_bodies(self._space, batch.BodyFields.FORCE, _OUTGOING)

    def places(self) -> dict[int, Vec2d]:
        """By owner."""
        self._bring_up_to_date()
        coordinates = iter(self._centres.view(np.float64).tolist())
        return {
            owner: tuple.__new__(Vec2d, pair)
            for owner, pair in zip(self._owners, zip(coordinates, coordinates, strict=True), strict=True)
        }

    def near(self, at: Vec2d, distance: float, layers: int) -> list[int]:
        """The owners of those whose edge is that near, by id."""
        self._bring_up_to_date()
        within = np.flatnonzero(np.abs(self._centres - complex(*at)) - self._radii < distance).tolist()
        return sorted([self._owners[each] for each in within if self._layers[each] & layers])

    def _bring_up_to_date(self) -> None:
        if not self._listed:
            self._read(batch.BodyFields.BODY_ID)
            entries = [
                self._entries.get(body, _NOBODY)
                for body in np.frombuffer(_BUFFER.int_buf(), np.uintp).tolist()
            ]
            self._owners, self._layers = [each.owner for each in entries], [each.layer for each in entries]
            self._radii = np.array([each.radius for each in entries])
            self._listed, self._located = True, False
        if not self._located:
            self._read(batch.BodyFields.POSITION)
            self._centres = np.frombuffer(_BUFFER.float_buf(), np.complex128).copy()
            self._located = True

    def _read(self, fields: batch.BodyFields) -> None:
        _BUFFER.clear()
        batch.get_space_bodies(self._space, fields, _BUFFER)
