"""What the bot does with a hero's turn: whatever its tooltips and sheets make look best."""

from collections.abc import Iterator

from doppleganger.content.maze_kinds import MazeBind, Skill
from doppleganger.core.elements import affinity
from doppleganger.maze import commands as do
from doppleganger.maze.blows import percent_taken
from doppleganger.maze.dice import chance_to_hit
from doppleganger.maze.fighter import Fighter
from doppleganger.maze.fights import flight_difficulty
from doppleganger.maze.skills import dice_of, targets_of, why_unusable
from doppleganger.maze.table import Table
from doppleganger.maze.weapons import Swing, must_load, swings_of

_IN_DANGER, _HURT = 0.35, 0.55
_SAVE_FAILS = 0.65
_Option = tuple[float, do.MazeCommand]


def potion_for(table: Table, pool: MazeBind) -> str | None:
    """Return a potion in the bag that restores that pool."""
    potions = table.rules.potions.items()
    return next((name for name, kind in potions if kind.restores is pool and table.bag.count(name)), None)


def take_turn(table: Table, hero: Fighter, *, may_flee: bool) -> do.MazeCommand:
    weakest, potion = min(table.party, key=lambda each: each.health_share), potion_for(table, MazeBind.HEALTH)
    ours, theirs = (sum(each.being.health for each in side) for side in (table.party, table.monsters))
    if may_flee and ours * 2 < theirs and flight_difficulty(table) is not None:
        return do.Flee()
    options = [*_strikes(table, hero), *_skills(table, hero)]
    if potion and weakest.health_share < _IN_DANGER:
        options.append((weakest[MazeBind.HEALTH] / 2, do.Quaff(potion, weakest.id)))
    if (tonic := potion_for(table, MazeBind.MANA)) and hero.being.mana < 3 and hero[MazeBind.SPELL_POWER] > 2:
        options.append((hero[MazeBind.MANA] / 4, do.Quaff(tonic, hero.id)))
    return max(options, key=lambda option: option[0])[1]


def _worth(target: Fighter, chance: float, damage: float) -> float:
    """Damage counts for more, the nearer it comes to killing."""
    dealt = min(damage, target.being.health)
    return chance * dealt * (1 + dealt / target.being.health)


def _chance(modifier: int, target: Fighter) -> float:
    return chance_to_hit(modifier, target[MazeBind.ARMOUR_CLASS], target[MazeBind.EVASION])


def _damage(table: Table, swing: Swing, target: Fighter) -> float:
    edge = (
        table.rules.tuning.elemental_extra.mean * affinity(swing.edge, target.elements) if swing.edge else 0
    )
    return max(swing.dice.mean + swing.bonus, 1) * percent_taken(target, swing.damage_type) / 100 + edge


def _strikes(table: Table, hero: Fighter) -> Iterator[_Option]:
    for style, swing in swings_of(hero).items():
        worths = {
            foe.id: _worth(foe, _chance(swing.modifier, foe), _damage(table, swing, foe))
            for foe in table.monsters
        }
        for foe, worth in worths.items():
            yield (
                (sum(worths.values()) if swing.area else worth) / (1 + must_load(hero, swing)),
                do.Strike(foe, style),
            )


def _skills(table: Table, hero: Fighter) -> Iterator[_Option]:
    """Mana is dear, except against a boss."""
    price_of_mana = 0.3 if any(foe.is_boss for foe in table.monsters) else 1.1
    for skill in (skill for skill in hero.skills if not why_unusable(table, hero, skill)):
        kind = table.rules.skills[skill]
        for chosen in table.monsters if kind.hostile else table.party:
            weigh = _harm_done if kind.hostile else _good_done
            if worth := sum(
                weigh(table, hero, skill, each) for each in targets_of(table, hero, kind, chosen.id)
            ):
                yield worth - kind.mana * price_of_mana, do.Perform(hero.id, skill, chosen.id)


def _harm_done(table: Table, hero: Fighter, skill: str, target: Fighter) -> float:
    kind, dice, swing = table.rules.skills[skill], dice_of(hero, skill), swings_of(hero)[do.Style.QUICK]
    power = 0 if kind.roll == "weapon" else hero[MazeBind.SPELL_POWER]
    damage = (dice.mean + power) * affinity(kind.element, target.elements) if dice else 0
    if kind.roll == "weapon":
        chance, damage = (
            _chance(swing.modifier + kind.accuracy, target),
            damage + _damage(table, swing, target),
        )
    elif kind.roll == "spell":
        chance = _chance(hero[MazeBind.SPELL_ATTACK] + kind.accuracy, target)
    else:
        chance, damage = 1, damage * (1 + _SAVE_FAILS) / 2
    return _worth(target, chance, damage) + chance * _SAVE_FAILS * _worth_of_state(table, kind, target)


def _good_done(table: Table, hero: Fighter, skill: str, target: Fighter) -> float:
    healed = 0.0
    if (dice := dice_of(hero, skill)) and target.health_share < _HURT:
        lacking = target[MazeBind.HEALTH] - target.being.health
        healed = min(dice.mean + hero[MazeBind.SPELL_POWER], lacking) * (
            2 if target.health_share < _IN_DANGER else 1.2
        )
    return healed + _worth_of_state(table, table.rules.skills[skill], target)


def _worth_of_state(table: Table, kind: Skill, target: Fighter) -> float:
    """A state is worth more, the more of the fight is left."""
    if kind.state is None or kind.state in target.being.states:
        return 0
    state, left = table.rules.states[kind.state], sum(foe.being.health for foe in table.monsters)
    if state.claws:
        return left / 4 if target.being.mana < 4 else 0
    if state.stuns:
        return 0 if target.is_boss else 3 + target.being.level
    return min(left / 20, 6) * (2.5 if kind.target == "self" else 1)
