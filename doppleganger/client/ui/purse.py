"""Gold and scrap: what the captain has, and what something costs."""

from doppleganger.campaign.crew.prices import Price
from doppleganger.campaign.progress import Progress
from doppleganger.client.drawing.box import Box
from doppleganger.client.drawing.lettering import BODY_OUTLINED
from doppleganger.client.drawing.palette import BETTER, GOLD, WORSE
from doppleganger.client.ui.widgets import Ui

_FLOATS_FOR, _RISE = 1.8, 4


class Purse:
    """When an amount changes, its row glows and the difference floats up under it."""

    def __init__(self) -> None:
        self._amounts: dict[str, int] = {}
        self._changes: dict[str, tuple[int, float]] = {}

    def draw(self, ui: Ui, mark: str, amount: int, row: Box) -> None:
        if difference := amount - self._amounts.get(mark, amount):
            self._changes[mark] = difference, ui.seconds
        self._amounts[mark] = amount
        difference, when = self._changes.get(mark, (0, 0))
        if difference and (left := 1 - (ui.seconds - when) / _FLOATS_FOR) > 0:
            colour = BETTER if difference > 0 else WORSE
            ui.canvas.fill(row.inset(-1), colour.faded(0.35 * left))
            top = row.bottom - 2 + round(_RISE * left)
            ui.text(f"{difference:+}", row.right, top, colour.faded(3 * left), BODY_OUTLINED, "right")
        draw_amount(ui, mark, amount, row)


def draw_amount(ui: Ui, mark: str, amount: int, row: Box) -> None:
    ui.marked(mark, ui.say(f"inventory/{mark}"), row.x, row.y)
    ui.text(str(amount), row.right, row.y, GOLD, align="right")


def draw_price(ui: Ui, progress: Progress, price: Price, x: int, top: int) -> int:
    """Draw what she cannot pay in the worse colour, and return the width of it all."""
    width = ui.marked("gold", str(price.gold), x, top, GOLD if price.gold <= progress.gold else WORSE)
    if price.scrap:
        colour = GOLD if price.scrap <= progress.scrap else WORSE
        width += 6 + ui.marked("scrap", str(price.scrap), x + width + 6, top, colour)
    return width
