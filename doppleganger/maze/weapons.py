"""Attacks with a weapon, claws or bare hands."""

from dataclasses import dataclass

from doppleganger.content.maze_kinds import DamageType, Handful, MazeBind
from doppleganger.core.elements import Element
from doppleganger.maze.blows import harm, roll_to_hit, wound
from doppleganger.maze.commands import Style
from doppleganger.maze.events import Acted, Harm, Outcome, Tidings
from doppleganger.maze.fighter import UNTIL_IT_ENDS, Fighter
from doppleganger.maze.table import Table

LOADED = "loaded"


@dataclass(frozen=True)
class Swing:
    """A swing is one way in which a fighter can attack."""

    dice: Handful
    modifier: int
    """This is added to the roll to hit."""
    bonus: int
    """This is added to the damage."""
    damage_type: DamageType | None = None
    element: Element | None = None
    """All of the damage has this element, as an elemental's does."""
    edge: Element | None = None
    """The extra die of an elemental weapon has this element."""
    area: bool = False
    needs_loading: bool = False

    @property
    def effect(self) -> str:
        return self.element or self.damage_type or "arrows"


def swings_of(fighter: Fighter) -> dict[Style, Swing]:
    tuning, weapon, monster = fighter.rules.tuning, fighter.weapon, fighter.monster
    attack, bonus = fighter[MazeBind.ATTACK], fighter[MazeBind.DAMAGE]
    if monster and monster.element:
        spell = fighter[MazeBind.SPELL_ATTACK], fighter[MazeBind.SPELL_POWER]
        return {Style.QUICK: Swing(monster.dice, *spell, element=monster.element)}
    if monster:
        return {Style.QUICK: Swing(monster.dice, attack, bonus, monster.damage_type)}
    if weapon is None:
        claws = fighter.claws
        return {
            Style.QUICK: Swing(
                claws or tuning.bare_hands, attack, bonus, DamageType.SLASHING if claws else DamageType.BLUNT
            )
        }
    edge = fighter.being.weapon.element if fighter.being.weapon else None
    ways = {
        Style.QUICK: (weapon.dice, 0, weapon.loads),
        Style.STRONG: (weapon.strong, tuning.strong_accuracy, weapon.loads),
        Style.LUNGE: (weapon.lunge, 0, True),
    }
    return {
        style: Swing(dice, attack + accuracy, bonus, weapon.damage_type, None, edge, weapon.area, loads)
        for style, (dice, accuracy, loads) in ways.items()
        if dice
    }


def must_load(fighter: Fighter, swing: Swing) -> bool:
    return swing.needs_loading and LOADED not in fighter.being.states


def attack(table: Table, attacker: Fighter, target: Fighter, style: Style) -> None:
    swing = swings_of(attacker)[style]
    if must_load(attacker, swing):
        attacker.gain(LOADED, UNTIL_IT_ENDS)
        table.tell(Tidings.LOADS, attacker.id)
        return
    attacker.lose(LOADED)
    targets = table.foes_of(attacker) if swing.area else [target]
    table.emit(Acted(attacker.id, tuple(each.id for each in targets), swing.effect))
    for each in targets:
        if (outcome := roll_to_hit(table, attacker, each, swing.modifier)).lands:
            wound(table, each, harms_of(table, swing, each, critical=outcome is Outcome.CRITICAL))
            if not (attacker.monster or each.alive):
                table.count_deed(f"slew/{each.being.kind}/{swing.effect}")
                table.count_deed(f"killing_blow/{style}")


def harms_of(table: Table, swing: Swing, target: Fighter, *, critical: bool) -> list[Harm]:
    parts = [
        harm(
            table,
            target,
            swing.dice,
            swing.bonus,
            element=swing.element,
            damage_type=swing.damage_type,
            critical=critical,
        )
    ]
    if swing.edge:
        parts.append(
            harm(table, target, table.rules.tuning.elemental_extra, element=swing.edge, critical=critical)
        )
    return parts
