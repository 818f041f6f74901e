"""The harbour's ladder of dangers, and what the chosen one means."""

from collections.abc import Callable
from functools import partial

from doppleganger.campaign.voyage import HIGHEST_DANGER, ISLETS, Voyage
from doppleganger.campaign.voyages.passage import foe_level
from doppleganger.campaign.voyages.plunder import islet_plunder
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, BODY_OUTLINED, HEADING_OUTLINED
from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GHOST, GOLD, WORSE
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.ui.widgets import SLOT, Ui
from doppleganger.client.ui.wording import Line
from doppleganger.content.rules import Rules
from doppleganger.game.game import Game

LADDER_HEIGHT = 80
_RUNGS, _ARROW = 10, 22
_OUT_OF_HER_DEPTH = 3
"""Foes this many levels above her are shown as a warning."""


def suggested_danger(game: Game) -> int:
    return min(game.progress.logbook.best_danger + 1, HIGHEST_DANGER)


def draw_dangers(ui: Ui, game: Game, voyage: Voyage, room: Box, choose: Callable[[int], object]) -> None:
    rules, chosen = game.content.rules, voyage.charter.danger
    ui.heading(ui.say("harbour/danger"), room)
    row = Box(room.x, room.y + 17, room.width, SLOT)
    first, pitch = (chosen - 1) // _RUNGS * _RUNGS + 1, (row.width - 2 * _ARROW) // _RUNGS
    left = row.centre_x - (_RUNGS * pitch - pitch + SLOT) // 2
    for place, danger in enumerate(range(first, min(first + _RUNGS, HIGHEST_DANGER + 1))):
        box = Box(left + place * pitch, row.y, SLOT, SLOT)
        _draw_rung(ui, game, danger, box, partial(choose, danger), selected=danger == chosen)
    for sign, danger, x in (("←", chosen - 1, row.x), ("→", chosen + 1, row.right - _ARROW)):
        step = partial(choose, danger) if 1 <= danger <= HIGHEST_DANGER else None
        face = ui.plank(f"danger{sign}", Box(x, row.y + 3, _ARROW, SLOT - 6), step)
        ui.text(sign, face.centre_x, face.centre_y - 7, CREAM if step else FAINT, align="centre")
    top = row.bottom + 4
    low, high = (foe_level(rules, voyage.rank, chosen, leg) for leg in (1, ISLETS + 1))
    levels = ui.say(
        "harbour/foes", levels=f"{low}-{high}" if high > low else low, hers=game.campaign.sheet.level
    )
    ui.marked("skull", levels, room.x + 2, top, WORSE if high >= voyage.rank + _OUT_OF_HER_DEPTH else CREAM)
    grade = ui.say("card/tier", tier=voyage.tier) + f" +{voyage.tide}" * bool(voyage.tide)
    ui.marked("chest", ui.say("harbour/gear", grade=grade), room.x + 2, top + 13)
    right = room.centre_x + 4
    ui.marked(
        "plunder", ui.say("harbour/plunder", plunder=islet_plunder(rules, voyage.charter)), right, top, GOLD
    )
    for kind in [kind for kind in rules.guardians.values() if kind.every][:1]:
        words = ui.say("harbour/every", every=kind.every, guardian=ui.say.name(kind.enemy))
        ui.marked(
            "double",
            BODY.shortened(words, room.right - right - 14),
            right,
            top + 13,
            GHOST if _due(rules, chosen) else FAINT,
        )


def _due(rules: Rules, danger: int) -> list[str]:
    """Return the bosses who are the only guardians at a danger."""
    kinds = rules.guardians.values()
    due = (
        kind.enemy for kind in kinds if kind.every and danger % kind.every == 0 and kind.from_danger <= danger
    )
    return list(dict.fromkeys(due))


def _draw_rung(
    ui: Ui, game: Game, danger: int, box: Box, choose: Callable[[], object], *, selected: bool
) -> None:
    due, is_won = _due(game.content.rules, danger), danger <= game.progress.logbook.best_danger
    is_next = danger == suggested_danger(game)
    hovered = ui.slot(
        f"danger/{danger}", box, None, choose, backing=WORSE if selected else None, selected=selected
    )
    colour = CREAM if selected else BETTER if is_won else GOLD if is_next else FAINT
    ui.text(str(danger), box.centre_x, box.y + 5, colour, HEADING_OUTLINED, "centre")
    if due:
        ui.canvas.draw(sprite("mark/double"), box.right - 4, box.y + 3)
    if is_won:
        ui.text("✓", box.right - 1, box.bottom - 11, BETTER, BODY_OUTLINED, "right")
    if is_next:
        ui.canvas.draw(sprite("ui/pointer"), box.centre_x, box.y - 2 - int(ui.seconds * 3) % 2)
    if hovered:
        notes = [Line(ui.say("harbour/suggested"), GOLD)] * is_next
        ui.tooltip = [
            *notes,
            *(Line(ui.say("harbour/guardian", guardian=ui.say.name(boss)), GHOST) for boss in due),
        ]
