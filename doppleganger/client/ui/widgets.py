"""Widgets are in immediate mode: a screen draws them anew each frame from the state of the game."""

from collections.abc import Sequence
from typing import Literal

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.canvas import Canvas
from doppleganger.client.drawing.lettering import (
    BODY,
    BODY_OUTLINED,
    HEADING_OUTLINED,
    LARGE,
    LARGE_OUTLINED,
    Face,
)
from doppleganger.client.drawing.palette import CREAM, FAINT, GOLD, NIGHT, WHITE, Colour
from doppleganger.client.drawing.sprites import Sprite, nine_slice, sprite
from doppleganger.client.input.actions import InputAction
from doppleganger.client.input.keys import key_for
from doppleganger.client.ui.hotspots import Action, Hotspots
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.saves.settings import Settings

Align = Literal["left", "centre", "right"]

_SIGNS = dict(
    zip(
        [
            "COMMA",
            "PERIOD",
            "SEMICOLON",
            "SLASH",
            "MINUS",
            "SUBTRACT",
            "EQUAL",
            "PLUS",
            "ADD",
            "MULTIPLY",
            "DIVIDE",
            "APOSTROPHE",
            "LESS",
        ],
        ",.;/--=++*/'<",
        strict=True,
    )
)
SLOT = 30
PANEL_PADDING = 16
BUTTON_HEIGHT = 22


