"""A torch in an iron bracket."""

from baker.figures.rig import cycle, strand
from baker.maze.places.flames import flame, sparks
from baker.maze.places.props.studio import IRON, SIDES, WOOD, picture, stacked
from baker.maze.places.relief import Ramp, Relief
from baker.sheet import Frame
from baker.solid import Camera, Model, Part, capsule, cylinder, ellipsoid, hull, torus

_FRAMES = 6


def torch(glow: Ramp) -> list[Frame]:
    bracket = picture(_bracket(), Camera(elevation=0))
    frames = []
    for phase in cycle(_FRAMES):
        art = Relief(32, 56)
        flame(art, (15.5, 33), 7, 27, phase, glow)
        sparks(art, (15.5, 18), 6, 14, phase, glow)
        frames.append(stacked(Frame(art.image(), (16, 56)), bracket))
    return frames


def _bracket() -> Model:
    plate = [(x, y, z) for x, z in ((0, 0), (-5, 7), (5, 7), (-4, 17), (4, 17)) for y in (3, 5)]
    return Model.of(
        Part(hull(plate), IRON),
        Part(capsule((0, 0, 6), (0, -3, 20), 1.4, 2.4), WOOD),
        Part(torus((0, -1, 12), 2.8, 1.2), IRON),
        Part(cylinder((0, -3, 18), (0, -3, 22), 3, 6), IRON),
        Part(torus((0, -3, 22.5), 6, 1.2), IRON),
        (
            Part(strand([(side * 6, -4, 22), (side * 7, -4, 26), (side * 8.5, -4, 28)], [1, 0.9, 0.5]), IRON)
            for side in SIDES
        ),
        Part(capsule((0, -9, 22), (0, -9, 26), 1.1, 0.6), IRON),
        Part(ellipsoid((0, 2, 4), 1.2), IRON),
    )
