"""The campaign has all the overlays, and the console."""

from collections.abc import Callable

from doppleganger.client.app.debug_state import Overlay
from doppleganger.client.app.layer import Actions
from doppleganger.client.devtools.overlays import paths, shapes
from doppleganger.client.devtools.overlays.combat_log import CombatLog
from doppleganger.client.devtools.overlays.console import ConsoleScreen
from doppleganger.client.devtools.overlays.live_stats import LiveStats
from doppleganger.client.devtools.overlays.overlays import Overlays
from doppleganger.client.devtools.overlays.widgets import OverlayGui
from doppleganger.client.devtools.overlays.zone_widgets import ZoneOverlayGui
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.palette import NIGHT, Colour
from doppleganger.client.input.actions import FixedAction
from doppleganger.client.play.session import Session
from doppleganger.client.ui.widgets import Ui
from doppleganger.world.actors import Foe


class CampaignOverlays(Overlays[ZoneOverlayGui]):
    def __init__(self, session: Session, draw_time_bar: Callable[[OverlayGui], None] | None = None) -> None:
        super().__init__(session.shell, draw_time_bar)
        self._session = session
        self.stats, self.log = LiveStats(), CombatLog()
        session.listeners.append(lambda event: self.log.notice(event, session.game, session.scene.world))

    @property
    def tick(self) -> int:
        return self._session.game.progress.ticks

    def usable_actions(self) -> Actions:
        has_console = self._debug_state.enabled and not self._draw_time_bar
        return super().usable_actions() | ({FixedAction.CONSOLE: self._toggle_console} if has_console else {})

    def gui_for(self, ui: Ui) -> ZoneOverlayGui:
        return ZoneOverlayGui(ui, self._session.scene)

    def pin_what_is_hovered(self) -> None:
        if foe := self._hovered():
            self.stats.clicked(foe)

    def draw_stats(self, gui: ZoneOverlayGui, room: Box) -> None:
        self.stats.draw(gui, room, self._hovered())

    def draw_log(self, gui: ZoneOverlayGui, room: Box) -> None:
        self.log.draw(gui, room, self.tick)

    def counts(self) -> dict[str, int]:
        scene = self._session.scene
        world = scene.world
        return {
            "enemies": len(world.enemies),
            "active": len(world.active_enemies),
            "awake": sum(enemy.awake for enemy in world.active_enemies),
            "shots": len(world.shots),
            "hazards": len(world.hazards),
            "particles": len(scene.effects.particles),
        }

    def _toggle_console(self) -> None:
        if isinstance(self._shell.top, ConsoleScreen):
            self._shell.top.close()
        elif not self._session.game.speech:
            self._shell.close_panels()
            self._shell.push(ConsoleScreen(self._session))

    def _hovered(self) -> Foe | None:
        in_view = len(self._shell.screens) == 1 or isinstance(self._shell.top, ConsoleScreen)
        target = self._session.scene.target_at(self._shell.ui.hotspots.pointer) if in_view else None
        return target if isinstance(target, Foe) else None

    def draw_on_the_ground(self, gui: ZoneOverlayGui) -> None:
        shown, world = self._debug_state.shown, self._session.game.world
        legend: dict[str, Colour] = {}
        if Overlay.SHAPES in shown:
            shapes.draw_shapes(gui)
            legend |= shapes.LEGEND
        if Overlay.PATHS in shown:
            paths.draw_paths(gui, self.stats.subject(world, self._hovered()) or world.captain)
            legend |= paths.LEGEND
        if Overlay.STATS in shown:
            self.stats.mark(gui, self._hovered())
        if legend:
            # The canvas is under the glass, so this makes the lines stand out.
            gui.ui.canvas.fill(gui.ui.canvas.box, NIGHT.faded(0.35))
            x, y = gui.scene.camera.on_ground(gui.ui.hotspots.pointer)
            gui.legend(legend, f"{world.zone.id}  {x:.1f} {y:.1f}")
