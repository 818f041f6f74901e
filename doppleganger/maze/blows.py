"""The dice of a fight: to hit, to resist, and for damage. Every number comes from a sheet, through a bind."""

from collections.abc import Sequence

from doppleganger.content.maze_kinds import DamageType, Handful, MazeBind
from doppleganger.core.elements import Affinity, Element, affinity
from doppleganger.maze.dice import D20, check, throw
from doppleganger.maze.events import AttackRolled, Damaged, Harm, Outcome, SaveRolled, Tidings
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.table import Table

_TAKEN = {
    DamageType.BLUNT: MazeBind.BLUNT_TAKEN,
    DamageType.PIERCING: MazeBind.PIERCING_TAKEN,
    DamageType.SLASHING: MazeBind.SLASHING_TAKEN,
}


def roll_to_hit(table: Table, attacker: Fighter, target: Fighter, modifier: int) -> Outcome:
    """An attack must reach the armour class, and the target's own roll must not exceed it."""
    attack, armour_class, evasion = check(table.rng, modifier), target[MazeBind.ARMOUR_CLASS], None
    if attack.die in {1, D20}:
        outcome = Outcome.CRITICAL if attack.die == D20 else Outcome.FUMBLE
    elif attack.total < armour_class:
        outcome = Outcome.BLOCKED
    else:
        evasion = check(table.rng, target[MazeBind.EVASION])
        outcome = Outcome.DODGED if evasion.total > attack.total else Outcome.HIT
    table.emit(AttackRolled(attacker.id, target.id, attack, armour_class, evasion, outcome))
    return outcome


def saves(table: Table, target: Fighter, against: Fighter) -> bool:
    roll, difficulty = check(table.rng, target[MazeBind.SAVING_THROW]), against[MazeBind.SPELL_DIFFICULTY]
    table.emit(SaveRolled(target.id, roll, difficulty, roll.total >= difficulty))
    return roll.total >= difficulty


def percent_taken(target: Fighter, damage_type: DamageType | None) -> int:
    return max(target[_TAKEN[damage_type]], 0) if damage_type else 100


def harm(
    table: Table,
    target: Fighter,
    dice: Handful,
    modifier: int = 0,
    *,
    element: Element | None = None,
    damage_type: DamageType | None = None,
    critical: bool = False,
    halved: bool = False,
) -> Harm:
    rolled = throw(table.rng, dice, modifier, doubled=critical)
    return Harm(
        rolled, element, affinity(element, target.elements), percent_taken(target, damage_type), halved
    )


def wound(table: Table, target: Fighter, parts: Sequence[Harm], state: str = "") -> None:
    amount = sum(part.amount for part in parts)
    extra = max(target[MazeBind.EXTRA_TAKEN], 0) if amount and not state else 0
    target.adjust(MazeBind.HEALTH, -amount - extra)
    table.emit(Damaged(target.id, amount + extra, tuple(parts), extra, state))
    if target.monster and any(part.affinity is Affinity.WEAK for part in parts):
        table.count_deed("weakness")
    if not target.alive:
        _fall(table, target)


def _fall(table: Table, fighter: Fighter) -> None:
    """A hero is gone for good, with all that they carried."""
    table.tell(Tidings.FELL, fighter.id)
    if fighter.monster:
        table.count_deed(f"slew/{fighter.being.kind}")
    elif table.fight:
        table.state.party.remove(fighter.being)
        table.state.heroes_lost += 1
        table.fight.corpses += 1
