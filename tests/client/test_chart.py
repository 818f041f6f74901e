import math
from itertools import combinations

from doppleganger.client.screens.chart import spread_out


def test_islands_that_ask_for_one_spot_are_drawn_apart_and_the_games_own_stay(content):
    own = [zone.island.chart for zone in content.islands.first_zones]
    spots = spread_out([*own, *[(110, 225)] * 9])
    assert spots[: len(own) + 1] == [*own, (110, 225)]
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 50
