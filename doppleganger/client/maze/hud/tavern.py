"""This module draws the tavern's picture, its keeper, and its three buttons."""

import math
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import HEADING
from doppleganger.client.drawing.sprites import looped, sprite
from doppleganger.client.maze.hud.surround import draw_surround
from doppleganger.client.maze.panels.bag import BagScreen
from doppleganger.client.maze.panels.hiring import HiringScreen
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.view.corridors import WIDTH
from doppleganger.client.panels.dialogs import Question
from doppleganger.client.ui.hotspots import Action
from doppleganger.client.ui.widgets import Ui
from doppleganger.client.ui.wording import Line
from doppleganger.core.elements import Element
from doppleganger.maze import commands as do
from doppleganger.maze.state import PARTY_SIZE

_IN_VIEW = Box(196, 30, WIDTH, 316)
"""This part of the tavern's picture is shown."""
_KEEPER = Box(318, 104, 96, 92)
"""The keeper stands here within the view."""


def draw_taproom(ui: Ui, view: Box) -> None:
    view = view._replace(height=_IN_VIEW.height)
    for picture in (sprite("maze/tavern"), looped("maze/tavern.life", ui.seconds * 1.6)):
        ui.canvas.draw_part(picture, _IN_VIEW, view)
    draw_surround(ui, Element.EARTH, view)


def draw_keeper_button(ui: Ui, session: MazeSession, view: Box) -> None:
    box = _KEEPER.moved(view.x, view.y)
    if hovered := ui.hotspots.add("maze/talk_to_keeper", box, partial(session.submit, do.Interact())):
        ui.cursor, ui.tooltip = "use", [Line(ui.say("maze/talk_to_keeper"))]
    bubble = Box.around(box.centre_x, box.y + 14 + round(2 * math.sin(ui.seconds * 3)), 24, 22)
    ui.frame("tooltip" if hovered else "inset", bubble)
    ui.canvas.draw(sprite("icon/maze.talk"), bubble.centre_x, bubble.centre_y)


def draw_tavern(ui: Ui, session: MazeSession, box: Box) -> None:
    shell, party = session.shell, session.shown.party
    actions: dict[str, Action] = {
        "maze/button/hire": lambda: shell.push(HiringScreen(session)),
        "maze/button/shop": lambda: shell.push(BagScreen(session, partial(set_out, session))),
        "maze/button/set_out": partial(set_out, session),
    }
    width = box.width // len(actions)
    for number, (label, action) in enumerate(actions.items()):
        ui.button(label, Box(box.x + number * width, box.y, width - 3, box.height), action, HEADING)
    if not party:
        ui.canvas.draw(
            sprite("ui/pointer"), box.x + width // 2, box.y - 9 + round(3 * math.sin(ui.seconds * 5))
        )


def set_out(session: MazeSession) -> None:
    """Set out for the maze, but ask first if the party has fewer than four heroes."""
    shell, heroes = session.shell, len(session.table.party)

    def go() -> None:
        shell.close_panels()
        session.submit(do.SetOut())

    if 0 < heroes < PARTY_SIZE:
        shell.push(Question(shell, shell.say("maze/short_handed", heroes=heroes), "maze/go_anyway", go))
    else:
        go()
