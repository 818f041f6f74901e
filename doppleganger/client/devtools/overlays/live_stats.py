"""Whose stats the overlay shows in a zone: hers, the ghost's, or an enemy's that is pointed at or pinned."""

from functools import partial

from doppleganger.campaign.story import CAPTAIN
from doppleganger.client.devtools.overlays.stat_panel import StatPanel
from doppleganger.client.devtools.overlays.zone_widgets import ZoneOverlayGui
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import GOLD
from doppleganger.world.actors import Actor, Foe
from doppleganger.world.ghost import GHOST
from doppleganger.world.marks import Mark
from doppleganger.world.state import World

_POINTER = "pointer"


class LiveStats(StatPanel):
    def __init__(self) -> None:
        super().__init__()
        self.pinned: Foe | str = _POINTER

    def clicked(self, foe: Foe) -> None:
        """While she or the ghost is pinned, a click is only an attack."""
        if self.pinned not in {CAPTAIN, GHOST}:
            self.pinned = foe

    def subject(self, world: World, hovered: Foe | None) -> Actor | None:
        if isinstance(self.pinned, Foe) and world.actors.get(self.pinned.id) is not self.pinned:
            self.pinned = _POINTER
        if isinstance(self.pinned, Foe):
            return self.pinned
        return {_POINTER: hovered or world.captain, CAPTAIN: world.captain, GHOST: world.ghost}[self.pinned]

    def draw(self, desk: ZoneOverlayGui, room: Box, hovered: Foe | None) -> None:
        say, actor = desk.say, self.subject(desk.scene.world, hovered)
        tabs = partial(self._draw_tabs, desk)
        if actor is None:
            self.draw_sheet(desk, room, say.name(GHOST), say("kit/no_ghost"), tabs)
            return
        title = f"{desk.name_of_actor(actor)} · {say('hud/level', level=actor.sheet.level)}"
        self.draw_sheet(desk, room, title if actor.alive else f"{title} †", actor.sheet, tabs)

    def mark(self, desk: ZoneOverlayGui, hovered: Foe | None) -> None:
        """A ring on the ground round the enemy that it shows."""
        if isinstance(actor := self.subject(desk.scene.world, hovered), Foe):
            desk.outline(Mark("circle", desk.scene.figures.position(actor), actor.radius + 0.15), GOLD, 1.5)

    def _draw_tabs(self, desk: ZoneOverlayGui, box: Box) -> None:
        x = box.x
        tabs: list[Foe | str] = [_POINTER, CAPTAIN, GHOST, *[self.pinned] * isinstance(self.pinned, Foe)]
        for tab in tabs:
            label = desk.say(f"kit/tab/{tab}") if isinstance(tab, str) else f"#{tab.id}"
            pin = partial(setattr, self, "pinned", tab if isinstance(tab, str) else _POINTER)
            x = desk.button(
                f"tab/{tab if isinstance(tab, str) else 'enemy'}",
                label,
                x,
                box.y,
                pin,
                lit=tab == self.pinned,
            )
