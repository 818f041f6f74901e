"""Hotspots are where the pointer can act. Widgets register as they are drawn; clicks go by the last frame."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.sprites import Sprite

Action = Callable[[], object]

_NOWHERE = Vec2d(-100, -100)
_DRAGS_AFTER = 5
_OFF_LINE_COSTS = 3


@dataclass(frozen=True, slots=True)
class Hotspot:
    name: str
    box: Box
    click: Action | None = None
    right_click: Action | None = None
    icon: Sprite | None = None
    """If the widget can be dragged, this icon follows the pointer."""
    drop: Callable[[str], object] | None = None
    """This is called with the name of the widget that is dropped here."""

    @property
    def centre(self) -> Vec2d:
        return Vec2d(self.box.centre_x, self.box.centre_y)


class Hotspots:
    def __init__(self) -> None:
        self.pointer = _NOWHERE
        self.by_keys = False
        """The arrows, rather than the mouse, last moved the pointer."""
        self.shown: dict[str, Hotspot] = {}
        self.pressed: str | None = None
        self.accepting = True
        """This is False while a screen is drawn under another."""
        self._hovered: str | None = None
        self._grip: Vec2d | None = None
        self._in_hand: Sprite | None = None
        """The icon is kept from the press, since a page may turn while it is dragged."""

    @property
    def dragged(self) -> Sprite | None:
        moved = self._grip is not None and self._grip.get_distance(self.pointer) >= _DRAGS_AFTER
        return self._in_hand if self.pressed and moved else None

    def forget(self) -> None:
        """Forget the widgets, because another screen has come."""
        self.shown, self.pressed = {}, None
        self.refocus()

    def refocus(self) -> None:
        """Make the arrows start again from the screen's first widget."""
        if self.by_keys:
            self.pointer = _NOWHERE

    def begin_frame(self) -> None:
        under = self.under_pointer()
        self._hovered = under.name if under else None
        self.shown = {}

    def add(
        self, name: str, box: Box, click: Action | None = None, right_click: Action | None = None
    ) -> bool:
        """Register a widget, and return whether the pointer is on it."""
        if self.accepting:
            self.shown[name] = Hotspot(name, box, click, right_click)
        return self.is_hovered(name)

    def is_hovered(self, name: str) -> bool:
        return self.accepting and name == self._hovered

    def allow_dragging(
        self, name: str, icon: Sprite | None = None, drop: Callable[[str], object] | None = None
    ) -> None:
        """Let the widget just added be dragged if it has an `icon`, and dropped on if it has a `drop`."""
        if self.accepting:
            self.shown[name] = replace(self.shown[name], icon=icon, drop=drop)

    def under_pointer(self) -> Hotspot | None:
        return self.at(self.pointer)

    def at(self, point: Vec2d) -> Hotspot | None:
        return next((spot for spot in reversed(self.shown.values()) if spot.box.holds(point)), None)

    def press(self, *, right: bool) -> bool:
        """Return whether a widget took the press."""
        under = self.under_pointer()
        self.pressed, self._grip = under.name if under else None, None if right else self.pointer
        self._in_hand = under.icon if under else None
        return under is not None

    def release(self, *, right: bool) -> Action | None:
        """Return a click if the button came up on the widget that it went down on, or else any drop."""
        under, dragging = self.under_pointer(), self.dragged
        pressed, self.pressed = self.pressed, None
        if under is None or pressed is None:
            return None
        if under.name == pressed:
            return under.right_click if right else under.click
        return partial(under.drop, pressed) if dragging and under.drop else None

    def focus(self, name: str) -> None:
        """Move the pointer to the widget of that name, or else to the first that can be clicked."""
        clickable = (spot for spot in self.shown.values() if spot.click)
        if target := self.shown.get(name) or next(clickable, None):
            self._move_to(target)

    def step(self, direction: Vec2d, first: str) -> None:
        """Move the pointer to the next widget that way, round to the far side after the last."""
        if (here := self.under_pointer()) is None:
            self.focus(first)
            return

        def cost(spot: Hotspot) -> tuple[bool, float]:
            offset = spot.centre - here.centre
            return offset.dot(direction) <= 0, offset.dot(direction) + _OFF_LINE_COSTS * abs(
                offset.cross(direction)
            )

        self._move_to(min((spot for spot in self.shown.values() if spot is not here), key=cost, default=here))

    def _move_to(self, spot: Hotspot) -> None:
        # Off the middle, so that the cursor does not hide the label.
        self.pointer, self.by_keys = Vec2d(spot.box.right - 5, spot.box.bottom - 5), True
