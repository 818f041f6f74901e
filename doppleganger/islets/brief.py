"""What a generated islet has to hold."""

from dataclasses import dataclass

from doppleganger.core.words import Goal

REFUGE, DIG, HOLD, HIGH_GROUND, VAULT, GUARDIAN = "refuge", "dig", "hold", "high_ground", "vault", "guardian"
SITES = {
    Goal.CLEAR: {},
    Goal.HUNT: {REFUGE: 4},
    Goal.DIG: {DIG: 4},
    Goal.HOLD: {HOLD: 1},
    Goal.OUTRUN: {HIGH_GROUND: 1},
    Goal.PLATES: {VAULT: 1},
    Goal.GUARDIAN: {GUARDIAN: 1},
}
"""An islet for each goal has that many objects of the class `site` with each Name, in walking order."""


@dataclass(frozen=True, slots=True)
class EliteBrief:
    enemy: str
    name: str
    twinned: bool = False
    """Whether two of them stand together."""


@dataclass(frozen=True, slots=True)
class Brief:
    """The seed, the theme and the goal decide the ground. The rest decides only who stands on it."""

    seed: int
    theme: str
    goal: Goal
    packs: tuple[tuple[str, ...], ...]
    elites: tuple[EliteBrief, ...]
    guards: tuple[str, ...]
    """These come out of a cursed chest, if the islet has one."""
