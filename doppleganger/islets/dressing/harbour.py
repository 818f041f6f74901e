"""The harbour is where the captain lands: her boat, and a pier if the theme has one."""

from pymunk import Vec2d

from doppleganger.islets.draft import Draft
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.fields import Disc, beyond, corner_at, index_of
from doppleganger.islets.landscape import Region
from doppleganger.islets.theme import Pier

_PLANKS = 4
_ROUND_THE_BOAT = 2.6


def moor(scenery: Scenery, draft: Draft, landing: Vec2d, seaward: Vec2d) -> None:
    land, theme, shore = scenery.land, scenery.theme, Vec2d(*corner_at(landing))
    while land.regions[Region.LAND][index_of(shore + seaward)]:
        shore += seaward
    berth = shore + seaward * 1.3
    if theme.pier and seaward.y:
        berth = _build(theme.pier, scenery, draft, shore, seaward)
    draft.add_prop(scenery.palette.stamp(theme.boat), berth, "boat")
    land.claim(beyond(land.shape, [Disc(shore + seaward * 2, _ROUND_THE_BOAT)]) < 0)


def _build(pier: Pier, scenery: Scenery, draft: Draft, shore: Vec2d, seaward: Vec2d) -> Vec2d:
    """Return where the boat lies beside it."""
    planks, aside = scenery.palette.stamps(pier.planks), Vec2d(pier.half_width, 0)
    for step in range(_PLANKS):
        scenery.stand(planks[step % len(planks)], shore + seaward * step)
    root, end = shore - seaward / 2, shore + seaward * (_PLANKS - 0.5)
    draft.add_floor(Vec2d(root.x - aside.x, min(root.y, end.y)), Vec2d(2 * aside.x, _PLANKS))
    for side in (-1, 1) if pier.posts else ():
        for along in (shore + seaward * 0.8, end - seaward * 0.2):
            scenery.stand(scenery.palette.stamp(pier.posts), along + aside * (0.92 * side))
    return end - seaward * 1.2 + aside + Vec2d(0.7, 0)
