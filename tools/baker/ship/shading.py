"""Paints a model of surfaces and ropes as pixel art: flat tones, seams, cast shadows and an outline."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from PIL import Image

from baker.illustrations.canvas import Field, Mask
from baker.sheet import Frame
from baker.ship.palette import Ramp, colours_of
from baker.ship.raster import Indices, Raster, View, rasterise
from baker.ship.surfaces import Coat, Model, Paint, Rope

NEIGHBOURS = ((1, 0), (1, 1), (-1, 1), (-1, 0))
CONTACT_GAP = 4.0
SHADOW_CLEARANCE = 2.0


class Sun:
    """The light that shades surfaces, and the shadows that some casters throw from a nearby direction."""

    def __init__(self, light: Field, shadows_from: View, casters: Model) -> None:
        self.light = light
        self._view = shadows_from
        self._seen = rasterise(casters.surfaces, shadows_from, _points(casters))

    def is_hidden_from(self, points: Field) -> Mask:
        projected = self._view.project(points)
        last = np.array(self._seen.nearness.shape[::-1]) - 1
        pixel = np.clip(np.floor(projected[..., :2]).astype(int) - self._seen.corner, 0, last)
        return np.asarray(self._seen.nearness[pixel[..., 1], pixel[..., 0]] > projected[..., 2] + 1)


@dataclass(frozen=True)
class Picture:
    """A rendering anchored at the model's origin, with what each of its pixels shows."""

    frame: Frame
    raster: Raster
    ramps: Indices


def render(model: Model, view: View, sun: Sun, behind: Model | None = None) -> Picture:
    """`behind` hides what it stands in front of, but is not drawn."""
    surfaces = model.surfaces + (behind.surfaces if behind else [])
    raster = rasterise(surfaces, view, _points(model + behind if behind else model))
    drawn = raster.covered & (raster.surface < len(model.surfaces))
    coat = _paint(model, raster)
    tones = coat.tone + np.where(coat.ramp == Ramp.FLAME, 4, _lighting(raster, sun))
    tones -= _seams(raster, coat) * min(view.scale * 1.5, 1) + _contacts(raster, view)

    pixels = np.zeros((*tones.shape, 4), np.uint8)
    pixels[drawn, :3], pixels[drawn, 3] = colours_of(coat.ramp[drawn], tones[drawn]), 255
    for step, axis in NEIGHBOURS:
        edge = np.roll(drawn, step, axis) & ~raster.covered
        ramps = np.roll(coat.ramp, step, axis)[edge]
        pixels[edge, :3], pixels[edge, 3] = colours_of(ramps, np.zeros(len(ramps))), 255
    for rope in model.ropes:
        seen = _rope_pixels(rope, view, raster)
        pixels[seen] = (*colours_of(np.array(rope.ramp), np.array(rope.tone)), 255)
    anchor = (-int(raster.corner[0]), -int(raster.corner[1]))
    return Picture(Frame(Image.fromarray(pixels), anchor), raster, coat.ramp)


def _points(model: Model) -> Field:
    lines = [rope.points for rope in model.ropes]
    return np.concatenate([surface.points.reshape(-1, 3) for surface in model.surfaces] + lines)


def _paint(model: Model, raster: Raster) -> Coat:
    users: dict[Paint, list[int]] = defaultdict(list)
    for index, surface in enumerate(model.surfaces):
        users[surface.paint].append(index)
    whole = Coat(raster.nearness, Ramp.OAK)
    for paint, indices in users.items():
        mask = np.isin(raster.surface, indices)
        coat = paint(raster.uv[mask, 0], raster.uv[mask, 1])
        whole.ramp[mask], whole.tone[mask], whole.board[mask] = coat.ramp, coat.tone, coat.board
    return whole


def _lighting(raster: Raster, sun: Sun) -> Field:
    facing = raster.normal @ sun.light
    tones = np.array([2, 2.7, 3.4, 4.3, 5])[np.digitize(facing, (-0.3, 0.1, 0.45, 0.86))]
    shaded = sun.is_hidden_from(raster.point + raster.normal * SHADOW_CLEARANCE)
    return np.where(shaded, np.minimum(tones, np.maximum(tones - 1.3, 2.7)), tones)


def _seams(raster: Raster, coat: Coat) -> Mask:
    """One pixel on one side of each joint, chosen so that a sloping joint is never doubled."""
    below, beside = (
        (np.roll(raster.surface, -1, axis) == raster.surface) & (np.roll(coat.board, -1, axis) != coat.board)
        for axis in (0, 1)
    )
    doubled = np.roll(below, -1, 1) | np.roll(below, (1, -1), (0, 1))
    return np.asarray(below | (beside & ~doubled))


def _contacts(raster: Raster, view: View) -> Field:
    """How much to darken each pixel for having another surface pass in front of it."""
    behind = np.zeros(raster.surface.shape, bool)
    for step, axis in NEIGHBOURS:
        gap = np.roll(raster.nearness, step, axis) - raster.nearness
        behind |= (np.roll(raster.surface, step, axis) != raster.surface) & (gap > CONTACT_GAP)
    return behind * (1 + view.scale)


def _rope_pixels(rope: Rope, view: View, raster: Raster) -> tuple[Indices, Indices]:
    path = view.project(rope.points)
    # One sample for each pixel along the longer axis keeps the line thin and unbroken.
    travelled = np.cumsum([0, *np.abs(np.diff(path[:, :2], axis=0)).max(axis=1)])
    steps = np.arange(0, travelled[-1])
    right, down, nearness = (np.interp(steps, travelled, path[:, axis]) for axis in range(3))
    rows = np.floor(down).astype(np.int64) - raster.corner[1]
    columns = np.floor(right).astype(np.int64) - raster.corner[0]
    seen = nearness > raster.nearness[rows, columns] - 1
    return rows[seen], columns[seen]
