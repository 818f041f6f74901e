"""The cursed monkey."""

from baker.figures import monkey
from baker.figures.cursed.curse import ASHEN, CRACKED_HIDE, MAGENTA, WHITE_HOT, crystal, rim_lit
from baker.sheet import Frame
from baker.solid import Camera, Model

_BREED = monkey.Breed(
    "cursed_monkey",
    fur=CRACKED_HIDE,
    skin=ASHEN,
    size=1.1,
    features={"K": MAGENTA, "W": WHITE_HOT, "M": "140a24", "m": MAGENTA, "n": "140a24"},
    crest=Model.of(
        crystal((x, 0, 4), (x * 2.2, 0.6, top), 1.5) for x, top in ((-2.6, 9.6), (0, 12.6), (2.6, 9))
    ),
    spines=crystal((0, 2, 4.6), (0, 11, 9), 1.8),
)


def draw(pose: monkey.Pose, camera: Camera) -> dict[str, Frame]:
    return {_BREED.name: rim_lit(monkey.picture(_BREED, pose, camera))}
