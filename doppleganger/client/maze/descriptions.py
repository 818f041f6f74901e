"""This module describes the maze's items, skills, states and fighters."""

from collections.abc import Iterator

from doppleganger.client.drawing.palette import (
    CREAM,
    ELEMENT,
    FAINT,
    GOLD,
    MANA,
    WORSE,
)
from doppleganger.client.drawing.sprites import Sprite, sprite
from doppleganger.client.maze.tableau import Figure
from doppleganger.client.ui.wording import Line, Wording
from doppleganger.content.maze_kinds import Draught, Handful, MazeBind, Weapon
from doppleganger.content.maze_rules import MazeRules
from doppleganger.core.elements import BEATS, WEAK_TO
from doppleganger.core.items import Item
from doppleganger.maze import commands as do
from doppleganger.maze.dice import chance_to_hit
from doppleganger.maze.fighter import UNTIL_IT_ENDS, Fighter
from doppleganger.maze.skills import TOP_RANK, dice_of, rank_of, turns_of


def ware_icon(rules: MazeRules, item: str) -> Sprite:
    return sprite(f"item/{rules.wares[item].look}" if item in rules.wares else "icon/lock")


def item_name(say: Wording, item: Item) -> str:
    name = say.name(item.id)
    return (
        say("maze/about/of_element", thing=name, element=say(f"element/{item.element}").lower())
        if item.element
        else name
    )


def item_lines(say: Wording, rules: MazeRules, item: Item) -> list[Line]:
    lines, ware = (
        [Line(item_name(say, item), ELEMENT[item.element] if item.element else GOLD)],
        rules.wares.get(item.id),
    )
    if ware is None:
        return [*lines, Line(say("item/unknown"), FAINT)]
    if isinstance(ware, Draught):
        effect = say(f"maze/about/restores_{ware.restores}", share=ware.share)
        return [*lines, Line(_state_given(say, rules, ware.state, ware.turns) if ware.state else effect)]
    if isinstance(ware, Weapon):
        lines.append(Line(", ".join(_ways_of(say, ware))))
    if traits := rules.traits(item.id):
        lines.append(Line(", ".join(map(say.trait, traits))))
    if element := item.element:
        names = {
            name: say(f"element/{each}").lower()
            for name, each in (("own", element), ("beaten", BEATS[element]), ("beater", WEAK_TO[element]))
        }
        key = "maze/about/edge" if isinstance(ware, Weapon) else "maze/about/ward"
        lines.append(Line(say(key, dice=rules.tuning.elemental_extra, **names), ELEMENT[element]))
    return lines + [Line(say("maze/about/martial"), FAINT)] * ware.martial


def skill_lines(say: Wording, user: Fighter, skill: str) -> list[Line]:
    kind, dice = user.rules.skills[skill], dice_of(user, skill)
    title = Line(
        f"{say.name(skill)} {rank_of(user, skill)}/{TOP_RANK}"
        if dice or kind.turns < UNTIL_IT_ENDS
        else say.name(skill),
        GOLD,
        say("maze/about/mana", amount=kind.mana) if kind.mana else "",
    )
    effects = [say(f"maze/target/{kind.target}")]
    if dice:
        key = "heals" if not kind.hostile else "adds" if kind.roll == "weapon" else "deals"
        power = 0 if kind.roll == "weapon" else user[MazeBind.SPELL_POWER]
        element = f" ({say(f'element/{kind.element}').lower()})" if kind.element else ""
        effects.append(
            say(
                f"maze/about/{key}", dice=with_bonus(dice, power if kind.hostile else max(power, 0)) + element
            )
        )
    if kind.roll == "save":
        effects.append(say("maze/about/save", need=user[MazeBind.SPELL_DIFFICULTY]))
    effects += [say("maze/about/accuracy", amount=f"{kind.accuracy:+}")] * bool(kind.accuracy)
    effects += [say("maze/about/after", turns=kind.after_turns)] * bool(kind.after_turns)
    state = (
        [Line(_state_given(say, user.rules, kind.state, turns_of(user, skill)), MANA)] if kind.state else []
    )
    return [title, Line(" ".join(effects)), *state]


def fighter_lines(say: Wording, fighter: Fighter) -> list[Line]:
    being, rules = fighter.being, fighter.rules
    title = Figure.of(fighter).called(say) + f", {say.name(being.kind).lower()}" * (fighter.monster is None)
    lines = [Line(title, GOLD, say("hud/level", level=fighter.sheet.level))]
    lines += [Line(say.description(being.kind), FAINT)] * bool(rules.pack.entities[being.kind].description)
    for pool in (MazeBind.HEALTH, *[MazeBind.MANA] * (fighter.monster is None)):
        lines.append(
            Line(say.stat_name(rules.pack.binds[pool]), CREAM, f"{fighter.left(pool)}/{fighter[pool]}")
        )
    lines.append(
        Line(
            say.stat_name(rules.pack.binds[MazeBind.ARMOUR_CLASS]), CREAM, str(fighter[MazeBind.ARMOUR_CLASS])
        )
    )
    lines.append(
        Line(say.stat_name(rules.pack.binds[MazeBind.EVASION]), CREAM, f"{fighter[MazeBind.EVASION]:+}")
    )
    for element in fighter.elements:
        names = {
            "own": say(f"element/{element}").lower(),
            "beater": say(f"element/{WEAK_TO[element]}").lower(),
        }
        lines.append(Line(say("maze/about/ward", **names), ELEMENT[element]))
    for state, turns in being.states.items():
        lines.append(
            Line(_state_given(say, rules, state, turns), WORSE if rules.states[state].harmful else MANA)
        )
    return lines


def with_bonus(dice: Handful, bonus: int) -> str:
    return f"{dice}{bonus:+}" if bonus else str(dice)


def odds(say: Wording, modifier: int, target: Fighter) -> str:
    chance = chance_to_hit(modifier, target[MazeBind.ARMOUR_CLASS], target[MazeBind.EVASION])
    return say("maze/about/odds", percent=round(100 * chance))


def _ways_of(say: Wording, weapon: Weapon) -> Iterator[str]:
    yield (
        f"{weapon.dice} {say(f'maze/damage/{weapon.damage_type}')}"
        if weapon.damage_type
        else str(weapon.dice)
    )
    for style, dice in ((do.Style.STRONG, weapon.strong), (do.Style.LUNGE, weapon.lunge)):
        yield from [f"{say(f'maze/style/{style}').lower()} {dice}"] * bool(dice)
    yield from [say("maze/about/area")] * weapon.area + [say("maze/about/loads")] * weapon.loads


def _state_given(say: Wording, rules: MazeRules, state: str, turns: int) -> str:
    hurts, effects = rules.states[state].hurts, [", ".join(map(say.trait, rules.traits(state)))]
    effects += [say("maze/about/hurts", dice=hurts)] * bool(hurts)
    effects += [say.description(state)] * bool(rules.pack.entities[state].description)
    lasting = f" ({say.time_left(turns)})" * (0 < turns < UNTIL_IT_ENDS)
    return f"{say.name(state)}{lasting}: {'. '.join(each.rstrip('.') for each in effects if each)}."
