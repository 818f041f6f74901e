"""This module puts names, numbers and traits into a language, for the window and the command line."""

import re

from doppleganger.content.rules import PackRules
from doppleganger.content.translations import Language, Translator
from doppleganger.core.clock import FOREVER
from stats import Trait

_POOL_OR_NAME = re.compile(r"\bleft\(\s*(\w+)\s*\)|\w+")


def _in_a_sentence(name: str) -> str:
    return name[:1].lower() + name[1:]


class Phrasing:
    def __init__(self, rules: PackRules, language: Language) -> None:
        self._rules = rules
        self.translator = Translator(rules.pack, language)

    def adopt(self, rules: PackRules) -> None:
        self._rules, self.translator = rules, Translator(rules.pack, self.translator.language)

    def __call__(self, key: str, /, **values: object) -> str:
        return self.translator(key, **values)

    def name(self, entity: str) -> str:
        return self(self._rules.name(entity))

    def stat_name(self, stat: str) -> str:
        return self(self._rules.pack.stats[stat].name)

    def figure(self, value: float, *, signed: bool = False) -> str:
        """Write a number with as few decimals as it needs, up to two."""
        decimals = next(places for places in range(3) if round(value, places) == round(value, 2))
        return self.translator.number(value, decimals, signed=signed)

    def endless(self, value: float, unit: str = " s") -> str:
        """Return the word for a time that never runs out, or nothing for any other amount."""
        return self("format/endless") if value >= FOREVER and unit.strip() == "s" else ""

    def trait(self, trait: Trait) -> str:
        unit = self._rules.pack.stats[trait.stat].unit
        amounts = ((trait.add, unit), (trait.percent, "%"))
        figures = [self.figure(amount, signed=True) + sign for amount, sign in amounts if amount]
        figures += [f"×{self.figure(trait.multiply)}"] * (trait.multiply != 1)
        name = _in_a_sentence(self.stat_name(trait.stat))
        words = self("format/trait", amount=" ".join(figures) or "+", stat=name)
        if trait.override is not None:
            amount = self.endless(trait.override, unit) or self.figure(trait.override) + unit
            words = self("format/override", amount=amount, stat=name)
        if trait.condition:
            words += f" {self.condition(trait.condition)}"
        return f"{self.tags(trait.tags)}: {words}" if trait.tags else words

    def tags(self, tags: tuple[str, ...]) -> str:
        return " + ".join(self._line_or(f"tag/{tag}", self.name(tag)) for tag in tags)

    def condition(self, formula: str) -> str:
        """The text file's own line for it, or else the formula with its stats by name."""

        def named(match: re.Match[str]) -> str:
            stat = self._rules.pack.stats.get(match[1] or match[0])
            name = _in_a_sentence(self(stat.name)) if stat else match[0]
            return self("explain/left", stat=name) if stat and match[1] else name

        plain = self("format/condition", condition=_POOL_OR_NAME.sub(named, formula))
        return self._line_or(f"condition/{formula}", plain)

    def _line_or(self, key: str, fallback: str) -> str:
        return fallback if self(key) == key else self(key)
