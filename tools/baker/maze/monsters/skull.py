"""A skull and ribs with enough detail to be seen close, in the island skeleton's coordinates."""

from baker.figures.bosses.likeness import oval, painted
from baker.maze.monsters.sculpting import INK, SIDES, decal, decals, mirrored, tendril, toned
from baker.solid import Material, Model, Part, blend, box, capsule, ellipsoid

BONE = toned("504058 8c7470 bca88c e0d4b0 f8f2d8")

_HOLLOW = Material(INK, glow=True)
_SOCKET = ((0.8, -0.7), (4.6, 1), (5.1, -1), (4.1, -2.6), (1.7, -2.4))


def skull(gape: float, iris: str, glare: float = 1) -> Model:
    """`glare` is the size of the lights in its sockets."""
    cranium = blend(
        [
            ellipsoid((0, 0, 0.4), (6.1, 6.1, 5.9)),
            capsule((-4.4, -2.8, -3), (4.4, -2.8, -3), 1.5),
            box((0, -3.2, -4.2), (3, 2.7, 1.6), 1.3),
        ],
        0.8,
    )
    tooth = (0.42, 0.5, 0.75)
    teeth = [(x, -5.7 + 0.13 * x * x) for x in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)]
    jaw = Model.of(
        (
            tendril([(s * 4.3, -1, -4), (s * 3.3, -3, -7.6), (0, -5, -8.7)], [0.7, 0.9, 1.1], BONE, 3)
            for s in SIDES
        ),
        (Part(box((x, y + 0.3, -7.4), tooth, 0.3), BONE) for x, y in teeth),
    )
    return Model.of(
        Part(cranium, BONE, "face"),
        decals(cranium, _SOCKET, INK),
        (Part(capsule((s * 0.9, -5.8, 0), (s * 4.6, -4, 1.6), 0.6), BONE, "face") for s in SIDES),
        (
            painted(cranium, oval(side * 2.9, -1.1, size * glare, size * glare), colour, coat)
            for side in SIDES
            for size, colour, coat in ((0.95, iris, 2), (0.45, "fffce8", 3))
            if glare > 0
        ),
        decal(cranium, ((0, -2.2), (0.9, -4), (-0.9, -4)), INK),
        Part(box((0, -2, -6.2 - gape / 2), (3.1, 2.4, 1.4 + gape / 2), 1), _HOLLOW),
        (Part(box((x, y, -5.8), tooth, 0.3), BONE) for x, y in teeth),
        jaw.welded("jaw").moved((0, 0, -gape)),
    )


def ribcage() -> Model:
    """Measured from the hips."""
    ribs = [
        tendril(
            [
                mirrored(point, side)
                for point in ((1, 2, z + 1), (width, 0, z), (width * 0.7, -2.8, z - 0.8), (gap, -3.5, z))
            ],
            [0.5] * 4,
            BONE,
            4,
        )
        for side in SIDES
        for z, width, gap in ((10, 4, 0.3), (8.3, 4.9, 0.3), (6.6, 4.9, 0.6), (4.9, 4.1, 1.8))
    ]
    return Model.of(
        ribs,
        Part(ellipsoid((0, 0.6, 7.6), (4, 2, 3.4)), _HOLLOW),
        (Part(ellipsoid((0, 0.8, z), (1.2, 1.1, 0.62)), BONE) for z in (1.4, 2.6, 3.8, 12, 13.2, 14.4)),
        Part(capsule((0, -3.6, 10.6), (0, -3.8, 6.6), 0.8, 0.5), BONE),
        (Part(capsule((side * 0.6, -3, 11), (side * 5.6, 0, 11.6), 0.6, 0.8), BONE) for side in SIDES),
    )
