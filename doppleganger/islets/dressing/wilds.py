"""The wilds are all that no hand has placed: cliffs, woods, rocks, weeds and litter."""

import numpy as np
from pymunk import Vec2d

from doppleganger.islets.dressing.cliffs import raise_cliffs
from doppleganger.islets.dressing.scenery import Crowd, Scenery
from doppleganger.islets.fields import patches, spots_in
from doppleganger.islets.landscape import Region
from doppleganger.islets.palette import Stamp
from doppleganger.islets.theme import Glow, Scatter

_JITTER = 0.4
_PATCH, _COLONY = 4, 8
_STRAYS = 0.15
"""This share of a colony is of any other kind."""
_BUNCH_REACH = 1.1
_BETWEEN_GLOWS = 4


def grow_wilds(scenery: Scenery) -> None:
    theme = scenery.theme
    if theme.cliffs:
        raise_cliffs(scenery, theme.cliffs)
    for scatter in theme.scatters:
        _Sowing(scenery, scatter).sow()
    if theme.pool_glow:
        _light_pools(scenery, theme.pool_glow)


class _Sowing:
    def __init__(self, scenery: Scenery, scatter: Scatter) -> None:
        self._scenery, self._scatter, self._dice = scenery, scatter, scenery.dice
        self._kinds = [scenery.palette.stamps(kind) for kind in scatter.props.split("|")]
        self._ground = scenery.land.regions[scatter.region] & ~scenery.land.taken
        self._colonies: dict[tuple[int, int], list[Stamp]] = {}
        self._sown = Crowd(scatter.apart)

    def sow(self) -> None:
        scatter, roll = self._scatter, self._dice.random
        seeds = self._ground & patches(self._ground.shape, _PATCH, scatter.cover, self._dice)
        corners = np.argwhere(seeds).tolist()
        for row, column in self._dice.sample(corners, round(len(corners) * scatter.chance)):
            x, y = column + (2 * roll() - 1) * _JITTER, row + (2 * roll() - 1) * _JITTER
            if scatter.apart and self._sown.within(scatter.apart, x, y):
                continue
            kind = self._kind_at(x, y)
            if self._plant(kind, x, y):
                self._sown.add(x, y)
                reach = max(_BUNCH_REACH, 1.6 * scatter.gap)
                for _ in range(int(roll() * scatter.bunch + 0.5) if scatter.bunch > 1 else 0):
                    self._plant(kind, x + (2 * roll() - 1) * reach, y + (2 * roll() - 1) * reach)

    def _kind_at(self, x: float, y: float) -> list[Stamp]:
        """Colonies are squares, whose edges are lost because each seed looks a little way off."""
        dice = self._dice
        if len(self._kinds) == 1 or dice.random() < _STRAYS:
            return dice.choice(self._kinds)
        square = int(x + 3 * dice.random()) // _COLONY, int(y + 3 * dice.random()) // _COLONY
        return self._colonies.setdefault(square, dice.choice(self._kinds))

    def _plant(self, kind: list[Stamp], x: float, y: float) -> bool:
        scenery, (rows, columns) = self._scenery, self._ground.shape
        if not (0 < x < columns - 1 and 0 < y < rows - 1 and self._ground.item(round(y), round(x))):
            return False
        if scenery.standing.within(self._scatter.gap, x, y):
            return False
        widest, tallest = scenery.limits_at(x, y)
        if fitting := [stamp for stamp in kind if stamp.radius <= widest and stamp.rise <= tallest]:
            scenery.stand(self._dice.choice(fitting), Vec2d(x, y), is_wild=True)
        return bool(fitting)


def _light_pools(scenery: Scenery, glow: Glow) -> None:
    lit = Crowd()
    for at in spots_in(scenery.land.regions[Region.POOL]):
        if not lit.within(_BETWEEN_GLOWS, *at):
            lit.add(*at)
            scenery.light(glow, at)
