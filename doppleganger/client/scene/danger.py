"""The marks on the ground that fill as an attack comes, and what flies to them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.darkening import haunted
from doppleganger.client.drawing.palette import NIGHT, WHITE, Colour
from doppleganger.client.drawing.shapes import fan, flat
from doppleganger.client.drawing.sprites import looped
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.headings import pointing
from doppleganger.client.scene.inks import FRIENDLY, Ink, danger_on
from doppleganger.client.scene.mark_shapes import band, in_pixels, shapes_of
from doppleganger.core.clock import ticks
from doppleganger.core.isometric import to_pixels
from doppleganger.core.marks import Mark
from doppleganger.world.actors import Actor, Boss, Monster, double_behind
from doppleganger.world.ongoing import Hazard

_THROWN_FROM, _LOB_HEIGHT = 34, 70
HOT = Colour.of("ff1430")
_HOT_INK = Ink(HOT.faded(0.85), Colour.of("a00010").faded(0.8), WHITE)
_SMALL = 1.5
_QUIET_INK = Ink(NIGHT.faded(0.16), NIGHT.faded(0.16), WHITE.faded(0.3))
_STRIPE = 0.35
_POOL_FADES = ticks(0.4)
_Place = tuple[int, int]


class Marked(NamedTuple):
    hazard: Hazard
    centre: _Place
    ink: Ink


class Marks:
    """A mark keeps the ink that was chosen for it when it appeared."""

    def __init__(self, floor_at: Callable[[Vec2d], Colour]) -> None:
        self._floor_at = floor_at
        self._inks: dict[Hazard, Ink] = {}
        self._last: Ink | None = None

    def inked(self, hazards: Sequence[Hazard], place_of: Callable[[Hazard], _Place]) -> list[Marked]:
        """Danger comes last, so that no friend's mark is drawn over it."""
        self._inks = {hazard: self._inks.get(hazard) or self._chosen(hazard) for hazard in hazards}
        marks = (Marked(hazard, place_of(hazard), ink) for hazard, ink in self._inks.items())
        return sorted(marks, key=lambda each: each.ink is not FRIENDLY)

    def _chosen(self, hazard: Hazard) -> Ink:
        if not hazard.endangers_captain:
            return FRIENDLY
        mark = hazard.mark
        middle = mark.at if mark.shape == "circle" else mark.at + mark.facing * mark.size / 2
        self._last = danger_on(self._floor_at(middle), self._last)
        return self._last


def draw_marks(canvas: Canvas, marks: Sequence[Marked], captain: Actor, tick: int) -> None:
    """A mark fills as its time comes. The next to hit the captain is the boldest."""
    rims, threat = [], next_to_hit(marks, captain)
    for hazard, centre, ink in marks:
        if is_for_another(hazard, captain):
            _draw_inside(canvas, hazard.placed, centre, _progress(hazard, tick), _QUIET_INK)
            canvas.fill_shape(shapes_of(hazard.placed).thread, _QUIET_INK.rim, *centre)
        elif hazard.landings and hazard.look:
            opacity = (hazard.ends - tick) / _POOL_FADES
            _draw_pool(canvas, hazard, centre, tick, opacity)
            if ink is not FRIENDLY:
                rims.append((hazard.placed, centre, ink, opacity))
        else:
            filling = ink if threat is None else _HOT_INK if hazard is threat.hazard else _paler(ink)
            _draw_inside(canvas, hazard.placed, centre, _progress(hazard, tick), filling)
            rims.append((hazard.placed, centre, ink, 1))
    # The rims go over all the fills, so that each mark of a barrage can be told from its neighbours.
    for mark, centre, ink, opacity in rims:
        if ink is FRIENDLY:
            _draw_thread(canvas, mark, centre, ink.rim.faded(0.9))
        else:
            shapes = shapes_of(mark)
            canvas.fill_shape(shapes.edging, NIGHT.faded(opacity), *centre)
            canvas.fill_shape(shapes.rim, ink.rim.faded(opacity), *centre)


def _paler(ink: Ink) -> Ink:
    return ink._replace(fill=ink.fill.faded(0.5), grown=ink.grown.faded(0.5))


def is_for_another(hazard: Hazard, captain: Actor) -> bool:
    """A common enemy's attack on the ghost is only a shadow, until the captain stands in its way.

    One that hunts the ghost is a danger to it worth her notice.
    """
    caster, target = hazard.context.caster, hazard.context.target
    if isinstance(caster, Monster) and caster.kind.hunts_ghost:
        return False
    return (
        hazard.endangers_captain
        and not (hazard.landings or isinstance(caster, Boss) or target in {None, captain})
        and not hazard.mark.touches(captain.at, captain.radius)
    )


def next_to_hit(marks: Sequence[Marked], captain: Actor) -> Marked | None:
    """Return the mark that will hit the captain first, if she stays where she is."""
    dangers = (each for each in marks if each.ink is not FRIENDLY and not each.hazard.landings)
    threats = (each for each in dangers if each.hazard.mark.touches(captain.at, captain.radius))
    return min(threats, key=lambda each: each.hazard.lands, default=None)


