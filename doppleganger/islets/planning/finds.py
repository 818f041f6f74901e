"""The finds are the curios that an islet has beside those of its set pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from pymunk import Vec2d

from doppleganger.islets.curves import evenly
from doppleganger.islets.fields import FRONT, RIGHT, Disc, length, unit
from doppleganger.islets.planning.plan import PEACE, Alcove, Plan

_ROOM = {"shrine": 2.7, "cursed_chest": 2.7, "buried_treasure": 1.5, "cache": 1.5}
_ROUND_A_BARREL = 0.7
_ODDS = {"shrine": 0.8, "cursed_chest": 0.6, "buried_treasure": 0.6}
_STACK = (Vec2d(0, 0), RIGHT * 0.75 + FRONT * 0.2, FRONT * 0.8 - RIGHT * 0.2)
_STACKS, _KEGS = 5, 3


@dataclass(frozen=True, slots=True)
class Finds:
    curios: list[tuple[str, Vec2d]]
    kept_clear: list[Disc]
    spare_alcoves: list[Vec2d]


def finds_of(plan: Plan, dice: Random) -> Finds:
    present = {marker.what for setting in plan.settings.values() for marker in setting.piece.zone.markers}
    alcoves = dice.sample(plan.alcoves, len(plan.alcoves))
    curios, kept_clear = (
        list[tuple[str, Vec2d]](),
        [Disc(plan.landing + plan.seaward * far, 1.5) for far in (0, 2)],
    )
    for what, odds in _ODDS.items():
        remote = [each for each in alcoves if length(each.at - plan.landing) > PEACE]
        if remote and what not in present and dice.random() < odds:
            alcoves.remove(alcove := remote[0])
            curios.append((what, alcove.at))
            kept_clear += [Disc(at, 1.2) for at in evenly([alcove.mouth, alcove.at], 1)]
    if plan.bare_nook:
        curios += [("cache", plan.bare_nook - FRONT), *_stack(plan.bare_nook + RIGHT * 1.3, dice)]
    for alcove in alcoves[:_STACKS]:
        curios += _stack(_doorstep(alcove, dice), dice)
    for clearing in dice.sample(plan.clearings, min(len(plan.clearings), _KEGS)):
        curios.append(("keg", clearing.at + unit(Vec2d(dice.uniform(-1, 1), dice.uniform(-1, 1))) * 2.5))
    kept_clear += [Disc(at, _ROOM.get(what, _ROUND_A_BARREL)) for what, at in curios]
    return Finds(curios, kept_clear, [alcove.at for alcove in alcoves])


def _doorstep(alcove: Alcove, dice: Random) -> Vec2d:
    inward = unit(alcove.at - alcove.mouth)
    return alcove.mouth + inward * 1.8 + inward.perpendicular() * dice.choice((-1.8, 1.8))


def _stack(at: Vec2d, dice: Random) -> Iterator[tuple[str, Vec2d]]:
    for offset in _STACK[: dice.randint(2, len(_STACK))]:
        yield dice.choice(("barrel", "crate")), at + offset
