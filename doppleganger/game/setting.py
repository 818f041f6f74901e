"""All that never changes during a game: the rules and the islands."""

from dataclasses import dataclass

from doppleganger.content.rules import Rules, load_rules
from doppleganger.maps.islands import Archipelago


@dataclass(frozen=True)
class Setting:
    rules: Rules
    islands: Archipelago


def load_setting() -> Setting:
    rules = load_rules()
    return Setting(rules, Archipelago(rules))