def draw_over_all(canvas: Canvas, marks: Sequence[Marked], threat: Marked | None, captain: Actor) -> None:
    """Neither bushes nor a crowd may hide a mark, so each is drawn again, as a thread.

    If one is about to hit the captain, that one alone is drawn, in a hot red with a white line on any floor.
    """
    if threat is None:
        pending = (each for each in marks if not each.hazard.landings)
        for hazard, centre, ink in (each for each in pending if not is_for_another(each.hazard, captain)):
            canvas.fill_shape(shapes_of(hazard.placed).thread, ink.rim.faded(0.55), *centre)
        return
    hazard, centre, _ = threat
    by_a_boss = isinstance(hazard.context.caster, Boss)
    if hazard.placed.size <= _SMALL and hazard.needs_caster and not by_a_boss:
        # Two bodies would cover it, so the captain's ring and an arrow stand for it.
        return
    shapes = shapes_of(hazard.placed)
    is_lane = hazard.placed.shape == "lane"
    # A strong tint would run a boss's figure into its own circle.
    canvas.fill_shape(shapes.inside, HOT.faded(0.15 if by_a_boss and not is_lane else 0.55), *centre)
    if is_lane:
        _draw_stripes(canvas, hazard.placed, centre)
    canvas.fill_shape(shapes.edging, HOT, *centre)
    canvas.fill_shape(shapes.rim, WHITE, *centre)


def _draw_stripes(canvas: Canvas, lane: Mark, centre: _Place) -> None:
    """Hazard stripes cross a lane, which would otherwise pass for a box round whoever stands in it."""
    side, step = lane.facing.perpendicular() * lane.breadth / 2, lane.facing * _STRIPE
    starts = [lane.facing * along for along in np.arange(0, lane.size - _STRIPE * 2, _STRIPE * 2).tolist()]
    corners = [
        each
        for at in starts
        for each in (at + side, at + side + step, at - side + step * 2, at - side + step)
    ]
    if corners:
        canvas.fill_shape(flat(in_pixels(corners)), NIGHT.faded(0.7), *centre)


def kept_clear_of(threat: Marked | None) -> list[Box]:
    """Return the box of a mark so small that a number could hide it."""
    if threat is None or (mark := threat.hazard.placed).size > _SMALL:
        return []
    corners = in_pixels(mark.outline()) + threat.centre
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    return [Box(round(left), round(top), round(right - left), round(bottom - top))]


def draw_flash(canvas: Canvas, mark: Mark, centre: _Place, strength: float) -> None:
    """This shows the extent of an area that has no picture of its own."""
    canvas.fill_shape(shapes_of(mark).inside, WHITE.faded(0.45 * strength), *centre)
    _draw_thread(canvas, mark, centre, WHITE.faded(strength))


def _draw_pool(canvas: Canvas, hazard: Hazard, centre: _Place, tick: int, opacity: float) -> None:
    pool = looped(f"fx/{hazard.look}", tick / ticks(0.7))
    pool = haunted(pool) if double_behind(hazard.context.caster) else pool
    for spot in hazard.placed.spots():
        x, y = to_pixels(spot - hazard.placed.at).int_tuple
        canvas.draw(pool, centre[0] + x, centre[1] + y, WHITE.faded(opacity))


def draw_missile(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    if hazard.missile and hazard.sight:
        _draw_straight_missile(canvas, camera, hazard, tick)
    elif hazard.missile and tick < hazard.lands:
        progress = _progress(hazard, tick)
        x, y = camera.on_canvas(hazard.thrown_from.interpolate_to(hazard.mark.at, progress))
        height = _THROWN_FROM * (1 - progress) + _LOB_HEIGHT * math.sin(progress * math.pi)
        missile = looped(f"fx/{hazard.missile}", tick / ticks(0.4))
        canvas.draw(
            haunted(missile) if double_behind(hazard.context.caster) else missile, x, y - round(height)
        )


def _draw_straight_missile(canvas: Canvas, camera: Camera, hazard: Hazard, tick: int) -> None:
    if hazard.loosed <= tick < hazard.lands:
        progress = (tick - hazard.loosed) / (hazard.lands - hazard.loosed)
        x, y = camera.on_canvas(hazard.thrown_from.interpolate_to(hazard.mark.at, progress))
        picture = pointing(hazard.missile, *to_pixels(hazard.mark.at - hazard.thrown_from))
        canvas.draw(looped(picture, tick / ticks(0.4)), x, y - round(_THROWN_FROM * (1 - progress / 2)))


def draw_sights(canvas: Canvas, marks: Sequence[Marked], tick: int) -> None:
    """A sight keeps its colours on the ghost, where the mark under it turns grey."""
    for hazard, centre, _ in marks:
        if hazard.sight and tick < hazard.lands:
            canvas.draw(looped(f"fx/{hazard.sight}", tick / ticks(0.6)), *centre)


def _progress(hazard: Hazard, tick: int) -> float:
    return min((tick - hazard.began) / max(hazard.lands - hazard.began, 1), 1)


def _draw_inside(canvas: Canvas, mark: Mark, centre: _Place, progress: float, ink: Ink) -> None:
    canvas.fill_shape(shapes_of(mark).inside, ink.fill, *centre)
    _draw_growth(canvas, mark, centre, progress, ink.grown)


def _draw_growth(canvas: Canvas, mark: Mark, centre: _Place, progress: float, colour: Colour) -> None:
    if mark.shape == "lane":
        # It grows only along its length.
        canvas.fill_shape(fan(in_pixels(mark.outline(progress))), colour, *centre)
    elif mark.shape == "ring":
        front = mark.breadth + (mark.size - mark.breadth) * progress
        canvas.fill_shape(band(mark.breadth, front), colour, *centre)
    else:
        canvas.fill_shape(shapes_of(mark).inside, colour, *centre, progress)


def _draw_thread(canvas: Canvas, mark: Mark, centre: _Place, colour: Colour) -> None:
    (x, y), thread = centre, shapes_of(mark).thread
    canvas.fill_shape(thread, NIGHT.faded(colour.alpha / 2), x, y + 1)
    canvas.fill_shape(thread, colour, x, y)
