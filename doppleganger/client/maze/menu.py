"""The maze has a menu of its own, where the party stands on a ledge."""

from functools import lru_cache

from doppleganger.client.app.layer import Actions
from doppleganger.client.app.screen import Screen
from doppleganger.client.app.shell import Shell
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED, HEADING
from doppleganger.client.drawing.palette import CREAM, GOLD
from doppleganger.client.drawing.sprites import Sprite, frames, looped, sprite
from doppleganger.client.input.actions import GO_ON, FixedAction
from doppleganger.client.maze.panels.help import HelpScreen
from doppleganger.client.panels.preferences import draw_preferences
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.core.isometric import VIEW_HEIGHT, VIEW_WIDTH
from doppleganger.maze.state import MazeState
from doppleganger.maze.story import ARCHMAGE

_LICH = (528, 252)
_PLACES = ((246, 352), (296, 348), (340, 353), (384, 348), (428, 353))
"""The Archmage and the heroes stand at these places."""


class MazeMenuScreen(Screen):
    fills_window = True
    in_the_maze = True

    def __init__(
        self,
        shell: Shell,
        state: MazeState | None,
        starts: dict[str, Action],
        leave: Action,
        leave_label: str,
    ) -> None:
        """`state` is the game that can be continued, and `starts` are the first buttons."""
        super().__init__(shell)
        self._state, self._starts, self._leave, self._leave_label = state, starts, leave, leave_label
        shell.say.adopt(shell.content.maze)
        shell.audio.play_music("maze")

    def actions(self) -> Actions:
        return {FixedAction.BACK: self._leave, **dict.fromkeys(GO_ON, next(iter(self._starts.values())))}

    def asked_to_quit(self) -> None:
        """A campaign that waits outside the maze is asked too."""
        self._leave()
        self.shell.screens[0].asked_to_quit()

    def draw(self, ui: Ui) -> None:
        shell, view = self.shell, ui.canvas.box.centred(VIEW_WIDTH, VIEW_HEIGHT)
        ui.backdrop(
            sprite("maze/vista"), looped("maze/vista.life", ui.seconds * 0.8), *self._cast(ui.seconds)
        )
        if shell.top is not self:
            return
        ui.canvas.draw(sprite(f"maze/logo.{ui.say.translator.language}"), view.x + 140, view.y + 68)
        actions = self._starts | {
            "options/title": shell.open_options,
            "maze/help": lambda: shell.push(HelpScreen(shell)),
            self._leave_label: self._leave,
        }
        button = Box(view.x + 64, view.y + 142, 152, 27)
        for label, action in actions.items():
            ui.button(label, button, action, HEADING)
            button = button.moved(0, 29)
        draw_preferences(ui, shell, button._replace(height=24).moved(0, 3))
        if self._state:
            self._draw_summary(ui, self._state, button.centre_x, view.bottom - 32)

    def _cast(self, seconds: float) -> list[Sprite]:
        """Return the figures, anchored like the backdrop so that they keep their places on it at any zoom."""
        rules, party = self.shell.content.maze, self._state.party if self._state else []
        figures = [sprite(f"portrait/{ARCHMAGE}")]
        for hero in party:
            faces = frames(f"portrait/{rules.callings[hero.kind].look}")
            figures.append(faces[hero.face % len(faces)])
        placed = sorted(zip(figures, _PLACES, strict=False), key=lambda each: each[1][1])
        bosses = [kind.look for kind in rules.monsters.values() if kind.boss][:1]
        placed += [(looped(f"maze/monster/{look}/idle", seconds * 0.7), _LICH) for look in bosses]
        return [_anchored_at(figure, place) for figure, place in placed]

    def _draw_summary(self, ui: Ui, state: MazeState, x: int, top: int) -> None:
        say, expedition = ui.say, state.expedition
        where = say("maze/floor_number", number=expedition.floor.number) if expedition else say("maze/tavern")
        number = say("maze/expedition", number=state.expeditions + (expedition is None))
        ui.text(f"{number} · {where}", x, top, GOLD, BODY_OUTLINED, "centre")
        purse = say("maze/menu/purse", gold=state.gold, score=state.score)
        ui.text(purse, x, top + 13, CREAM, BODY_OUTLINED, "centre")


@lru_cache(maxsize=32)
def _anchored_at(figure: Sprite, place: tuple[int, int]) -> Sprite:
    x, y = place[0] - VIEW_WIDTH // 2, place[1] - VIEW_HEIGHT // 2
    return Sprite(figure.pixels, figure.anchor_x - x, figure.anchor_y - y)
