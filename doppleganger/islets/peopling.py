"""This module stands the captain, her foes and the task's sites on an islet whose ground is laid."""

from collections.abc import Sequence
from typing import TypeVar

from pymunk import Vec2d

from doppleganger.islets.brief import DIG, REFUGE, SITES, Brief
from doppleganger.islets.draft import Draft
from doppleganger.islets.fields import RIGHT, length
from doppleganger.islets.planning.plan import PEACE, Plan

_BETWEEN_TWINS, _BETWEEN_POSTS = 0.9, 6
_T = TypeVar("_T")


def people(draft: Draft, plan: Plan, brief: Brief) -> None:
    draft.add_marker("start", plan.landing + plan.seaward)
    clearings = [clearing.at for clearing in plan.clearings]
    for name in (REFUGE, DIG):
        for at in _spread(clearings, SITES[brief.goal].get(name, 0)):
            draft.add_marker("site", at, name=name)
    # The far end of the walk is taken for a post only where there is no other, as on a guardian's islet.
    spare = clearings or [plan.ways[-1].points[-1]]
    camps = _posts(plan, "pack")[: len(brief.packs) // 2]
    lanes = _along_the_ways(plan, [*camps, *spare])
    wanted = len(brief.packs) - len(camps)
    open_ground = [*spare, *_spread(lanes, min(max(wanted - len(spare), 0), len(lanes)))]
    posts = sorted([*camps, *_spread(open_ground, wanted)], key=lambda at: _walk_to(at, plan))
    for pack, at in zip(brief.packs, posts, strict=True):
        draft.add_marker("pack", at, {"enemies": ", ".join(pack)})
    # One elite keeps a set piece, and any others are spread round the islet.
    first = [*_posts(plan, "elite"), max(spare, key=lambda at: length(at - plan.landing))][0]
    lairs = [first, *_spread([at for at in spare if at != first] or spare, max(len(brief.elites) - 1, 0))]
    for number, elite in enumerate(brief.elites):
        for side in (-0.5, 0.5) if elite.twinned else (0,):
            at = lairs[number % len(lairs)] + RIGHT * (side * _BETWEEN_TWINS)
            draft.add_marker("elite", at, {"enemy": elite.enemy, "name": elite.name})


def _posts(plan: Plan, what: str) -> list[Vec2d]:
    spots = (each.place(at) for each in plan.settings.values() for at in each.piece.posts_for(what))
    return [at for at in spots if length(at - plan.landing) > PEACE]


def _along_the_ways(plan: Plan, taken: list[Vec2d]) -> list[Vec2d]:
    """Return posts for the packs that the clearings have no room for."""
    posts = list[Vec2d]()
    for at in (at for way in plan.ways for at in way.points[::2]):
        is_alone = all(length(at - other) > _BETWEEN_POSTS for other in (*taken, *posts))
        if is_alone and length(at - plan.landing) > PEACE + 1.5:
            posts.append(at)
    return posts


def _spread(spots: Sequence[_T], count: int) -> list[_T]:
    """Return that many spots, evenly from the first to the last. Where they are too few, some come twice."""
    return [spots[(2 * number + 1) * len(spots) // (2 * count)] for number in range(count)]


def _walk_to(at: Vec2d, plan: Plan) -> int:
    gaps = [length(point - at) for way in plan.ways for point in way.points[::3]]
    return gaps.index(min(gaps))
