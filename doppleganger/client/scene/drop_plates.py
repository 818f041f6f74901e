"""The names of drops stand on plates, clear of the captain, of the ghost and of each other."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import NIGHT, RARITY
from doppleganger.client.scene.camera import Camera
from doppleganger.client.scene.drop_pictures import HOVERS
from doppleganger.client.scene.drops import Drop, Drops
from doppleganger.client.ui.name_tags import draw_name_tag, name_tag_size
from doppleganger.client.ui.widgets import Ui
from doppleganger.world.state import Thing

_Move = tuple[int, int]

_MOST_SHOWN = 12
_ICON, _GAP = 24, 2
_BELOW = 9
"""A plate lies this far under its item, where it does not cut the beam in two."""
_SHADOW = Vec2d(1, 1)
_TRAY_ROOM = 62
_FADES, _IN_A_FIGHT = 0.12, 0.45
_MOVES = sorted(
    ((aside, rows) for aside in (0, -1, 1, -2, 2, -3, 3) for rows in range(-7, 8)),
    key=lambda move: 1.3 * abs(move[0]) + abs(move[1] - 0.1),
)
"""A plate that lacks room tries these steps aside and rows down, the nearest first."""


class Plate(NamedTuple):
    drop: Drop
    box: Box
    move: _Move


class DropPlates:
    def __init__(self, drops: Drops, camera: Camera, ui: Ui) -> None:
        self._drops, self._camera, self._ui = drops, camera, ui
        self.shown: list[Plate] = []
        self.under_the_hud: list[Box] = []
        self._in_a_fight = False

    def thing_at(self, pointer: Vec2d) -> Thing | None:
        """An item on the ground can be picked up by its name, but in a fight that would be a slip."""
        pointed_at = (plate.drop.thing for plate in self.shown if plate.box.holds(pointer))
        return None if self._in_a_fight else next(pointed_at, None)

    def draw(self, kept_clear: Sequence[Box], *, in_a_fight: bool) -> None:
        self.shown, self._in_a_fight = list(self._laid_out([*kept_clear, *self.under_the_hud])), in_a_fight
        canvas = self._ui.canvas
        for drop, box, move in self.shown:
            if any(move):
                icon = self._icon_box(drop)
                end = Vec2d(*box.nearest(Vec2d(icon.centre_x, icon.centre_y)))
                start = Vec2d(*icon.inset(3).nearest(end))
                canvas.line(start + _SHADOW, end + _SHADOW, NIGHT.faded(0.7 * self._opacity(drop)))
                canvas.line(start, end, RARITY[drop.item.rarity].faded(self._opacity(drop)))
        for drop, box, _ in self.shown:
            draw_name_tag(self._ui, drop.item, box, self._opacity(drop))

    def _laid_out(self, kept_clear: Sequence[Box]) -> Iterator[Plate]:
        """In a heap, the rarest are named. A plate keeps its place while it can, so that it can be read."""
        named = [
            drop
            for drop in self._drops.all
            if (drop.is_gear or drop.is_token or drop.thing)
            and drop.since_landing >= 0
            and self._camera.shows(drop.lands)
        ]
        named = sorted(named, key=lambda drop: (drop.thing is not None, -drop.item.rarity.rank))[:_MOST_SHOWN]
        moves = {plate.drop: plate.move for plate in self.shown}
        taken = [*kept_clear, *map(self._icon_box, named)]
        for drop in sorted(named, key=lambda drop: drop not in moves):
            before = [moves[drop]] if drop in moves else []
            # What lies there for good goes back under its item as soon as there is room.
            home = _MOVES[:1] if drop.thing else []
            for move, box in self._places(drop, [*home, *before, *_MOVES]):
                if not _meets(box, taken):
                    taken.append(box)
                    yield Plate(drop, box, move)
                    break

    def _opacity(self, drop: Drop) -> float:
        if self._in_a_fight and drop.fresh_for <= 0:
            return _IN_A_FIGHT
        return min(drop.since_landing / _FADES, drop.seconds_left / _FADES, 1)

    def _icon_box(self, drop: Drop) -> Box:
        x, y = self._camera.on_canvas(drop.lands)
        return Box.around(x, y - HOVERS, _ICON, _ICON)

    def _places(self, drop: Drop, moves: Iterable[_Move]) -> Iterator[tuple[_Move, Box]]:
        width, height = name_tag_size(self._ui, drop.item)
        icon, window = self._icon_box(drop), self._ui.canvas.box
        left, top = icon.centre_x - width // 2, icon.bottom + _BELOW
        rightmost, lowest = window.right - width - _GAP, window.bottom - height - _TRAY_ROOM
        for aside, rows in moves:
            x, y = left + aside * (width // 4 + _GAP), top + rows * (height + _GAP)
            yield (aside, rows), Box(max(min(x, rightmost), _GAP), max(min(y, lowest), _GAP), width, height)


def _meets(box: Box, others: Sequence[Box]) -> bool:
    """Boxes that touch count as meeting."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return any(
        x <= right and left <= x + width and y <= bottom and top <= y + height
        for x, y, width, height in others
    )
