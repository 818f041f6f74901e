"""This module puts stats and items into the player's language."""

import math
from datetime import datetime
from typing import NamedTuple

from doppleganger.client.drawing.palette import BETTER, CREAM, FAINT, GOLD, WORSE, Colour
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.content.binds import Bind
from doppleganger.content.phrasing import Phrasing
from doppleganger.content.rules import Rules
from doppleganger.core.clock import TICKS_PER_SECOND
from doppleganger.core.items import Item
from doppleganger.core.words import Rarity
from stats import Explanation, Sheet

_BETTER_WHEN_LOWER = {Bind.SWAP_COOLDOWN, Bind.COOLDOWN, Bind.MANA_COST}


class Line(NamedTuple):
    """A line is a row of a tooltip, with words at the left and perhaps a figure at the right."""

    text: str
    colour: Colour = CREAM
    figure: str = ""


def item_icon(rules: Rules, item: str) -> Sprite:
    if gear := rules.gear.get(item):
        return sprite(f"item/{gear.icon or gear.look}")
    kind = rules.potions.get(item) or rules.tokens.get(item)
    return sprite(f"item/{kind.look}" if kind else "icon/lock")


def meal_icon(rules: Rules, meal: str) -> Sprite:
    return sprite(f"item/{rules.meals[meal].look}")


def skill_icon(rules: Rules, skill: str) -> Sprite:
    return sprite(f"skill/{rules.skills[skill].look}")


def node_icon(rules: Rules, node: str) -> Sprite:
    """Return a skill's or a keystone's icon, or a fork's emblem."""
    if fork := rules.forks.get(node):
        return sprite(f"fork/{fork.look}")
    return sprite(f"skill/{(rules.keystones.get(node) or rules.skills[node]).look}")


class Wording(Phrasing):
    """The wording adds what only the window says, and its colours."""

    def description(self, entity: str) -> str:
        known = self._rules.pack.entities.get(entity)
        return self(known.description if known else "item/unknown")

    def item_name(self, item: Item) -> str:
        """An item is named after its first affix, as in "Corsair's sabre of the shark"."""
        named_after = () if item.rarity is Rarity.UNIQUE else item.affixes[:1]
        name = " ".join(self.name(part) for part in [item.id, *(affix.id for affix in named_after)])
        return f"{name} +{item.tide}" if item.tide else name

    def date(self, when: datetime) -> str:
        try:
            return when.astimezone().strftime(self("format/date"))
        except (ValueError, OverflowError, OSError):
            # Windows refuses some codes that a mod may use, and all dates before 1970.
            return when.date().isoformat()

    def play_time(self, ticks: int) -> str:
        minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"

    def time_left(self, seconds: float, decimals: int = 0) -> str:
        """Word a duration in seconds, which the maze's pack words as turns."""
        figure = self.translator.number(seconds, decimals) if seconds % 1 and decimals else math.ceil(seconds)
        return self("format/seconds", seconds=figure)

    def group_name(self, group: str) -> str:
        return self._line_or(f"stats/group/{group}", group or self("sheet/other"))

    def whole_points(self, sheet: Sheet, pool: str) -> int:
        """Round health up and other pools down, so a living captain never shows 0 or mana that she lacks."""
        is_health = pool == self._rules.pack.binds[Bind.HEALTH]
        return math.ceil(sheet.current(pool)) if is_health else math.floor(sheet.current(pool))

    def value(self, stat: str, value: float) -> str:
        kind = self._rules.pack.stats[stat]
        return self.endless(value, kind.unit) or self.translator.number(value, kind.decimals) + kind.unit

    def verdict(self, stat: str, change: float) -> Colour:
        return BETTER if (change > 0) != (self._rules.pack.stats[stat].binds in _BETTER_WHEN_LOWER) else WORSE

    def change(self, stat: str, old: float, new: float) -> Line:
        figures = f"{self.value(stat, old)} → {self.value(stat, new)}"
        return Line(self.stat_name(stat), self.verdict(stat, new - old), figures)

    def narrowing(self, step: Explanation) -> list[str]:
        """The tags and the condition that a step needs."""
        tags = [self("explain/tags", tags=self.tags(step.tags))] if step.tags else []
        return [*tags, self.condition(step.condition)] if step.condition else tags

    def amount(self, step: Explanation, unit: str = "") -> str:
        sign, unit = {"multiply": ("×", ""), "override": ("=", unit), "percent": ("", "%")}.get(
            step.kind, ("", unit)
        )
        return sign + self.figure(step.value, signed=not sign) + unit

    def explanation(self, total: Explanation) -> list[Line]:
        """List each source of a stat, as the stats engine gives them."""
        stat = self._rules.pack.stats[total.source]
        lines = [Line(self(stat.name), GOLD, self.value(stat.id, total.value))]
        lines += [Line(self(stat.description), FAINT)] if stat.description else []
        for step in total.children:
            lines.append(self._step(step, stat.id, stat.unit))
            lines += [Line(f"({words})", FAINT) for words in self.narrowing(step)]
            lines += map(self._input, step.children)
        return lines

    def _input(self, term: Explanation) -> Line:
        owner, _, subject = term.source.rpartition(".")
        unit = stat.unit if (stat := self._rules.pack.stats.get(subject)) else ""
        name = self(term.name or ("explain/level" if subject == "level" else subject))
        name = self("explain/left", stat=name) if subject.startswith("left(") else name
        source = self("explain/hers", stat=name) if owner else name
        return Line(f"   {source}", FAINT, f"({self.figure(term.value)}{unit})")

    def _step(self, step: Explanation, stat: str, unit: str) -> Line:
        if step.kind in {"base", "rounded", "limit"}:
            return Line(
                self(f"explain/{step.kind}"), FAINT if step.skipped else CREAM, self.figure(step.value) + unit
            )
        source = self(step.name or ("explain/bonus" if step.kind == "bonus" else "explain/effect"))
        if step.seconds_left is not None:
            source += f" ({self.time_left(step.seconds_left)})"
        colour = (
            GOLD if step.kind == "override" else self.verdict(stat, step.value - (step.kind == "multiply"))
        )
        return Line(source, FAINT if step.skipped else colour, self.amount(step, unit))
