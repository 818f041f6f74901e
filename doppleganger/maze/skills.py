"""Spells and skills, the same for heroes and monsters."""

from doppleganger.content.maze_kinds import Handful, MazeBind, Skill
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.maze.blows import harm, roll_to_hit, saves, wound
from doppleganger.maze.commands import Style
from doppleganger.maze.dice import throw
from doppleganger.maze.events import Acted, Healed, Outcome, Tidings
from doppleganger.maze.fighter import UNTIL_IT_ENDS, Fighter
from doppleganger.maze.state import PARTY_SIZE
from doppleganger.maze.table import Table
from doppleganger.maze.weapons import harms_of, swings_of

TOP_RANK = 3


def rank_of(user: Fighter, skill: str) -> int:
    return 1 + user.being.training.get(skill, 0)


def dice_of(user: Fighter, skill: str) -> Handful | None:
    dice = user.rules.skills[skill].dice
    return dice.plus(rank_of(user, skill) - 1) if dice else None


def turns_of(user: Fighter, skill: str) -> int:
    kind = user.rules.skills[skill]
    return min(kind.turns + (0 if kind.dice else rank_of(user, skill) - 1), UNTIL_IT_ENDS)


def why_unusable(table: Table, user: Fighter, skill: str) -> Reason | None:
    if skill not in user.skills:
        return Reason.NOT_POSSIBLE
    kind = table.rules.skills[skill]
    if table.fight is None and (kind.hostile or kind.dice is None):
        return Reason.NOT_POSSIBLE
    if kind.summons and (user.monster is None or len(table.monsters) >= PARTY_SIZE):
        return Reason.NOT_POSSIBLE
    if user.claws:
        return Reason.BEAST_CANNOT_CAST
    if user.being.turns_taken < kind.after_turns:
        return Reason.TOO_SOON
    return Reason.NO_MANA if user.being.mana < kind.mana and not user.monster else None


def targets_of(table: Table, user: Fighter, kind: Skill, chosen: int) -> list[Fighter]:
    side = table.foes_of(user) if kind.hostile else table.friendly_layers(user)
    if kind.target == "self":
        return [user]
    return side if kind.target in {"enemies", "party"} else [each for each in side if each.id == chosen]


def perform(table: Table, user: Fighter, skill: str, chosen: int) -> None:
    if reason := why_unusable(table, user, skill):
        raise RefusalError(reason)
    kind = table.rules.skills[skill]
    if not (targets := targets_of(table, user, kind, chosen)):
        raise RefusalError(Reason.NOT_POSSIBLE)
    if not (kind.hostile or kind.state or kind.summons) and all(each.health_share >= 1 for each in targets):
        raise RefusalError(Reason.HEALTH_FULL)
    user.adjust(MazeBind.MANA, -kind.mana)
    table.emit(Acted(user.id, tuple(each.id for each in targets), kind.effect, skill))
    for target in targets:
        (_afflict if kind.hostile else _aid)(table, user, skill, target)
    if kind.summons:
        _summon(table, user, kind.summons)
    if not user.monster:
        table.count_deed(f"skill/{skill}")


def bestow(table: Table, target: Fighter, state: str, turns: int) -> None:
    """Give a state. Whatever it adds to the most health is filled."""
    before = target[MazeBind.HEALTH]
    target.gain(state, turns)
    target.adjust(MazeBind.HEALTH, max(target[MazeBind.HEALTH] - before, 0))
    table.tell(Tidings.GAINS, target.id, turns, state)


def _aid(table: Table, user: Fighter, skill: str, target: Fighter) -> None:
    if dice := dice_of(user, skill):
        rolled = throw(table.rng, dice, max(user[MazeBind.SPELL_POWER], 0))
        table.emit(Healed(target.id, target.adjust(MazeBind.HEALTH, rolled.total), rolled))
    if state := table.rules.skills[skill].state:
        bestow(table, target, state, turns_of(user, skill))


def _afflict(table: Table, user: Fighter, skill: str, target: Fighter) -> None:
    kind, swing, outcome = table.rules.skills[skill], swings_of(user)[Style.QUICK], Outcome.HIT
    if kind.roll in {"spell", "weapon"}:
        modifier = swing.modifier if kind.roll == "weapon" else user[MazeBind.SPELL_ATTACK]
        if not (outcome := roll_to_hit(table, user, target, modifier + kind.accuracy)).lands:
            return
    saved, critical = kind.roll == "save" and saves(table, target, user), outcome is Outcome.CRITICAL
    parts = harms_of(table, swing, target, critical=critical) if kind.roll == "weapon" else []
    if dice := dice_of(user, skill):
        power = 0 if kind.roll == "weapon" else user[MazeBind.SPELL_POWER]
        parts.append(harm(table, target, dice, power, element=kind.element, critical=critical, halved=saved))
    if parts:
        wound(table, target, parts)
    if kind.state and target.alive and not saved:
        if target.is_boss and table.rules.states[kind.state].stuns:
            table.tell(Tidings.IMMUNE, target.id, thing=kind.state)
        elif kind.roll == "save" or not saves(table, target, user):
            bestow(table, target, kind.state, turns_of(user, skill))


def _summon(table: Table, summoner: Fighter, kind: str) -> None:
    """A summoned monster acts last, and pays nothing."""
    if fight := table.fight:
        risen = table.bring_in(kind, max(summoner.being.level // 2, 1), summoned=True)
        fight.monsters.append(risen.being)
        fight.order.append(risen.id)
        table.tell(Tidings.SUMMONED, risen.id)
