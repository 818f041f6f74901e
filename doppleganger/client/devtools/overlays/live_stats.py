"""The overlay of stats, statuses and triggers, for the captain, the ghost, or an enemy."""

from collections.abc import Iterator
from functools import partial

from doppleganger.campaign.story import CAPTAIN
from doppleganger.client.devtools.overlays.stat_panel import StatPanel
from doppleganger.client.devtools.overlays.widgets import Row
from doppleganger.client.devtools.overlays.zone_widgets import ZoneOverlayGui
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import BETTER, GOLD, MANA
from doppleganger.client.ui.wording import Wording
from doppleganger.content.abilities.trigger import Moment
from doppleganger.core.clock import TICK
from doppleganger.core.marks import Mark
from doppleganger.world.abilities.statuses import statuses_of
from doppleganger.world.abilities.triggers import triggers_of
from doppleganger.world.actors import Actor, Foe
from doppleganger.world.ghost import GHOST
from doppleganger.world.state import World

_POINTER = "pointer"


class LiveStats(StatPanel):
    def __init__(self) -> None:
        super().__init__()
        self.pinned: Foe | str = _POINTER

    def clicked(self, foe: Foe) -> None:
        """While the captain or the ghost is pinned, a click is only an attack."""
        if self.pinned not in {CAPTAIN, GHOST}:
            self.pinned = foe

    def subject(self, world: World, hovered: Foe | None) -> Actor | None:
        if isinstance(self.pinned, Foe) and world.actors.get(self.pinned.id) is not self.pinned:
            self.pinned = _POINTER
        if isinstance(self.pinned, Foe):
            return self.pinned
        return {_POINTER: hovered or world.captain, CAPTAIN: world.captain, GHOST: world.ghost}[self.pinned]

    def draw(self, gui: ZoneOverlayGui, room: Box, hovered: Foe | None) -> None:
        say, actor = gui.say, self.subject(gui.scene.world, hovered)
        tabs = partial(self._draw_tabs, gui)
        if actor is None:
            self.draw_sheet(gui, room, say.name(GHOST), say("kit/no_ghost"), tabs)
            return
        world = gui.scene.world
        above = [*_status_rows(say, world, actor), *_trigger_rows(say, world, actor)]
        title = f"{gui.name_of_actor(actor)} · {say('hud/level', level=actor.sheet.level)}"
        self.draw_sheet(gui, room, title if actor.alive else f"{title} †", actor.sheet, tabs, above)

    def mark(self, gui: ZoneOverlayGui, hovered: Foe | None) -> None:
        """Draw a ring on the ground round the enemy that the panel shows."""
        if isinstance(actor := self.subject(gui.scene.world, hovered), Foe):
            gui.outline(Mark("circle", gui.scene.figures.position(actor), actor.radius + 0.15), GOLD, 1.5)

    def _draw_tabs(self, gui: ZoneOverlayGui, box: Box) -> None:
        x = box.x
        tabs: list[Foe | str] = [_POINTER, CAPTAIN, GHOST, *[self.pinned] * isinstance(self.pinned, Foe)]
        for tab in tabs:
            label = gui.say(f"kit/tab/{tab}") if isinstance(tab, str) else f"#{tab.id}"
            pin = partial(setattr, self, "pinned", tab if isinstance(tab, str) else _POINTER)
            x = gui.button(
                f"tab/{tab if isinstance(tab, str) else 'enemy'}",
                label,
                x,
                box.y,
                pin,
                lit=tab == self.pinned,
            )


def _status_rows(say: Wording, world: World, actor: Actor) -> Iterator[Row]:
    for status in statuses_of(world, actor).values():
        stacks = f" ×{status.stacks}" * (status.stacks > 1)
        left = "∞" if status.ends is None else say.time_left((status.ends - world.tick) * TICK, 1)
        text = say("kit/status", name=say.name(status.id) + stacks, giver=say.name(status.context.granter))
        yield Row(text, GOLD, [left])


def _trigger_rows(say: Wording, world: World, actor: Actor) -> Iterator[Row]:
    for moment in Moment:
        for key, trigger, granter in triggers_of(world, actor, moment):
            resting = actor.ticks_until_ready(key, world.tick)
            text = say("kit/trigger", name=say.name(granter), event=moment)
            yield Row(text, BETTER, [say.time_left(resting * TICK, 1) if resting else say("kit/ready")])
            narrowing = [*sorted(trigger.tags), *([f"if {trigger.if_}"] if trigger.if_ else [])]
            if narrowing:
                yield Row(f"    {', '.join(narrowing)}", MANA)
