"""The dark elemental: a black sun with one eye and a grin, which trails tentacles and violet smoke."""

from baker.figures.bosses.fire import Fire
from baker.figures.bosses.likeness import oval, painted
from baker.maze.monsters.acting import Beat
from baker.maze.monsters.sculpting import SIDES, decals, tendril, toned
from baker.maze.monsters.staging import Monster, layered, lunge, shot
from baker.maze.monsters.vapours import blaze, crumbled, haloed, motes, slashes
from baker.sheet import Frame
from baker.solid import Model, Part, ellipsoid, vector

_VOID = toned("06040c 0c0818 140c24 20143c 48287c")
_LIMB = toned("06040c 0c0818 180c2c 2c1448 782c90")
_SMOKE = Fire("f8b0ff", "e050e0", "9028b0", "40145c", "140828")
# The dark halls are violet, so only a black figure with a burning edge stands out in them.
_RIM = "f070f0"


def _orb(beat: Beat) -> Model:
    orb = ellipsoid((0, 0, 0), (28, 24, 28))
    lid, gape = beat.level(10, 6, 12, 2.5), beat.level(0.8 * beat.wave(), -1, 7, 3)
    glance = 2 * beat.wave(1) * (1 - beat.strike)
    white = oval(0, 9, 17, lid + 1).intersect(oval(0, 4 + lid * 0.2, 21, lid + 1))
    mouth = oval(0, -7, 21, 13 + gape).cut(oval(0, 0, 27, 10))
    teeth = [
        decals(orb, ((x - 2.2, top + 0.6), (x + 2.2, top + 1.2), (x - 0.3, top - length)), "f0e0f8", 2)
        for x, top, length in ((2.5, -10.6, 5), (7.5, -10.2, 7), (12.5, -9.5, 5), (17, -8.5, 3.5))
    ]
    return Model.of(
        Part(orb, _VOID, "face"),
        painted(orb, white.grown(1.3), "9030b8"),
        painted(orb, white, "f8d8f8", 2),
        painted(orb, white.intersect(oval(glance, 8, 8.5, 9.5)), "c02090", 3),
        painted(orb, white.intersect(oval(glance, 7, 6, 7)), "ff58b8", 4),
        painted(orb, white.intersect(oval(glance, 8, beat.level(2.2, 3.5, 1.3, 2), 8)), "100820", 5),
        painted(orb, mouth, "b02890"),
        *teeth,
        *(
            decals(orb, ((x - 2, low - gape), (x + 2, low + 1 - gape), (x, low + 4.5 - gape)), "f0e0f8", 2)
            for x, low in ((0.1, -20), (5, -19.6), (10, -18.4))
        ),
        (
            painted(orb, oval(side * x, z, 2.2, 1.5), "ff58b8")
            for side in SIDES
            for x, z in ((9, 21), (18, 17))
        ),
    )


def _tentacles(beat: Beat, side: int) -> Model:
    arm = [
        vector((20, 4, 0)),
        beat.point((41, 0, -4), (42, 4, 6), (46, -14, 12), (40, 4, -8)),
        beat.point((53, -4, 14), (48, 4, 32), (50, -34, -10), (54, 4, -4)),
        beat.point((46, -8, 34), (36, 0, 52), (30, -46, -32), (60, 0, 10)),
        beat.point((34, -10, 38), (18, -4, 56), (6, -50, -36), (54, 0, 24)),
    ]
    trailing = [
        [vector(point) for point in points]
        for points in (
            ((18, 4, -14), (34, 0, -28), (37, -4, -48), (49, -6, -56), (54, -6, -45)),
            ((12, -2, -20), (19, -6, -38), (16, -8, -56), (24, -10, -72), (33, -10, -71)),
            ((4, 6, -22), (4, 6, -40), (7, 6, -54), (3, 6, -68), (7, 6, -79)),
        )
    ]
    return Model.of(
        tendril(
            [
                point * (side, 1, 1)
                + vector((beat.wave(link + index * 2 + side), 0, 0.5 * beat.wave(link + 1))) * link
                for link, point in enumerate(points)
            ],
            [7.5, 5.6, 4, 2.4, 0.4],
            _LIMB,
            10,
        )
        for index, points in enumerate([arm, *trailing])
    )


def _draw(beat: Beat) -> Frame:
    centre = beat.point((0, 0, 84), (0, 6, 88), (0, -12, 74), (-5, 6, 86)) + beat.bob(2.5)
    figure = Model.of(_orb(beat).scaled(1 + 0.12 * beat.strike), (_tentacles(beat, side) for side in SIDES))
    # It dies by winding in on itself.
    figure = figure.scaled(1 - 0.85 * beat.collapse**2).turned(y=-12 * beat.flinch - 140 * beat.collapse**2)
    figure = figure.moved(centre).placed(lunge(beat))
    corona = Model.of(Part(ellipsoid(centre, 32 * (1 - 0.7 * beat.collapse**2)), _VOID)).placed(lunge(beat))
    frame = haloed(
        layered(blaze(shot(corona, None), _SMOKE, beat.phase, 18), shot(figure, None, edge=_RIM)), "e050e0"
    )
    return layered(
        crumbled(frame, beat.collapse * 2 - 1, _RIM),
        motes(beat, "d080ff", (0, 60), (50, 44), 9),
        slashes(beat, "d060f8", (0, 36), 1, count=2),
    )


DARK = Monster(
    "dark_elemental", _draw, lambda: haloed(shot(_orb(Beat()).scaled(0.39), None, edge=_RIM), "a850e8", 2)
)
