"""An avenue is two rows of like props beside a way, which show that it leads somewhere."""

from collections.abc import Sequence

from doppleganger.islets.curves import Curve
from doppleganger.islets.dressing.scenery import Scenery
from doppleganger.islets.fields import Disc, beyond, index_of, unit
from doppleganger.islets.landscape import Region

_FROM_THE_DOOR = (3, 5, 7, 9, 11)
_HALF_WIDTH = 2.3
_FEWEST_PROPS, _MOST_AVENUES = 5, 2


def line_avenues(scenery: Scenery, approaches: Sequence[Curve]) -> None:
    """Each approach begins at a door. One with room for only a few props is left bare."""
    land, dice, avenues = scenery.land, scenery.dice, scenery.theme.avenues
    patterns = dice.sample(avenues, min(len(avenues), _MOST_AVENUES))
    for way in dice.sample(approaches, len(approaches)):
        if not patterns:
            return
        ground = land.regions[Region.DRY] & ~land.regions[Region.POOL_RIM] & ~land.taken
        stamps, props = scenery.palette.stamps(patterns[-1]), []
        for step in (step for step in _FROM_THE_DOOR if step + 1 < len(way)):
            aside = unit(way[step + 1] - way[step - 1]).perpendicular() * _HALF_WIDTH
            for at in (way[step] + aside, way[step] - aside):
                widest, tallest = scenery.limits_at(*at)
                fitting = [stamp for stamp in stamps if stamp.radius <= widest and stamp.rise <= tallest]
                if fitting and ground[index_of(at)]:
                    props.append((dice.choice(fitting), at))
        if len(props) >= _FEWEST_PROPS:
            patterns.pop()
            for stamp, at in props:
                scenery.stand(stamp, at)
            land.taken = land.taken | (beyond(land.shape, (Disc(at, 1) for _, at in props)) < 0)
