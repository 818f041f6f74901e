"""The purser's reckoning of a voyage, on a parchment at the homecoming."""

from collections.abc import Sequence

from doppleganger.campaign.voyage import LogEntry
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY, HEADING
from doppleganger.client.drawing.palette import GOLD, GREEN_INK, INK, PALE_INK, PLUM_INK, RED_INK
from doppleganger.client.drawing.sprites import sprite
from doppleganger.client.screens.voyage.ornaments import as_a_product, draw_emblem, draw_fitted
from doppleganger.client.ui.widgets import Ui
from doppleganger.content.rules import Rules


def draw_reckoning(
    ui: Ui, rules: Rules, entry: LogEntry, news: Sequence[str], box: Box, counted: float, *, lent: bool
) -> None:
    """The plunder and the score are shown as far as they are `counted`, from 0 to 1."""
    kept, inside = entry.outcome.keeps_plunder, box.inset(12)
    ui.frame("parchment", box)
    draw_emblem(ui, sprite("voyage/plunder"), inside.x + 34, box.y + 44, GOLD.faded(kept))
    x, title = inside.x + 120, ui.say("homecoming/plunder" if kept else "homecoming/plunder_lost")
    ui.text(title, x, box.y + 20, INK, align="centre")
    width = ui.text(
        str(round(entry.plunder * counted)), x, box.y + 33, PLUM_INK if kept else RED_INK, HEADING, "centre"
    )
    if entry.plunder and not kept:
        ui.canvas.fill(Box.around(x, box.y + 42, width + 8, 1), RED_INK)
    ui.text(as_a_product(ui, rules, entry.plunder, entry.islets_won), x, box.y + 53, PALE_INK, align="centre")
    figures = {
        "harbour/danger": entry.charter.danger,
        "homecoming/islets": entry.islets_won,
        "homecoming/time": ui.say.play_time(entry.ticks),
        "homecoming/score": round(entry.score * counted),
    }
    top = box.y + 82
    for label, figure in figures.items():
        ui.canvas.fill(Box(inside.x, top - 1, inside.width, 1), PALE_INK.faded(0.3))
        ui.text(ui.say(label), inside.x, top, INK)
        ui.text(str(figure), inside.right, top, INK, align="right")
        top += BODY.line_height + 2
    words = "\n".join(news) or _comment_on(ui, rules, entry, lent=lent)
    room = Box(inside.x, top + 8, inside.width, inside.bottom - top - 8)
    draw_fitted(ui, words, room, GREEN_INK if news else PALE_INK)


def _comment_on(ui: Ui, rules: Rules, entry: LogEntry, *, lent: bool) -> str:
    """A lent captain who loses has nothing to be reassured about."""
    lines = []
    if (killer := entry.felled_by) and killer in rules.pack.entities and not entry.outcome.keeps_plunder:
        lines.append(ui.say("homecoming/felled_by", killer=ui.say.name(killer)))
    if entry.outcome.keeps_plunder or not lent:
        lines.append(ui.say(f"homecoming/{entry.outcome}/about"))
    return "\n".join(lines)
