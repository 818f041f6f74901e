"""Each hero's card shows a face, health, mana and states."""

import math
from collections.abc import Callable
from functools import partial

from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED
from doppleganger.client.drawing.palette import (
    BETTER,
    CLEAR,
    DANGER,
    FAINT,
    GOLD,
    WHITE,
    Colour,
)
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.maze.descriptions import fighter_lines
from doppleganger.client.maze.session import MazeSession
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.maze_rules import MazeRules
from doppleganger.maze.state import PARTY_SIZE

CARD_HEIGHT = 46
_MANA_BAR, _DEAD = Colour.of("3f7be0"), Colour(0.3, 0.28, 0.34)


def draw_party(
    ui: Ui, session: MazeSession, corner: Box, choose: Callable[[int], object], *, choosing: bool
) -> dict[int, Box]:
    """Draw the party's cards, and return where each face is."""
    faces = {}
    for seat in range(PARTY_SIZE):
        box = Box(corner.x, corner.y + seat * (CARD_HEIGHT + 1), corner.width, CARD_HEIGHT)
        if seat >= len(session.seats):
            ui.frame("inset", box, WHITE.faded(0.75))
            ui.text(ui.say("maze/empty_seat"), box.centre_x, box.centre_y - 7, FAINT, align="centre")
            continue
        hero = session.seats[seat]
        acts = session.shown.order[:1] == (hero.id,)
        hovered = ui.hotspots.add(f"hero/{seat}", box, partial(choose, hero.id) if hero.health else None)
        ui.frame("tooltip" if acts or hovered else "inset", box)
        if hero.health and (acts or choosing):
            ui.canvas.fill(
                box.inset(2), (BETTER if choosing else GOLD).faded(0.2 + 0.08 * math.sin(ui.seconds * 5))
            )
        pose = session.animations.poses.get(hero.id)
        struck = DANGER.faded(0.8 * (1 - pose.progress)) if pose and pose.what == "hurt" else CLEAR
        faces[hero.id] = draw_hero(ui, session.rules, hero, box.inset(5), struck)
        if hovered and (fighter := session.table.find(hero.id)) and not session.busy:
            session.pointed_at, ui.tooltip = hero.id, fighter_lines(ui.say, fighter)
    return faces


def draw_hero(ui: Ui, rules: MazeRules, hero: Figure, box: Box, flash: Colour = CLEAR) -> Box:
    """Draw a hero's card, and return where the face is."""
    face = Box(box.x, box.y, 36, 36)
    ui.canvas.draw(
        hero.picture("maze/face"), face.centre_x, face.centre_y, WHITE if hero.health else _DEAD, flash
    )
    x, room = face.right + 4, box.width - face.width - 4
    taken = ui.text(str(hero.level), face.x, face.bottom - 10, GOLD, BODY_OUTLINED)
    if not hero.health:
        ui.canvas.draw(sprite("mark/skull"), face.centre_x, face.centre_y)
    taken = ui.text(BODY.shortened(hero.name, room // 2), x, box.y - 2, GOLD if hero.health else FAINT) + 5
    if hero.states and hero.health:
        draw_states(ui, rules, hero, x + taken + 5, box.y + 4, room - taken)
    else:
        ui.text(
            BODY.shortened(ui.say.name(hero.kind), room - taken), box.right, box.y - 2, FAINT, align="right"
        )
    for top, left, most, colour in (
        (12, hero.health, hero.most_health, DANGER),
        (25, hero.mana, hero.most_mana, _MANA_BAR),
    ):
        ui.bar(Box(x, box.y + top + 1, room - 38, 9), left / max(most, 1), colour)
        ui.text(f"{left}/{most}", box.right, box.y + top - 1, align="right")
    return face


def draw_states(ui: Ui, rules: MazeRules, figure: Figure, x: int, y: int, room: int) -> None:
    pitch = min(12, (room - 10) // max(len(figure.states) - 1, 1))
    for number, state in enumerate(figure.states):
        ui.canvas.draw(sprite(f"mark/{rules.states[state].look}"), x + number * pitch, y)
