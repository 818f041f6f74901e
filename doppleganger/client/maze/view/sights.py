"""Torches, litter, chests and waiting monsters stand in the corridors, each hidden by nearer walls."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import (
    WHITE,
    Colour,
)
from doppleganger.client.drawing.sprites import Sprite, frames, looped, played
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Place
from doppleganger.client.maze.view.corridors import FOCAL, FURTHEST, HORIZON, WIDTH, lantern
from doppleganger.client.maze.view.dressing import Dressing
from doppleganger.client.ui.widgets import Ui
from doppleganger.maze.state import Fixture, FixtureKind

_PIXELS_A_SQUARE = 200
_NEAREST, _TORCH_HEIGHT = 0.45, 0.52
_RANKS = ((0.0, -0.1), (-0.27, 0.12), (0.27, 0.12), (0.08, 0.3))
"""The monsters of a group stand at these offsets, to the right and behind."""
_GILDED, _SPENT = Colour(1.25, 1.1, 0.7), Colour(0.36, 0.38, 0.55)
_GLEAMS_FOR = 1.2


class _Sight(NamedTuple):
    picture: Sprite
    x: float
    y: float
    height: float = 0
    tint: Colour | None = WHITE
    """The tint is None for a thing that gives light."""


def draw_sights(
    ui: Ui, session: MazeSession, place: Place, dressing: Dressing, depths: NDArray[np.float32], view: Box
) -> None:
    eye = session.animations.eye
    seen = [(*eye.sees(sight.x, sight.y), sight) for sight in _sights(session, place, dressing, ui.seconds)]
    for right, ahead, sight in sorted(seen, key=lambda each: -each[1]):
        if not _NEAREST < ahead < FURTHEST:
            continue
        tint, picture, scale = WHITE, sight.picture, FOCAL / ahead / _PIXELS_A_SQUARE
        if sight.tint:
            x, y, distance = np.array([[sight.x], [sight.y], [math.hypot(right, ahead)]], np.float32)
            lit = min(float((0.16 + 1.55 * lantern(distance) + 0.5 * dressing.light_at(x, y))[0]), 1)
            tint = Colour(*(lit * channel for channel in sight.tint[:3]))
        left = WIDTH / 2 + right / ahead * FOCAL - picture.anchor_x * scale
        top = HORIZON + (0.5 - sight.height) / ahead * FOCAL - picture.anchor_y * scale
        columns = (left + (np.arange(picture.width) + 0.5) * scale).astype(int).clip(0, WIDTH - 1)
        # A torch or a heap touches its wall, and must not be cut by it.
        if len(clear := np.flatnonzero(depths[columns] > ahead * 0.8 - 0.05)):
            first, last = int(clear[0]), int(clear[-1]) + 1
            start, end = round(left + first * scale), round(left + last * scale)
            into = Box(view.x + start, view.y + round(top), end - start, round(picture.height * scale))
            ui.canvas.draw_part(picture, Box(first, 0, last - first, picture.height), into, tint)


def _sights(session: MazeSession, place: Place, dressing: Dressing, seconds: float) -> Iterator[_Sight]:
    element, (ahead_x, ahead_y) = place.floor.element, session.animations.eye.forward
    for torch in dressing.torches:
        yield _Sight(
            looped(f"maze/{element}/torch", seconds * 1.5 + torch.variant / 7),
            torch.x,
            torch.y,
            _TORCH_HEIGHT,
            None,
        )
    for heap in dressing.litter:
        yield _Sight(frames(f"maze/{element}/litter")[heap.variant], heap.x, heap.y)
    for fixture in place.floor.fixtures:
        opening = session.animations.opening
        spent = not fixture.answers and not (
            opening and opening.what == fixture.at and opening.age < _GLEAMS_FOR
        )
        tint = _SPENT if spent else _GILDED if fixture.kind is FixtureKind.HOARD else WHITE
        x, y = fixture.at[0] + 0.5 - ahead_x * 0.2, fixture.at[1] + 0.5 - ahead_y * 0.2
        yield _Sight(_picture_of(session, fixture, seconds), x, y, 0, tint)
    for (column, row), monsters in place.groups.items():
        if (column, row) == place.at and session.shown.monsters:
            continue
        ranked = sorted(monsters, key=lambda kind: not session.rules.monsters[kind].boss)
        for (right, behind), kind in zip(_RANKS, ranked, strict=False):
            picture = looped(f"maze/monster/{session.rules.monsters[kind].look}/idle", seconds * 0.9 + right)
            yield _Sight(
                picture,
                column + 0.5 + ahead_x * behind - ahead_y * right,
                row + 0.5 + ahead_y * behind + ahead_x * right,
            )


def _picture_of(session: MazeSession, fixture: Fixture, seconds: float) -> Sprite:
    if fixture.kind is FixtureKind.MASON:
        return looped("maze/mason", seconds * 0.9)
    opening = session.animations.opening
    progress = opening.progress if opening and opening.what == fixture.at else float(fixture.used)
    if fixture.kind is FixtureKind.FOUNTAIN:
        *flowing, dry = frames("maze/fountain")
        return dry if progress == 1 else flowing[int(seconds * 7) % len(flowing)]
    return played("maze/cage" if fixture.kind is FixtureKind.CAGE else "maze/chest", progress)
