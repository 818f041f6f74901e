"""Rolling the courses on offer. They follow from the code and the route alone, so a code gives the same."""

from collections.abc import Container, Mapping, Sequence
from random import Random
from typing import Protocol

from doppleganger.campaign.voyage import ISLETS, Charter, Course
from doppleganger.content.rules import Rules
from doppleganger.core.words import Goal

_NATIVES = 2
_GUARDIANS_ON_OFFER = 2


class _Weighted(Protocol):
    @property
    def frequency(self) -> float: ...


def roll_courses(rules: Rules, charter: Charter, route: Sequence[Course]) -> list[Course]:
    """Return the courses that lead on from a route: one at first, then two or three, and none at its end."""
    rng = Random(f"{charter.seed}/courses/{route[-1].seed if route else ''}")
    if len(route) > ISLETS:
        return []
    if len(route) == ISLETS:
        return _to_guardians(rules, charter, route, rng)
    tasks = {task: kind for task, kind in rules.tasks.items() if kind.goal is not Goal.GUARDIAN}
    prizes = {prize: kind for prize, kind in rules.prizes.items() if not kind.for_guardians}
    if not route:
        prizes = {prize: kind for prize, kind in prizes.items() if not kind.heals} or prizes
    courses: list[Course] = []
    for _ in range(rng.choice((2, 3, 3)) if route else 1):
        task = _pick(rng, tasks, [each.task for each in (*route[-2:], *courses)])
        waters = _pick(rng, rules.waters, [each.waters for each in (*route[-2:], *courses)])
        prize = _pick(rng, prizes, [each.prize for each in courses])
        courses.append(_course(rules, charter, [*route, *courses], rng, task, waters, prize))
    return courses


def _to_guardians(rules: Rules, charter: Charter, route: Sequence[Course], rng: Random) -> list[Course]:
    met = {name: kind for name, kind in rules.guardians.items() if kind.from_danger <= charter.danger}
    due = {name: kind for name, kind in met.items() if kind.every and charter.danger % kind.every == 0}
    guardians = due or {name: kind for name, kind in met.items() if not kind.every}
    tasks = {task: kind for task, kind in rules.tasks.items() if kind.goal is Goal.GUARDIAN}
    prizes = {prize: kind for prize, kind in rules.prizes.items() if kind.for_guardians}
    courses: list[Course] = []
    for _ in range(_GUARDIANS_ON_OFFER):
        bosses = [rules.guardians[each.guardian].enemy for each in courses if each.guardian]
        guardian = _pick(rng, guardians, [name for name, kind in guardians.items() if kind.enemy in bosses])
        haunts = {name: rules.waters[name] for name in guardians[guardian].waters or rules.waters}
        waters = _pick(rng, haunts, [each.waters for each in (route[-1], *courses)])
        prize = _pick(rng, prizes, [each.prize for each in courses])
        course = _course(rules, charter, [*route, *courses], rng, _pick(rng, tasks, ()), waters, prize)
        courses.append(course.model_copy(update={"guardian": guardian}))
    return courses


def _course(
    rules: Rules, charter: Charter, others: Sequence[Course], rng: Random, task: str, waters: str, prize: str
) -> Course:
    kind = rules.waters[waters]
    names = [name for name in kind.islet_names if all(name != each.name for each in others)]
    return Course(
        seed=rng.getrandbits(48),
        name=rng.choice(names or kind.islet_names),
        task=task,
        waters=waters,
        foes=_foes(rules, charter.danger, kind.foes, rng),
        prize=prize,
    )


def _foes(rules: Rules, danger: int, natives: Sequence[str], rng: Random) -> tuple[str, ...]:
    """One foe has no role, since a pack takes only one of each role and needs others to fill it."""

    def met(foes: Sequence[str]) -> list[str]:
        return [foe for foe in foes if (rules.enemies[foe].from_tide or 1) <= danger]

    natives = met(natives) or natives
    plain = [foe for foe in natives if not rules.enemies[foe].role]
    foes = [rng.choice(plain or natives)]
    foes += rng.sample([foe for foe in natives if foe not in foes], min(len(set(natives)), _NATIVES) - 1)
    strangers = met([foe for waters in rules.waters.values() for foe in waters.foes if foe not in natives])
    foes += [rng.choice(strangers)] if strangers else []
    chance = rules.whole("voyage_cursed_chance", danger=danger)
    return tuple(rules.enemies[foe].cursed or foe if rng.random() * 100 < chance else foe for foe in foes)


def _pick(rng: Random, kinds: Mapping[str, _Weighted], avoided: Container[str]) -> str:
    """Pick one of the avoided only if there is no other."""
    possible = [name for name, kind in kinds.items() if kind.frequency] or list(kinds)
    fresh = [name for name in possible if name not in avoided] or possible
    return rng.choices(fresh, [kinds[name].frequency or 1 for name in fresh])[0]
