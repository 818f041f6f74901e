"""In a fight, a hero chooses among ways to attack, skills and potions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from doppleganger.client.drawing.palette import (
    BETTER,
    FAINT,
    MANA,
    WORSE,
)
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.maze.descriptions import item_lines, odds, skill_lines, ware_icon, with_bonus
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.maze_kinds import MazeBind
from doppleganger.core.elements import Affinity, affinity
from doppleganger.core.items import Item
from doppleganger.maze import commands as do
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.skills import why_unusable
from doppleganger.maze.table import Table
from doppleganger.maze.weapons import must_load, swings_of


@dataclass(frozen=True)
class Choice:
    name: str
    icon: Sprite
    label: str
    detail: Line
    about: Sequence[Line]
    command: Callable[[int], do.FightCommand] | None
    """This makes the command from its target. It is None if the choice cannot be made now."""
    on_a_hero: bool = False
    hurts: bool = False
    """The choice would do damage to the monster that is aimed at."""


def attacks(say: Wording, table: Table, hero: Fighter, target: Fighter) -> list[Choice]:
    held, choices = hero.being.weapon if hero.weapon else None, []
    icon = ware_icon(table.rules, held.id) if held else sprite("icon/maze.attack")
    for style, swing in swings_of(hero).items():
        dice, label = with_bonus(swing.dice, swing.bonus), say(f"maze/style/{style}")
        chance = say("maze/must_load") if must_load(hero, swing) else odds(say, swing.modifier, target)
        about = [*(item_lines(say, table.rules, held) if held else []), Line(dice, BETTER, chance)]
        choices.append(
            Choice(
                f"style/{style}",
                icon,
                f"{label} {dice}",
                Line(chance, FAINT),
                about,
                partial(do.Strike, style=style),
                hurts=True,
            )
        )
    return choices


def skills(say: Wording, table: Table, hero: Fighter, target: Fighter) -> list[Choice]:
    choices = []
    for skill in hero.skills:
        kind, about, obstacle = (
            table.rules.skills[skill],
            skill_lines(say, hero, skill),
            why_unusable(table, hero, skill),
        )
        detail = Line(say("maze/about/mana", amount=kind.mana), MANA)
        if kind.roll in {"spell", "weapon"}:
            modifier = (
                hero[MazeBind.ATTACK if kind.roll == "weapon" else MazeBind.SPELL_ATTACK] + kind.accuracy
            )
            about.append(Line(odds(say, modifier, target), BETTER))
        times = affinity(kind.element, target.elements)
        if kind.hostile and times is not Affinity.NEUTRAL:
            detail = Line(f"{detail.text}  ×{int(times)}", BETTER if times else WORSE)
        about += [Line(say(f"refused/{obstacle}"), WORSE)] if obstacle else []
        command = None if obstacle else partial(do.Perform, hero.id, skill)
        choices.append(
            Choice(
                f"skill/{skill}",
                sprite(f"skill/{kind.look}"),
                say.name(skill),
                detail,
                about,
                command,
                kind.target == "ally",
                kind.hostile and (kind.roll == "weapon" or bool(kind.dice and times)),
            )
        )
    return choices


def potions(say: Wording, table: Table, _hero: Fighter, _target: Fighter) -> list[Choice]:
    return [
        Choice(
            f"potion/{potion}",
            ware_icon(table.rules, potion),
            say.name(potion),
            Line(f"×{count}", FAINT),
            item_lines(say, table.rules, Item(id=potion)),
            partial(do.Quaff, potion),
            on_a_hero=True,
        )
        for potion in table.rules.potions
        if (count := table.bag.count(potion))
    ]
