"""Who lives on an islet. A pack is filled by weight, so crabs come in swarms and skeletons in threes."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from doppleganger.campaign.voyage import Charter, Course
from doppleganger.content.binds import Bind, bound
from doppleganger.content.rules import Rules
from doppleganger.islets.brief import Brief, EliteBrief
from stats import Sheet

_WEIGHED_AT_LEVEL = 8
"""Foes are weighed at one level, so that a code gives the same packs to any captain."""
_SMALLEST_PACK, _LARGEST_PACK = 2, 9
_SPREAD = 0.25


def brief_of(rules: Rules, charter: Charter, course: Course) -> Brief:
    rng, task, waters = Random(f"{course.seed}/packs"), rules.tasks[course.task], rules.waters[course.waters]
    twinned = has_twins(rules, charter)
    names = rng.sample(waters.elite_names * task.elites, task.elites)
    return Brief(
        seed=course.seed,
        theme=waters.theme,
        goal=task.goal,
        elites=tuple(EliteBrief(rng.choice(course.foes), name, twinned) for name in names),
        guards=roll_pack(rules, charter, course.foes, rng),
        packs=tuple(roll_pack(rules, charter, course.foes, rng) for _ in range(task.packs)),
    )


def has_twins(rules: Rules, charter: Charter) -> bool:
    return any(rules.omens[omen].elites_in_pairs for omen in charter.omens if omen in rules.omens)


def roll_pack(rules: Rules, charter: Charter, foes: Sequence[str], rng: Random) -> tuple[str, ...]:
    more = 1 + sum(rules.omens[omen].more_foes for omen in charter.omens if omen in rules.omens) / 100
    room = rules.whole("pack_weight", danger=charter.danger) * more * rng.uniform(1 - _SPREAD, 1 + _SPREAD)
    pack: list[str] = []
    while len(pack) < _SMALLEST_PACK or (room > 0 and len(pack) < _LARGEST_PACK * more):
        free = [foe for foe in foes if not (rules.enemies[foe].role and foe in pack)] or foes
        pack.append(foe := rng.choice(free))
        room -= _weight_of(rules, foe)
    return tuple(pack)


@lru_cache(maxsize=256)
def _weight_of(rules: Rules, foe: str) -> float:
    return bound(Sheet(rules.pack, foe, level=_WEIGHED_AT_LEVEL, rng=Random(0)), Bind.HEALTH)