class Ui:
    def __init__(self, canvas: Canvas, say: Wording, settings: Settings) -> None:
        self.settings = settings
        self.canvas = canvas
        self.say = say
        self.hotspots = Hotspots()
        self.seconds = 0.0
        self.cursor = "point"
        self.tooltip: Sequence[Line] = ()
        self.being_read: Box | None = None
        """The tooltip goes beside this rather than cover it."""

    @property
    def reading(self) -> Face:
        """Return the font for whatever grows to fit its text, such as speech, tooltips and remarks."""
        return LARGE if self.settings.large_text else BODY

    @property
    def reading_outlined(self) -> Face:
        return LARGE_OUTLINED if self.settings.large_text else BODY_OUTLINED

    def key_label(self, action: InputAction, *, in_the_maze: bool = False) -> str:
        """Return the label of the key that gives an action."""
        name = key_for(action, self.settings, in_the_maze=in_the_maze)
        known = f"key/{name.lower()}"
        return said if (said := self.say(known)) != known else _SIGNS.get(name) or name.title()

    def text(
        self, text: str, x: int, top: int, colour: Colour = CREAM, face: Face = BODY, align: Align = "left"
    ) -> int:
        """Draw the text, and return its width."""
        width = face.width(text)
        face.draw(
            self.canvas, text, x - {"left": 0, "centre": width // 2, "right": width}[align], top, colour
        )
        return width

    def paragraph(
        self, text: str, box: Box, colour: Colour = CREAM, align: Align = "left", face: Face = BODY
    ) -> int:
        """Draw wrapped text, and return the y below its last line."""
        x, top = {"left": box.x, "centre": box.centre_x, "right": box.right}[align], box.y
        for line in face.wrapped(text, box.width):
            self.text(line, x, top, colour, face, align)
            top += face.line_height
        return top

    def marked(
        self, mark: str, text: str, x: int, top: int, colour: Colour = CREAM, face: Face = BODY
    ) -> int:
        """Draw text after a small picture, and return the width of both."""
        self.canvas.draw(sprite(f"mark/{mark}"), x + 5, top + 6, WHITE.faded(colour.alpha))
        return 14 + self.text(text, x + 14, top, colour, face)

    def heading(self, title: str, line: Box) -> None:
        """Draw a small title, and a rule to the end of its line."""
        width = self.text(title, line.x + 2, line.y, GOLD)
        self.canvas.fill(Box(line.x + width + 6, line.y + 7, line.width - width - 8, 1), GOLD.faded(0.3))

    def frame(self, name: str, box: Box, tint: Colour = WHITE) -> None:
        self.canvas.draw(nine_slice(f"ui/{name}", box.width, box.height), box.x, box.y, tint)

    def backdrop(self, *pictures: Sprite) -> None:
        """Draw the pictures centred, at the least whole zoom at which the first fills the window."""
        window = self.canvas.box
        zoom = max(-(-window.width // pictures[0].width), -(-window.height // pictures[0].height))
        for picture in pictures:
            x, y, width, height = (zoom * side for side in picture.box_at(0, 0))
            into = Box(window.centre_x + x, window.centre_y + y, width, height)
            self.canvas.draw_part(picture, Box(0, 0, picture.width, picture.height), into)

    def dim(self) -> None:
        self.canvas.fill(self.canvas.box, NIGHT.faded(0.55))

    def panel(self, width: int, height: int, title: str) -> Box:
        """Draw a panel in the middle of the window, and return the room inside it."""
        box = self.canvas.box.centred(width, height).moved(0, 4)
        self.frame("panel", box)
        self.ribbon(title, box.centre_x, box.y - 8)
        return Box(box.x + PANEL_PADDING, box.y + 22, width - 2 * PANEL_PADDING, height - 22 - PANEL_PADDING)

    def ribbon(self, title: str, centre_x: int, top: int) -> None:
        width = HEADING_OUTLINED.width(title) + 44
        self.frame("ribbon", Box(centre_x - width // 2, top, width, 24))
        self.text(title, centre_x, top + 2, CREAM, HEADING_OUTLINED, "centre")

    def plank(self, name: str, box: Box, action: Action | None) -> Box:
        """Draw a blank button, disabled if it has no action, and return where its face now is."""
        hovered = self.hotspots.add(name, box, action)
        pressed = hovered and self.hotspots.pressed == name
        state = ".disabled" if action is None else ".pressed" if pressed else ".hover" if hovered else ""
        self.frame(f"button{state}", box)
        return box.moved(0, 1 if state == ".pressed" else 0)

    def button(self, key: str, box: Box, action: Action | None, face: Face = BODY, **values: object) -> bool:
        """Draw a button, whose translation key is also its name. Return whether the pointer is on it."""
        name = " ".join([key, *map(str, values.values())])
        surface = self.plank(name, box, action)
        top = surface.centre_y - face.line_height // 2 - 1
        self.text(self.say(key, **values), surface.centre_x, top, CREAM if action else FAINT, face, "centre")
        return self.hotspots.is_hovered(name)

    def footer_button(self, key: str, inside: Box, action: Action) -> None:
        """Draw a panel's only button, centred at the bottom."""
        self.button(
            key, Box.around(inside.centre_x, inside.bottom - BUTTON_HEIGHT // 2, 120, BUTTON_HEIGHT), action
        )

    def icon_button(self, key: str, icon: str, box: Box, action: Action) -> None:
        surface = self.plank(key, box, action)
        self.canvas.draw(sprite(f"icon/{icon}"), surface.centre_x, surface.centre_y - 1)
        if self.hotspots.is_hovered(key):
            self.tooltip = [Line(self.say(key))]

    def slot(
        self,
        name: str,
        box: Box,
        icon: Sprite | None,
        click: Action | None = None,
        right_click: Action | None = None,
        *,
        glow: Colour | None = None,
        backing: Colour | None = None,
        tint: Colour = WHITE,
        selected: bool = False,
        count: int | None = None,
    ) -> bool:
        """Draw a square that holds an item or a skill, and return whether the pointer is on it."""
        hovered, x, y = self.hotspots.add(name, box, click, right_click), box.centre_x, box.centre_y
        self.slot_face(box, icon, glow=glow, backing=backing, tint=tint)
        if selected or (hovered and click):
            self.canvas.draw(sprite("ui/slot.selected" if selected else "ui/slot.hover"), x, y)
        if count is not None:
            self.text(str(count), box.right - 2, box.bottom - 13, WHITE, BODY_OUTLINED, "right")
        return hovered

    def slot_face(
        self,
        box: Box,
        icon: Sprite | None,
        *,
        glow: Colour | None = None,
        backing: Colour | None = None,
        tint: Colour = WHITE,
    ) -> None:
        x, y = box.centre_x, box.centre_y
        self.canvas.draw(sprite("ui/slot"), x, y)
        if backing:
            self.canvas.fill(box.inset(2), backing.faded(0.6))
        if glow:
            self.canvas.draw(sprite("ui/slot.glow"), x, y, glow)
        if icon:
            self.canvas.draw(icon, x, y, tint)

    def keycap(
        self, action: InputAction, centre_x: int, top: int, room: int = SLOT, *, in_the_maze: bool = False
    ) -> None:
        label = BODY.shortened(self.key_label(action, in_the_maze=in_the_maze), room - 3)
        width = max(BODY.width(label) + 5, 11)
        self.frame("keycap", Box(centre_x - width // 2, top, width, 11))
        self.text(label, centre_x - width // 2 + (width - BODY.width(label) + 1) // 2, top - 1)

    def bar(self, box: Box, share: float, colour: Colour) -> None:
        self.frame("bar", box)
        well = box.inset(1)
        filled = well._replace(width=round(well.width * max(0.0, min(1.0, share))))
        self.canvas.fill(filled, colour)
        self.canvas.fill(filled._replace(height=1), WHITE.faded(0.35))
