"""Where the pointer can act. Widgets register as they are drawn, and clicks go by the last frame."""

from collections.abc import Callable
from dataclasses import dataclass

from pymunk import Vec2d

from doppleganger.client.drawing.box import Box

Action = Callable[[], object]


@dataclass(frozen=True, slots=True)
class Hotspot:
    name: str
    box: Box
    click: Action | None = None
    right_click: Action | None = None


class Hotspots:
    def __init__(self) -> None:
        self.pointer = Vec2d(-100, -100)
        self.shown: dict[str, Hotspot] = {}
        self.pressed: str | None = None
        self.accepting = True
        """False while a screen is drawn under another."""
        self._hovered: str | None = None

    def begin_frame(self) -> None:
        under = self.under_pointer()
        self._hovered = under.name if under else None
        self.shown = {}

    def add(
        self, name: str, box: Box, click: Action | None = None, right_click: Action | None = None
    ) -> bool:
        """Returns whether the pointer is on it."""
        if self.accepting:
            self.shown[name] = Hotspot(name, box, click, right_click)
        return self.accepting and name == self._hovered

    def under_pointer(self) -> Hotspot | None:
        return next((spot for spot in reversed(self.shown.values()) if spot.box.holds(self.pointer)), None)

    def press(self) -> bool:
        """Returns whether a widget took it."""
        under = self.under_pointer()
        self.pressed = under.name if under else None
        return under is not None

    def release(self, *, right: bool) -> Action | None:
        """What to do, if the button came up on the widget that it went down on."""
        under, pressed, self.pressed = self.under_pointer(), self.pressed, None
        if under is None or under.name != pressed:
            return None
        return under.right_click if right else under.click
