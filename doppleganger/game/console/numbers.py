"""These verbs set and read numbers."""

from random import Random

from doppleganger.campaign.campaign import CONSOLE_SOURCE, force
from doppleganger.content.binds import LARGEST_NUMBER
from doppleganger.game.console.field import enemy_numbered
from doppleganger.game.console.line import Line, LineError, number, one_of
from stats import Formula, Sheet, Trait

OFF = "off"
_HALVINGS = 64
_FINEST_DECIMAL = 6


def set_stat(line: Line) -> None:
    """Set a stat by adding what it lacks, so that later gear and potions still count.

    A pool is also filled.
    """
    world, (stat, value, who) = line.game.world, line.arguments(2, 3)
    stat, sheet = (
        one_of(stat, world.rules.pack.stats),
        (enemy_numbered(world, who) if who else world.captain).sheet,
    )
    wanted = None if value.casefold() == OFF else number(value, -LARGEST_NUMBER, LARGEST_NUMBER)
    kept = line.cheats().stats if not who else dict(line.cheats().stats)
    if wanted is None:
        kept.pop(stat, None)
        sheet.detach(CONSOLE_SOURCE + stat)
    else:
        kept[stat] = _amount_to_reach(sheet, stat, wanted)
        force(sheet, stat, kept[stat])
        if sheet.pack.stats[stat].pool:
            sheet.set_current(stat, sheet[stat])
    held = wanted is not None and sheet[stat] != wanted
    line.reply("console/held" if held else "console/value", name=stat, value=f"{sheet[stat]:.10g}")


def god(line: Line) -> None:
    line.arguments(0, 0)
    cheats = line.cheats()
    cheats.god = not cheats.god
    line.reply("console/god_on" if cheats.god else "console/god_off")


def evaluate(line: Line) -> None:
    """Evaluate a formula with dice of its own, so that asking changes nothing."""
    if not line.rest:
        raise line.misuse()
    formula, names = Formula(line.rest), names_in_formulas(line)
    names = {name: names[one_of(name, names)] for name in formula.names}
    try:
        value = formula.evaluate_or_raise(names, Random(line.game.progress.ticks))
    except ValueError as error:
        raise LineError("console/fault", cause=error.args[0]) from None
    line.reply("console/value", name=line.rest, value=f"{value:.10g}")


def names_in_formulas(line: Line) -> dict[str, float]:
    campaign = line.game.campaign
    figures = line.game.figures()
    return {**campaign.sheet.preview(), "level": campaign.sheet.level, **figures}


def _amount_to_reach(sheet: Sheet, stat: str, wanted: float) -> float:
    """Find the amount by bisection, since percentages, rounding and limits stand between it and the value."""

    def value_with(amount: float) -> float:
        return sheet.preview(add={CONSOLE_SOURCE + stat: [Trait(stat, add=amount)]})[stat]

    low, high = -10.0 * LARGEST_NUMBER, 10.0 * LARGEST_NUMBER
    wanted = min(max(wanted, value_with(low)), value_with(high))
    if value_with(0) == wanted:
        return 0
    rising = value_with(0) < wanted
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        short = value_with(middle) < wanted if rising else value_with(middle) <= wanted
        low, high = (middle, high) if short else (low, middle)
    edge, inward = (high, 1) if rising else (low, -1)
    tidy = (round(edge + inward * 10**-places / 2, places) for places in range(_FINEST_DECIMAL))
    return next((amount for amount in tidy if value_with(amount) == value_with(edge)), edge)
