"""The cursed crab."""

from dataclasses import replace

from baker.figures import crab
from baker.figures.cursed.curse import ASHEN, CRACKED_HIDE, HIDE, crystal, rim_lit
from baker.sheet import Frame
from baker.solid import Camera, Material, Model

_UPENDED = 150
_BREED = crab.Breed(
    "cursed_crab",
    shell=CRACKED_HIDE,
    limbs=HIDE,
    belly=ASHEN,
    size=1.12,
    great_claw=1.25,
    eye=Material("ffb8f4", glow=True),
    growth=Model.of(
        crystal((0, 4, 4), (0.6, 11, 15), 2.3),
        crystal((-5.6, 3, 2.6), (-12, 6, 10.6), 1.8),
        crystal((5.6, 3, 2.6), (12, 5, 9.6), 1.8),
    ),
)


def draw(pose: crab.Pose, camera: Camera) -> dict[str, Frame]:
    # Its crystals shatter when it lands on its back.
    breed = replace(_BREED, growth=Model()) if pose.rear > _UPENDED else _BREED
    return {breed.name: rim_lit(crab.picture(breed, pose, camera))}
